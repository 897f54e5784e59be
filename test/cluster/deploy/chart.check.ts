import { serviceNames, VERSION } from "@unitares/contracts";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { type ApiServer, podOf, type Resource, startApiServer } from "./api-server.ts";
import { CHART, run } from "./programs.ts";

const NAMESPACE = "fleet";
const WORKLOADS = "deployments,statefulsets,jobs,cronjobs";

const everything = {
  ingress: { enabled: true, host: "unitares.example.com", tlsSecret: "public", className: "nginx" },
  monitoring: { enabled: true, dashboard: true, labels: { release: "prometheus" } },
  serviceAccountTokens: { enabled: true },
  services: {
    policy: {
      egress: [{ ports: [{ port: 443 }] }],
      env: { BIG: 10_000_000, KEY: { secretKeyRef: { name: "a", key: "b" } } },
    },
  },
};
const external = {
  existingSecret: "mine",
  nats: {
    bundled: false,
    url: "tls://a.example.com:4443,tls://b.example.com",
    caSecret: "nats-ca",
  },
  postgresql: { bundled: false, host: "db.example.com" },
  autoscaling: { enabled: false },
  audit: { existingClaim: "checkpoints" },
  image: { pullSecrets: ["registry"] },
};

let api: ApiServer;

async function render(values: object, release = "unitares"): Promise<Resource[]> {
  const text = await run("helm", ["template", release, CHART, "-n", NAMESPACE, "-f", "-"], {
    input: JSON.stringify(values),
  });
  // Kubernetes reads YAML 1.1, in which a file mode is octal.
  return parseAllDocuments(text, { version: "1.1" }).flatMap(
    (document) => (document.toJS() as Resource | null) ?? [],
  );
}

