import type { Fault, Slip } from '../../../engines/course/board-task.ts';
import type { Lesson } from '../../../engines/course/lessons.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import type { BestMove } from '../../../engines/voltorb/coach/advice.ts';
import { ENGLISH } from '../formats.ts';
import { lineName } from './voltorb.ts';

const LESSON_TEXTS: Record<Lesson, { readonly name: string; readonly about: string; readonly text: string }> = {
  safeLines: {
    name: 'Hints and safe lines',
    about: 'Read the board, and start safely',
    text: 'Flip every 2 and 3, and no Voltorb. Each line has a hint: Σ is the sum of its numbers, and (O) counts its Voltorbs. Always start with a line that has (O)×0.',
  },
  marks: {
    name: 'Marks',
    about: 'Write down what you know',
    text: 'The keys O, 1, 2 and 3 note on a tile what it may hide. When a line’s other tiles are all numbers, what is left must be its Voltorbs.',
  },
  deadLines: {
    name: 'Dead lines',
    about: 'Leave what can’t pay',
    text: 'Count each hidden number as a 1. If that already makes the sum, the line hides no 2 or 3: it is dead. Mark it with r for a row or v for a column, and leave it.',
  },
  noThrees: {
    name: 'No 3s',
    about: 'One point to spare',
    text: 'Count each hidden number as a 1. If the sum is just one more than that, the line hides one 2 and no 3. Fewer places for a 3 help the lines that cross it.',
  },
  crossing: {
    name: 'Crossing two lines',
    about: 'Find a safe tile with Voltorbs about',
    text: 'Your marks say which tiles can still pay. When a line can’t make its sum without one of them, that tile is a 2 or 3, and so it is safe.',
  },
  bestGuess: {
    name: 'The best guess',
    about: 'When nothing is safe',
    text: 'Sometimes no line tells more. Skip the tiles that can’t pay, and take one where the row and the column both have few Voltorbs left to find.',
  },
  keepLevel: {
    name: 'Keeping your level',
    about: 'When a 1 is worth a risk',
    text: 'Lose with fewer flips than your level, and you drop to that count. One flip short, take the safest tile of all, even one that can’t pay.',
  },
  cashOut: {
    name: 'Cashing out',
    about: 'The streak, and level 8',
    text: 'Five rounds in a row with 8 flips and no Voltorb open level 8. With four made, cash out (c). With none, a good risk pays more.',
  },
  digits: {
    name: 'Digits in and out',
    about: 'Toque y Fama: compare two guesses',
    text: 'Toques plus Famas count your digits that are in the secret. Change one digit: if that count rises, the new one is in and the old one out. If it falls, the other way round.',
  },
  places: {
    name: 'Places',
    about: 'Toque y Fama: pin a digit down',
    text: 'Change one digit and watch the Famas. One more means that the new digit is in its place. One fewer means that the old one was.',
  },
};

export const course = {
  title: 'Learn',
  lessons: LESSON_TEXTS,
  drill: 'Drill',
  drilled: (clean: number, tried: number) => `${ENGLISH.number(clean)} of ${ENGLISH.number(tried)} at first try`,
  notice: 'Start with a line that has no Voltorbs: (O)×0.',
  stuck: 'Stuck? i gives a hint, and w says what is known of a tile.',
};

const FAULTS: Record<Fault, string> = {
  shouldCashOut: 'risks more than it can win. Cashing out keeps it all',
  cannotPay: 'can’t be a 2 or 3, so its risk buys nothing',
  safeOneLeft: 'is a risk, and a safe tile is still left',
  riskier: 'is riskier than another tile that does as much',
  leadsNowhere: 'leaves worse risks for later than another tile does',
};

export const courseSayings = {
  offerCourse: () => 'New to these games? Press l for lessons of a minute or two.',
  chooseLesson: () => 'Each lesson takes a minute or two, and then has an endless drill.',
  lessonTask: (lesson: Lesson, tile: number) =>
    ({
      safeLines: 'Find the line with no Voltorbs, and flip all of its tiles.',
      marks: 'Find where a Voltorb must be, and mark it with O alone.',
      deadLines: 'Find a dead line that is not marked yet, and mark it as O or 1.',
      noThrees: `Mark ${tileName(tile)} with everything that it can hide.`,
      crossing: 'One tile can be proven safe. Flip it.',
      bestGuess: 'Nothing is safe. Flip the best guess.',
      keepLevel: 'One more flip keeps your level. Which is the safest?',
      cashOut: 'Cash out with c, or flip the best tile?',
      digits: 'Note a digit that must be in (✓) or out (✗), then press Enter.',
      places: 'Go to a place with ↑ ↓, note the digit that is there (✓), then press Enter.',
    })[lesson],
  slip: (slip: Slip) => {
    switch (slip.kind) {
      case 'notProven':
        return `Taken back: nothing proves that ${tileName(slip.tile)} is safe. Look at ${lineName(slip.line)}.`;
      case 'ruledOut':
        return `Taken back: ${tileName(slip.tile)} can’t be ${slip.mark === 0 ? 'a Voltorb' : `a ${slip.mark}`}. Press i to see why.`;
      case 'noCashOut':
        return 'Taken back: there is no need to stop while a line has more to tell.';
      case 'worse':
        return slip.move === 'cash-out'
          ? 'Taken back: a flip can win more here than it puts at risk.'
          : `Taken back: ${tileName(slip.move)} ${FAULTS[slip.fault]}.`;
    }
  },
  oddsShown: () => '% is a tile’s risk of a Voltorb; those with + may be a 2 or 3.',
  bestIs: (best: BestMove) =>
    best === 'cash-out' ? 'The best move is to cash out, with c.' : `The best move is ${tileName(best)}.`,
  solvedExercise: () => 'Right! Press n for the next.',
  lessonDone: () => 'Lesson done! n goes on to the next one, and p drills this one.',
  nothingNoted: () => 'What is asked for is not noted yet. Compare the two guesses, or press i.',
};
