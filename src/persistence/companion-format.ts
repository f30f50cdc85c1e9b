import * as v from 'valibot';
import { range } from '../../engines/lists.ts';
import { TARGETS } from '../../engines/rpsls/match.ts';
import { MOVES, type Throw } from '../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../engines/rpsls/opponents.ts';
import { HISTOGRAM_BARS } from '../../engines/toque-fama/career.ts';
import { CODE_LENGTH, DIGITS, parseCode } from '../../engines/toque-fama/codes.ts';
import { MODES, RIVALS } from '../../engines/toque-fama/game.ts';
import { NOTES } from '../../engines/toque-fama/hunt.ts';
import { LINES, TILES, VALUES } from '../../engines/voltorb/board.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { STREAK_ROUNDS } from '../../engines/voltorb/levels.ts';
import { TIPS } from '../../engines/voltorb/tips.ts';
import type { DocumentFormat } from './documents.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const upTo = (most: number) => v.pipe(count, v.maxValue(most));
const exactly = <S extends v.GenericSchema>(length: number, item: S) => v.pipe(v.array(item), v.length(length));
const level = v.picklist(LEVELS);
const tile = v.picklist(TILES);
const side = v.picklist([0, 1]);
const wonAndLost = v.object({ won: count, lost: count });
const tally = v.object({ won: count, lost: count, tied: count });
const code = v.pipe(
  v.string(),
  v.check((text) => text.length === CODE_LENGTH && parseCode(text).ok),
);

/** What Giravoltorb has beyond the three lines, for the `.txt` that has this fingerprint. */
const snapshot = v.object({
  fingerprint: v.string(),
  level,
  streak: upTo(STREAK_ROUNDS),
  round: v.nullable(v.object({ fingerprint: v.string(), actions: count, flips: v.array(tile), assisted: v.boolean() })),
  stats: v.object({
    byLevel: exactly(LEVELS.length, v.object({ played: count, won: count })),
    assisted: count,
    recentCoins: v.array(count),
  }),
});

const hunt = v.object({
  secret: code,
  guesses: v.array(code),
  attempts: count,
  notes: exactly(DIGITS.length, v.picklist(NOTES)),
});

const toqueGame = v.pipe(
  v.object({
    mode: v.picklist(MODES),
    chosen: v.pipe(v.array(code), v.maxLength(1)),
    hunts: v.array(hunt),
    starter: side,
    assisted: v.boolean(),
  }),
  v.check(({ mode, hunts }) => (mode === 'solo' ? [1] : [0, 2]).includes(hunts.length)),
);

/** Two digits a round: the player's move, then the computer's. */
export function formatHistory(history: readonly Throw[]): string {
  return history.map(({ player, computer }) => `${player}${computer}`).join('');
}

const history = v.pipe(
  v.string(),
  v.regex(/^([0-4]{2})*$/),
  v.transform((digits): Throw[] =>
    range(digits.length / 2).map((round) => ({
      player: MOVES[Number(digits[2 * round])],
      computer: MOVES[Number(digits[2 * round + 1])],
    })),
  ),
);

const SCHEMA = v.object({
  voltorb: v.object({ before: snapshot, after: snapshot }),
  toque: v.object({
    games: v.pipe(
      v.record(v.picklist(MODES), toqueGame),
      v.check((games) => Object.entries(games).every(([mode, game]) => game.mode === mode)),
    ),
    nextStarter: side,
    histogram: exactly(HISTOGRAM_BARS, count),
    totalAttempts: count,
    givenUp: count,
    assisted: count,
    duels: v.object(v.entriesFromList(RIVALS, wonAndLost)),
  }),
  rpsls: v.object({
    waiting: v.array(v.object({ opponent: v.picklist(OPPONENTS), target: v.picklist(TARGETS), tally, history })),
    hands: exactly(MOVES.length, tally),
    matches: wonAndLost,
  }),
  tipsSeen: v.array(v.picklist(TIPS)),
  assistant: v.object({
    voltorb: v.object({
      level,
      // A hint is kept as it was typed, possible or not.
      hints: exactly(LINES.length, v.nullable(v.object({ sum: count, voltorbs: count }))),
      turned: v.array(v.object({ tile, value: v.picklist(VALUES) })),
    }),
    toque: v.array(v.object({ guess: code, toques: upTo(CODE_LENGTH), famas: upTo(CODE_LENGTH) })),
  }),
});

export type Companion = v.InferOutput<typeof SCHEMA>;
export type Snapshot = Companion['voltorb']['after'];

/** A new version needs a migration here, and a sample in test/fixtures. */
export const COMPANION_FORMAT: DocumentFormat<Companion> = { migrations: [], schema: SCHEMA };
