import { count, range, sum } from '../engines/lists.ts';
import type { Board } from '../engines/voltorb/board.ts';
import { type Advice, Adviser } from '../engines/voltorb/coach/advice.ts';
import { Memo } from '../engines/voltorb/coach/memo.ts';
import { positionOf } from '../engines/voltorb/coach/position.ts';
import { study } from '../engines/voltorb/coach/study.ts';
import { deal } from '../engines/voltorb/deal.ts';
import { LEVELS } from '../engines/voltorb/kinds.ts';
import { startRound } from '../engines/voltorb/play.ts';
import { endingOf, type Round } from '../engines/voltorb/round.ts';
import { flip, must, seeded } from '../test/support/boards.ts';
import { after, heading, mean, percent, report } from './measuring.ts';

const BUDGET_MS = 1000;
const ROUNDS_PER_LEVEL = 300;

/** Plays a round as the coach advises. Returns its opening advice, and whether it won. */
function playByAdvice(board: Board, level: number, memo: Memo): { opening: Advice; won: boolean } {
  const ask = (round: Round): Advice =>
    new Adviser(must(study(positionOf(round))), 'win', memo).best({ shouldStop: after(BUDGET_MS) });
  let round = startRound({ board, level });
  const opening = ask(round);
  let advice = opening;
  while (advice.best !== 'cash-out') {
    round = must(flip(round, advice.best));
    if (endingOf(round)) break;
    advice = ask(round);
  }
  return { opening, won: endingOf(round) === 'won' };
}

export function benchWinRates(): void {
  const rounds = ROUNDS_PER_LEVEL;
  heading(`Win rates: ${rounds} seeded rounds a level, played by the coach with one second a move`);
  const memo = new Memo();
  for (const level of LEVELS) {
    const played = seeded(100 + level, (dice) => range(rounds).map(() => playByAdvice(deal(level, dice), level, memo)));
    const chances = played.map(({ opening }) => opening.value);
    const expected = mean(chances);
    const won = count(played, (round) => round.won) / rounds;
    const spread = Math.sqrt(mean(chances.map((chance) => (chance - expected) ** 2)) / rounds);
    const noise = Math.sqrt(sum(chances.map((chance) => chance * (1 - chance)))) / rounds;
    const proven = count(played, ({ opening }) => opening.proven) / rounds;
    const figures = `computed ${percent(expected)} ± ${(100 * spread).toFixed(1)}, won ${percent(won)}, ${percent(proven)} proven`;
    report(`level ${level}`, figures, ['agreement within 3σ', Math.abs(won - expected) <= 3 * noise]);
  }
}
