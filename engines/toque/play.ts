import { sum } from '../lists.ts';
import { type GameRecord, type HelpMove, helpMovesOf, playAll, withHelp } from '../record.ts';
import { fail, ok, type Result } from '../result.ts';
import {
  type Clash,
  clashOf,
  type Digits,
  type DigitsProblem,
  entriesOf,
  type Length,
  parseDigits,
  USUAL_LENGTH,
} from './digits.ts';
import { type Game, isChoosing, mayGoOn, type Rival, resultOfGame, type Side, turnOf } from './game.ts';
import { addGuess, cycleNote, type Hunt, type Note, type Square, startHunt, withNote } from './hunt.ts';

/** A duel's secrets are its first two moves. */
export type GameSetup =
  | { readonly mode: 'solo'; readonly secret: Digits; readonly strict?: true }
  | { readonly mode: Rival; readonly starter: Side; readonly length?: Length; readonly guest?: string };

/** A move is made by the side whose turn it is. */
export type GameMove =
  | { readonly type: 'secret' | 'guess'; readonly digits: Digits }
  /** Without a `note`, the square cycles to its next note. */
  | ({ readonly type: 'note'; readonly note?: Note } & Square)
  | { readonly type: 'giveUp' }
  | HelpMove
  /** In the record of a very long game, this replaces the earliest guesses, which are not kept. */
  | { readonly type: 'skip'; readonly guesses: number };

export type GameRefusal =
  | DigitsProblem
  | { readonly kind: 'ruledOut'; readonly guess: Digits; readonly clash: Clash }
  | { readonly kind: 'gameOver' | 'secretNeeded' | 'secretsChosen' };

export type ToqueRecord = GameRecord<GameSetup, GameMove>;

export function startGame(setup: GameSetup): Game {
  if (setup.mode === 'solo') {
    const { mode, secret, strict } = setup;
    const hunts = [startHunt(secret)];
    return { mode, length: secret.length, chosen: [], hunts, starter: 0, ...(strict && { strict }), assisted: false };
  }
  const { mode, starter } = setup;
  const length = setup.length ?? USUAL_LENGTH;
  const guest = mode === 'friend' ? setup.guest : undefined;
  return { mode, length, chosen: [], hunts: [], starter, ...(guest && { guest }), assisted: false };
}

/** A solo game can become strict, or stop being so, until its first guess. */
export function withStrictness(game: Game, isStrict: boolean): Game {
  if (game.mode !== 'solo' || game.hunts[0].attempts > 0) return game;
  const { strict: _, ...lax } = game;
  return isStrict ? { ...lax, strict: true } : lax;
}

/** What typing `digits` means now: a secret while the duel is being set up, else a guess. */
export function digitsMove(game: Game, digits: Digits): GameMove {
  return { type: isChoosing(game) ? 'secret' : 'guess', digits };
}

function chooseSecret(game: Game, digits: Digits): Game {
  if (game.chosen.length === 0) return { ...game, chosen: [digits] };
  return { ...game, chosen: [], hunts: [startHunt(digits), startHunt(game.chosen[0])] };
}

function withOwnHunt(game: Game, change: (hunt: Hunt) => Hunt): Game {
  const side = turnOf(game);
  return { ...game, hunts: game.hunts.with(side, change(game.hunts[side])) };
}

export function playGame(game: Game, move: GameMove): Result<Game, GameRefusal> {
  if (resultOfGame(game) && (!mayGoOn(game) || move.type === 'skip')) return fail({ kind: 'gameOver' });
  if (isChoosing(game) !== (move.type === 'secret'))
    return fail({ kind: isChoosing(game) ? 'secretNeeded' : 'secretsChosen' });
  switch (move.type) {
    case 'secret':
    case 'guess': {
      const digits = parseDigits(move.digits, game.length);
      if (!digits.ok) return digits;
      const clash = game.strict && clashOf(digits.value, entriesOf(game.hunts[0].secret, game.hunts[0].guesses));
      if (clash) return fail({ kind: 'ruledOut', guess: digits.value, clash });
      return ok(
        move.type === 'secret'
          ? chooseSecret(game, digits.value)
          : withOwnHunt(game, (hunt) => addGuess(hunt, digits.value)),
      );
    }
    case 'note':
      return ok(withOwnHunt(game, (hunt) => (move.note ? withNote(hunt, move, move.note) : cycleNote(hunt, move))));
    case 'giveUp':
      return ok({ ...game, givenUp: true });
    case 'assist':
    case 'hint':
      return ok(withHelp(game, move));
    case 'skip': {
      // An odd guess goes to the side whose turn it is.
      const each = move.guesses / game.hunts.length;
      const shareOf = (side: number): number => (side === turnOf(game) ? Math.ceil(each) : Math.floor(each));
      return ok({
        ...game,
        hunts: game.hunts.map((hunt, side) => ({ ...hunt, attempts: hunt.attempts + shareOf(side) })),
      });
    }
  }
}

export function replayGame({ setup, moves }: ToqueRecord): Result<Game, GameRefusal> {
  return playAll(startGame(setup), moves, playGame);
}

/** The moves that decide a game. Its notes are left out. */
export function recordOfGame(game: Game): ToqueRecord {
  const { mode, length, chosen, hunts, starter, guest, strict, givenUp } = game;
  const turns = hunts.flatMap(({ guesses, attempts }, side) =>
    guesses.map((digits, index) => {
      const attempt = attempts - guesses.length + index;
      return { digits, turn: side === starter ? 2 * attempt : 2 * attempt + 1 };
    }),
  );
  const guesses = turns.sort((one, other) => one.turn - other.turn).map(({ digits }) => digits);
  const skipped = sum(hunts.map((hunt) => hunt.attempts)) - guesses.length;
  const secrets = mode === 'solo' ? [] : [...chosen, ...hunts.map(({ secret }) => secret).reverse()];
  return {
    setup:
      mode === 'solo'
        ? { mode, secret: hunts[0].secret, ...(strict && { strict }) }
        : { mode, starter, length, ...(guest && { guest }) },
    moves: [
      ...secrets.map((digits): GameMove => ({ type: 'secret', digits })),
      ...helpMovesOf(game),
      ...(skipped > 0 ? [{ type: 'skip', guesses: skipped } as const] : []),
      ...guesses.map((digits): GameMove => ({ type: 'guess', digits })),
      ...(givenUp ? [{ type: 'giveUp' } as const] : []),
    ],
  };
}
