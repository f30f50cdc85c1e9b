import type { Praise, Slip } from '../../../engines/course/board-task.ts';
import type { Lesson, LessonProgress } from '../../../engines/course/lessons.ts';
import type { Digits } from '../../../engines/toque/digits.ts';
import type { Fact } from '../../../engines/toque/facts.ts';
import { linesOf, SIDE, tileName, type Value, VOLTORB } from '../../../engines/voltorb/board.ts';
import type { Fault } from '../../../engines/voltorb/coach/mistakes.ts';
import type { Deduction } from '../../../engines/voltorb/deduction/steps.ts';
import type { Need } from '../../../engines/voltorb/sight.ts';
import { type Chosen, chosenCase, worseCase } from '../course-cases.ts';
import { capitalised, ENGLISH } from '../formats.ts';
import { aValue, deductionSayings } from './deductions.ts';
import { coins, lineName } from './voltorb.ts';

const LESSON_TEXTS: Record<
  Lesson,
  { readonly name: string; readonly about: string; readonly texts: readonly string[] }
> = {
  basics: {
    name: 'How to play',
    about: 'Tiles, coins and Voltorbs',
    texts: [
      'Each tile hides a 1, a 2, a 3 or a Voltorb. The first number that you flip is your coins, and each later one multiplies them.',
      'A Voltorb, drawn (O), ends the round and takes its coins. Here it costs you nothing, so see it happen once.',
      'You win by finding every 2 and 3. The clue at the end of a row or column turns grey when that line hides no more of them.',
    ],
  },
  safeLines: {
    name: 'Clues and safe lines',
    about: 'Read the board, and start safely',
    texts: [
      'Each row and column ends in a clue. Σ is the sum of its numbers, and (O) counts its Voltorbs. A line with (O)×0 is safe.',
      'Read the clues under the columns too: a safe line can run either way.',
      'Start every round like this: safe lines give coins at no risk. This time, find it yourself.',
    ],
  },
  marks: {
    name: 'Marks',
    about: 'Write down what you know',
    texts: [
      'The keys O, 1, 2 and 3 note what a tile may hide. If a line has as many hidden tiles as Voltorbs, they are all Voltorbs.',
      'Count a line’s hidden tiles, and compare with its (O). A mark is only a note: it flips nothing.',
      'A marked Voltorb is one that you won’t flip by mistake. This time, find one yourself.',
    ],
  },
  deadLines: {
    name: 'Dead lines',
    about: 'Skip lines with no 2 or 3',
    texts: [
      'Three hidden numbers that add up to 3 are 1+1+1. Such a line is dead: it hides no 2 or 3. Here its clue won’t turn grey.',
      'Take the flipped numbers off the sum first. Five tiles less the Voltorbs is how many numbers a line has.',
      'A dead line’s tiles are 1s or Voltorbs, so they are marked O 1. Any dead line will do.',
    ],
  },
  noThrees: {
    name: 'No 3s',
    about: 'One point to spare',
    texts: [
      'Three hidden numbers that add up to 4 can only be 1+1+2. With just one point to spare, a line hides one 2 and no 3.',
      'A 3 needs two points to spare. With only one, a tile can still be a Voltorb, a 1 or a 2.',
      'Fewer places for a 3 help the lines that cross this one. Check the tile’s row and its column.',
    ],
  },
  crossing: {
    name: 'Crossing two lines',
    about: 'Find a safe tile among Voltorbs',
    texts: [
      'A tile pays if it is a 2 or 3, so one marked O 1 can’t. If a line still needs a 2 or 3 and only one tile can be it, that tile is safe.',
      'Look for a line that still needs a 2 or 3, and has most of its tiles marked O 1.',
      'Dead lines narrow down the lines that cross them. This time, find the place yourself.',
    ],
  },
  bestGuess: {
    name: 'Counting the ways',
    about: 'How to guess when nothing is safe',
    texts: [
      'Trigal draws each way to fill a tile’s row and column, red where the tile is a Voltorb. Visit the other tiles marked 3, and flip the safest.',
      'Many ways go in groups: ×3 is three ways, which differ only at the dots. Visit each tile that may pay, and flip the one with the shortest bar.',
      'An opening has too many ways to count. Look for a row and a column with few Voltorbs and a high sum, and flip where they cross.',
    ],
  },
  keepLevel: {
    name: 'Safe 1s first',
    about: 'Keep your level and your streak',
    texts: [
      'Lose with fewer flips than your level, and you drop to that count. A 1 is a flip too, so take every safe 1 before a risk.',
      'Safe 1s hide in dead lines. Once you have found a line’s Voltorbs, the rest of it is safe.',
      'A round adds to your streak only with 8 flips. So flip the safe 1s before the last 2 or 3.',
    ],
  },
  cashOut: {
    name: 'When to cash out',
    about: 'Only when it opens level 8',
    texts: [
      'The streak counts rounds in a row with 8 flips and no Voltorb. From level 5, the fifth opens level 8, where boards pay thousands.',
      'Cash out only if it opens level 8: a streak of 4, level 5 or more, and 8 flips. At other times, counting the ways earns more.',
      'Look at the level, the flips and the streak before you choose.',
    ],
  },
  levelLimits: {
    name: 'What a level pays',
    about: 'Its limits show where the 3s are',
    texts: [
      'The clues can’t tell two 2s from a 3 and a 1: both add up to 4. But the 2s pay 4, and the 3 only 3. So what a level pays shows its 3s.',
      'Say you have 8 coins, and the sums lack 3 points. Three 2s would make 8×2×2×2 = 64. If the level pays up to 48, a 3 is hidden.',
      'Say the board would pay 18 with one more 3, and the level pays from 24. Then no 3 is left. See what the lines show.',
    ],
  },
  wholeBoard: {
    name: 'A whole board',
    about: 'With a guide, and then for real',
    texts: [
      'The guide marks what the lines show, and gives the reason for a safe tile. {key, why} explains the tile under the cursor.',
    ],
  },
  counting: {
    name: 'Counting digits',
    about: 'Toque y Fama: what 12345 says of 67890',
    texts: [
      '1 Toque and 1 Fama mean that two digits of the guess are in the secret. If the notepad already has those two, its other three are out.',
      'Now the notepad has digits that are out. Say that three digits of a guess are in, and two are out. Then the three that are left are in.',
      'If two digits of 12345 are in, then the other three are in 67890, so playing 67890 tells little. Count that way here, without it.',
    ],
  },
  digits: {
    name: 'Digits in and out',
    about: 'Toque y Fama: compare two guesses',
    texts: [
      'Toques plus Famas count your digits that are in the secret. Change one digit: if that count rises, the new one is in and the old one out. If it falls, the other way round.',
      'Find the digit that changed, and add up each guess’s Toques and Famas. Press a digit again to change its note.',
      'Now two digits changed. If the total moves by two, both of one guess are in, and both of the other are out.',
    ],
  },
  places: {
    name: 'Places',
    about: 'Toque y Fama: pin a digit down',
    texts: [
      'Change one digit and watch the Famas. One more means that the new digit is in its place. One fewer means that the old one was.',
      'A digit that is out can’t be a Fama. If just as many are left as the guess has Famas, they are in their places.',
      'This guess has no Toques. So a digit of it that is in must be a Fama.',
    ],
  },
  supposing: {
    name: 'Supposing',
    about: 'Toque y Fama: when counting stops',
    texts: [
      'When no count tells more, suppose that a digit is in, and count again. If an answer doesn’t fit, the digit is out. {Press, hint} to follow it a step at a time.',
      'Start with a guess that has the digit. What would be out then? Do the other answers still fit?',
      'Suppose, count, and look for the answer that doesn’t fit.',
    ],
  },
};

