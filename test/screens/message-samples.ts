import { SESSION_FIELDS } from '../../common/menus.ts';
import { CATALOGUES } from '../../common/messages/index.ts';
import { LESSONS } from '../../engines/course/lessons.ts';
import { range } from '../../engines/lists.ts';
import { PRIZE_NAMES } from '../../engines/players/prizes.ts';
import { LADDER } from '../../engines/rpsls/rivals.ts';
import { MODES } from '../../engines/toque/game.ts';
import { explainLog } from '../../engines/toque/reasons.ts';
import { GOALS } from '../../engines/voltorb/coach/goals.ts';
import { MISTAKE_KINDS } from '../../engines/voltorb/coach/mistakes.ts';
import { COACH_MODES } from '../../engines/voltorb/coach/outlook.ts';
import { deduceAll } from '../../engines/voltorb/deduction/steps.ts';
import { stridesOf } from '../../engines/voltorb/deduction/strides.ts';
import { startRound } from '../../engines/voltorb/play.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { TIPS } from '../../engines/voltorb/tips.ts';
import { BOARD, boardOf } from '../support/boards.ts';
import { logsAlongPlay } from '../support/logs.ts';

const kinds = (names, fields = {}) => names.split(' ').map((kind) => ({ kind, ...fields }));
const BOTH = [true, false];
const FACTS = [undefined, 1].flatMap((place) => ['in', 'out'].map((note) => ({ digit: 1, place, note })));
const TOQUE_COUNTS = logsAlongPlay(5, 2)
  .flatMap((log) => explainLog(log))
  .flatMap((reason) => (reason.rule === 'listing' ? [] : (reason.chain ?? [reason])));
const CODE = ['01234'];
const FILE = `${'W'.repeat(40)}.txt`;
const DISK = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EROFS', 'EACCES', 'ENOTDIR'].map((errno) => ({
  kind: 'disk',
  file: FILE,
  errno,
}));

const COUNTED = {
  tile: 0,
  score: 133,
  lines: [2, 48].map((all) => ({ line: 0, tile: 0, bad: 12, ways: Array(all).fill([0, 1, 2, 3, 1]) })),
};
const LONG_CARD = { won: true, guesses: 12, ms: 3_600_000 };

