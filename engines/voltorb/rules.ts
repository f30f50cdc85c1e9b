import * as v from 'valibot';
import { type Day, weekdayOf } from '../daily/dates.ts';
import type { Grade, RulesWithChallenges } from '../game.ts';
import { count } from '../lists.ts';
import type { Dice } from '../random.ts';
import { distinct, textLike, count as wholeNumber } from '../schemas.ts';
import { type Board, cluesOf, formatBoard, isMultiplier, LINES, parseBoard, TILES, tileName, VALUES } from './board.ts';
import { type Career, enterRound } from './career.ts';
import { positionBefore, replayOf } from './coach/review.ts';
import { deal } from './deal.ts';
import { candidatesOfMarks, marksOfCandidates } from './deduction/candidates.ts';
import { explainTile } from './deduction/why.ts';
import { LEVELS, TOP_LEVEL } from './kinds.ts';
import { countNoGuessRound, dealNoGuess, type GradeRecord } from './no-guess.ts';
import { type RoundMove, recordOfRound, replayRound, startRound } from './play.ts';
import { coinsOf, endingOf, type Round } from './round.ts';

export interface BoardChallenge {
  readonly game: 'voltorb';
  readonly board: Board;
  readonly level: number;
}

interface Own {
  readonly voltorb: Career;
  readonly noGuess: Readonly<Record<Grade, GradeRecord>>;
}

/** The daily board's level and grade, from Monday to Sunday. */
const WEEK: readonly (readonly [level: number, grade: Grade])[] = [
  [1, 'easy'],
  [3, 'easy'],
  [3, 'medium'],
  [4, 'medium'],
  [6, 'medium'],
  [7, 'hard'],
  [8, 'hard'],
];

export function boardOfWeekday(day: Day): (typeof WEEK)[number] {
  return WEEK[weekdayOf(day)];
}

const SETUP = v.object({
  board: v.pipe(textLike(/^([O123]{5}-){4}[O123]{5}$/), v.transform(parseBoard)),
  level: v.picklist(LEVELS),
  faceUp: v.optional(v.array(v.picklist(TILES)), []),
  hinted: v.optional(distinct(v.array(v.picklist(TILES)))),
});
/** `marks` has a hexadecimal digit for each tile. */
const NOTES = v.object({
  marks: v.optional(textLike(/^[0-9a-f]{25}$/)),
  actions: v.optional(wholeNumber),
  keepsMarks: v.optional(v.literal(true)),
});

function moveOf(word: string): RoundMove {
  return word === 'assist' || word === 'hint' || word === 'cashOut'
    ? { type: word }
    : { type: 'flip', tile: TILES.map(tileName).indexOf(word) };
}

function noGuessBoard(level: number, grade: Grade, dice: Dice): BoardChallenge {
  return { game: 'voltorb', level, board: dealNoGuess(level, grade, dice) };
}

/** For each flip, whether the tile was proven safe when it was flipped. */
export function provenFlips(round: Round): boolean[] {
  const replay = replayOf({ round, streak: 0 });
  return round.flips.map((tile, step) => explainTile(positionBefore(replay, step), tile).finding === 'safe');
}

export const voltorbRules: RulesWithChallenges<Round, object, Own, BoardChallenge> = {
  usualFormat: {},
  formatOf: () => ({}),
  nameOf: () => '',
  start: (_, { voltorb: { level } }, dice) => startRound({ level, board: deal(level, dice) }),
  hasWon: (round) => endingOf(round) && endingOf(round) === 'won',
  isBegun: ({ actions }) => actions > 0,
  isMarked: ({ marks }) => marks.flat().includes(true),
  // The career's round is in the three-line save.
  canWait: ({ countsToward }) => countsToward.kind !== 'career',
  waitingIn: ({ voltorb }) => voltorb.round,
  count({ voltorb, noGuess }, { played, countsToward, ms, piped }) {
    if (countsToward.kind === 'career') return { voltorb: enterRound(voltorb, played) };
    if (countsToward.kind !== 'noGuess' || !endingOf(played)) return {};
    const { grade } = countsToward;
    return { noGuess: { ...noGuess, [grade]: countNoGuessRound(noGuess[grade], played, piped ? undefined : ms) } };
  },
  streakOf: ({ voltorb }) => voltorb.streak,
  coinsWon: (round) => (endingOf(round) === 'lost' ? 0 : coinsOf(round)),

  record(round) {
    const { setup, moves } = recordOfRound(round);
    const faceUp = TILES.filter((tile) => setup.faceUp?.[tile]);
    return {
      setup: {
        board: formatBoard(setup.board),
        level: setup.level,
        ...(faceUp.length > 0 && { faceUp }),
        hinted: round.hinted,
      },
      moves: moves.map((move) => (move.type === 'flip' ? tileName(move.tile) : move.type)),
    };
  },
  replay(stored, words) {
    const { success, output: setup } = v.safeParse(SETUP, stored);
    if (!success || !words.every((word) => /^([A-E][1-5]|assist|hint|cashOut)$/.test(word))) return null;
    const faceUp = TILES.map((tile) => setup.faceUp.includes(tile));
    const round = replayRound({ setup: { ...setup, faceUp }, moves: words.map(moveOf) });
    // A record has all of its hints first, so the setup says when they were taken.
    return round.ok ? { ...round.value, hinted: setup.hinted } : null;
  },
  notes: {
    of: ({ marks, actions, keepsMarks }) => ({
      marks: marks.map((each) => candidatesOfMarks(each).toString(16)).join(''),
      actions,
      keepsMarks,
    }),
    onto: (round) =>
      v.pipe(
        NOTES,
        v.transform(({ marks, actions = round.actions, ...kept }) => ({
          ...round,
          ...kept,
          marks: round.faceUp.map((isUp, tile) =>
            marksOfCandidates(marks && !isUp ? Number.parseInt(marks[tile], 16) : 0),
          ),
          actions,
        })),
      ),
  },

  challenges: {
    heading: 'giravoltorb',
    of: ({ board, level }) => ({ game: 'voltorb', board, level }),
    start: startRound,
    keyOf: ({ level, board }) => `${level} ${board.join('')}`,
    // 31¹¹ is enough for a board's 50 bits and its level.
    groups: [4, 4, 4],
    toNumber: ({ board, level }) =>
      board.reduce<bigint>((packed, value) => packed * 4n + BigInt(value), BigInt(level - 1)),
    fromNumber(number) {
      const board = TILES.map((tile) => VALUES[Number((number >> BigInt(2 * (TILES.length - 1 - tile))) & 3n)]);
      const level = Number(number >> BigInt(2 * TILES.length)) + 1;
      return level <= TOP_LEVEL && board.some(isMultiplier) ? { game: 'voltorb', board, level } : null;
    },
    ofDay: (day, dice) => noGuessBoard(...boardOfWeekday(day), dice),
    noGuess: (grade, level, { voltorb }, dice) => noGuessBoard(level ?? voltorb.level, grade, dice),
    isTried: ({ flips }) => flips.length > 0,
    figures: (round) => ({ hints: round.hints ?? 0, risks: count(provenFlips(round), (isProven) => !isProven) }),
  },
  judging: {
    isReviewable: ({ flips, cashedOut }) => flips.length > 0 || cashedOut,
    // Cashing out is a decision. A flip in a line with no Voltorbs isn't.
    decisions({ board, flips, cashedOut }) {
      const free = cluesOf(board).flatMap(({ voltorbs }, line) => (voltorbs === 0 ? LINES[line] : []));
      return count(flips, (tile) => !free.includes(tile)) + Number(cashedOut);
    },
  },
};
