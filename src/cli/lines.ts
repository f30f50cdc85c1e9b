const MAX_LINE_BYTES = 4096;
const LINE_FEED = 0x0a;

/**
 * Yields a stream's lines as they arrive. A line over 4 KiB is not kept in memory, and is yielded as `null`. Node's
 * readline has no such limit.
 */
export async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string | null> {
  // One byte more, for the carriage return of a line that ends in CRLF.
  const line = Buffer.allocUnsafe(MAX_LINE_BYTES + 1);
  let length = 0;
  const take = (): string | null => {
    const end = line[length - 1] === 0x0d ? length - 1 : length;
    length = 0;
    return end > MAX_LINE_BYTES ? null : line.toString('utf8', 0, end);
  };
  for await (const chunk of input) {
    for (let start = 0; start < chunk.length; ) {
      const found = chunk.indexOf(LINE_FEED, start);
      const end = found < 0 ? chunk.length : found;
      if (length < line.length) chunk.copy(line, length, start, end);
      length += end - start;
      if (found >= 0) yield take();
      start = end + 1;
    }
  }
  if (length > 0) yield take();
}
