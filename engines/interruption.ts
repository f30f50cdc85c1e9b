/** Thrown to stop a long listing or search. Whatever the search has stored in its memo stays valid. */
const INTERRUPTED = Symbol('interrupted');

/**
 * Long work calls this about once a millisecond. The engines have no clock, so time limits and cancellations come
 * through it.
 */
export type ShouldStop = () => boolean;

export function stopIf(wanted: boolean): void {
  if (wanted) throw INTERRUPTED;
}

/** What `work` gives, or `null` if it was stopped. */
export function unlessStopped<T>(work: () => T): T | null {
  try {
    return work();
  } catch (thrown) {
    if (thrown !== INTERRUPTED) throw thrown;
    return null;
  }
}
