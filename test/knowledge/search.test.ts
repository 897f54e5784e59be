import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import type { Agent, Reply } from "../support/rest.ts";
import { startServer, type TestServer } from "../support/server.ts";

const library = {
  camel: { summary: "parseHttpRequest drops the last header" },
  snake: { summary: "Raise max_retry_count for the importer", tags: ["ops"] },
  path: { summary: "Expiry is checked twice", related_files: ["src/auth/token-store.ts"] },
  brand: { summary: "The postgresql connections leak under load", tags: ["db"] },
  buried: {
    summary: "Weekly digest",
    details: "One line about leaking connections, among others.",
  },
  chinese: { summary: "数据库连接池在重启后耗尽" },
  japanese: { summary: "キャッシュが再起動で消える" },
  korean: { summary: "데이터베이스가 느립니다" },
  thai: { summary: "ฐานข้อมูลทำงานช้า" },
  french: { summary: "La requête échoue après déconnexion" },
  russian: { summary: "Очередь теряет сообщения" },
  plus: { summary: "The C++ build needs 8 GB" },
};

describe.for([
  ["PostgreSQL", {}],
  ["the embedded database", { DATABASE_URL: undefined }],
] as const)("on %s", ([, env]) => {
  let server: TestServer;
  let agent: Agent;
  const names = new Map<string, string>();
  const store = async (args: object) =>
    (await agent.call("knowledge", { action: "store", ...args })).discovery_id as string;
  const search = (query: string, args: object = {}) =>
    server.rest.call("knowledge", { action: "search", query, ...args });
  const found = async (query: string, args?: object) =>
    (await search(query, args)).results.map(({ id }: Reply) => names.get(id) ?? id);

  beforeAll(async () => {
    server = await startServer({ env });
    agent = await server.rest.onboard();
    for (const [name, args] of Object.entries(library)) names.set(await store(args), name);
    // The embedded database takes a while to start.
    await vi.waitFor(() => search("header"), { timeout: 30_000 });
  });
  afterAll(() => server.stop());

  test.for([
    ["parseHttpRequest", "camel"],
    ["parse_http_request", "camel"],
    ["parsehttprequest", "camel"],
    ["http requests", "camel"],
    ["maxRetryCount", "snake"],
    ["MAX_RETRY_COUNT", "snake"],
    ["retries", "snake"],
    ["src/auth/token-store.ts", "path"],
    ["auth\\TokenStore.ts", "path"],
    ["PostgreSQL", "brand"],
    ["postgres", "brand"],
    ["improter", "snake"],
    ["heder", "camel"],
    ["连接池", "chinese"],
    ["池", "chinese"],
    ["キャッシュ", "japanese"],
    ["데이터베이스", "korean"],
    ["ข้อมูล", "thai"],
    ["REQUETE echoue", "french"],
    ["сообщение", "russian"],
    ["c++", "plus"],
  ] as const)("%s finds one discovery", async ([query, name]) => {
    expect(await found(query)).toEqual([name]);
  });

  test("a summary outranks details, and a correction is reported", async () => {
    expect(await found("conection leaks")).toEqual(["brand", "buried"]);
    expect((await search("conection leaks")).corrections).toEqual({ conection: ["connect"] });
  });

  test("AND, OR and tags are honoured, and the reply names the operator", async () => {
    expect(await found("header importer", { operator: "AND" })).toEqual([]);
    expect((await found("header importer", { operator: "OR" })).sort()).toEqual(["camel", "snake"]);
    expect(await found("header importer", { operator: "OR", tags: ["OPS", "db"] })).toEqual([
      "snake",
    ]);
    expect(await search("header importer")).toMatchObject({ count: 2, operator_used: "OR" });
    expect(await search("last header")).toMatchObject({ count: 1, operator_used: "AND" });
  });

  test("a hit on one word of many is marked as weak", async () => {
    const query = "header aardvark bassoon chutney dirigible escarpment fjord gazebo";
    expect(await search(query, { operator: "OR" })).toMatchObject({
      count: 1,
      low_confidence: true,
    });
  });

  test.for(["the of", "' & | ! :* <-> (", "\\", "__proto__ 🙂", "tag:ops'"])(
    "%s is only text",
    async (query) => {
      expect((await search(query, { operator: "AND", tags: ["'\\"] })).results).toEqual([]);
    },
  );

  test("words that hundreds share still give the best match, and every rare combination", async () => {
    const best = await store({ summary: "Gasket, gasket" });
    const details = "A gasket and a flange, in a long and rambling report of nothing much";
    const both = await store({ summary: "Plumbing", details, tags: ["rare"] });
    for (const word of ["gasket", "flange"]) {
      const summaries = Array.from({ length: 220 }, (_, n) => `Replaced ${word} ${n}`);
      await Promise.all(summaries.map((summary) => store({ summary })));
    }
    expect(await search("gasket")).toMatchObject({ count: 10, capped_at: 100 });
    expect((await found("gasket"))[0]).toBe(best);
    expect(await found("gasket flange", { operator: "AND" })).toEqual([both]);
    expect(await found("gasket", { tags: ["rare"] })).toEqual([both]);
  });

  test("asked for meaning with no endpoint, it says that full text ran", async () => {
    expect(await search("header", { search_mode: "hybrid" })).toMatchObject({
      count: 1,
      search_mode_used: "fts",
      search_mode_note: "No embedding endpoint is configured.",
    });
  });
});
