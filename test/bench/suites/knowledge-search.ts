import { type Finding, millis, type Suite, times } from "../suite.ts";
import { inParallel, medianMs, post } from "../support/load.ts";
import { type Product, startProduct, toolCall, toolSucceeded } from "../support/product.ts";

const GROWTH = 10;
const MOST_SLOWDOWN = 3;
const VOCABULARY = 50_000;
const STORES_PER_AGENT = 50;

/** A pronounceable word for each rank. */
function word(rank: number): string {
  const syllables = ["ba", "do", "fu", "gi", "ko", "lu", "mo", "na", "po", "ru"];
  return `${String(rank).replace(/\d/g, (digit) => syllables[Number(digit)] ?? "")}k`;
}

/** Word frequencies follow Zipf's law, as in real text: rank 1 is in most discoveries. */
function discovery(index: number) {
  let seed = Math.imul(index + 1, 2_654_435_761);
  const next = () => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return word(Math.floor(VOCABULARY ** (seed / 2 ** 32)));
  };
  const words = (count: number) => Array.from({ length: count }, next).join(" ");
  const side = index % 2 === 0 ? "port" : "starboard";
  return { summary: `${side} ${words(7)}`, details: words(12), tags: [`team-${index % 50}`] };
}

const searches: Record<string, object> = {
  "the commonest word": { query: word(1) },
  "a middling word": { query: word(300) },
  "a rare word": { query: word(20_000) },
  "two common words, AND": { query: `${word(1)} ${word(2)}`, operator: "AND" },
  "two common words that never meet": { query: "port starboard", operator: "AND" },
  "six words, OR": { query: [1, 3, 20, 150, 900, 7000].map(word).join(" "), operator: "OR" },
  "a common word within a tag": { query: word(1), tags: ["team-7"] },
  "a misspelt common word": { query: "starbaord" },
};

async function fill(product: Product, from: number, to: number): Promise<void> {
  const sessions = await product.onboard(Math.ceil((to - from) / STORES_PER_AGENT));
  await inParallel(to - from, 64, async (index) => {
    const client_session_id = sessions[index % sessions.length];
    await call(product, { action: "store", client_session_id, ...discovery(from + index) });
  });
  await product.drainMs();
}

async function call(product: Product, args: object): Promise<void> {
  const reply = await post(product.callUrl, toolCall("knowledge", args));
  if (!toolSucceeded(reply)) throw new Error(reply);
}

async function timeSearches(product: Product, count: number): Promise<number[]> {
  const medians = [];
  for (const args of Object.values(searches)) {
    medians.push(await medianMs(count, () => call(product, { action: "search", ...args })));
  }
  return medians;
}

export const knowledgeSearchSuite: Suite = {
  name: "knowledge-search",
  about: "Search latency over REST as the library grows tenfold",
  long: true,
  async run({ quick }): Promise<Finding[]> {
    const [size, count] = quick ? [50, 4] : [10_000, 60];
    await using product = await startProduct();
    await fill(product, 0, size);
    const small = await timeSearches(product, count);
    await fill(product, size, GROWTH * size);
    const large = await timeSearches(product, count);
    return Object.keys(searches).map((name, place) => {
      const [before = Number.NaN, after = Number.NaN] = [small[place], large[place]];
      return {
        what: `Search for ${name}, ${(GROWTH * size).toLocaleString("en")} discoveries`,
        measured: `${millis(after)} (${times(after / before)})`,
        baseline: `${millis(before)} over ${size.toLocaleString("en")}`,
        target: `at most ${MOST_SLOWDOWN}x`,
        met: after <= MOST_SLOWDOWN * before,
      };
    });
  },
};
