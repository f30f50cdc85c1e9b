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
  return moves.reduce<Result<Game, Refusal>>((game, move) => (game.ok ? play(game.value, move) : game), ok(start));
}
