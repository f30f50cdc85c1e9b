import type { Day } from '../../engines/daily/dates.ts';
import type { CountsToward } from '../../engines/game.ts';
import { rpsls, type Throw } from '../../engines/rpsls/moves.ts';
import type { Game, Side } from '../../engines/toque/game.ts';
import { excerpt } from '../fit-text.ts';
import type { Messages } from '../messages/index.ts';

/** A game's name, with what it counts toward unless that is the career. */
export function titleOf(t: Messages, game: keyof Messages['games'], countsToward: CountsToward): string {
  switch (countsToward.kind) {
    case 'career':
      return t.games[game];
    case 'daily':
      return `${t.games[game]} · ${t.daily.date(countsToward.day)}`;
    case 'code':
      return `${t.games[game]} · ${t.codes.byCode}`;
    case 'noGuess':
      return `${t.noGuess.title} · ${t.noGuess.grades[countsToward.grade]}`;
  }
}

/** Leaves room in a log's heading for its secret. */
const NAME_COLUMNS = 17;

export function sideName(t: Messages, { mode, guest }: Game, side: Side, player: string | null): string {
  if (mode !== 'friend') return side === 0 ? t.toque.you : t.toque.computer;
  return excerpt([player ?? '', guest ?? t.toque.guest][side], NAME_COLUMNS);
}

/** A finished game, as the list tells it. */
export interface HistoryRow {
  readonly day: Day;
  readonly name: string;
  readonly result: string;
  readonly coins?: number;
  readonly assisted: boolean;
  readonly mistakes: number | null;
}

/** Who won a round of hands, and why. */
export function roundText({ rpsls: t }: Messages, { player, computer }: Throw): string {
  const outcome = rpsls(player, computer);
  const [winner, loser] = outcome === 'won' ? [player, computer] : [computer, player];
  return `${t.outcomes[outcome]}. ${outcome === 'tied' ? t.sameHand(player) : t.sentence(winner, loser)}.`;
}
