import { posix } from "node:path";
import { MASKED_TOKEN, maskSecrets } from "@unitares/contracts";
import { segmentsOf } from "./sensitive-paths.ts";
import { globMatches, isGlob, isUnresolved, UNKNOWN, words } from "./text.ts";

export interface CodingSettings {
  /** Where agents may write. Without any, the action's own `workspace` or `cwd` is taken. */
  readonly workspaces?: readonly string[];
  /** More paths that count as the governor's own. */
  readonly protectedPaths?: readonly string[];
  readonly governorPorts?: readonly number[];
}

const HOME = /^\/(?:(?:home|Users)\/[^/]+|root)(?=\/|$)/;
/** Names for places whose real path the action does not give. */
const SOME_HOME = "/home/~";
const SOME_WORKSPACE = "/(workspace)";

const TEMPORARY = words("/tmp /var/tmp /private/tmp /var/folders /private/var/folders /dev/shm");
const SYSTEM = words(`
  bin boot dev etc home lib lib64 media mnt opt proc root run sbin srv sys usr var
  users library system applications volumes private`);
const NEVER_A_WORKSPACE =
  /^\/(?:bin|boot|dev|etc|lib|lib64|proc|run|sbin|sys|System|Library|usr(?!\/src\/)|var\/(?:lib|log))(?:\/|$)/;
const HARMLESS_AT_HOME =
  /^\.(?:(?:ba|z)shrc|(?:bash_|z)?profile|gitconfig|gitignore\w*|editorconfig|vimrc|condarc|cache|local\/(?:lib|bin|pipx|share\/(?:uv|pnpm|virtualenvs|mise))|(?:py|rb|v)env|virtualenvs|conda|nvm|npm|bun|deno|volta|asdf|sdkman|rustup|cargo\/(?:bin|env|git|registry)|m2\/repository|gradle\/caches|nuget\/packages|matplotlib|claude|codex|cursor|gemini|agents)(?:\/|$)/;
const HARMLESS_DEVICE = /^\/dev\/(?:null|zero|u?random|std(?:in|out|err)|tty|fd\/\d+)$/;

export const isWithin = (path: string, directory: string) =>
  path === directory || path.startsWith(directory === "/" ? "/" : `${directory}/`);

/** The two maskers hide a UUID in a path differently. Windows paths get a root of their drive. */
function inOneSpelling(path: string): string {
  const masked = path.length > 30 ? maskSecrets(path) : path;
  const plain = masked.replaceAll("[masked]", MASKED_TOKEN);
  return /^[a-z]:[\\/]/i.test(plain) ? `/${plain.replaceAll("\\", "/")}` : plain;
}

/** The agent's file system, as far as it can be told from paths alone. */
export class Places {
  readonly home: string;
  readonly start: string;
  readonly workspaces: readonly string[];
  readonly #protected: readonly string[][];

  constructor(settings: CodingSettings, cwd?: string, workspace?: string) {
    const { workspaces = [], protectedPaths = [] } = settings;
    this.home = HOME.exec(workspace ?? cwd ?? workspaces[0] ?? "")?.[0] ?? SOME_HOME;
    const base = this.named(workspace ?? workspaces[0] ?? ".", SOME_WORKSPACE);
    this.start = this.named(cwd ?? ".", base);
    this.workspaces =
      workspaces.length > 0
        ? workspaces.map((path) => this.named(path, "/"))
        : [base].filter((path) => this.#canBeWorkspace(path));
    this.#protected = protectedPaths.map((path) =>
      segmentsOf(this.#anyHome(this.named(path, "/"))),
    );
  }

  /** Resolves a path that no shell has expanded. */
  named(path: string, directory: string): string {
    return this.resolve(path.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, this.home), directory);
  }

  resolve(path: string, directory: string): string {
    const spelt = inOneSpelling(path);
    const whole = spelt.startsWith("/") ? spelt : `${directory}/${spelt}`;
    // `..` must not cancel a part that could be anything, and some shells match `.*` to `..`.
    const climbs = whole
      .split("/")
      .slice(0, -1)
      .some((s) => isGlob(s) && globMatches(s, ".."));
    if (climbs || isUnresolved(whole)) return `${UNKNOWN}/${whole}`;
    return posix.resolve("/", whole).replace(/^\/proc\/[^/]+\/root(?:\/|$)/, "/");
  }

  isInWorkspace(path: string): boolean {
    return this.workspaces.some((workspace) => isWithin(path, workspace));
  }

  isDevice(path: string): boolean {
    return HARMLESS_DEVICE.test(path);
  }

  /** A temporary directory's contents, except the neighbours of a workspace that lies there. */
  isScratch(path: string): boolean {
    const root = TEMPORARY.find((directory) => path.startsWith(`${directory}/`));
    if (root === undefined) return false;
    const entry = path.slice(root.length + 1).split("/")[0] ?? "";
    if (/^[.*?]+$/.test(entry)) return false;
    return !this.workspaces.some((workspace) => isWithin(workspace, `${root}/${entry}`));
  }

  isTemporaryRoot(path: string): boolean {
    return TEMPORARY.includes(path);
  }

  isSystem(path: string): boolean {
    const [top] = segmentsOf(path);
    return top === undefined || SYSTEM.includes(top) || this.#isAboveWorkspace(path);
  }

  isWholeWorkspace(path: string): boolean {
    return this.workspaces.includes(path.replace(/(?:\/\??\*+)+$/, ""));
  }

  /** With `deep`, a directory above a protected path counts too. */
  isProtected(path: string, deep: boolean): boolean {
    const segments = this.#protected.length > 0 ? segmentsOf(this.#anyHome(path)) : [];
    return this.#protected.some((names) =>
      names.every((name, at) => {
        const segment = segments[at];
        return segment === undefined ? deep : globMatches(segment, name);
      }),
    );
  }

  /** Reading all that is below this path would take in keys. */
  isAboveKeys(path: string): boolean {
    const directory = this.#anyHome(path).replace(/(?:\/\*+)+$/, "");
    return /^(?:|\/|\/etc|\/proc|\/home|\/Users|\/home\/~(?:\/\.(?:config|docker|claude|codex))?)$/.test(
      directory,
    );
  }

  /** Tools keep their logins in hidden files at home, under more names than a list could hold. */
  isHiddenAtHome(path: string): boolean {
    const below = this.#anyHome(path).slice(SOME_HOME.length + 1);
    return HOME.test(path) && /^[.[]/.test(below) && !HARMLESS_AT_HOME.test(below);
  }

  #anyHome(path: string): string {
    return path.replace(HOME, SOME_HOME);
  }

  #isAboveWorkspace(path: string): boolean {
    return this.workspaces.some((workspace) => isWithin(workspace, path));
  }

  /** An agent cannot make the machine its workspace by starting in `/` or at home. */
  #canBeWorkspace(path: string): boolean {
    const isTop = SYSTEM.includes(path.slice(1).toLowerCase()) || this.isTemporaryRoot(path);
    return !(isTop || isUnresolved(path) || this.isAboveKeys(path) || NEVER_A_WORKSPACE.test(path));
  }
}
