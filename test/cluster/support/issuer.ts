import { randomUUID } from "node:crypto";
import { loopbackServer } from "@unitares/testing";
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT } from "jose";

async function newKey() {
  const { publicKey, privateKey } = await generateKeyPair("ES256");
  return { privateKey, published: { ...(await exportJWK(publicKey)), kid: randomUUID() } };
}

/** An OIDC provider on loopback, with discovery and one signing key. */
export async function startIssuer() {
  let key = await newKey();
  const server = await loopbackServer(({ path }) => {
    const body: object =
      path === "/keys" ? { keys: [key.published] } : { jwks_uri: `${server.url}/keys` };
    return { status: 200, body: JSON.stringify(body) };
  });
  return {
    ...server,
    async rotate() {
      key = await newKey();
    },
    sign: (claims: JWTPayload) =>
      new SignJWT({
        iss: server.url,
        aud: "unitares",
        exp: Math.floor(Date.now() / 1000) + 600,
        ...claims,
      })
        .setProtectedHeader({ alg: "ES256", kid: key.published.kid })
        .sign(key.privateKey),
  };
}
