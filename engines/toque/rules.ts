import * as v from 'valibot';
import type { RulesWithChallenges } from '../game.ts';
import { isOneOf } from '../lists.ts';
import { nameForNewPlayer } from '../players/names.ts';
import { checked, type Schema, textLike, upTo } from '../schemas.ts';
import { countGame, type ToqueCareer } from './career.ts';
import { DIGITS, type Digits, LENGTHS, parseDigits, randomSecret, USUAL_LENGTH } from './digits.ts';
import {
  attemptsAtResult,
  type Game,
  isComputersTurn,
  otherSide,
  RIVALS,
  resultOfGame,
  SIDES,
  winnerOf,
} from './game.ts';
import { isLogWhole, NOTES, notesIn, withNote } from './hunt.ts';
import { type GameMove, recordOfGame, replayGame, startGame } from './play.ts';

export interface SecretChallenge {
  readonly game: 'toque';
  readonly secret: Digits;
}

export const SECRET_TEXT: Schema<string> = checked(
  textLike(/^\d+$/),
  (text) => isOneOf(LENGTHS, text.length) && parseDigits(text, text.length).ok,
);
export const GUEST_NAME: Schema<string> = checked(v.string(), (name) => nameForNewPlayer(name, []).ok);
const SETUP = v.union([
  v.object({ mode: v.literal('solo'), secret: SECRET_TEXT, strict: v.optional(v.literal(true)) }),
  v.object({
    mode: v.picklist(RIVALS),
    starter: v.picklist(SIDES),
    length: v.optional(v.picklist(LENGTHS)),
    guest: v.optional(GUEST_NAME),
  }),
]);
export const NOTED_SQUARE = v.object({
  digit: upTo(DIGITS.length - 1),
  place: v.optional(upTo(USUAL_LENGTH - 1)),
  note: v.picklist(NOTES),
});
const NOTEPADS = v.object({ notepads: v.optional(v.array(v.array(NOTED_SQUARE))) });

/** In a code, five-digit secrets are numbered from 0, four-digit ones from 100,000, and three-digit ones from 200,000. */
const SECRETS_SPAN = 100_000;

/** Digits, `+N` for guesses that are not kept, or the move's own name. */
function wordOf(move: GameMove): string {
  if (move.type === 'skip') return `+${move.guesses}`;
  return 'digits' in move ? move.digits : move.type;
}

function moveOf(word: string, isSecret: boolean): GameMove {
  if (word === 'assist' || word === 'hint' || word === 'giveUp') return { type: word };
  return word.startsWith('+')
    ? { type: 'skip', guesses: Number(word) }
    : { type: isSecret ? 'secret' : 'guess', digits: word };
}

function isBegun({ mode, chosen, hunts }: Game): boolean {
  return mode === 'solo' ? hunts[0].attempts > 0 : chosen.length + hunts.length > 0;
}

export const toqueRules: RulesWithChallenges<
  Game,
  Pick<Game, 'mode' | 'length'>,
  { readonly toque: ToqueCareer },
  SecretChallenge
> = {
  usualFormat: { mode: 'solo', length: USUAL_LENGTH },
  formatOf: ({ mode, length }) => ({ mode, length }),
  nameOf: ({ mode, length }) => `${mode} ${length}`,
  start: ({ mode, length }, { toque: { nextStarter: starter, guest } }, dice) =>
    startGame(mode === 'solo' ? { mode, secret: randomSecret(dice, length) } : { mode, length, starter, guest }),
  hasWon(game) {
    const result = resultOfGame(game);
    return result && winnerOf(result) === 0;
  },
  isBegun,
  isMarked: ({ hunts }) => hunts.some((hunt) => notesIn(hunt).length > 0),
  canWait: ({ played }) => played.mode === 'solo' || (isBegun(played) && !isComputersTurn(played)),
  count({ toque }, { played, countsToward }, isNew) {
    if (countsToward.kind !== 'career') return {};
    const isNewDuel = isNew && played.mode !== 'solo' && isBegun(played);
    return { toque: countGame(isNewDuel ? { ...toque, nextStarter: otherSide(played.starter) } : toque, played) };
  },

  record(game) {
    const { setup, moves } = recordOfGame(game);
    return { setup, moves: moves.map(wordOf) };
  },
  replay(stored, words, kind) {
    const { success, output: setup } = v.safeParse(SETUP, stored);
    if (!success || !words.every((word) => /^(\d+|\+\d{1,9}|assist|hint|giveUp)$/.test(word))) return null;
    const secrets = setup.mode === 'solo' ? 0 : SIDES.length;
    const game = replayGame({ setup, moves: words.map((word, turn) => moveOf(word, turn < secrets)) });
    const canCount = setup.mode === 'solo' ? kind !== 'noGuess' : kind === 'career';
    return game.ok && canCount ? game.value : null;
  },
  notes: {
    of: ({ hunts }) => ({ notepads: hunts.map(notesIn) }),
    onto: (game) =>
      v.pipe(
        NOTEPADS,
        v.transform(({ notepads }) => ({
          ...game,
          hunts: game.hunts.map((hunt, side) =>
            (notepads?.[side] ?? [])
              .filter(({ place = 0 }) => place < game.length)
              .reduce((noted, square) => withNote(noted, square, square.note), hunt),
          ),
        })),
      ),
  },

  challenges: {
    heading: 'toque y fama',
    of: ({ hunts }) => ({ game: 'toque', secret: hunts.at(0)?.secret ?? '' }),
    start: ({ secret }) => startGame({ mode: 'solo', secret }),
    keyOf: ({ secret }) => secret,
    groups: [3, 3],
    toNumber: ({ secret }) => BigInt((USUAL_LENGTH - secret.length) * SECRETS_SPAN + Number(secret)),
    fromNumber(number) {
      const length = USUAL_LENGTH - Math.floor(Number(number) / SECRETS_SPAN);
      const secret = parseDigits(String(Number(number) % SECRETS_SPAN).padStart(length, '0'), length);
      return secret.ok && isOneOf(LENGTHS, length) ? { game: 'toque', secret: secret.value } : null;
    },
    ofDay: (_, dice) => ({ game: 'toque', secret: randomSecret(dice) }),
    isTried: isBegun,
    figures: (game) => ({ hints: game.hints ?? 0, guesses: attemptsAtResult(game, 0) }),
  },
  judging: {
    isReviewable: ({ hunts: [hunt] }) => hunt.attempts > 0 && isLogWhole(hunt),
    // All first guesses are equally good.
    decisions: ({ hunts: [hunt] }) => hunt.attempts - 1,
  },
};
