import { range } from '../lists.ts';

export const TOP_LEVEL = 8;
export const LEVELS: readonly number[] = range(TOP_LEVEL).map((index) => index + 1);

/** One of the cartridge's 80 recipes for a board. */
export interface Kind {
  readonly voltorbs: number;
  readonly twos: number;
  readonly threes: number;
  readonly payout: number;
  readonly maxFreePerLine: number;
  readonly maxFreeTotal: number;
  /** How many placements of these tiles are not too easy. */
  readonly validBoards: number;
}

type Limits = readonly [maxFreePerLine: number, maxFreeTotal: number, validBoards: number];
type Mix = readonly [voltorbs: number, twos: number, threes: number, looser: Limits, stricter: Limits];

const MIXES_PER_LEVEL = 5;

/** A level has five mixes of tiles, each dealt under two sets of limits. */
const MIXES: readonly Mix[] = [
  // Level 1
  [6, 3, 1, [2, 2, 1_732_660_000], [2, 2, 1_732_660_000]],
  [6, 0, 3, [1, 1, 81_056_200], [1, 1, 81_056_200]],
  [6, 5, 0, [2, 3, 1_407_876_600], [2, 3, 1_407_876_600]],
  [6, 2, 2, [2, 2, 2_598_990_000], [2, 2, 2_598_990_000]],
  [6, 4, 1, [2, 3, 7_039_383_000], [2, 3, 7_039_383_000]],
  // Level 2
  [7, 1, 3, [1, 2, 3_245_678_400], [1, 1, 2_684_683_200]],
  [7, 6, 0, [2, 3, 5_722_702_400], [2, 2, 4_495_352_000]],
  [7, 3, 2, [1, 2, 17_146_024_000], [1, 1, 14_348_488_000]],
  [7, 0, 4, [1, 2, 811_419_600], [1, 1, 671_170_800]],
  [7, 5, 1, [2, 3, 34_336_214_400], [2, 2, 26_972_112_000]],
  // Level 3
  [8, 2, 3, [1, 2, 34_839_212_000], [1, 1, 32_177_972_000]],
  [8, 7, 0, [2, 3, 12_979_316_000], [2, 2, 11_677_150_400]],
  [8, 4, 2, [2, 3, 145_577_634_000], [2, 2, 128_566_014_000]],
  [8, 1, 4, [1, 2, 17_419_606_000], [1, 1, 16_088_986_000]],
  [8, 6, 1, [3, 2, 81_740_052_800], [2, 2, 81_740_052_800]],
  // Level 4
  [8, 3, 3, [3, 2, 171_421_352_000], [2, 2, 171_421_352_000]],
  [8, 0, 5, [1, 2, 3_483_921_200], [1, 1, 3_217_797_200]],
  [10, 8, 0, [3, 4, 18_355_191_900], [3, 3, 17_976_411_900]],
  [10, 5, 2, [2, 3, 335_965_442_400], [2, 2, 331_634_822_400]],
  [10, 2, 4, [2, 3, 204_113_718_000], [2, 2, 199_722_318_000]],
  // Level 5
  [10, 7, 1, [3, 4, 146_841_535_200], [3, 3, 143_811_295_200]],
  [10, 4, 3, [2, 3, 559_942_404_000], [2, 2, 552_724_704_000]],
  [10, 1, 5, [2, 3, 81_645_487_200], [2, 2, 79_888_927_200]],
  [10, 9, 0, [3, 4, 13_300_405_700], [3, 3, 13_159_573_700]],
  [10, 6, 2, [3, 4, 513_945_373_200], [3, 3, 503_339_533_200]],
  // Level 6
  [10, 3, 4, [2, 3, 559_942_404_000], [2, 2, 552_724_704_000]],
  [10, 0, 6, [2, 3, 13_607_581_200], [2, 2, 13_314_821_200]],
  [10, 8, 1, [3, 4, 119_703_651_300], [3, 3, 118_436_163_300]],
  [10, 5, 3, [3, 4, 1_027_890_746_400], [3, 3, 1_006_679_066_400]],
  [10, 2, 5, [2, 3, 335_965_442_400], [2, 2, 331_634_822_400]],
  // Level 7
  [10, 7, 2, [3, 4, 478_814_605_200], [3, 3, 473_744_653_200]],
  [10, 4, 4, [3, 4, 1_284_863_433_000], [3, 3, 1_258_348_833_000]],
  [13, 1, 6, [2, 3, 25_901_458_800], [2, 2, 25_901_458_800]],
  [13, 9, 1, [4, 5, 3_265_542_000], [4, 4, 3_265_542_000]],
  [10, 6, 3, [3, 4, 1_117_234_078_800], [3, 3, 1_105_404_190_800]],
  // Level 8
  [10, 0, 7, [2, 3, 15_998_354_400], [2, 2, 15_792_134_400]],
  [10, 8, 2, [4, 5, 400_990_788_900], [4, 4, 394_129_278_900]],
  [10, 5, 4, [3, 4, 1_675_851_118_200], [3, 3, 1_658_106_286_200]],
  [10, 2, 6, [3, 4, 513_945_373_200], [3, 3, 503_339_533_200]],
  [10, 7, 3, [4, 5, 1_069_308_770_400], [4, 4, 1_051_011_410_400]],
];

const KINDS_BY_LEVEL: readonly (readonly Kind[])[] = LEVELS.map((level) =>
  MIXES.slice((level - 1) * MIXES_PER_LEVEL, level * MIXES_PER_LEVEL).flatMap(([voltorbs, twos, threes, ...limits]) =>
    limits.map(([maxFreePerLine, maxFreeTotal, validBoards]) => {
      return { voltorbs, twos, threes, payout: 2 ** twos * 3 ** threes, maxFreePerLine, maxFreeTotal, validBoards };
    }),
  ),
);

/** The level's ten kinds, all equally likely. */
export function kindsOf(level: number): readonly Kind[] {
  return KINDS_BY_LEVEL[level - 1];
}

export function payoutsOf(level: number): [least: number, most: number] {
  const payouts = kindsOf(level).map(({ payout }) => payout);
  return [Math.min(...payouts), Math.max(...payouts)];
}