/** The Prometheus operator's types are known by name only, so their fields go unchecked. */
function operatorType(kind: string) {
  const plural = `${kind.toLowerCase()}s`;
  const openAPIV3Schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
  const versions = [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema } }];
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.monitoring.coreos.com` },
    spec: {
      group: "monitoring.coreos.com",
      scope: "Namespaced",
      names: { kind, plural },
      versions,
    },
  };
}

const validate = (...objects: object[]) =>
  api.kubectl(
    [
      "apply",
      "-n",
      NAMESPACE,
      "--dry-run=server",
      "--validate=strict",
      "--warnings-as-errors",
      "-f",
      "-",
    ],
    ...objects,
  );
const variablesOf = (workload: Resource): Resource[] => podOf(workload).spec.containers[0].env;
const componentOf = ({ metadata }: Resource): string =>
  metadata.labels["app.kubernetes.io/component"];

beforeAll(async () => {
  api = await startApiServer();
  await api.kubectl(
    ["create", "-f", "-"],
    ...["ServiceMonitor", "PrometheusRule"].map(operatorType),
  );
  await api.createNamespace(NAMESPACE);
  await api.release(NAMESPACE, {});
});
afterAll(() => api.stop());

test("the defaults give every service two replicas, probes, resources and a disruption budget", async () => {
  const deployments = await api.get(NAMESPACE, "deployments");
  expect(deployments.map(componentOf).sort()).toEqual(serviceNames.toSorted());
  for (const deployment of deployments) {
    if (componentOf(deployment) !== "check-in") expect(deployment.spec.replicas).toBe(2);
    expect(podOf(deployment).spec.containers[0]).toMatchObject({
      image: `unitares:${VERSION}`,
      readinessProbe: { httpGet: { path: "/health/ready" } },
      livenessProbe: { httpGet: { path: "/health" } },
      resources: { requests: { cpu: expect.any(String) } },
    });
  }
  expect((await api.get(NAMESPACE, "pdb")).map(componentOf).sort()).toEqual(
    [...serviceNames, "nats"].sort(),
  );
  expect(await api.get(NAMESPACE, "hpa")).toMatchObject([
    { spec: { minReplicas: 2, scaleTargetRef: { name: "unitares-check-in" } } },
  ]);
});

test("every pod is admitted at the restricted level, which refuses one that may be root", async () => {
  const pods = (await api.get(NAMESPACE, WORKLOADS)).map((workload) => {
    const { spec } = podOf(workload);
    const claims = workload.spec.volumeClaimTemplates
      ? [{ name: "data", persistentVolumeClaim: { claimName: "data" } }]
      : [];
    return {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name: workload.metadata.name },
      spec: { ...spec, volumes: [...spec.volumes, ...claims] },
    };
  });
  expect((await validate(...pods)).trim().split("\n")).toHaveLength(serviceNames.length + 4);
  await expect(
    validate({ ...pods[0], spec: { ...pods[0]?.spec, securityContext: {} } }),
  ).rejects.toThrow("violates PodSecurity");
});

test("no two services share a secret, and none holds an administrator's", async () => {
  const keys = (await api.get(NAMESPACE, "deployments"))
    .flatMap(variablesOf)
    .flatMap(({ valueFrom }) => (valueFrom?.secretKeyRef.key as string | undefined) ?? []);
  expect(keys).toContain("NATS_PASSWORD_POLICY");
  expect(keys).toEqual([...new Set(keys)].filter((key) => !key.endsWith("_ADMIN")));
});

test("only the pods that need a server may reach it", async () => {
  const policies = await api.get(NAMESPACE, "networkpolicies");
  const clientsOf = (server: string) =>
    (
      policies.find((policy) => componentOf(policy) === server)?.spec.ingress[0].from[0].podSelector
        .matchExpressions[0].values as string[] | undefined
    )?.toSorted();
  const workloads = await api.get(NAMESPACE, WORKLOADS);
  const holding = (variable: string) =>
    workloads
      .filter((workload) => variablesOf(workload).some(({ name }) => name === variable))
      .map(componentOf)
      .sort();
  expect(clientsOf("nats")).toEqual(holding("NATS_URL"));
  expect(clientsOf("postgresql")).toEqual(holding("DATABASE_URL"));
});

test("secrets, and a key rotated by hand, survive an upgrade that turns everything on", async () => {
  const patch = JSON.stringify({
    stringData: { UNITARES_SIGNING_KEYS: `${"n".repeat(32)},${"o".repeat(32)}` },
  });
  await api.kubectl(["patch", "secret", "unitares", "-n", NAMESPACE, "-p", patch]);
  const secrets = async () =>
    (await api.get(NAMESPACE, "secrets"))
      .filter(({ type }) => type === "Opaque")
      .map(({ data }) => data as object);
  const [before, [job]] = [await secrets(), await api.get(NAMESPACE, "jobs")];
  expect(before).toHaveLength(2);

  await api.release(NAMESPACE, everything);
  expect(await secrets()).toEqual(before);
  expect((await api.get(NAMESPACE, "jobs")).at(-1)?.metadata.name).not.toBe(job?.metadata.name);
  expect(await api.get(NAMESPACE, "ingresses")).toMatchObject([
    { spec: { tls: [{ secretName: "public" }] } },
  ]);
  expect((await api.get(NAMESPACE, "deployments")).flatMap(variablesOf)).toContainEqual({
    name: "BIG",
    value: "10000000",
  });
});

test.each([
  ["everything on, under the longest release name", everything, "r".repeat(53), 2],
  ["external servers", external, "outside", 0],
])("with %s, every object passes strict validation", async (_case, values, release, servers) => {
  const objects = await render(values, release);
  expect(objects.filter(({ kind }) => kind === "StatefulSet")).toHaveLength(servers);
  expect((await validate(...objects)).trim().split("\n")).toHaveLength(objects.length);
});

test.each([
  [{ zone: "prod" }, "zone"],
  [{ partition: 4 }, "partition"],
  [{ services: { polcy: {} } }, "polcy"],
  [{ ingress: { enabled: true, host: "a.example.com" } }, "tlsSecret"],
  [{ nats: { bundled: false, url: "nats://plain.example.com" } }, "url"],
  [{ ...external, existingSecret: "" }, "need existingSecret"],
])("the values %j are refused", (values, cause) => expect(render(values)).rejects.toThrow(cause));
