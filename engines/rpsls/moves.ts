import { plainly } from '../characters.ts';
import { wrap } from '../lists.ts';

export const MOVE_NAMES = ['rock', 'Spock', 'paper', 'lizard', 'scissors'] as const;
export type MoveName = (typeof MOVE_NAMES)[number];

export const MOVES = [0, 1, 2, 3, 4] as const;
export type Move = (typeof MOVES)[number];

/** From the player's side. */
export type Outcome = 'won' | 'lost' | 'tied';

export interface Throw {
  readonly player: Move;
  readonly computer: Move;
}

const SPANISH_NAMES = ['piedra', 'spock', 'papel', 'lagarto', 'tijeras'];

export function numberToName(move: Move): MoveName {
  return MOVE_NAMES[move];
}

export function nameToNumber(name: MoveName): Move {
  return MOVES[MOVE_NAMES.indexOf(name)];
}

/** The hands that a number, or the start of a name in either language, may stand for. */
export function movesThatFit(input: string): Move[] {
  const start = plainly(input);
  const namesOf = (move: Move): string[] => [String(move), plainly(numberToName(move)), SPANISH_NAMES[move]];
  return start === '' ? [] : MOVES.filter((move) => namesOf(move).some((name) => name.startsWith(start)));
}

export function parseMove(input: string): Move | undefined {
  const moves = movesThatFit(input);
  return moves.length === 1 ? moves[0] : undefined;
}

/** The move `steps` places further round the circle. It beats `move` for one or two steps. */
export function rotate(move: Move, steps: number): Move {
  return MOVES[wrap(move + steps, MOVES.length)];
}

/** Plays one round. */
export function rpsls(player: Move, computer: Move): Outcome {
  const lead = wrap(player - computer, MOVES.length);
  if (lead === 0) return 'tied';
  return lead <= 2 ? 'won' : 'lost';
}
