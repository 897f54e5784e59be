import { dataIn, framesOf, storedFrame } from "./s2.ts";

const TAR_BLOCK = 512;

/**
 * Before 2.15, a snapshot is a tar of the stream's blocks and then its index. If the stream was
 * being written, that index counts messages that the blocks lack, and 2.15 restores them as a gap,
 * which no reader may pass. So the archive is ended before its index, and the server rebuilds it.
 * A snapshot of any other kind passes through unchanged.
 */
export async function* withoutIndex(snapshot: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  /** The data of the held frames, and where in it the next tar header begins. */
  let data = Buffer.alloc(0);
  let next = 0;
  for await (const frame of framesOf(snapshot)) {
    held.push(frame);
    if (next < Infinity) data = Buffer.concat([data, dataIn(frame)]);
    while (next + TAR_BLOCK <= data.length) {
      const header = data.toString("latin1", next, next + TAR_BLOCK);
      if (header.slice(0, 100).includes("/index.db\0")) {
        yield storedFrame(Buffer.concat([data.subarray(0, next), Buffer.alloc(2 * TAR_BLOCK)]));
        return;
      }
      const size = header.startsWith("ustar", 257) ? parseInt(header.slice(124, 136), 8) : Infinity;
      next += TAR_BLOCK * (1 + Math.ceil(size / TAR_BLOCK));
    }
    if (next < data.length) continue;
    yield* held;
    [held, data, next] = [[], Buffer.alloc(0), next - data.length];
  }
  yield* held;
}
