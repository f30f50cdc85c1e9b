import * as v from 'valibot';
import type { LostPart } from '../../engines/players/problems.ts';
import type { Tally } from '../../engines/rpsls/match.ts';

export type Schema<T> = v.GenericSchema<unknown, T>;

/** The seams of a document: the pieces that may be damaged without costing the others. */
export interface Parts {
  readonly part: <T>(name: LostPart, schema: Schema<T>, ifDamaged: NoInfer<T>) => Schema<T>;
  readonly list: <T>(name: LostPart, item: Schema<T>) => Schema<readonly T[]>;
  readonly lose: (name: LostPart) => void;
}

/** Each piece that turns out to be damaged is named in `lost`. */
export function partsNoting(lost: Set<LostPart>): Parts {
  const part: Parts['part'] = (name, schema, ifDamaged) =>
    v.fallback(schema, () => {
      lost.add(name);
      return ifDamaged;
    });
  const list = <T>(name: LostPart, item: Schema<T>): Schema<readonly T[]> =>
    part(
      name,
      v.pipe(
        v.array(part<T | undefined>(name, item, undefined)),
        v.transform((items) => items.filter((each) => each !== undefined)),
      ),
      [],
    );
  return { part, list, lose: (name) => lost.add(name) };
}

/** Play can only add to one, so it stops at the largest exact integer instead of becoming damaged there. */
export const count: Schema<number> = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.toMaxValue(Number.MAX_SAFE_INTEGER),
);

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

export const TALLY: Schema<Tally> = v.object({ won: count, lost: count, tied: count });
