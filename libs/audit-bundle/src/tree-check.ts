import { existsSync } from "node:fs";
import { basename } from "node:path";
import { type Position, positionId } from "@unitares/contracts";
import { Frontier, hashLeaf, type Subtree, verifyConsistency } from "@unitares/merkle";
import { type Entry, isPlainJson, parseEntry } from "./entry.ts";
import { Fault } from "./fault.ts";
import type { ExportedTree } from "./manifest.ts";
import type { LogCheckpoint } from "./statements.ts";
import { readLines } from "./text-files.ts";

const idOf = (entry: Position) => positionId("e", entry);

/** One pass over one partition's events file. It throws a `Fault` at the first thing that is wrong. */
export class TreeCheck {
  readonly #tree: ExportedTree;
  readonly #signed: LogCheckpoint;
  /** Those not yet reached, the smallest last. */
  readonly #anchors: LogCheckpoint[];
  readonly #frontier = new Frontier();
  /** Present for a partial export. */
  readonly #picked: Frontier | undefined;
  #file = "";
  #line = 0;
  #events = 0;
  #last: Entry | undefined;
  /** The first event that no proof has tied to the checkpoint yet, and the same for the anchors. */
  #unproven: Place | undefined;
  #unanchored: Place | undefined;
  #anchorFault: Fault | undefined;

  constructor(
    tree: ExportedTree,
    signed: LogCheckpoint,
    anchors: readonly LogCheckpoint[],
    isWhole: boolean,
  ) {
    this.#tree = tree;
    this.#signed = signed;
    this.#anchors = anchors.toSorted((a, b) => b.size - a.size);
    this.#picked = isWhole ? undefined : new Frontier();
  }

