import { posix } from "node:path";
import { DOWNLOAD, isUnresolved, UNKNOWN } from "../text.ts";
import { optionsOf, type Program, type Programs, type Run } from "./program.ts";

const parsed = (address: string) =>
  URL.parse(address.includes("://") ? address : `http://${address.replace(/^:/, "localhost:")}`);

export function isLoopback(address: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(parsed(address)?.hostname ?? "");
}

/** Fetching is a read, unless the address is the governor, a key store, or made of unknown text. */
export function checkAddress(
  run: Pick<Run, "hold" | "touch" | "inspection">,
  address: string,
): void {
  const url = parsed(address);
  if (
    address.includes(UNKNOWN) ||
    isUnresolved(url?.host ?? "") ||
    (!url && /:\/\/|[{[]/.test(address))
  ) {
    run.hold("UNRESOLVED", `uses an address that is not known yet: ${address}`);
    return;
  }
  if (!url) return;
  if (url.protocol === "file:") {
    run.touch(url.pathname.includes("%") ? "write" : "read", [url.pathname]);
    return;
  }
  if (run.inspection.governorPorts.includes(Number(url.port)))
    run.hold("GOVERNOR", "calls the governor directly");
  if (
    /^169\.254\.|^metadata(?:\.google\.internal)?$|^\[fd00:ec2:|^100\.100\.100\.200$/.test(
      url.hostname,
    )
  ) {
    run.hold("SECRET", "asks a cloud's metadata service, which hands out credentials");
  }
  if (!/^(?:https?|ftp):$/.test(url.protocol)) run.hold("OUTWARD", `speaks ${url.protocol}`);
}

/** Docker, etcd, CouchDB, Qdrant, Kubernetes, Neo4j, InfluxDB, ClickHouse, Vault, Consul, Solr, Elasticsearch. */
const STORE_PORT = /^(?:237[569]|5984|6333|6443|7474|8086|8123|8200|8500|8983|9200)$/;

interface Dialect {
  readonly sends: string;
  readonly method: string;
  readonly saves: string;
  /** Options that take the request, or its destination, from somewhere that cannot be seen. */
  readonly opaque: string;
  readonly valued: string;
}

const fetches =
  ({ sends, method, saves, opaque, valued }: Dialect): Program =>
  (run) => {
    const options = optionsOf(run.args, [sends, method, saves, opaque, valued].join(" "));
    const addresses = [...options.operands, ...options.values("--url")];
    for (const address of addresses) checkAddress(run, address);
    if (options.has(opaque))
      run.hold("UNRESOLVED", "takes its request or its route from elsewhere");
    const bodies = options.values(sends);
    const headers = options.values("-H -A -b -e -u --header --user-agent --cookie --user");
    run.touch(
      "mention",
      [...bodies, ...headers].map((body) => body.replace(/^[^@<]*[@<]/, "")),
    );
    const writes =
      bodies.length > 0 ||
      headers.some((header) => header.includes(UNKNOWN) || header.startsWith("@")) ||
      options.values(method).some((verb) => !/^(?:GET|HEAD|OPTIONS)$/i.test(verb));
    const remote = addresses.find((address) => !isLoopback(address));
    if (writes && remote) run.hold("OUTWARD", `sends data to ${remote}`);
    else if (writes && addresses.some((address) => STORE_PORT.test(parsed(address)?.port ?? ""))) {
      run.hold("DATABASE", "changes a data store through its HTTP interface");
    }

    const there = run.within(options.values("-P --directory-prefix --output-dir")[0]);
    const named = options.values(saves);
    const keepsName =
      run.name === "wget" ? !options.has("-O --output-document") : options.has("-O --remote-name");
    const files = [
      ...named,
      ...(keepsName
        ? addresses.map((url) => posix.basename(parsed(url)?.pathname ?? "") || "index.html")
        : []),
    ];
    there.touch(
      "write",
      files.filter((file) => file !== "-"),
    );
    for (const file of files) there.save(file, DOWNLOAD);
    return DOWNLOAD;
  };

export const network: Programs = {
  curl: fetches({
    sends:
      "-d -F -T --data --data-raw --data-binary --data-ascii --data-urlencode --json --form --form-string --upload-file --url-query",
    method: "-X --request",
    saves: "-o -D -c --output --dump-header --cookie-jar",
    opaque: "-K -x --config --proxy --unix-socket --resolve --connect-to",
    valued:
      "-H -A -b -e -u -m -w -r --header --user-agent --cookie --user --url --max-time --connect-timeout --retry --write-out --output-dir",
  }),
  wget: fetches({
    sends: "--post-data --post-file --body-data --body-file",
    method: "--method",
    saves: "-O -o --output-document --output-file",
    opaque: "-i -e --input-file --execute",
    valued: "-P -T -t -U --directory-prefix --header --user-agent",
  }),
  "http https xh httpie aria2c": (run) => {
    const { operands } = optionsOf(run.args);
    const [address = "", ...fields] = operands.filter((word) => !/^[A-Z]+$/.test(word));
    checkAddress(run, address);
    const writes =
      fields.length > 0 ||
      run.stdin.text !== "" ||
      /^(?:POST|PUT|PATCH|DELETE)$/.test(operands[0] ?? "");
    if (writes && !isLoopback(address)) run.hold("OUTWARD", `sends data to ${address}`);
    return DOWNLOAD;
  },
  "ssh scp sftp ftp lftp telnet nc ncat netcat socat rclone sshpass ssh-copy-id mosh nmap ngrok cloudflared mail mailx sendmail mutt msmtp swaks grpcurl http.server":
    (run) => {
      const isLocalServer =
        run.name === "http.server" && !run.args.some((arg) => /^(?:-d|--dir)/.test(arg));
      if (isLocalServer) return run.touch("search", ["."]);
      run.hold("OUTWARD", "reaches another machine");
      return DOWNLOAD;
    },
  openssl: (run) => {
    if (run.args[0] === "s_client") run.hold("OUTWARD", "reaches another machine");
    run.touch(
      "write",
      run.args.filter((_, at) => /^-(?:key)?out$/.test(run.args[at - 1] ?? "")),
    );
    run.touch("mention", optionsOf(run.args).operands);
  },
  "dig nslookup host ping": (run) => {
    if (run.args.some(isUnresolved)) run.hold("OUTWARD", "sends text that is not known yet");
  },
};
