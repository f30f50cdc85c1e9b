import { ANIMATION_FRAMES, type Animation, revealProgress, TURNING_WIDTHS } from '../../common/animation.ts';
import type { CommandId } from '../../common/messages/index.ts';
import {
  columnOf,
  isMultiplier,
  LINES,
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
import { isLineFinished, type Sight } from '../../engines/voltorb/sight.ts';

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
  readonly widthShare?: number;
  /** The light of a blast, or of a tile that trembles before it turns. */
  readonly flash?: boolean;
  /** A 2 or 3 of a cleared board. */
  readonly golden?: boolean;
  /** In place of the tile, a key for the pointer. `command` takes its text as the argument. */
  readonly button?: string;
  readonly command?: CommandId;
}

/** What the clue at the end of a row or column shows. */
export interface ClueFace {
  readonly sum: string;
  readonly voltorbs: string;
  /** Drawn grey, as a line is once it hides no more 2s or 3s. */
  readonly finished: boolean;
}

const TREMBLING_WIDTH = 0.7;

export function marksText(isMarked: (value: Value) => boolean): string {
  return VALUES.map((value) => (isMarked(value) ? symbolOf(value) : ' ')).join('');
}

function faceDown(round: Round, tile: number): Face {
  return { side: 'down', marks: marksText((mark) => round.marks[tile][mark]) };
}

function turningFace(down: Face, value: Value, { kind, frame }: Animation): Face {
  const step = frame - (ANIMATION_FRAMES[kind] - TURNING_WIDTHS.length);
  if (step < 0) return { ...down, widthShare: frame % 2 === 0 ? TREMBLING_WIDTH : 1, flash: true };
  const widthShare = TURNING_WIDTHS[step];
  return step < TURNING_WIDTHS.length / 2 ? { side: 'down', widthShare } : { side: 'up', value, widthShare };
}

export function facesOfRound(round: Round, result: RoundResult | null, animation: Animation | null): Face[] {
  const revealedColumns = result ? revealProgress(animation) * SIDE : 0;
  return TILES.map((tile): Face => {
    const turning = animation?.turning?.find((each) => each.tile === tile);
    if (animation && turning) return turningFace(faceDown(round, tile), turning.value, animation);
    const value = round.board[tile];
    const golden = result?.ending === 'won' && isMultiplier(value) && revealedColumns > columnOf(tile);
    const flash = value === VOLTORB && animation?.kind === 'blast' && animation.frame % 4 < 2;
    if (round.faceUp[tile]) return { side: 'up', value, golden, flash };
    const turned = revealedColumns - columnOf(tile);
    if (turned <= 0.25) return faceDown(round, tile);
    return { side: 'leftOver', value, widthShare: turned < 0.75 ? TURNING_WIDTHS[0] : 1 };
  });
}

export function facesOfKnown(known: readonly (Value | null)[]): Face[] {
  return known.map((value) => (value === null ? { side: 'down' } : { side: 'up', value }));
}

/** Adds the coach's odds, 25 × [O, 1, 2, 3], and its best tile to the face-down tiles. */
export function withOdds(faces: readonly Face[], odds: Odds | undefined, best?: BestMove): Face[] {
  return faces.map((face, tile) => {
    if (!odds || face.side !== 'down' || face.widthShare !== undefined) return face;
    return { ...face, risk: odds[tile][VOLTORB], mayPay: mayPay(odds, tile), best: tile === best };
  });
}

export function clueFacesOf(sight: Sight, dimFinished = true): ClueFace[] {
  return sight.clues.map(({ sum, voltorbs }, line) => ({
    sum: String(sum),
    voltorbs: String(voltorbs),
    // A line with no Voltorbs is where to start, even if it has only 1s.
    finished:
      dimFinished &&
      isLineFinished(sight, line) &&
      (voltorbs > 0 || LINES[line].every((tile) => sight.known[tile] !== null)),
  }));
}
