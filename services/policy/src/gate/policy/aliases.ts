import { LONGEST_POLICY } from "@unitares/contracts";
import { type Document, isAlias, isCollection, isNode, isPair, isScalar, type Node } from "yaml";
import { DEEPEST, type Mistake, STAR, TOO_DEEP } from "./syntax.ts";

export const TOO_LARGE = `The policy is over ${LONGEST_POLICY / 1024} KB`;

/**
 * Puts each anchored node in the place of its aliases, or says why one cannot be used. The library
 * refuses a hundredth use of an anchor, however small, and searches the file for each.
 */
export function resolveAliases(document: Document): Mistake[] {
  const anchors = new Map<string, Node>();
  /** What a finished node adds where an alias of it is written out. */
  const extents = new Map<Node, { size: number; height: number }>();
  const mistakes: Mistake[] = [];
  let [size, deepest] = [0, 0];

  const resolved = (node: unknown, depth: number): unknown => {
    if (isPair(node)) {
      node.key = resolved(node.key, depth);
      node.value = resolved(node.value, depth);
    } else if (isAlias(node)) {
      const at = node.range?.[0] ?? 0;
      const target = anchors.get(node.source);
      const added = target && extents.get(target);
      if (added === undefined)
        mistakes.push([at, target ? `The alias *${node.source} is inside its own anchor` : STAR]);
      size += added?.size ?? 0;
      deepest = Math.max(deepest, depth + (added?.height ?? 0));
      const excess = size > LONGEST_POLICY ? TOO_LARGE : deepest > DEEPEST && TOO_DEEP;
      if (excess && mistakes.length === 0)
        mistakes.push([at, `${excess} with its aliases written out`]);
      return target;
    } else if (isNode(node)) {
      const before = { size, deepest };
      deepest = depth;
      if (node.anchor) anchors.set(node.anchor, node);
      size += 1 + (isScalar(node) && typeof node.value === "string" ? node.value.length : 0);
      if (isCollection(node)) node.items = node.items.map((item) => resolved(item, depth + 1));
      if (node.anchor) extents.set(node, { size: size - before.size, height: deepest - depth });
      deepest = Math.max(deepest, before.deepest);
    }
    return node;
  };
  resolved(document.contents, 0);
  return mistakes;
}
