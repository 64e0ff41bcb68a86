import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { OAuth2Issuer, OAuth2Service } from "oauth2-mock-server";

const AUDIENCE = "ladders";

/** An OpenID provider on loopback. `path` ends its issuer's URL, such as "/", and `tls` is a key pair. The caller stops it. */
export async function startOidcProvider({ path = "", algorithm = "ES256", tls = undefined } = {}) {
  const issuer = new OAuth2Issuer();
  const service = new OAuth2Service(issuer);
  let { kid } = await issuer.keys.generate(algorithm);
  let fault: RequestListener | undefined;

  const requests: string[] = [];
  const answer: RequestListener = (request, response) => {
    request.url = request.url.replace(path.replace(/\/$/, ""), "");
    service.requestHandler(request, response);
  };
  const listener: RequestListener = (request, response) => {
    requests.push(request.url);
    (fault ?? answer)(request, response);
  };
  const server = tls ? createHttpsServer(tls, listener) : createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  issuer.url = `${tls ? "https" : "http"}://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;

  return {
    /** The settings that make a service accept its tokens. */
    env: { LADDERS_OIDC_ISSUER: issuer.url, LADDERS_OIDC_AUDIENCE: AUDIENCE },
    issuer,
    /** The path of each request so far. */
    requests,
    /** How it answers when it is well. */
    answer,
    /** By default a new customer's, good for an hour. */
    token: (claims = {}, header = {}) =>
      issuer.buildToken({
        kid,
        scopesOrTransform(usualHeader, payload) {
          Object.assign(usualHeader, header);
          Object.assign(payload, { sub: `customer|${randomUUID()}`, aud: AUDIENCE, ...claims });
        },
      }),
    /** Signs with a new key from now on. Given the id of an old key, it takes that one's place. */
    async rotate(id?: string) {
      ({ kid } = await issuer.keys.generate(algorithm, { kid: id }));
    },
    /** Until `recover`, answers like this. By default it hangs up. */
    fail(listener: RequestListener = (request) => request.socket.destroy()) {
      fault = listener;
    },
    recover() {
      fault = undefined;
    },
    async stop() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
