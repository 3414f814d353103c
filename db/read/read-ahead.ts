/** Reads one batch ahead, so that the database works while the last one is used. */
export async function* readAhead<Batch>(batches: AsyncIterable<Batch>): AsyncIterable<Batch> {
  const iterator = batches[Symbol.asyncIterator]();
  for (let next = await iterator.next(); !next.done;) {
    const pending = iterator.next();
    // The consumer may leave before this is awaited.
    pending.catch(() => undefined);
    yield next.value;
    next = await pending;
  }
}
