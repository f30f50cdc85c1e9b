import { type Animation, FLIP_FRAMES, revealProgress } from '../../common/animation.ts';
import {
  columnOf,
  isMultiplier,
  SIDE,
  symbolOf,
  TILES,
  VALUES,
  type Value,
  VOLTORB,
} from '../../engines/voltorb/board.ts';
import type { RoundResult } from '../../engines/voltorb/career.ts';
import type { BestMove } from '../../engines/voltorb/coach/advice.ts';
import { mayPay, type Odds } from '../../engines/voltorb/coach/fitting.ts';
import type { Round } from '../../engines/voltorb/round.ts';

/** What one tile shows. Flat, so that tiles that didn't change are not drawn again. */
export interface Face {
  /** `leftOver` is a tile that the player never flipped, shown when the round is over. */
  readonly side: 'down' | 'up' | 'leftOver';
  readonly value?: Value;
  /** The four marks as drawn, a space for each that is off: `O 2 `. */
  readonly marks?: string;
  /** The chance of a Voltorb, with the coach on. */
  readonly risk?: number;
  readonly mayPay?: boolean;
  readonly best?: boolean;
  /** The share of its width that a turning tile has. */
  readonly width?: number;
  readonly flash?: boolean;
  /** A 2 or 3 of a cleared board. */
  readonly golden?: boolean;
}

const TURNING_WIDTHS = [0.6, 0.15, 0.6];

function faceDown(round: Round, tile: number): Face {
  return { side: 'down', marks: VALUES.map((mark) => (round.marks[tile][mark] ? symbolOf(mark) : ' ')).join('') };
}

export function facesOfRound(round: Round, result: RoundResult | null, animation: Animation | null): Face[] {
  const turning = animation && animation.kind !== 'cashedOut' ? round.flips.at(-1) : undefined;
  const revealedColumns = result ? revealProgress(animation) * SIDE : 0;
  return TILES.map((tile): Face => {
    const value = round.board[tile];
    const golden = result?.ending === 'won' && isMultiplier(value) && revealedColumns > columnOf(tile);
    if (animation && tile === turning) {
      const { frame } = animation;
      if (frame < FLIP_FRAMES)
        return { side: frame < 2 ? 'down' : 'up', value: frame < 2 ? undefined : value, width: TURNING_WIDTHS[frame] };
      return {
        side: 'up',
        value,
        golden,
        flash: revealedColumns === 0 && animation.kind === 'lost' && frame % 2 === 1,
      };
    }
    if (round.faceUp[tile]) return { side: 'up', value, golden };
    const turned = revealedColumns - columnOf(tile);
    if (turned <= 0.25) return faceDown(round, tile);
    return { side: 'leftOver', value, width: turned < 0.75 ? TURNING_WIDTHS[0] : 1 };
  });
}

export function facesOfKnown(known: readonly (Value | null)[]): Face[] {
  return known.map((value) => (value === null ? { side: 'down' } : { side: 'up', value }));
}

/** Adds the coach's odds, 25 × [O, 1, 2, 3], and its best tile to the face-down tiles. */
export function withOdds(faces: readonly Face[], odds: Odds | undefined, best?: BestMove): Face[] {
  return faces.map((face, tile) => {
    if (!odds || face.side !== 'down' || face.width !== undefined) return face;
    return { ...face, risk: odds[tile][VOLTORB], mayPay: mayPay(odds, tile), best: tile === best };
  });
}
