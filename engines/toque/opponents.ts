import { type Dice, roll, seedRandom } from '../random.ts';
import type { Result } from '../result.ts';
import { type Digits, entriesOf, type LogEntry, lengthOfLog, randomSecret } from './digits.ts';
import { type Game, isChoosing, isComputersTurn, mayGoOn, type Strength, turnOf } from './game.ts';
import { addGuess } from './hunt.ts';
import { crack } from './master.ts';
import { type GameMove, type GameRefusal, playGame } from './play.ts';
import { allSecrets, narrow, pack, unpack } from './secrets.ts';

/** How many of its latest answers the easy opponent remembers. */
const EASY_MEMORY = 3;

/** The computer's guess, from its own log alone. */
export function computerGuess(
  strength: Strength,
  log: readonly LogEntry[],
  dice: Dice,
  length = lengthOfLog(log),
): Digits {
  const cracked = strength === 'master' ? crack(log, length) : null;
  if (cracked?.ok) return cracked.value.guess;
  const remembered = strength === 'easy' ? log.slice(-EASY_MEMORY) : log;
  const tried = log.map(({ guess }) => pack(guess));
  const options = remembered.reduce(narrow, allSecrets(length)).filter((secret) => !tried.includes(secret));
  return unpack(options[dice(options.length)]);
}

/** The computer's secret or guess, if the game is waiting for either. */
export function computerReply(game: Game, dice: Dice): GameMove | null {
  if (!isComputersTurn(game)) return null;
  if (isChoosing(game)) return { type: 'secret', digits: randomSecret(dice, game.length) };
  const { secret, guesses } = game.hunts[1];
  return { type: 'guess', digits: computerGuess(game.mode, entriesOf(secret, guesses), dice, game.length) };
}

/** Plays a person's move, and then the computer's for as long as it is its turn. */
export function playWithReplies(game: Game, move: GameMove, dice: Dice): Result<Game, GameRefusal> {
  const played = playGame(game, move);
  const reply = played.ok && computerReply(played.value, dice);
  return played.ok && reply ? playWithReplies(played.value, reply, dice) : played;
}

/**
 * Lets the computer finish its search in a duel that it has lost. It uses separate dice, so that a seed's later games
 * don't change.
 */
export function withSearchFinished(lost: Game): Game {
  const { mode, length } = lost;
  if (mode === 'solo' || mode === 'friend') return lost;
  return roll(seedRandom(BigInt(lost.hunts[1].secret)), (dice) => {
    let game = lost;
    while (mayGoOn(game) && turnOf(game) === 1) {
      const hunt = game.hunts[1];
      const guess = computerGuess(mode, entriesOf(hunt.secret, hunt.guesses), dice, length);
      game = { ...game, hunts: game.hunts.with(1, addGuess(hunt, guess)) };
    }
    return game;
  })[0];
}