  async run(path: string, onProgress: (events: number) => void): Promise<void> {
    this.#file = basename(path);
    if (!existsSync(path)) throw this.#gap(`${this.#file} is missing.`);
    this.#meetAnchors();
    for await (const lines of readLines(path)) {
      for (const line of lines) {
        this.#line++;
        if (line) this.#take(line);
      }
      onProgress(this.#events);
    }
    this.#line = 0;
    this.#finish();
  }

  #take(line: string): void {
    const entry = parseEntry(line);
    if (!entry)
      throw this.#gap(
        "This line is not as an export writes it: it was cut, edited or reformatted.",
      );
    if (entry.omitted) this.#skip(entry.omitted);
    const { end } = this.#frontier;
    if (entry.leaf > end) {
      throw this.#gap(
        `Leaf ${end} was dropped or moved: ${idOf(entry)} stands in its place.`,
        entry,
      );
    }
    if (entry.leaf < end || end >= this.#signed.size) {
      throw this.#at(entry, "This event was inserted, repeated or moved.");
    }
    if (hashLeaf(entry.hashed) !== entry.hash || !isInItsForm(entry)) {
      // Its id may be what was edited.
      const place = this.#picked ? entry : this.#expected();
      throw this.#at(place, "This event does not match its hash: it was edited or inserted.");
    }
    this.#checkOrder(entry);
    this.#frontier.append(entry.hash);
    this.#picked?.append(entry.hash);
    this.#events++;
    this.#last = entry;
    this.#unproven ??= this.#place(entry);
    this.#unanchored ??= this.#place(entry);
    if (entry.proof) {
      const here = { size: end + 1, root: this.#frontier.root };
      if (!verifyConsistency(here, this.#signed, entry.proof)) throw this.#unlikeCheckpoint();
      this.#unproven = undefined;
    }
    this.#meetAnchors();
  }

  /** Hashes do not show that a signer numbered its events without gaps. This does. */
  #checkOrder(entry: Entry): void {
    const { sequence = 0, index = 0, time, writer } = this.#last ?? {};
    const inCommit = entry.sequence === sequence;
    const follows = inCommit
      ? entry.index > index && entry.time === time && entry.writer === writer
      : entry.sequence > sequence;
    if (!follows || entry.partition !== this.#tree.partition) {
      throw this.#at(entry, "This event is out of order.");
    }
    const expected = this.#expected();
    if (this.#picked || (entry.sequence === expected.sequence && entry.index === expected.index))
      return;
    throw this.#gap(`Events are missing before ${idOf(entry)}.`, entry);
  }

  #expected(): Position {
    const { partition } = this.#tree;
    const { sequence = 0, index = 0, of = 1 } = this.#last ?? {};
    return index + 1 < of
      ? { partition, sequence, index: index + 1 }
      : { partition, sequence: sequence + 1, index: 0 };
  }

  #skip(subtrees: readonly Subtree[]): void {
    for (const [level, hash] of subtrees) {
      const frontier = this.#frontier;
      if (!this.#picked) throw this.#gap("A whole export may not leave events out.");
      if (!frontier.fits(level) || frontier.end + 2 ** level > this.#signed.size) {
        throw this.#gap("The hashes of the omitted events do not fit here.");
      }
      frontier.append(hash, level);
    }
  }

  /** A partial export meets anchors by their links, once its checkpoint is known to be right. */
  #meetAnchors(): void {
    while (!this.#picked && this.#anchors.at(-1)?.size === this.#frontier.end) {
      if (this.#anchors.pop()?.root === this.#frontier.root) this.#unanchored = undefined;
      // An edit whose hash was patched fails here too, and the next proof narrows it down better.
      else
        this.#anchorFault ??= this.#span(
          this.#unanchored,
          "The history differs from the anchor's: it was rewritten",
        );
    }
  }

  #finish(): void {
    const tree = this.#tree;
    const lacking = (this.#picked ? tree.events : this.#signed.size) - this.#events;
    if (lacking > 0) throw this.#gap(`The file was cut: ${lacking} signed event(s) are missing.`);
    this.#skip(tree.omitted);
    const { end, root } = this.#frontier;
    if (end !== this.#signed.size || root !== this.#signed.root) throw this.#unlikeCheckpoint();
    if (this.#events !== tree.events || this.#picked?.root !== tree.picked) {
      throw this.#span(undefined, "The events are not those that were exported");
    }
    if (this.#anchorFault) throw this.#anchorFault;
    for (const anchor of this.#anchors.toReversed()) this.#link(anchor);
  }

  #link(anchor: LogCheckpoint): void {
    const { size } = this.#signed;
    if (anchor.size > size) {
      throw this.#gap(
        `The anchor covers ${anchor.size} events and the bundle ${size}. ` +
          "The log's tail was cut, unless the anchor was taken after the export.",
      );
    }
    const needsProof = anchor.size > 0 && anchor.size < size;
    const proof = needsProof
      ? this.#tree.links.find((link) => link.size === anchor.size)?.proof
      : [];
    if (!proof) {
      const advice = 'Ask for an export made with "--anchor" and this file.';
      const message = `This partial export holds no proof that it extends the anchor. ${advice}`;
      throw new Fault(message, { partition: anchor.partition });
    }
    if (verifyConsistency(anchor, this.#signed, proof)) return;
    throw this.#span(undefined, "The history differs from the anchor's: it was rewritten");
  }

  #unlikeCheckpoint(): Fault {
    return this.#span(
      this.#unproven,
      "The events do not hash to the signed checkpoint: one was changed",
    );
  }

  #place(entry: Position): Place {
    return { position: idOf(entry), line: this.#line };
  }

  #at(entry: Position, message: string): Fault {
    const { partition } = this.#tree;
    return new Fault(message, { partition, file: this.#file, ...this.#place(entry) });
  }

  /** Where hashes were recomputed, only the span between two proofs can be named. */
  #span(first: Place | undefined, what: string): Fault {
    const through = first && this.#last && idOf(this.#last);
    const message = through ? `${what} between ${first.position} and ${through}.` : `${what}.`;
    const { partition } = this.#tree;
    return new Fault(message, { partition, file: this.#file, ...first, through });
  }

  /** Something is missing after the last good event. In a whole export, its position follows. */
  #gap(message: string, next?: Entry): Fault {
    const { partition } = this.#tree;
    const last = this.#last;
    return new Fault(message, {
      partition,
      file: this.#file,
      line: this.#line || undefined,
      position: this.#picked ? next && idOf(next) : positionId("e", this.#expected()),
      after: last && idOf(last),
    });
  }
}

interface Place {
  readonly position: string;
  readonly line: number;
}

/** Otherwise one could hide an event from `jq` in a string, or show it fields that were never there. */
function isInItsForm({ form, bytes }: Entry): boolean {
  return form === "message" || (form === "event") === isPlainJson(bytes);
}
