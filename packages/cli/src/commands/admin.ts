import { STAFF_ROLES } from "@ladders/contracts";
import { type Command, InvalidArgumentError, Option } from "commander";
import { lifetimeOption, mintToken, SIGNING_HELP, type TokenOptions } from "../mint-token.js";
import { parsePortBase } from "../options.js";
import { DEFAULT_PORT_BASE, PORT_OFFSETS } from "../serve/services.js";

const HELP = `
Whoever has the link can act as that member of staff until its token expires, so send it as you would a password.
${SIGNING_HELP}

Examples:
  ladders admin --role marketing --subject maria
  ladders admin --role support --subject sam --url https://play.shop.example --expires-in 7d`;

interface AdminOptions extends TokenOptions {
  readonly url?: string;
  readonly portBase?: number;
}

export function define(command: Command): void {
  command
    .addOption(new Option("--role <role>", "what they may do").choices(STAFF_ROLES).makeOptionMandatory())
    .requiredOption("--subject <name>", "who they are; the audit log has their changes under it")
    .addOption(lifetimeOption("12h"))
    .addOption(
      new Option("--url <url>", "where their browser reaches the gateway (default: on this machine)")
        .argParser(parseGatewayUrl)
        .conflicts("portBase"),
    )
    .option("--port-base <N>", `the server's --port-base (default: ${DEFAULT_PORT_BASE})`, parsePortBase)
    .addHelpText("after", HELP)
    .action(printLink);
}

async function printLink(options: AdminOptions): Promise<void> {
  const { portBase = DEFAULT_PORT_BASE, url = `http://127.0.0.1:${portBase + PORT_OFFSETS.web}` } = options;
  const { token } = await mintToken(options);

  // A browser sends nothing after the # to a server, so the token gets into no log.
  console.log(`${url}/admin#token=${token}`);
}

/** The admin page's own address will do too. */
function parseGatewayUrl(text: string): string {
  const url = URL.parse(text);
  if (url && ["http:", "https:"].includes(url.protocol))
    return url.origin + url.pathname.replace(/(\/admin)?\/?$/, "");
  throw new InvalidArgumentError("It must be an http or https URL, such as https://play.shop.example.");
}
