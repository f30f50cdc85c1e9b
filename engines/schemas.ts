/** The parts from which stored data is checked. */
import * as v from 'valibot';

export type Schema<T> = v.GenericSchema<unknown, T>;

/** Builds schemas that replace a damaged piece with a default, so that the rest of the document is kept. */
export class Salvager {
  /** `onLoss` is called for each damaged piece. */
  constructor(readonly onLoss: () => void) {}

  or<T>(schema: Schema<T>, ifDamaged: NoInfer<T>): Schema<T> {
    return v.fallback(schema, () => {
      this.onLoss();
      return ifDamaged;
    });
  }

  /** An object in which each damaged field takes its value from `blank`. */
  fields<T extends object>(
    blank: T,
    schemas: { readonly [Key in keyof NoInfer<T>]: Schema<NoInfer<T>[Key]> },
  ): Schema<T> {
    const keys = Object.keys(schemas) as (keyof T & string)[];
    const whole = v.object(Object.fromEntries(keys.map((key) => [key, this.or(schemas[key], blank[key])])));
    // Each field keeps its own schema, which the types lose track of.
    return this.or(whole as Schema<unknown> as Schema<T>, blank);
  }

  list<T>(item: Schema<T>): Schema<readonly T[]> {
    const sound = v.transform((items: (T | undefined)[]) => items.filter((each) => each !== undefined));
    return this.or(v.pipe(v.array(this.or<T | undefined>(item, undefined)), sound), []);
  }
}

/** A count. One past the largest exact integer is capped instead of refused, since play could get it there. */
export const count: Schema<number> = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.toMaxValue(Number.MAX_SAFE_INTEGER),
);

export function checked<T>(schema: Schema<T>, isPossible: (value: T) => boolean): Schema<T> {
  return v.pipe(schema, v.check(isPossible));
}

export function textLike(pattern: RegExp): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(pattern));
}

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
  return checked(list, (items) => new Set(items.map(keyOf)).size === items.length);
}

export const TALLY = v.object({ won: count, lost: count, tied: count });