/** The widest values of a saying's parameter, or of a field that it takes apart, by its name in the English catalogue. */
const SAMPLES = {
  amount: [0, 50_000],
  answer: [10],
  best: [0, 'cash-out'],
  field: SESSION_FIELDS,
  aboutPlace: BOTH,
  tries: [[], range(10)],
  entry: [{ guess: '01234', toques: 2, famas: 2 }],
  explanation: [null, 'safe', 'voltorb', 'worthless'].flatMap((finding) =>
    ['steps', 'wholeBoard', 'dealing'].map((source) => ({
      tile: 0,
      finding,
      source,
      candidates: 15,
      chain: range(12),
    })),
  ),
  fact: FACTS,
  link: TOQUE_COUNTS,
  secrets: [1, 30_240],
  index: [99],
  length: [10],
  lesson: LESSONS,
  lineTally: [0, 1, 4].map((numbers) => ({ line: 9, sum: 4, numbers })),
  praise: [{}, { best: 0 }, { best: 1 }].flatMap((grounds) =>
    BOTH.flatMap((opensTop) =>
      kinds('multiplied exploded cleared cashedOut chosen', { coins: 3456, tile: 0, value: 0, opensTop, ...grounds }),
    ),
  ),
  slip: [0, 'cash-out'].flatMap((move) =>
    MISTAKE_KINDS.flatMap((kind) =>
      kinds(
        'notFramed greyLine notSafeLine notVoltorb notDead otherTile liveLine noFlip notProven ruledOut noCashOut worse',
        {
          sum: 10,
          numbers: 4,
          tile: 0,
          line: 9,
          mark: 0,
          fault: { kind, move, risks: [kind === 'freeFlips' ? 100 : 33, 0] },
        },
      ),
    ),
  ),
  rivalName: LADDER,
  rival: LADDER.flatMap((name) =>
    [
      [3, 4, 0],
      [3, 2, 4],
    ].map((hands) => ({ name, hands })),
  ),
  kept: [Array(40).fill(true)],
  prize: PRIZE_NAMES,
  entered: [[3], range(22)],
  title: [undefined, 'codeBreaker', 'miller'],
  difficulty: [2300],
  helped: BOTH,
  // The test of deductions measures thousands more.
  deduced: deduceAll(sightOf(startRound({ board: boardOf(BOARD), level: 1 }))).steps,
  // The test of guesses measures thousands more.
  few: [[0, 1]],
  comparison: [undefined, 1, 133, 199].map((score) => ({
    own: COUNTED,
    rival: score && { ...COUNTED, tile: 1, score },
  })),
  extra: [1, 14],
  needs: [0, 1, 5].map((numbers) => [0, 9].map((line) => ({ line, sum: 13, numbers }))),
  isNarrow: BOTH,
  many: [2, 11],
  row: [{ line: 0, sum: 13, numbers: 5 }],
  column: [{ line: 9, sum: 13, numbers: 5 }],
  progress: [{ clean: 999, tried: 1000 }],
  exercise: [0, 1],
  limit: BOTH.map((areThrees) => ({
    level: 8,
    tiles: [0, 1],
    areThrees,
    factors: [216, 3, 2, 2, 2],
    pays: 5184,
    bound: 3456,
  })),
  usesGrey: BOTH,
  wrongTiles: [[], [0], [0, 1], range(25)],
  stride: stridesOf(deduceAll(sightOf(startRound({ board: boardOf(BOARD), level: 1 }))).steps.slice(0, 8)),
  wouldBe: [{ toques: 2, famas: 2 }],
  least: [0],
  most: [50_000],
  lines: [range(10)],
  move: [0, 'cash-out'],
  step: [14],
  boards: [123_456],
  fault: MISTAKE_KINDS.flatMap((kind) =>
    [
      [33, 22],
      [100, 0],
    ].map((risks) => ({ kind, move: 0, better: 1, risks })),
  ),
  opensTop: BOTH,
  reviewed: [0, 'cash-out'].flatMap((best) =>
    BOTH.flatMap((flag) => BOTH.map((isOutdone) => ({ move: 0, best, reason: flag || null, isOutdone, proven: flag }))),
  ),
  verdict: ['won', 'lost'].flatMap((ending) =>
    [0, 12].flatMap((mistakes) => [0, 0.1, 1].map((survival) => ({ ending, mistakes, survival, misled: null }))),
  ),
  safer: [1],
  saferRisk: [0.155],
  isFirst: BOTH,
  stretch: [0, 3].flatMap((value) => BOTH.map((isWon) => ({ tile: 0, value, safe: 12, isWon }))),
  judged: [null, { clash: { index: 99 }, better: '01234' }].flatMap((mistake) =>
    BOTH.map((isOutdone) => ({ entry: { guess: '01234' }, master: { guess: '01234' }, isOutdone, mistake })),
  ),
  coachMode: COACH_MODES,
  count: [1000],
  done: [15],
  doubt: kinds('faceUp certain ruledOut nothingFits', { value: 0 }),
  ending: ['won', 'lost', 'cashedOut'],
  flipped: [0, 15],
  fortune: ['lucky', 'even', 'unlucky'],
  goal: GOALS,
  guess: CODE,
  reading: [
    ...kinds('tooFewRounds noHabit'),
    ...kinds('favourite stays switches cycle copies beatsLast nextHand', {
      length: 5,
      hand: 4,
      after: 'lost',
      times: 200,
      chances: 200,
    }),
  ],
  hinted: CODE,
  gameCodeProblem: kinds('codeCharacter codeLength codeMistyped', { character: '李', length: 300, lengths: [6, 12] }),

  level: [7],
  line: [0, 9],
  lost: [10],
  mark: [0],
  mode: MODES,
  name: ['W'.repeat(24)],
  notice: [
    ...kinds('settingsNewer settingsUnreadable editedElsewhere changedElsewhere movesInTrash'),
    ...kinds('keysNotPairs keyUnknown keyReserved settingUnknown', { key: 'W'.repeat(99) }),
    { kind: 'settingsDamaged', line: 999 },
    { kind: 'settingWrong', key: 'theme', choices: ['"dark"', '"light"', '"colourBlind"', '"none"'] },
    ...kinds('historyBehind historyAlone copied unclaimed', { games: 200, name: 'W'.repeat(10) }),
  ],
  oldName: ['W'.repeat(24)],
  on: BOTH,
  outcome: ['won', 'lost'],
  mistakes: [0, 12],
  positionProblem: kinds(
    'impossibleLine tilesBreakLine sumsDiffer voltorbsDiffer otherLevels tilesFitNothing neverDealt noBoard exploded cleared',
    { line: 9, clue: { sum: 19, voltorbs: 9 }, rows: 75, columns: 75, levels: [4, 5, 6, 7, 8] },
  ),
  problem: kinds(
    'empty notDigits length repeated notAnAnswer scoreTooHigh unclearLetters gameOver secretNeeded secretsChosen',
    {
      length: 300,
      digit: '1',
      wanted: 3,
      letters: 'W'.repeat(20),
    },
  ),
  proven: BOTH,
  reason: ['wonAtTop', 'streak', 'promoted', 'needsStreak', 'kept', 'fewFlips', 'leftTop'],
  refusal: [...DISK, { kind: 'inUse' }],
  remaining: [30_240],
  risk: [0, 0.333],
  roundRefusal: kinds('roundOver alreadyFaceUp nothingToMark', { tile: 0, line: 9 }),
  score: [{ toques: 2, famas: 2 }],
  secret: CODE,
  side: [0, 1],
  streak: [4],
  survival: [0.1, 1],
  tile: [0],
  tiles: [[0], range(25)],
  flips: [1, 25],
  tip: TIPS,
  total: [15],
  value: [1, 3],
  what: [...DISK, ...kinds('tooLarge notAFile notText inUse', { file: FILE, pid: 4_194_304, locks: FILE })],
  why: BOTH.flatMap((proven) =>
    ['level', 'streak'].flatMap((aim) =>
      kinds('cashOut safe firstCoin safest tellsMore sureOne counts holdBack', {
        tile: 0,
        safer: 1,
        last: 1,
        risk: 0.333,
        proven,
        protects: aim,
        toward: { aim, flips: 7, level: 7 },
      }),
    ),
  ),
  wanted: [3, 4, 5],
  attempt: [500],
  place: [null, 4],
  guest: [undefined, 'W'.repeat(24)],
  more: [0, 499],
  wrongAnswers: [[], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]],
  days: [0, 3650],
  friend: [undefined, LONG_CARD],
  lack: ['none', 'several'],
  gameName: ['Toque y Fama'],
  solved: BOTH,
  otherGame: [null, 'Toque y Fama'],
  own: [LONG_CARD],
  theirs: [LONG_CARD],
  whole: BOTH,
  won: [10],
};

const combinations = (lists) =>
  lists.reduce((all, list) => all.flatMap((some) => list.map((each) => [...some, each])), [[]]);

function samplesOf(parameter) {
  if (parameter.startsWith('{')) {
    const fields = parameter.match(/\w+/g);
    return combinations(fields.map(samplesOf)).map((values) =>
      Object.fromEntries(fields.map((field, at) => [field, values[at]])),
    );
  }
  if (!(parameter in SAMPLES)) throw new Error(`Add the widest values of "${parameter}" to message-samples.ts.`);
  return SAMPLES[parameter];
}

/** Every way of calling a saying with the samples that its English parameters' names call for. */
export function callsOf(name) {
  const parameters = /\(([^)]*)\)/.exec(String(CATALOGUES.en.say[name]))[1].match(/\{[^}]*\}|\w+/g) ?? [];
  return combinations(parameters.map(samplesOf));
}
