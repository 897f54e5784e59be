import { describe, expect, test } from "vitest";
import { Frontier, rootOf } from "./frontier.ts";
import { hashLeaf } from "./hash.ts";
import {
  consistencyProof,
  cover,
  inclusionProof,
  type Nodes,
  verifyConsistency,
  verifyInclusion,
} from "./proofs.ts";

const fromHex = (hex: string) => Buffer.from(hex, "hex").toString("base64");
const nodesOf =
  (leaves: readonly string[]): Nodes =>
  async (level, index) =>
    rootOf(leaves.slice(index * 2 ** level, (index + 1) * 2 ** level));
const headOf = (leaves: readonly string[], size: number) => ({
  size,
  root: rootOf(leaves.slice(0, size)),
});

// Certificate Transparency's vectors, from github.com/transparency-dev/merkle (testonly).
describe("the published vectors", () => {
  const inputs = ["", "00", "10", "2021", "3031", "40414243", "5051525354555657"];
  const leaves = [...inputs, "606162636465666768696a6b6c6d6e6f"].map((hex) =>
    hashLeaf(Buffer.from(hex, "hex")),
  );
  const roots = [
    "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
    "6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d",
    "fac54203e7cc696cf0dfcb42c92a1d9dbaf70ad9e621f4bd8d98662f00e3c125",
    "aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77",
    "d37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7",
    "4e3bbb1f7b478dcfe71fb631631519a3bca12c9aefca1612bfce4c13a86264d4",
    "76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef",
    "ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c",
    "5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328",
  ].map(fromHex);
  const [over0, over01, over03] = [roots[1], roots[2], roots[4]] as [string, string, string];
  const over1 = fromHex("96a296d224f285c67bee93c30f8a309157f0daa35dc5b87e410b78630a09cfc7");
  const over4 = fromHex("bc1a0643b12e4d2d7c77918f44e0f4f79a838b6cf9ec5b5c283e1f4d88599e6b");
  const over23 = fromHex("5f083f0a1a33ca076a95279832580db3e0ef4584bdff1f54c8a360f50de3031e");
  const over45 = fromHex("0ebc5d3437fbe2db158b9f126a1d118e308181031d0a949f8dededebc558ef6a");
  const over67 = fromHex("ca854ea128ed050b41b35ffc1b87b8eb2bde461e9e3b5596ece6b9d5975a0ae0");
  const over47 = fromHex("6b47aaf29ee3c2af9af889bc1fb9254dabd31177f16232dd6aab035ca39bf6e4");

  test("roots", () => {
    expect(roots.map((_, size) => headOf(leaves, size).root)).toEqual(roots);
  });

  test.for<[number, number, string[]]>([
    [0, 1, []],
    [0, 2, [over1]],
    [1, 2, [over0]],
    [2, 3, [over01]],
    [1, 5, [over0, over23, over4]],
    [0, 8, [over1, over23, over47]],
    [5, 8, [over4, over67, over03]],
  ])("leaf %i is in %i", async ([index, size, proof]) => {
    expect(await inclusionProof(nodesOf(leaves), index, size)).toEqual(proof);
    expect(verifyInclusion(leaves[index] ?? "", index, proof, headOf(leaves, size))).toBe(true);
  });

  test.for<[number, number, string[]]>([
    [1, 1, []],
    [1, 8, [over1, over23, over47]],
    [2, 5, [over23, over4]],
    [6, 8, [over45, over67, over03]],
  ])("%i leaves begin %i", async ([from, size, proof]) => {
    expect(await consistencyProof(nodesOf(leaves), from, size)).toEqual(proof);
    expect(verifyConsistency(headOf(leaves, from), headOf(leaves, size), proof)).toBe(true);
  });
});

describe("every tree of up to 20 leaves", () => {
  const leaves = Array.from({ length: 20 }, (_, index) => hashLeaf(`leaf ${index}`));
  const nodes = nodesOf(leaves);
  const other = hashLeaf("other");
  const pairs = leaves.flatMap((_, last) =>
    Array.from({ length: last + 1 }, (_each, index) => [index, last + 1] as const),
  );
  const spoiled = (proof: string[]) => [
    [...proof, other],
    ...proof.flatMap((_, place) => [proof.with(place, other), proof.toSpliced(place, 1)]),
  ];

  test("proves each leaf, and no other leaf, place or path", async () => {
    for (const [index, size] of pairs) {
      const [leaf = "", head] = [leaves[index], headOf(leaves, size)] as const;
      const proof = await inclusionProof(nodes, index, size);
      expect(verifyInclusion(leaf, index, proof, head)).toBe(true);
      expect([
        verifyInclusion(other, index, proof, head),
        verifyInclusion(leaf, index + 1, proof, head),
        ...spoiled(proof).map((path) => verifyInclusion(leaf, index, path, head)),
      ]).not.toContain(true);
    }
  });

  test("proves each prefix, and no other root or path", async () => {
    for (const [from, size] of pairs) {
      const [older, newer] = [headOf(leaves, from), headOf(leaves, size)];
      const proof = await consistencyProof(nodes, from, size);
      expect(verifyConsistency(older, newer, proof)).toBe(true);
      expect([
        verifyConsistency({ ...older, root: other }, newer, proof),
        from > 0 && verifyConsistency(older, { ...newer, root: other }, proof),
        verifyConsistency(newer, older, proof),
        ...spoiled(proof).map((path) => verifyConsistency(older, newer, path)),
      ]).not.toContain(true);
    }
  });

  test("has the same root when subtrees stand for all but one leaf", async () => {
    for (const [index, size] of pairs) {
      const frontier = new Frontier();
      for (const [level, hash] of await cover(nodes, 0, index)) frontier.append(hash, level);
      frontier.append(leaves[index] ?? "");
      for (const [level, hash] of await cover(nodes, index + 1, size)) frontier.append(hash, level);
      expect({ size: frontier.end, root: frontier.root }).toEqual(headOf(leaves, size));
    }
  });
});

test("a proof in a tree of a trillion leaves reads a logarithmic number of nodes", async () => {
  let reads = 0;
  const nodes: Nodes = async () => hashLeaf(`${reads++}`);
  expect(await inclusionProof(nodes, 123_456_789_012, 1e12)).toHaveLength(40);
  expect(reads).toBeLessThan(80);
});
