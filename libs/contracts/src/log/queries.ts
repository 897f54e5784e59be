import { replicaQuery } from "../kit/query.ts";
import type { ServiceName } from "../kit/service-name.ts";

/** For each of a service's projections, the last commit applied from each partition. */
export const projectionProgress = (service: ServiceName) =>
  replicaQuery<null, { name: string; sequences: number[] }[]>(service, "projection-progress");

export const rebuildProjections = (service: ServiceName) =>
  replicaQuery<null, null>(service, "rebuild-projections");
