import { sum } from '../../lists.ts';
import { VOLTORB } from '../board.ts';
import type { Ending } from '../round.ts';
import { type Advice, advise, coinsInHand, type Effort } from './advice.ts';
import type { Odds } from './fitting.ts';
import type { Position } from './position.ts';
import { study } from './study.ts';

/** A finished round as the player saw it. */
export interface Replay {
  readonly end: Position;
  readonly flips: readonly number[];
  readonly ending: Ending;
}

export interface FlipReview {
  readonly odds: Odds;
  readonly risk: number;
  readonly best: number;
  /** The chance of clearing the board before the flip, with best play. */
  readonly chance: number;
  readonly givenAway: number;
  /** Otherwise the last two figures compare the best strategies that were found in time. */
  readonly proven: boolean;
}

export interface Verdict {
  readonly ending: Ending;
  readonly playedWell: boolean;
  readonly startChance: number;
  readonly givenAway: number;
  /** The chance of surviving all of the flips that the player made. */
  readonly survival: number;
  readonly lastRisk: number;
  readonly proven: boolean;
  /** After cashing out: the coins taken, and the best move for coins at that moment. */
  readonly cashOut: { readonly coins: number; readonly advice: Advice } | null;
}

export interface RoundReview {
  readonly flips: readonly FlipReview[];
  readonly verdict: Verdict;
}

/** Play counts as good while it gives away less than this share of the chance that there was. */
const SHARE_FORGIVEN = 0.05;
const ROUNDING = 1e-9;

export function positionBefore({ end, flips }: Replay, step: number): Position {
  const later = flips.slice(step);
  return { ...end, known: end.known.map((value, tile) => (later.includes(tile) ? null : value)) };
}

function reviewFlip(position: Position, tile: number, nextEffort: () => Effort): FlipReview | null {
  const studied = study(position);
  if (!studied.ok) return null;
  const { odds } = studied.value;
  const risk = odds[tile][VOLTORB];
  const best = advise(studied.value, 'win', nextEffort());
  const played = risk === 0 || best.best === tile ? best : advise(studied.value, 'win', nextEffort(), tile);
  const givenAway = best.value - played.value > ROUNDING ? best.value - played.value : 0;
  const chance = Math.max(best.value, played.value);
  return {
    odds,
    risk,
    best: givenAway > 0 && best.best !== 'cash-out' ? best.best : tile,
    chance,
    givenAway,
    proven: best.proven && played.proven,
  };
}

/** `nextEffort` gives each search its budget, and is told how many flips are done. */
export function reviewRound(replay: Replay, nextEffort: (flipsDone: number) => Effort): RoundReview {
  const { flips: tiles, ending, end } = replay;
  // Backwards, so that each search finds the later positions in the memo.
  const flips = tiles
    .toReversed()
    .flatMap(
      (tile, done) => reviewFlip(positionBefore(replay, tiles.length - 1 - done), tile, () => nextEffort(done)) ?? [],
    )
    .reverse();
  const atEnd = ending === 'cashedOut' ? study(end) : null;
  const kept = flips.reduce((share, { chance, givenAway }) => share * (1 - givenAway / chance), 1);
  return {
    flips,
    verdict: {
      ending,
      playedWell: kept >= 1 - SHARE_FORGIVEN,
      startChance: flips[0]?.chance ?? 0,
      givenAway: sum(flips.map((flip) => flip.givenAway)),
      survival: flips.reduce((chance, { risk }) => chance * (1 - risk), 1),
      lastRisk: flips.at(-1)?.risk ?? 0,
      proven: flips.every((flip) => flip.proven),
      cashOut: atEnd?.ok
        ? { coins: coinsInHand(end), advice: advise(atEnd.value, 'coins', nextEffort(tiles.length)) }
        : null,
    },
  };
}
