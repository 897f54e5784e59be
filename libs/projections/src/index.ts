export { insertRows, recordset } from "./bulk.ts";
export { connectToPostgres, type DatabasePool } from "./database.ts";
export { progressOf, readAsIs, readFresh } from "./fresh-read.ts";
export {
  type AnyProjection,
  defineProjection,
  isEvent,
  type ProjectedEvent,
  type Projection,
} from "./projection.ts";
export { Projector, rebuild } from "./projector.ts";
export { ProjectionStore, schemaOf } from "./store.ts";
