import {
  chmodSync,
  chownSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ApiServer, podOf, type Resource } from "./api-server.ts";

const NOBODY = 65534;

export interface LocalPod {
  readonly container: Resource;
  readonly args: string[];
  readonly env: Record<string, string>;
}

interface Placement {
  readonly ordinal?: number;
  readonly ownAddresses?: Record<string, string>;
  /** Which container, in the order in which they start. The last by default. */
  readonly step?: number;
}

/**
 * Does a kubelet's preparations for a release's pods: their variables, from the release's own
 * Secret, and their volumes, as directories. Only addresses and paths are changed.
 */
export async function localPods(
  api: ApiServer,
  namespace: string,
  addresses: Record<string, string>,
) {
  const fetchObjects = () =>
    api.get(namespace, "deployments,statefulsets,jobs,cronjobs,secrets,configmaps");
  let objects = await fetchObjects();
  // Apart from the suite's directory, which PostgreSQL's user cannot enter.
  const root = mkdtempSync(join(tmpdir(), "unitares-pods-"));
  chmodSync(root, 0o711);
  const accountToken = await api.kubectl(["create", "token", "unitares", "-n", namespace]);

  const dataOf = (kind: "Secret" | "ConfigMap", name: string): Record<string, string> => {
    if (name === "kube-root-ca.crt") return { "ca.crt": readFileSync(api.caFile, "utf8") };
    const found = objects.find((each) => each.kind === kind && each.metadata.name === name);
    if (!found) throw new Error(`The release has no ${kind} ${name}`);
    const entries = Object.entries(found.data as Record<string, string>);
    return Object.fromEntries(
      entries.map(([key, value]) => [key, kind === "Secret" ? atob(value) : value]),
    );
  };
  const keyOf = (secret: string, key: string) => {
    const value = dataOf("Secret", secret)[key];
    if (value === undefined) throw new Error(`The Secret ${secret} has no ${key}`);
    return value;
  };
  const filesOf = ({
    projected,
    configMap,
    secret,
    serviceAccountToken,
  }: Resource): [string, string][] => {
    if (projected) return (projected.sources as Resource[]).flatMap(filesOf);
    if (configMap) return Object.entries(dataOf("ConfigMap", configMap.name));
    if (serviceAccountToken) return [[serviceAccountToken.path, accountToken]];
    return ((secret?.items ?? []) as Resource[]).map(({ key, path }) => [
      path,
      keyOf(secret.name ?? secret.secretName, key),
    ]);
  };

  function prepare(
    component: string,
    { ordinal = 0, ownAddresses = {}, step = -1 }: Placement = {},
  ): LocalPod {
    const workload = objects.find(
      ({ spec, metadata }) =>
        spec &&
        !metadata.deletionTimestamp &&
        metadata.labels["app.kubernetes.io/component"] === component,
    );
    if (!workload) throw new Error(`The release has no ${component}`);
    const name = `${workload.metadata.name}-${ordinal}`;
    const {
      initContainers = [],
      containers = [],
      volumes = [],
    } = podOf(workload).spec as Record<string, Resource[]>;
    const container = [...initContainers, ...containers].at(step) ?? {};
    const volumeOf = (mount: { name: string }) =>
      volumes.find(({ name }) => name === mount.name) ?? {};
    const mounts = container.volumeMounts as { name: string; mountPath: string }[];
    const paths = mounts.map((mount) => {
      const claim = volumeOf(mount).persistentVolumeClaim?.claimName as string | undefined;
      return [
        mount.mountPath,
        claim ? join(root, claim) : join(root, name, mount.mountPath),
      ] as const;
    });
    const swaps = new Map([...Object.entries({ ...addresses, ...ownAddresses }), ...paths]);
    const anySwap = new RegExp([...swaps.keys()].map((text) => RegExp.escape(text)).join("|"), "g");
    const localise = (text: string) => text.replace(anySwap, (found) => swaps.get(found) ?? found);

    for (const mount of mounts) {
      const directory = localise(mount.mountPath);
      mkdirSync(directory, { recursive: true });
      for (const [path, content] of filesOf(volumeOf(mount))) {
        writeFileSync(join(directory, path), localise(content), { mode: 0o600 });
      }
    }
    if (component === "postgresql" && process.getuid?.() === 0) {
      for (const path of globSync(join(root, name, "**"))) chownSync(path, NOBODY, NOBODY);
    }
    const resolved = ({ value, valueFrom }: Resource): string => {
      if (valueFrom?.fieldRef) return name;
      return valueFrom
        ? keyOf(valueFrom.secretKeyRef.name, valueFrom.secretKeyRef.key)
        : localise(value);
    };
    const env = Object.fromEntries(
      (container.env as Resource[]).map((each) => [each.name, resolved(each)]),
    );
    return { container, env, args: (container.args as string[]).map(localise) };
  }

  async function upgrade(values: object): Promise<void> {
    await api.release(namespace, values);
    objects = await fetchObjects();
  }

  return { prepare, keyOf, upgrade, remove: () => rmSync(root, { recursive: true, force: true }) };
}
