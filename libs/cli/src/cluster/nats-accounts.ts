import { FRONT_DOOR, type ServiceName, serviceNames } from "@unitares/contracts";
import { answerSubject, presenceSubject, snapshotBucket } from "@unitares/event-log";

/*
 * Publish permissions alone would not keep services apart. NATS lets a client name any subject as
 * its reply address, and JetStream then writes there with its own authority. So the streams live in
 * one account, each service lives in another, and a reply can land only in the asker's account,
 * from which nothing but the asker's own subjects leads to the log.
 */
const LOG_ACCOUNT = "UNITARES";
const ADMIN_USER = "admin";
const BACKUP_USER = "backup";

/** What reading takes. Nothing here makes, changes or deletes a stream. */
const READING = [
  "$JS.API.STREAM.INFO.*",
  "$JS.API.STREAM.MSG.GET.*",
  "$JS.API.CONSUMER.CREATE.>",
  "$JS.API.CONSUMER.INFO.*.*",
  "$JS.API.CONSUMER.DELETE.*.*",
  "$JS.FC.>",
];
/** One request to it has many replies. */
const FETCHING = "$JS.API.CONSUMER.MSG.NEXT.*.*";
const COPYING = ["$JS.API.STREAM.SNAPSHOT.*", "$JS.SNAPSHOT.ACK.>"];
/** The reply addresses that the server makes up for requests from other accounts. */
const REPLIES_ABROAD = "_R_.>";

const deciders = serviceNames.filter((service) => service !== FRONT_DOOR);

/** `state-estimation` as it appears in the name of an environment variable. */
export const inCapitals = (name: string) => name.toUpperCase().replaceAll("-", "_");
export const inboxPrefix = (user: string) => `_INBOX.${user}`;

const accountOf = (user: string) => `${LOG_ACCOUNT}_${inCapitals(user)}`;
const inboxOf = (user: string) => `${inboxPrefix(user)}.>`;
const from = (account: string) => (subject: string) => ({ account, subject });

/** In an account without streams the server itself answers `$JS.API`, so those requests are renamed first. */
const DETOUR = 'mappings: {"$JS.API.>": "unitares.jetstream.>"}';
const renamed = (subject: string) => subject.replace("$JS.API.", "unitares.jetstream.");
const serviceImport = (service: { account: string; subject: string }) =>
  renamed(service.subject) === service.subject
    ? { service }
    : { service, to: renamed(service.subject) };

const queriesTo = (service: ServiceName) => `unitares.query.${service}.>`;
const toFrontDoor = (service: ServiceName) => [
  answerSubject(service, "*"),
  presenceSubject(service),
];

function writesOf(service: ServiceName): string[] {
  const commits = `unitares.log.*.${service}`;
  if (service === FRONT_DOOR) return [commits];
  const bucket = snapshotBucket(service);
  // Saving a snapshot purges the chunks of the one before.
  const snapshots = [`$O.${bucket}.>`, `$JS.API.STREAM.PURGE.OBJ_${bucket}`];
  return [commits, ...snapshots, ...(service === "audit" ? ["unitares.audit.>"] : [])];
}

function permissionsOf(service: ServiceName) {
  const asking = [...READING, FETCHING, ...writesOf(service), "unitares.query.>"];
  if (service === FRONT_DOOR) {
    const heard = [answerSubject("*", "*"), presenceSubject("*")];
    return { publish: asking, subscribe: [inboxOf(service), ...heard] };
  }
  const amongReplicas = [inboxOf(service), presenceSubject(service), `unitares.nudge.${service}.>`];
  return {
    publish: [...asking, ...amongReplicas, answerSubject(service, "*"), REPLIES_ABROAD],
    subscribe: [...amongReplicas, queriesTo(service)],
  };
}

function serviceAccount(service: ServiceName): string {
  const others = deciders.filter((other) => other !== service);
  const requests = [
    ...[...READING, FETCHING, ...writesOf(service)].map(from(LOG_ACCOUNT)),
    ...others.map((other) => from(accountOf(other))(queriesTo(other))),
  ];
  const isFrontDoor = service === FRONT_DOOR;
  const broadcasts = isFrontDoor
    ? others.flatMap((other) => toFrontDoor(other).map(from(accountOf(other))))
    : [from(LOG_ACCOUNT)(inboxOf(service))];
  const offered = [
    { service: queriesTo(service) },
    ...toFrontDoor(service).map((stream) => ({ stream, accounts: [accountOf(FRONT_DOOR)] })),
  ];
  return block(accountOf(service), "{}", [
    users(service, permissionsOf(service)),
    DETOUR,
    list("imports", [
      ...requests.map(serviceImport),
      ...broadcasts.map((each) => ({ stream: each })),
    ]),
    ...(isFrontDoor ? [] : [list("exports", offered)]),
  ]);
}

function backupAccount(): string {
  const requests = [...READING, FETCHING, ...COPYING];
  const inbox = inboxOf(BACKUP_USER);
  return block(accountOf(BACKUP_USER), "{}", [
    users(BACKUP_USER, { publish: requests, subscribe: [inbox] }),
    DETOUR,
    list("imports", [
      ...requests.map(from(LOG_ACCOUNT)).map(serviceImport),
      { stream: from(LOG_ACCOUNT)(inbox) },
    ]),
  ]);
}

function logAccount(): string {
  const everyone = [...serviceNames, BACKUP_USER].map(accountOf);
  return block(LOG_ACCOUNT, "{}", [
    "jetstream: enabled",
    users(ADMIN_USER),
    list("exports", [
      ...READING.map((service) => ({ service, accounts: everyone })),
      { service: FETCHING, response_type: "stream", accounts: everyone },
      ...serviceNames.flatMap((owner) =>
        writesOf(owner).map((service) => ({ service, accounts: [accountOf(owner)] })),
      ),
      ...COPYING.map((service) => ({ service, accounts: [accountOf(BACKUP_USER)] })),
      // Snapshots are pushed to their reader's inbox.
      ...[...deciders, BACKUP_USER].map((owner) => ({
        stream: inboxOf(owner),
        accounts: [accountOf(owner)],
      })),
    ]),
  ]);
}

/** The `accounts` block of a nats-server configuration. The server reads the passwords from its environment. */
export function natsAccounts(): string {
  const accounts = block("accounts", "{}", [
    logAccount(),
    backupAccount(),
    ...serviceNames.map(serviceAccount),
  ]);
  return `# Written by "unitares nats-accounts". Do not edit.\n${accounts}\n`;
}

function users(user: string, may?: { publish: string[]; subscribe: string[] }): string {
  const settings = may
    ? [
        block("permissions", "{}", [
          list("publish", may.publish.map(renamed)),
          list("subscribe", may.subscribe),
        ]),
      ]
    : [];
  const login = [`user: "${user}"`, `password: $NATS_PASSWORD_${inCapitals(user)}`];
  return block("users", "[]", [block("", "{}", [...login, ...settings])]);
}

function list(name: string, items: readonly unknown[]): string {
  return block(
    name,
    "[]",
    items.map((item) => JSON.stringify(item)),
  );
}

function block(name: string, brackets: "{}" | "[]", lines: readonly string[]): string {
  const body = lines.join("\n").replace(/^/gm, "  ");
  return `${name && `${name}: `}${brackets[0]}\n${body}\n${brackets[1]}`;
}
