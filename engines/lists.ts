export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function count<T>(items: readonly T[], matches: (item: T, index: number) => boolean): number {
  return items.filter(matches).length;
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The size of a set that is kept as the bits of a 32-bit integer. */
export function countBits(set: number): number {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the lowest number; the first among equals. */
export function indexOfMin(numbers: readonly number[]): number {
  return numbers.indexOf(Math.min(...numbers));
}

/** Wraps an index round a list of `length` items, in either direction. */
export function wrap(index: number, length: number): number {
  return ((index % length) + length) % length;
}

/** The item `steps` after `current`, wrapping round at the ends. */
export function cycle<T>(items: readonly T[], current: T, steps = 1): T {
  return items[wrap(items.indexOf(current) + steps, items.length)];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function isOneOf<T>(options: readonly T[], value: unknown): value is T {
  return (options as readonly unknown[]).includes(value);
}

export function mapValues<Key extends string, From, To>(
  record: Readonly<Partial<Record<Key, From>>>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries((Object.entries(record) as [Key, From][]).map(([key, value]) => [key, change(value)]));
}
