import type { CountsToward } from '../../engines/game.ts';
import type { GameName, Played } from '../../engines/games.ts';
import { USUAL_LENGTH } from '../../engines/toque-fama/digits.ts';
import type { Game, Side } from '../../engines/toque-fama/game.ts';
import { excerpt } from '../fit-text.ts';
import type { Messages } from '../messages/index.ts';

/** A game's name, with what it counts toward unless that is the career. */
export function titleOf(t: Messages, game: GameName, countsToward: CountsToward): string {
  switch (countsToward.kind) {
    case 'career':
      return t.games[game];
    case 'daily':
      return `${t.games[game]} · ${t.daily.date(countsToward.day)}`;
    case 'code':
      return `${t.games[game]} · ${t.puzzles.byCode}`;
    case 'noGuess':
      return `${t.puzzles.noGuess} · ${t.puzzles.grades[countsToward.grade]}`;
  }
}

/** Leaves room in a log's heading for its secret. */
const NAME_COLUMNS = 17;

export function sideName(t: Messages, { mode, guest }: Game, side: Side, player: string | null): string {
  if (mode !== 'friend') return side === 0 ? t.toque.you : t.toque.computer;
  return excerpt([player ?? '', guest ?? t.toque.guest][side], NAME_COLUMNS);
}

export function nameInHistory(t: Messages, { game, played, countsToward }: Played): string {
  if (game === 'rpsls') return t.main.entries.rpsls.label;
  const name = t.games[game] + (game === 'toque' && played.length !== USUAL_LENGTH ? ` (${played.length})` : '');
  if (game === 'toque' && played.mode !== 'solo') return `${name} · ${t.history.duel}`;
  if (countsToward.kind === 'noGuess') return `${name} · ${t.puzzles.grades[countsToward.grade].toLowerCase()}`;
  return countsToward.kind === 'career' ? name : `${name} · ${t.history.kinds[countsToward.kind]}`;
}
