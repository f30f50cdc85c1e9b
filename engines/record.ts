import { ok, type Result } from './result.ts';

/** A whole game as plain data. The computer's moves are in it, so playing it again needs no dice. */
export interface GameRecord<Setup, Move> {
  readonly setup: Setup;
  readonly moves: readonly Move[];
}

/** Plays the moves in order, stopping at the first that is refused. */
export function playAll<Game, Move, Refusal>(
  start: Game,
  moves: readonly Move[],
  play: (game: Game, move: Move) => Result<Game, Refusal>,
): Result<Game, Refusal> {
  let game = start;
  for (const move of moves) {
    const played = play(game, move);
    if (!played.ok) return played;
    game = played.value;
  }
  return ok(game);
}

/** The count of hints stops here, so that a record can't grow without limit. */
export const MOST_HINTS = 99;

/**
 * The player takes help: `assist` for the coach or an explanation, `hint` for a hint, which is also counted. Help is a
 * move so that the record keeps it.
 */
export interface HelpMove {
  readonly type: 'assist' | 'hint';
}

export interface Helped {
  readonly assisted: boolean;
  readonly hints?: number;
}

export function withHelp<Game extends Helped>(game: Game, { type }: HelpMove): Game {
  if (type !== 'hint') return { ...game, assisted: true };
  return { ...game, assisted: true, hints: Math.min((game.hints ?? 0) + 1, MOST_HINTS) };
}

export function helpMovesOf({ assisted, hints = 0 }: Helped): HelpMove[] {
  if (hints > 0) return Array(hints).fill({ type: 'hint' });
  return assisted ? [{ type: 'assist' }] : [];
}
