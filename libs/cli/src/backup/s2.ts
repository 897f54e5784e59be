/*
 * As much of S2, the extension of Snappy's framing format that JetStream snapshots use, as it takes
 * to look into one. No JavaScript library reads S2's repeated offsets.
 */
const COMPRESSED = 0;
const STORED = 1;
const FRAME_HEADER = 4;
const CHECKSUM = 4;

export async function* framesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    while (rest.length >= FRAME_HEADER) {
      const end = FRAME_HEADER + rest.readUIntLE(1, 3);
      if (rest.length < end) break;
      yield rest.subarray(0, end);
      rest = rest.subarray(end);
    }
  }
  if (rest.length > 0) throw new Error("The snapshot ends in the middle of a frame");
}

/** The data in a frame. Its checksum is left to the server. */
export function dataIn(frame: Buffer): Buffer {
  const body = frame.subarray(FRAME_HEADER + CHECKSUM);
  if (frame[0] === COMPRESSED) return decompress(body);
  return frame[0] === STORED ? body : Buffer.alloc(0);
}

export function storedFrame(data: Buffer): Buffer {
  const header = Buffer.alloc(FRAME_HEADER + CHECKSUM, STORED);
  header.writeUIntLE(CHECKSUM + data.length, 1, 3);
  const crc = crc32c(data);
  header.writeUInt32LE((((crc >>> 15) | (crc << 17)) + 0xa282ead8) >>> 0, FRAME_HEADER);
  return Buffer.concat([header, data]);
}

function decompress(block: Buffer): Buffer {
  let read = 0;
  const take = (bytes: number) => {
    read += bytes;
    return block.readUIntLE(read - bytes, bytes);
  };
  let size = 0;
  for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
    byte = take(1);
    size += (byte & 0x7f) << shift;
  }

  const data = Buffer.alloc(size);
  for (let written = 0, offset = 0; read < block.length; ) {
    const tag = take(1);
    const [kind, upper] = [tag & 3, tag >> 2];
    if (kind === 0) {
      const length = 1 + (upper < 60 ? upper : take(upper - 59));
      written += block.copy(data, written, read, read + length);
      read += length;
      continue;
    }
    let length = upper + 1;
    if (kind === 1) {
      const [code, near] = [upper & 7, ((tag & 0xe0) << 3) | take(1)];
      // An offset of 0 repeats the last one, and its three highest length codes take more bytes.
      const isLong = near === 0 && code > 4;
      length = 4 + (isLong ? take(code - 4) + (code === 5 ? 4 : 256 ** (code - 5)) : code);
      offset = near || offset;
    } else offset = take(kind === 2 ? 2 : 4);
    for (const end = written + length; written < end; written++) {
      data[written] = data[written - offset] as number;
    }
  }
  return data;
}

function crc32c(data: Buffer): number {
  let crc = -1;
  for (const byte of data) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0);
  }
  return ~crc >>> 0;
}
