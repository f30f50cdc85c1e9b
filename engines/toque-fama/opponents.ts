import type { Dice } from '../random.ts';
import { type Clue, type Code, cluesOf, randomCode } from './codes.ts';
import { type Game, isChoosing, play, type Strength, turnOf } from './game.ts';
import { crack } from './master.ts';
import { allSecrets, narrow, pack, unpack } from './secrets.ts';

/** How many of its latest answers the easy opponent remembers. */
const EASY_MEMORY = 3;

/** The computer's guess, from its own log alone. */
export function computerGuess(strength: Strength, log: readonly Clue[], dice: Dice): Code {
  const masterly = strength === 'master' ? crack(log) : null;
  if (masterly?.ok) return masterly.value.guess;
  const remembered = strength === 'easy' ? log.slice(-EASY_MEMORY) : log;
  const tried = log.map(({ guess }) => pack(guess));
  const options = remembered.reduce(narrow, allSecrets()).filter((secret) => !tried.includes(secret));
  return unpack(options[dice(options.length)]);
}

/** Lets the computer choose its secret and guess, if the game is waiting for either. */
export function playComputer(game: Game, dice: Dice): Game {
  if (game.mode === 'solo' || game.mode === 'friend' || turnOf(game) === 0) return game;
  if (isChoosing(game)) return playComputer(play(game, randomCode(dice)), dice);
  const { secret, guesses } = game.hunts[1];
  return play(game, computerGuess(game.mode, cluesOf(secret, guesses), dice));
}
