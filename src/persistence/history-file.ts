/** A player's finished games, as one line of JSON each, so that a damaged line costs only itself. */

import { type Finished, GAMES_KEPT, type History, lastNumber } from '../../engines/history/history.ts';
import { readText } from './decode-text.ts';
import { type Document, parseJson } from './documents.ts';
import { replaceFile } from './files.ts';
import { historyFrom, MOST_LINES, type StoredHistory, storedGame } from './history-format.ts';
import { readIfPossible } from './reading.ts';
import { storedRecord } from './stored-games.ts';

/** A line break before the start of a game. It doesn't match inside a game that an editor has pretty-printed. */
const BETWEEN_GAMES = /[\r\n](?=[^\s}]|[ \t]{1,8}\{"version")/;

export function readHistory(location: string): Document<StoredHistory> {
  return readIfPossible(location, () => {
    const text = readText(location);
    const whole = parseJson(text);
    if (Array.isArray(whole)) return historyFrom(whole);
    const games = text.split(BETWEEN_GAMES).filter((each) => each.trim() !== '');
    // One line too many is kept, so that an overlong file is still reported as damaged.
    return historyFrom(games.slice(-MOST_LINES - 1).map(parseJson));
  });
}

/** A garbled line can make a file look like another encoding. In ASCII, the other lines still read the same. */
function asciiJson(value: object): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escaped);
}

/** `committed` is the number of the last game whose commit has been made. */
export function writeHistory(location: string, history: History, committed = lastNumber(history)): void {
  const lineOf = (game: Finished): object => ({
    ...storedGame(game),
    ...(game.number > committed && { pendingAfter: committed }),
  });
  replaceFile(location, history.map((game) => `${asciiJson(lineOf(game))}\n`).join(''));
}

/** Whether the file lacks any of these games, other than those too old for it to keep. */
export function lacksAny(location: string, games: History): boolean {
  const stored = readHistory(location);
  const lines = stored.state === 'read' ? stored.value.lines : [];
  const nameOf = (game: Finished): string => JSON.stringify([game.number, storedRecord(game)]);
  const kept = new Set(lines.map(nameOf));
  return games.some((game) => game.number > lastNumber(lines) - GAMES_KEPT && !kept.has(nameOf(game)));
}
