/** The companions and histories that are no save's. */

import { printable } from '../../engines/characters.ts';
import { digest } from './digest.ts';
import { shortened, stemOf } from './file-names.ts';
import { readHistory } from './history-file.ts';
import { historyOf, keyOf, namedAfter } from './labels.ts';
import type { Survey } from './survey.ts';
import { contentOf } from './watched-file.ts';

export interface Unclaimed {
  /** Of the companion or, where there is none, of the history. */
  readonly location: string;
  readonly companion: string | null;
  readonly history: string | null;
  /** Its player's, as far as that is known. */
  readonly name: string;
  readonly namedAfter: string;
  /** It stays the same when the file is renamed. */
  readonly key: () => string;
}

/** The name in a companion may have been edited into anything. */
const LONGEST_NAME = 256;

function fitName(name: string | undefined): string {
  return printable(name ?? '')
    .slice(0, LONGEST_NAME)
    .trim();
}

/** Some of these may turn out to be no history at all: `gamesIn` tells. */
export function unclaimedIn({ unclaimed, others, players, nameOn }: Survey): Unclaimed[] {
  const namesByFile = new Map(players.map(({ file, name }) => [shortened(file), name]));
  const nameFrom = (file: string): string => fitName(namesByFile.get(file) ?? stemOf(file)) || '?';
  const companions = unclaimed.map((label) => ({
    location: label.location,
    companion: label.location,
    history: historyOf(label),
    name: fitName(nameOn(label)) || nameFrom(label.namedAfter),
    namedAfter: label.namedAfter,
    key: () => keyOf(label),
  }));
  const histories = others.map((location) => ({
    location,
    companion: null,
    history: location,
    name: nameFrom(namedAfter(location)),
    namedAfter: namedAfter(location),
    key: () => digest(contentOf(location) ?? ''),
  }));
  return [...companions, ...histories];
}

/** `null` for a file that is neither a companion nor a history. */
export function gamesIn({ companion, history }: Unclaimed): number | null {
  const stored = history === null ? null : readHistory(history);
  const games = stored?.state === 'read' ? stored.value.lines.length : 0;
  return companion === null && games === 0 ? null : games;
}