export const course = {
  title: 'Learn',
  lessons: LESSON_TEXTS,
  guide: 'Guide',
  pays: 'Boards pay',
  drilled: ({ clean, tried }: LessonProgress) =>
    `Puzzles solved at the first try: ${ENGLISH.number(clean)} of ${ENGLISH.number(tried)}`,
  notice: 'Start with a line that has no Voltorbs: (O)×0.',
  stuck: 'Stuck? {key, hint} gives a hint, and {key, why} says what is known of a tile.',
};

function worse(fault: Fault): string {
  const why = worseCase(fault);
  switch (why.kind) {
    case 'stoppedEarly':
      return 'playing on earns more. Cash out only from level 5, with 8 flips and a streak of 4';
    case 'missedCashOut':
      return 'this round completes your streak, unless a Voltorb ends it';
    case 'cannotPay':
      return `${tileName(why.tile)} can’t be a 2 or 3`;
    case 'isVoltorb':
      return `${tileName(why.tile)} must be a Voltorb`;
    case 'countsHigher':
      return `another tile is a Voltorb in a smaller share of its ways than ${tileName(why.tile)}`;
    case 'safeMissed':
      return `${tileName(why.tile)} may be a Voltorb, and another tile is safe`;
  }
}

function merit(chosen: Chosen): string {
  return {
    safe: 'was safe',
    lowest: 'was the best guess',
    asGood: `was about as good as ${tileName(chosen.best ?? chosen.tile)}, the best guess`,
  }[chosenCase(chosen)];
}

