/** What a file in `companions/` says about itself: whom it was written for, and which history goes with it. */

import path from 'node:path';
import * as v from 'valibot';
import type { CompanionLabel } from '../../engines/players/ownership.ts';
import { readText } from './decode-text.ts';
import { digest } from './digest.ts';
import { type Content, parseJson } from './documents.ts';
import { dateOfStamp, entryAt } from './files.ts';
import { readIfPossible } from './reading.ts';

export interface Label extends CompanionLabel {
  readonly location: string;
  readonly content: Content;
  /** Where its history would be, unless one of the two is on the move. */
  readonly historyBeside: string;
  /** The keys of the unclaimed files that its player has been told of. */
  readonly told: readonly string[];
  /** Whose it was, in a copy whose player has not been told yet. */
  readonly copiedFrom?: string;
}

const TEXT_IF_ANY = v.fallback(v.optional(v.string()), undefined);
const SNAPSHOT = v.fallback(v.object({ fingerprint: TEXT_IF_ANY }), {});
const LABEL = v.object({
  name: TEXT_IF_ANY,
  voltorb: v.fallback(v.object({ before: SNAPSHOT, after: SNAPSHOT }), { before: {}, after: {} }),
  told: v.fallback(v.array(v.string()), []),
  copiedFrom: TEXT_IF_ANY,
});

/** The save's file name that a companion's or a history's begins with. */
export function namedAfter(location: string): string {
  const name = path.basename(location);
  return /^.*\.txt/i.exec(name)?.[0] ?? name.replace(/\.(orphaned-|json).*/, '');
}

/** Some releases set each file aside with its own time, the companion first. */
const SET_ASIDE_AT = /\.orphaned-(\d{8}T\d{9}Z)$/;
const TOGETHER_MS = 5000;

function timeSetAside(location: string): number {
  return dateOfStamp(SET_ASIDE_AT.exec(location)?.[1] ?? '')?.getTime() ?? Number.NaN;
}

/** The history has the companion's name, with `.jsonl` for `.json`. `others` are the paths in their folder. */
function historyBeside(location: string, others: readonly string[]): string {
  const own = path.basename(location);
  const name = own.includes('.json') ? own.replace(/^(.*)\.json/, '$1.jsonl') : `${own}.jsonl`;
  const alike = path.join(path.dirname(location), name);
  if (!SET_ASIDE_AT.test(location)) return alike;
  const start = alike.replace(SET_ASIDE_AT, '');
  const isSetAsideWithIt = (other: string): boolean => {
    const later = timeSetAside(other) - timeSetAside(location);
    return later >= 0 && later < TOGETHER_MS;
  };
  return others.find((other) => other.startsWith(start) && isSetAsideWithIt(other)) ?? alike;
}

/** `null` if the file is missing, is no companion, or is too damaged to tell whose it is. */
export function labelAt(location: string, others: readonly string[] = []): Label | null {
  const read = readIfPossible(location, () => ({
    state: 'read',
    value: parseJson(readText(location)),
  }));
  const json = read.state === 'read' ? read.value : null;
  const { success, output } = v.safeParse(LABEL, json);
  if (!success) return null;
  const { voltorb, ...notes } = output;
  const numbers = [voltorb.after, voltorb.before].flatMap(({ fingerprint }) => fingerprint ?? []);
  if (notes.name === undefined && numbers.length === 0) return null;
  return {
    ...notes,
    numbers,
    location,
    content: Object(json),
    namedAfter: namedAfter(location),
    isInPlace: false,
    historyBeside: historyBeside(location, others),
  };
}

/** It stays the same when the companion is renamed. */
export function keyOf({ content }: Label): string {
  return digest(JSON.stringify(content));
}

/**
 * Where a history waits while its companion is set aside or on the move. Two files can't be renamed in one step, so the
 * name comes from the companion's content, and finds the history after a kill.
 */
export function waitingRoomOf(label: Label): string {
  return path.join(path.dirname(label.location), `orphaned-${keyOf(label)}.jsonl`);
}

/** `null` if the companion has no history. */
export function historyOf(label: Label): string | null {
  if (entryAt(label.historyBeside)) return label.historyBeside;
  const waitingRoom = waitingRoomOf(label);
  return entryAt(waitingRoom) ? waitingRoom : null;
}
