import type { Length } from './digits.ts';
import { type Packed, scoreNumber } from './secrets.ts';

/** A score number fits in five bits, so a word holds those of six secrets. */
const BITS = 5;
const PER_WORD = 6;
/** A score number that no answer has, used to pad the last word. */
const NO_ANSWER = 31;
const TOQUE = scoreNumber({ toques: 1, famas: 0 });
const FAMA = scoreNumber({ toques: 0, famas: 1 });
/** Sixteen cells for each of five places, so that a guess's nibble finds its cell. */
const ROW = 80;

/**
 * Scores a guess against six secrets at once. A score number is a sum over the guess's places, so the table keeps what
 * each digit in each place adds for each secret, and five additions give six answers.
 */
export class AnswerTable {
  private readonly length: Length;
  private readonly cells: Int32Array;
  private end = 0;

  constructor(length: Length, mostSecrets: number) {
    this.length = length;
    this.cells = new Int32Array(Math.ceil(mostSecrets / PER_WORD) * ROW);
  }

  /** Sets the secrets that later guesses are scored against. */
  load(secrets: ArrayLike<Packed>): void {
    const { cells, length } = this;
    this.end = Math.ceil(secrets.length / PER_WORD) * ROW;
    cells.fill(0, 0, this.end);
    const slots = Math.ceil(secrets.length / PER_WORD) * PER_WORD;
    for (let index = 0; index < slots; index++) {
      const row = Math.floor(index / PER_WORD) * ROW;
      const shift = (index % PER_WORD) * BITS;
      if (index >= secrets.length) {
        // Padding: every guess reads one of the first place's cells, and so gets no answer.
        for (let digit = 0; digit < 10; digit++) cells[row + digit] |= NO_ANSWER << shift;
        continue;
      }
      for (let ownPlace = 0; ownPlace < length; ownPlace++) {
        const digit = (secrets[index] >>> (4 * ownPlace)) & 0xf;
        for (let place = 0; place < length; place++)
          cells[row + 16 * place + digit] |= (place === ownPlace ? FAMA : TOQUE) << shift;
      }
    }
  }

  private wordAt(row: number, guess: Packed): number {
    const { cells } = this;
    return (
      (cells[row + (guess & 0xf)] +
        cells[row + 16 + ((guess >>> 4) & 0xf)] +
        cells[row + 32 + ((guess >>> 8) & 0xf)] +
        cells[row + 48 + ((guess >>> 12) & 0xf)] +
        cells[row + 64 + ((guess >>> 16) & 0xf)]) |
      0
    );
  }

  /** A bit for each answer that the guess can get. */
  answersTo(guess: Packed): number {
    let answers = 0;
    for (let row = 0; row < this.end; row += ROW) {
      // A shift reads only the low five bits of its count.
      const word = this.wordAt(row, guess);
      answers |= (1 << word) | (1 << (word >>> 5)) | (1 << (word >>> 10));
      answers |= (1 << (word >>> 15)) | (1 << (word >>> 20)) | (1 << (word >>> 25));
    }
    return answers & ~(1 << NO_ANSWER);
  }

  /** Adds to `sizes` how many secrets give each answer. */
  tally(guess: Packed, sizes: Int32Array): void {
    for (let row = 0; row < this.end; row += ROW) {
      const word = this.wordAt(row, guess);
      sizes[word & 31]++;
      sizes[(word >>> 5) & 31]++;
      sizes[(word >>> 10) & 31]++;
      sizes[(word >>> 15) & 31]++;
      sizes[(word >>> 20) & 31]++;
      sizes[word >>> 25]++;
    }
    sizes[NO_ANSWER] = 0;
  }
}
