import { type Challenge, challengeOf, type DailyGame } from '../../engines/games.ts';
import type { Finished } from '../../engines/history/history.ts';
import { range } from '../../engines/lists.ts';
import { cardOf } from '../../engines/sharing/cards.ts';
import { codeOf } from '../../engines/sharing/game-codes.ts';
import { cluesOf } from '../../engines/toque-fama/digits.ts';
import { mastersGuesses } from '../../engines/toque-fama/master.ts';
import { SIDE, VOLTORB } from '../../engines/voltorb/board.ts';
import { clockTime } from '../messages/formats.ts';
import type { Messages } from '../messages/index.ts';

const MOST_GUESSES_DRAWN = 8;

export type Shareable = Finished<DailyGame>;

/** The flips in their order, or the answers without their guesses: nothing of where anything was. */
function gridOf({ game, played }: Shareable): string[] {
  if (game === 'voltorb') {
    const flips = played.flips.map((tile) => (played.board[tile] === VOLTORB ? '✗' : '■'));
    return range(Math.ceil(flips.length / SIDE)).map((row) => flips.slice(row * SIDE, (row + 1) * SIDE).join(' '));
  }
  const [{ secret, guesses }] = played.hunts;
  const rows = cluesOf(secret, guesses).map(({ toques, famas }) =>
    [...('●'.repeat(famas) + '○'.repeat(toques)).padEnd(secret.length, '·')].join(' '),
  );
  return rows.length > MOST_GUESSES_DRAWN ? ['…', ...rows.slice(1 - MOST_GUESSES_DRAWN)] : rows;
}

function figuresOf({ cards }: Messages, finished: Shareable): string {
  const { ms, hints = 0, risks = 0 } = cardOf(finished);
  const last =
    finished.game === 'voltorb'
      ? cards.riskyFlips(risks)
      : cards.masterTakes(mastersGuesses(finished.played.hunts[0].secret));
  return [...(ms === undefined ? [] : [clockTime(ms)]), cards.hintsTaken(hints), last].join(' · ');
}

/** A few lines for a friend, which spoil nothing. */
export function shareText(t: Messages, finished: Shareable): string {
  const { game, played, countsToward } = finished;
  const name = countsToward.kind === 'daily' ? countsToward.day : codeOf(challengeOf(finished));
  return [
    `Trigal · ${t.games[game]} · ${name}`,
    `${t.history.result(finished)} · ${played.assisted ? t.history.assisted : t.history.unassisted}`,
    ...gridOf(finished),
    figuresOf(t, finished),
  ].join('\n');
}

/** Hands a friend a secret that the player chose. */
export function invitationText(t: Messages, challenge: Extract<Challenge, { game: 'toque' }>): string {
  return `Trigal · ${t.games.toque} · ${codeOf(challenge)}\n${t.toque.invitation(challenge.secret.length)}`;
}
