import type { PositionKey } from './position-key.ts';

/** A position, the rule that weighs its boards, and what is known of its value. */
export interface Entry extends PositionKey {
  rule: number;
  /** A value that some strategy achieves. */
  lower: number;
  /** A value that no strategy exceeds, at the search's present width. */
  upper: number;
}

const WORDS = 8;
/** The fourth word of a slot holds the rule above the width and the size. */
const RULE_SHIFT = 10;
const MOST_RULES = 2 ** (31 - RULE_SHIFT - 5);

/**
 * The search's cache of solved positions, of fixed size: 32 bytes a slot, two slots a bucket. In a full bucket, the
 * position with fewer boards is replaced.
 */
export class Memo {
  private readonly words: Int32Array;
  private readonly bounds: Float64Array;
  private readonly bucketShift: number;
  private readonly rules = new Map<string, number>();

  /** 2²² slots take 128 MiB. */
  constructor(slotBits = 22) {
    this.words = new Int32Array(WORDS << slotBits);
    this.bounds = new Float64Array(this.words.buffer);
    this.bucketShift = 33 - slotBits;
  }

  /** A number for a rule's name, with its five low bits free. Values under different rules never mix. */
  numberRule(name: string): number {
    const number = this.rules.get(name) ?? this.rules.size + 1;
    if (number >= MOST_RULES) throw new RangeError('More rules than the levels have.');
    this.rules.set(name, number);
    return number << 5;
  }

  clear(): void {
    this.words.fill(0);
  }

  /** Tightens the entry's bounds with what is stored. An upper bound from a narrower search says nothing. */
  read(entry: Entry, width: number): void {
    const slot = this.find(entry, this.bucketOf(entry));
    if (slot < 0) return;
    entry.lower = this.bounds[slot / 2 + 2];
    if (((this.words[slot + 3] >> 5) & 31) >= width) entry.upper = this.bounds[slot / 2 + 3];
  }

  write(entry: Entry, width: number, boards: number): void {
    const { words } = this;
    const bucket = this.bucketOf(entry);
    let slot = this.find(entry, bucket);
    if (slot < 0) slot = (words[bucket + 3] & 31) <= (words[bucket + WORDS + 3] & 31) ? bucket : bucket + WORDS;
    else if (((words[slot + 3] >> 5) & 31) > width) {
      this.bounds[slot / 2 + 2] = Math.max(entry.lower, this.bounds[slot / 2 + 2]);
      return;
    }
    words[slot] = entry.rows;
    words[slot + 1] = entry.columns;
    words[slot + 2] = entry.open;
    words[slot + 3] = (entry.rule << RULE_SHIFT) | (width << 5) | (32 - Math.clz32(boards));
    this.bounds[slot / 2 + 2] = entry.lower;
    this.bounds[slot / 2 + 3] = entry.upper;
  }

  private bucketOf({ rows, columns, open, rule }: Entry): number {
    let hash = Math.imul(rows, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ columns, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13) ^ open, 0xc2b2ae35);
    hash = Math.imul(hash ^ (hash >>> 16) ^ rule, 0x27d4eb2f);
    return (hash >>> this.bucketShift) * 2 * WORDS;
  }

  private find({ rows, columns, open, rule }: Entry, bucket: number): number {
    const { words } = this;
    for (let slot = bucket; slot < bucket + 2 * WORDS; slot += WORDS) {
      if (
        words[slot + 2] === open &&
        words[slot] === rows &&
        words[slot + 1] === columns &&
        words[slot + 3] >> RULE_SHIFT === rule
      )
        return slot;
    }
    return -1;
  }
}
