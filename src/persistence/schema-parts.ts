import * as v from 'valibot';

export type Schema<T> = v.GenericSchema<unknown, T>;

/** The seams of a document: the pieces that may be damaged without costing the others. */
export interface Parts {
  readonly part: <T>(schema: Schema<T>, ifDamaged: NoInfer<T>) => Schema<T>;
  readonly list: <T>(item: Schema<T>) => Schema<readonly T[]>;
}

export const STRICT: Parts = { part: (schema) => schema, list: (item) => v.array(item) };

export const SALVAGING: Parts = {
  part: (schema, ifDamaged) =>
    v.pipe(
      v.optional(v.unknown(), null),
      v.transform((input) => {
        const parsed = v.safeParse(schema, input);
        return parsed.success ? parsed.output : ifDamaged;
      }),
    ),
  list: (item) =>
    v.pipe(
      v.array(v.unknown()),
      v.transform((items) =>
        items.map((each) => v.safeParse(item, each)).flatMap((parsed) => (parsed.success ? [parsed.output] : [])),
      ),
    ),
};

export const count: Schema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function upTo(most: number): Schema<number> {
  return v.pipe(count, v.maxValue(most));
}

export function exactly<T>(length: number, item: Schema<T>): Schema<readonly T[]> {
  return v.pipe(v.array(item), v.length(length));
}

export function atMost<T>(length: number, item: Schema<T>): Schema<readonly T[]> {
  return v.pipe(v.array(item), v.maxLength(length));
}

export function distinct<T>(
  list: Schema<readonly T[]>,
  keyOf: (item: T) => unknown = (item) => item,
): Schema<readonly T[]> {
  return v.pipe(
    list,
    v.check((items) => new Set(items.map(keyOf)).size === items.length),
  );
}

/** An object that may have any of these keys. */
export function sparse<Key extends string, T>(
  part: Parts['part'],
  keys: readonly Key[],
  schemaFor: (key: Key) => Schema<T>,
): Schema<Partial<Record<Key, T>>> {
  return v.pipe(
    v.object(Object.fromEntries(keys.map((key) => [key, part<T | undefined>(v.optional(schemaFor(key)), undefined)]))),
    // Only these keys can be left, which the types lose track of.
    v.transform(
      (found) =>
        Object.fromEntries(Object.entries(found).filter(([, value]) => value !== undefined)) as Partial<Record<Key, T>>,
    ),
  );
}
