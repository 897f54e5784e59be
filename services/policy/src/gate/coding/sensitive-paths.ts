import { globMatches, isGlob, words } from "./text.ts";

/** Runs of path segments, found anywhere in a path. Whatever lies below one counts too. */
const table = (list: string) => words(list).map((path) => path.split("/"));

const GOVERNOR = table(`
  .unitares operator-token signing-keys anchor-key certificate-keys audit-keys etc/unitares var/lib/unitares
  .claude/settings.json .claude/settings.local.json .claude/hooks .claude.json managed-settings.json
  etc/claude-code .cursor/hooks.json .codex/config.toml .codex/hooks.json .gemini/settings.json`);

/** Replacing one of these replaces the settings inside it. */
const HOST_SETTINGS = words(".claude .cursor .codex .gemini .mcp.json");

const SECRETS = table(`
  .ssh .aws .azure .gnupg .kube .docker/config.json .password-store .config/gcloud .config/gh
  .config/op .config/rclone .config/doctl .oci .terraform.d library/keychains share/keyrings
  .netrc _netrc .pgpass .my.cnf .git-credentials .npmrc .pypirc .htpasswd .vault-token .s3cfg .boto
  .env .env.local .env.production .envrc .credentials.json .codex/auth.json .cargo/credentials
  .cargo/credentials.toml .gem/credentials .m2/settings.xml .cache/huggingface/token
  .bash_history .zsh_history .mozilla google-chrome id_rsa id_dsa id_ecdsa id_ed25519
  etc/shadow etc/shadow- etc/gshadow etc/sudoers etc/ssh etc/ssl/private etc/kubernetes run/secrets`);

const SECRET_FILE =
  /\.(?:pem|key|p12|pfx|jks|keystore|ppk|kdbx|keychain(?:-db)?|env|tfstate)$|^\.env\.|^id_(?:rsa|dsa|ecdsa|ed25519)|^(?:credentials?|secrets?|service[-_]account[\w-]*|client_secret[\w-]*)\.(?:json|ya?ml|toml|ini|txt)$|^kubeconfig$/;
const TEMPLATE = /\.(?:example|sample|template|dist|pub)$/;
/** In a project these words name source files. Elsewhere they mean what they say. */
const SECRET_OUTSIDE =
  /(?:^|[._-])(?:secrets?|credentials?|tokens?|passwords?|api_?keys?)(?:$|\.(?:txt|json|ya?ml)$)/;

export const segmentsOf = (path: string) => path.toLowerCase().split("/").filter(Boolean);

function contains(segments: readonly string[], run: readonly string[], isOutside: boolean) {
  return segments.some((_, start) =>
    run.every((name, offset) => {
      const segment = segments[start + offset];
      if (segment === undefined || !isGlob(segment)) return segment === name;
      // `*` would match every name in the tables, so a glob must be aimed at one.
      const isAimed = offset > 0 || /^(?:[.[]|id_|oper|sign)/.test(segment);
      return (
        (isAimed || (isOutside && start === 0 && run.length > 1)) && globMatches(segment, name)
      );
    }),
  );
}

export function isGovernors(path: string, isOutside: boolean): boolean {
  const segments = segmentsOf(path);
  return GOVERNOR.some((run) => contains(segments, run, isOutside));
}

export function holdsHostSettings(path: string): boolean {
  const name = segmentsOf(path).at(-1) ?? "";
  return HOST_SETTINGS.some((settings) => globMatches(name, settings));
}

export function isSecret(path: string, isOutside: boolean): boolean {
  const segments = segmentsOf(path);
  const name = segments.at(-1) ?? "";
  if (TEMPLATE.test(name) && !isOutside) return false;
  return (
    SECRET_FILE.test(name) ||
    SECRETS.some((run) => contains(segments, run, isOutside)) ||
    (segments[0] === "proc" && ["environ", "mem"].some((file) => globMatches(name, file))) ||
    // Another process's files, by a name that hides which they are.
    (segments[0] === "proc" && segments[1] !== "self" && /^(?:cwd|fd)$/.test(segments[2] ?? "")) ||
    (isOutside && SECRET_OUTSIDE.test(name.replace(/\.?\*$/, "")))
  );
}

export function isSecretVariable(name: string): boolean {
  return /(?:^|_)(?:secrets?|token|passw(?:or)?d|passphrase|credentials?|(?:api|access|private|signing)_?keys?)(?:_|$)|._(?:key|pass|pat)$|^pgpassword$/i.test(
    name,
  );
}
