import { execFileSync } from "node:child_process";
import { isIP } from "node:net";
import { join } from "node:path";
import { needProgram, temporaryFolder } from "../stack/index.js";

export const openssl = needProgram("openssl");

/** A new certificate, as the settings that name its files. They go when the test ends. */
export function selfSigned(address = "127.0.0.1") {
  const folder = temporaryFolder();
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const options = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=${isIP(address) ? "IP" : "DNS"}:${address}`;
  execFileSync(openssl, [...options.split(" "), "-out", cert, "-keyout", key], { stdio: "ignore" });
  return { LADDERS_TLS_CERT_FILE: cert, LADDERS_TLS_KEY_FILE: key, LADDERS_TLS_CA_FILE: cert };
}