function tallied({ line, sum, numbers }: Need): string {
  if (numbers === 0) return `${lineName(line)} has only Voltorbs left, so it is dead`;
  const hidden = numbers === 1 ? 'one hidden number' : `${numbers} hidden numbers`;
  const so = sum > numbers ? 'so it still hides a 2 or 3' : 'which leaves no room for a 2 or 3: it is dead';
  return `${lineName(line)} needs ${sum} more from ${hidden}, ${so}`;
}

export const courseSayings = {
  lessonScore: (progress: LessonProgress) => `${course.drilled(progress)}.`,
  offerCourse: () => 'New to these games? {Press, course} for lessons of a minute or two.',
  chooseLesson: () => 'Each lesson takes a minute or two, and has puzzles to drill it.',
  lessonOnWays: (exercise: number) => LESSON_TEXTS.bestGuess.texts[exercise],
  lessonTask: (lesson: Lesson, tile: number) =>
    ({
      basics: 'One is left, where the row and the column are not grey. Flip it.',
      safeLines: 'Flip all the tiles of the line with no Voltorbs.',
      marks: 'Go to a tile that must be a Voltorb, and {press, mark}.',
      deadLines: 'Go to a dead line. {Press, markRow} if it is a row, or {key, markColumn} if it is a column.',
      noThrees: `Mark ${tileName(tile)} with everything that it can hide.`,
      crossing: 'Flip a tile that can be proven safe.',
      wholeBoard: 'Flip only safe tiles, until every 2 and 3 is found.',
      bestGuess: 'Nothing is safe. Flip the best guess. {key, why} draws a tile’s ways.',
      keepLevel: 'Flip a tile that must be a 1.',
      cashOut: 'Nothing is safe. Cash out with {key, cashOut}, or flip the best guess?',
      levelLimits: 'No line proves a tile safe, but what the level pays does. Flip it.',
      counting: 'Note one more digit as out (press it once) or in (twice), then {press, check}.',
      supposing: `Suppose that the ${tile} is in. Note what that shows, then {press, check}.`,
      digits: 'Note a digit that must be in (✓) or out (✗), then {press, check}.',
      places: 'Find a digit’s place. Go there with {keys, noteRow}, press it twice, then {press, check}.',
    })[lesson],
  slip: (slip: Slip) => {
    switch (slip.kind) {
      case 'notFramed':
        return `Taken back: ${tileName(slip.tile)} is outside the frame. {keys, move} move the cursor.`;
      case 'greyLine':
        return `Taken back: ${tileName(slip.tile)} is in ${lineName(slip.line)}, whose grey clue means no more 2s or 3s.`;
      case 'notSafeLine':
        return `Taken back: ${linesOf(slip.tile).map(lineName).join(' and ')} both have Voltorbs. Look for (O)×0.`;
      case 'notVoltorb':
        return `Taken back: no line shows that ${tileName(slip.tile)} must be a Voltorb.`;
      case 'notDead':
        return `Taken back: ${linesOf(slip.tile).map(lineName).join(' and ')} both still hide a 2 or 3.`;
      case 'otherTile':
        return `Taken back: the tile to mark is ${tileName(slip.tile)}.`;
      case 'liveLine':
        return `Taken back: ${tallied(slip)}.`;
      case 'noFlip':
        return 'Taken back: {key, flip} flips a tile, and this exercise asks for a mark.';
      case 'notProven':
        return `Taken back: no line proves that ${tileName(slip.tile)} is safe. Look at ${lineName(slip.line)}.`;
      case 'ruledOut':
        return `Taken back: ${tileName(slip.tile)} can’t be ${aValue(slip.mark)}. {key, why} says why.`;
      case 'noCashOut':
        return 'Taken back: there is no need to stop while a line has more to tell.';
      case 'worse':
        return `A miss, taken back: ${worse(slip.fault)}. {Press, hint} to see how to choose.`;
    }
  },
  praise: (praise: Praise) => {
    switch (praise.kind) {
      case 'multiplied':
        return `That makes ${coins(praise.coins)}: a 2 doubles them, a 3 triples them, and a 1 adds nothing.`;
      case 'exploded':
        return `A Voltorb! The round is lost, and its ${coins(praise.coins)} with it. Coins from earlier rounds are safe.`;
      case 'cleared':
        return `That was the last 2 or 3, so the board is cleared. In a real round you would keep its ${coins(praise.coins)} and go up a level.`;
      case 'cashedOut':
        return `Cashing out keeps ${coins(praise.coins)}${praise.opensTop ? ', completes the streak and opens level 8' : ', and no flip is clearly worth more'}.`;
      case 'chosen': {
        const { tile, value } = praise;
        const luck = value === VOLTORB ? 'It hid a Voltorb: bad luck, but a good choice.' : `It hid a ${value}.`;
        return `${tileName(tile)} ${merit(praise)}. ${luck}`;
      }
    }
  },
  lastOfSteps: (deduced: Deduction) => `Last step: ${deductionSayings.deduction(deduced)}`,
  lineTally: (lineTally: Need) => `${capitalised(tallied(lineTally))}.`,
  besideThePoint: (line: number) => `Yes, ${lineName(line)} is dead, but this exercise asks for another mark.`,
  flipFramed: (tiles: readonly number[]): string =>
    `Move with {keys, move}, and flip ${tiles.length === 1 ? 'the framed tile' : 'each framed tile'} with {key, flip}.`,
  numberFlipped: (tile: number, mark: Value, amount: number) =>
    `${tileName(tile)} is a ${mark}, so you have ${coins(amount)}. Flip the rest of the row.`,
  keepMarking: (tile: number) => `${tileName(tile)} can hide more than that. Add the other marks.`,
  lookAtLine: (line: number) => `Look at ${lineName(line)}. {Press, hint} for more.`,
  flipNow: (tile: number) => `Go to ${tileName(tile)}, and {press, flip}.`,
  markVoltorbNow: (tile: number) => `Go to ${tileName(tile)}, and {press, mark}.`,
  markNoThreeNow: (tile: number) => `${tileName(tile)} needs the marks O, 1 and 2.`,
  markLineNow: (line: number) =>
    `Go to ${lineName(line)}, and ${line < SIDE ? '{press, markRow}' : '{press, markColumn}'}.`,
  noteHolds: () => 'Every secret that fits the answers agrees with your note.',
  cashOutNow: () => 'You have the level, the streak and the flips, so {press, cashOut}.',
  askCashOutAsAnswer: () => 'Cash out, as your answer?',
  findBestGuess: () => 'Nothing is safe. Flip the best guess.',
  findSecret: () => 'Type a guess that fits every answer.',
  couldBeSecret: (secret: Digits) => `${secret} fits every answer.`,
  puzzleSolved: (lesson: Lesson, difficulty: number, helped: boolean) =>
    `${helped ? 'A miss, so it will come back.' : 'Right!'} ${LESSON_TEXTS[lesson].name}, difficulty ${difficulty}. {Press, solution} for the steps, or {key, nextExercise} for another.`,
  solvedExercise: () => 'Right! {Press, nextExercise} to go on.',
  lessonDone: () => 'Lesson done! {Press, nextExercise} for the next one, or {key, drill} to practise this one.',
  lastLessonDone: () =>
    'Lesson done! {Press, nextExercise} for the list of lessons, or {key, drill} to practise this one.',
  courseDone: () => 'You are ready! {Press, nextExercise} for a real round, where the coins count.',
  nothingNoted: (aboutPlace: boolean): string =>
    aboutPlace
      ? 'No new digit has a ✓ in a place yet. Pick the place with {keys, noteRow}, or {press, hint}.'
      : 'No new digit is noted as in or out yet, on the top row. {key, hint} gives a hint.',
  noteIsGiven: () => 'That square is given, and can’t be changed. Work out another from it.',
  onePressShort: (fact: Fact) => `One press notes ✗ there. Press ${fact.digit} again for ✓, and then {key, check}.`,
};
