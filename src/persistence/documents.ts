import * as v from 'valibot';
import type { PlayerProblem } from '../../engines/players/problems.ts';

export type Content = Record<string, unknown>;

/** A kind of JSON document with a `version`. */
export interface DocumentFormat<T> {
  /** Each turns one version into the next, from version 1 on. A released one is never changed. */
  readonly migrations: readonly ((older: Content) => Content)[];
  /** The schema of the present version, which is the one after the last migration. */
  readonly schema: v.GenericSchema<unknown, T>;
}

export type Document<T> =
  | { readonly state: 'read'; readonly value: T }
  | { readonly state: 'missing' | 'damaged' | 'newer' }
  /** The system refused to read the file, which may still be sound. */
  | { readonly state: 'unreadable'; readonly problem: PlayerProblem };

const VERSIONED = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function versionAfter(migrations: DocumentFormat<unknown>['migrations']): number {
  return migrations.length + 1;
}

/** `undefined` if the text is not JSON. */
export function parseJson(text: string): unknown {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return parsed.success ? parsed.output : undefined;
}

/** Brings parsed JSON up to the present version, and checks it. */
export function documentFrom<T>(json: unknown, format: DocumentFormat<T>): Document<T> {
  if (!v.is(VERSIONED, json)) return { state: 'damaged' };
  if (json.version > versionAfter(format.migrations)) return { state: 'newer' };
  const migrated = format.migrations.slice(json.version - 1).reduce<Content>((older, migrate) => migrate(older), json);
  const parsed = v.safeParse(format.schema, migrated);
  return parsed.success ? { state: 'read', value: parsed.output } : { state: 'damaged' };
}
