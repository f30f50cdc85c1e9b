/** Several screens' worth of texts. */
const MOST_KEPT = 1000;

/** Caches a function of a text, since most of a frame's texts were in the frame before. */
export function remembered<T>(work: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    if (results.size === MOST_KEPT) results.clear();
    const result = work(text);
    results.set(text, result);
    return result;
  };
}
