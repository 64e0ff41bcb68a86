import { readFileSync } from "node:fs";
import { signUp } from "@ladders/client";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { startStack } from "../stack/index.js";
import { openCampaign, TOP_PRIZE_CENTS } from "../support/campaign.js";
import { startOidcProvider } from "../support/oidc-provider.js";
import { startOutgoingProxy } from "../support/outgoing-proxy.js";
import { openssl, selfSigned } from "../support/self-signed.js";
import { collect, outcomeOf } from "../support/table.js";

const ONCE = { retry: false };

const provider = await startOidcProvider({ algorithm: "RS256" });
provider.fail();
const stack = await startStack({ env: provider.env, replicas: { web: 0 } });
afterAll(() => Promise.all([stack.stop(), provider.stop()]));

const customer = async (claims) => stack.anonymous.withToken(await provider.token(claims));
const logLinesAboutKeys = (service) =>
  stack.processes[service][0]
    .logs()
    .filter(({ issuer }) => issuer === provider.env.LADDERS_OIDC_ISSUER)
    .map(({ level, msg }) => `${level}: ${msg}`);

describe("services that start while their OpenID provider is away", () => {
  it("serve everybody else, and its customers once it is back", async () => {
    const { campaignId } = await openCampaign(stack, { entriesPerDay: 3 });
    const ada = await customer();
    const guest = await signUp(stack.anonymous, "Gus");
    const outcomesFor = ({ game, prize, campaign }) =>
      Promise.all(
        [
          game.getPlayer({}, ONCE),
          prize.getWallet({}, ONCE),
          campaign.getCampaign({ campaignId }, ONCE),
          campaign.listCampaigns({}, ONCE),
          game.listGames({}, ONCE),
        ].map(outcomeOf),
      );

    expect(await outcomesFor(guest)).toEqual(["OK", "OK", "OK", "OK", "OK"]);
    expect(await outcomesFor(ada)).toEqual([
      "UNAVAILABLE",
      "UNAVAILABLE",
      "UNAVAILABLE",
      "UNAVAILABLE",
      "OK",
    ]);
    expect(await outcomeOf(ada.withToken("junk").campaign.getCampaign({ campaignId }))).toBe("OK");

    provider.recover();

    expect(await outcomesFor(ada)).toEqual(["OK", "OK", "OK", "OK", "OK"]);
    expect(await ada.campaign.getCampaign({ campaignId })).toMatchObject({ entriesLeft: 3 });
    for (const service of ["game", "prize"]) {
      await expect
        .poll(() => logLinesAboutKeys(service))
        .toEqual([
          "warn: can't fetch the OpenID provider's keys",
          "info: fetched the OpenID provider's keys",
        ]);
    }
  });
});

describe("an OpenID provider's customers", () => {
  it("play a campaign and are paid under their sub, whatever it looks like", async () => {
    const campaign = await openCampaign(stack);
    const gameId = await campaign.lobby([
      [6, 6],
      [6, 6],
    ]);
    const subs = ["auth0|123", "https://id.example.com/users/{7}?a=b:c"];
    const players = await Promise.all(subs.map((sub) => customer({ sub, nickname: " Ada\nL. " })));

    for (const player of players) await player.game.joinGame({ gameId });
    await campaign.operator.game.startGame({ gameId });
    for (const moveNumber of [1, 2]) {
      for (const player of players) await player.game.roll({ gameId, moveNumber });
    }
    await collect(players[0].game.watchGame({ gameId }));

    const { game } = await stack.anonymous.game.getGame({ gameId });
    expect(game.seats).toMatchObject(subs.map((playerId) => ({ playerId, name: "Ada L." })));
    for (const player of players) {
      expect((await player.prize.getWallet({})).balanceCents).toBe(TOP_PRIZE_CENTS);
    }
  });

  it("are guests to a campaign while their account is anonymous, and can't renew their token here", async () => {
    const { campaignId } = await openCampaign(stack);
    const anonymous = [
      await customer({ firebase: { sign_in_provider: "anonymous" } }),
      stack.anonymous.withToken(await stack.mintToken({ role: "authenticated", is_anonymous: true })),
    ];

    for (const { game } of anonymous) {
      await expect(game.quickJoin({ campaignId })).rejects.toThrow(/guests/);
      expect(await outcomeOf(game.refreshToken({}))).toBe("NOT_ALLOWED");
      expect(await game.getPlayer({})).toMatchObject({ guest: false });
    }
  });

  it("get no other role, and no token of ours, whatever they claim", async () => {
    const operator = await customer({ role: "operator" });
    const service = await customer({ role: "service" });
    const guest = await customer({ guest: true });

    expect(await outcomeOf(operator.game.cancelGame({}))).toBe("NOT_ALLOWED");
    expect(await outcomeOf(operator.prize.adjustWallet({}))).toBe("NOT_ALLOWED");
    expect(await outcomeOf(service.prize.settleGame({}))).toBe("NOT_ALLOWED");
    expect(await outcomeOf(guest.game.refreshToken({}))).toBe("NOT_ALLOWED");
  });
});

it.skipIf(!openssl)(
  "an https issuer needs a trusted certificate, and is reached as HTTPS_PROXY and NO_PROXY say",
  async () => {
    const { LADDERS_TLS_CERT_FILE: certFile, LADDERS_TLS_KEY_FILE: keyFile } = selfSigned();
    const secure = await startOidcProvider({
      tls: { cert: readFileSync(certFile), key: readFileSync(keyFile) },
    });
    onTestFinished(secure.stop);
    const proxy = await startOutgoingProxy();
    const env = { ...secure.env, https_proxy: undefined, no_proxy: undefined, HTTPS_PROXY: proxy.url };
    const [prize] = stack.processes.prize;

    await prize.restart("SIGKILL", { ...env, NO_PROXY: "127.0.0.1" });
    await expect.poll(() => prize.logText()).toMatch(/self.signed certificate/);
    expect(proxy.tunnels).toEqual([]);

    await prize.restart("SIGKILL", { ...env, NO_PROXY: "", NODE_EXTRA_CA_CERTS: certFile });
    const ada = stack.anonymous.withToken(await secure.token({ sub: "ada" }));
    expect(await ada.prize.getWallet({})).toMatchObject({ playerId: "ada" });
    expect(proxy.tunnels).toContain(new URL(secure.issuer.url).host);
  },
);
