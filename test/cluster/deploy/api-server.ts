import { generateKeyPairSync, randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawnTied } from "@unitares/local";
import { freePort, temporaryDirectory } from "@unitares/testing";
import { vi } from "vitest";
import type { Reply } from "../../support/rest.ts";
import { CHART, run } from "./programs.ts";

/** A Kubernetes object. The API server has checked its shape. */
export type Resource = Reply;
export type ApiServer = Awaited<ReturnType<typeof startApiServer>>;

/** A real control plane on loopback. It stores and validates objects, but no pod can run on it. */
export async function startApiServer() {
  await Promise.all(["etcd", "kube-apiserver"].map((program) => run(program, ["--version"])));
  const directory = temporaryDirectory();
  const file = (name: string, content: string) => {
    writeFileSync(join(directory, name), content, { mode: 0o600 });
    return join(directory, name);
  };
  const [store, peers, port] = [await freePort(), await freePort(), await freePort()];
  const etcd = await spawnTied("etcd", [
    `--data-dir=${directory}/etcd`,
    `--listen-client-urls=http://127.0.0.1:${store}`,
    `--advertise-client-urls=http://127.0.0.1:${store}`,
    `--listen-peer-urls=http://127.0.0.1:${peers}`,
  ]);

  const token = randomUUID();
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const key = file("accounts.key", privateKey.export({ type: "pkcs1", format: "pem" }).toString());
  const server = await spawnTied("kube-apiserver", [
    `--etcd-servers=http://127.0.0.1:${store}`,
    `--cert-dir=${directory}`,
    `--secure-port=${port}`,
    "--bind-address=127.0.0.1",
    "--advertise-address=127.0.0.1",
    "--endpoint-reconciler-type=none",
    "--service-cluster-ip-range=10.96.0.0/16",
    "--authorization-mode=RBAC",
    `--token-auth-file=${file("tokens.csv", `${token},admin,admin,system:masters`)}`,
    "--service-account-issuer=https://kubernetes.default.svc.cluster.local",
    `--service-account-key-file=${key}`,
    `--service-account-signing-key-file=${key}`,
  ]);

  const url = `https://127.0.0.1:${port}`;
  const caFile = join(directory, "apiserver.crt");
  const config = {
    clusters: [{ name: "test", cluster: { server: url, "certificate-authority": caFile } }],
    users: [{ name: "test", user: { token } }],
    contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
    "current-context": "test",
  };
  const env = { KUBECONFIG: file("config", JSON.stringify(config)), HOME: directory };
  const kubectl = (args: string[], ...items: object[]) =>
    run("kubectl", args, { env, input: JSON.stringify({ apiVersion: "v1", kind: "List", items }) });
  await vi.waitFor(() => kubectl(["get", "--raw", "/readyz"]), {
    timeout: 120_000,
    interval: 1000,
  });

  return {
    url,
    caFile,
    kubectl,
    /** Makes a namespace that refuses any pod outside the restricted level. */
    createNamespace: (name: string) =>
      kubectl(
        ["create", "-f", "-"],
        {
          apiVersion: "v1",
          kind: "Namespace",
          metadata: { name, labels: { "pod-security.kubernetes.io/enforce": "restricted" } },
        },
        {
          apiVersion: "v1",
          kind: "ServiceAccount",
          metadata: { name: "default", namespace: name },
        },
      ),
    release: (namespace: string, values: object) =>
      run("helm", ["upgrade", "--install", "unitares", CHART, "-n", namespace, "-f", "-"], {
        env,
        input: JSON.stringify(values),
      }),
    async get(namespace: string, kinds: string): Promise<Resource[]> {
      return (
        JSON.parse(await kubectl(["get", kinds, "-n", namespace, "-o", "json"])) as {
          items: Resource[];
        }
      ).items;
    },
    async stop() {
      await Promise.all([server.stop("SIGKILL"), etcd.stop("SIGKILL")]);
    },
  };
}

export function podOf({ spec }: Resource): Resource {
  return (spec.jobTemplate?.spec ?? spec).template;
}
