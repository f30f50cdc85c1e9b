import { LINES } from './board.ts';
import { coinsOf, type Round } from './round.ts';
import { isLineFinished, sightOf } from './sight.ts';

export const TIPS = ['hints', 'safeLine', 'finishedLine', 'marks', 'cashOut'] as const;
export type TipName = (typeof TIPS)[number];

export interface Tip {
  readonly name: TipName;
  /** The line that the tip speaks of, or −1. */
  readonly line: number;
}

const COINS_WORTH_KEEPING = 4;

/** The first tip not yet seen that matters on this board now. */
export function nextTip(round: Round, seen: readonly TipName[]): Tip | null {
  const sight = sightOf(round);
  const lineWhere = (matches: (line: number) => boolean): number =>
    LINES.findIndex((tiles, line) => tiles.some((tile) => !round.faceUp[tile]) && matches(line));
  const safe = lineWhere((line) => sight.clues[line].voltorbs === 0);
  const finished = lineWhere((line) => sight.clues[line].voltorbs > 0 && isLineFinished(sight, line));
  const guessing = safe < 0 && round.actions > 0;

  const candidates: (Tip | false)[] = [
    { name: 'hints', line: -1 },
    safe >= 0 && { name: 'safeLine', line: safe },
    finished >= 0 && { name: 'finishedLine', line: finished },
    guessing && { name: 'marks', line: -1 },
    guessing && coinsOf(round) >= COINS_WORTH_KEEPING && { name: 'cashOut', line: -1 },
  ];
  return candidates.find((tip) => tip && !seen.includes(tip.name)) || null;
}
