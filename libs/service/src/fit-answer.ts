/** One NATS message carries an answer, and holds a mebibyte. */
const PAGE_BYTES = 768 * 1024;

/** As many of the first rows as one answer can carry. */
export function fitAnswer<Row>(rows: readonly Row[]): Row[] {
  let bytes = 0;
  return rows.filter((row) => {
    bytes += Buffer.byteLength(JSON.stringify(row));
    return bytes <= PAGE_BYTES;
  });
}
