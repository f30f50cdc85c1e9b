/** Thrown out of a listing or a search when its caller wants it to stop. Whatever reached the memo stays true. */
const INTERRUPTED = Symbol('interrupted');

/** Asked every millisecond or so. The engine has no clock, so a budget or a cancellation comes through here. */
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
