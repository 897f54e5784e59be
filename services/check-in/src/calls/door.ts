import type { Environment } from "@unitares/config";
import type { EventLog, Presence, Requester } from "@unitares/event-log";
import type { Credentials } from "../access/credentials.ts";
import type { RateLimit } from "../access/rate-limit.ts";
import type { Sessions } from "../access/sessions.ts";
import type { FrontDoorSettings } from "../settings.ts";
import type { Catalog } from "./catalog.ts";

/** What every call to one front door replica shares. None of it has to outlive the process. */
export interface Door {
  readonly log: EventLog;
  readonly env: Environment;
  readonly settings: FrontDoorSettings;
  readonly requester: Requester;
  readonly credentials: Credentials;
  readonly sessions: Sessions;
  readonly rateLimit: RateLimit;
  readonly catalog: Catalog;
  /** Aborts when the replica begins to shut down, so that long waits and streams can end. */
  readonly closing: AbortSignal;
  /** Why a check-in would fail now. Empty when it would succeed. */
  obstacles(): Promise<string[]>;
  replicas(): Presence[];
}
