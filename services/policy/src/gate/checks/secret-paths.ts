const SEGMENT =
  /(?:^|\/)(?:\.ssh|\.aws|\.azure|\.gnupg|\.kube|\.docker|\.password-store|gcloud|keychains|keyrings)(?:\/|$)/;
const FILENAME =
  /(?:^|\/)(?:id_(?:rsa|dsa|(?:ecdsa|ed25519)(?:_sk)?)|[._]netrc|\.pgpass|\.git-credentials|\.npmrc|\.pypirc|\.htpasswd|\.env\.[^/]{0,255})$/;
const SUFFIX = /\.(?:pem|key|p12|pfx|jks|keystore|ppk|kdbx|keychain|keychain-db|env)$/;
const WORDS =
  /(?<![a-z\d])(?:secrets?|credentials?|tokens?|passwords?|passwd|apikeys?|privatekey|(?:api|private|access|secret)[^a-z\d]+key|microsoft[^a-z\d]+protect|etc[^a-z\d]+g?shadow)(?![a-z\d])/;

/** A value that was masked whole, as under `private_key`, may have been any path. */
export function looksSecret(path: string): boolean {
  const plain = path.trim().toLowerCase().replaceAll("\\", "/");
  return (
    plain === "[masked]" ||
    SEGMENT.test(plain) ||
    FILENAME.test(plain) ||
    SUFFIX.test(plain) ||
    WORDS.test(plain)
  );
}
