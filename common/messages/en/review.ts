import type { Clash } from '../../../engines/toque-fama/digits.ts';
import type { Verdict as GameVerdict } from '../../../engines/toque-fama/review.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import type { Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { MistakeKind } from '../../../engines/voltorb/coach/mistakes.ts';
import type { MoveReview, Verdict } from '../../../engines/voltorb/coach/review.ts';
import { ENGLISH } from '../formats.ts';
import { scored } from './toque.ts';

const { decimal, percent, cost } = ENGLISH;

export const review = {
  title: 'Review',
  move: (number: number, total: number) => `Move ${number} of ${total}`,
  played: 'You played',
  risk: 'Its risk',
  best: 'Best',
  cost: 'Cost',
  cashOut: 'cash out',
  mistakes: {
    deadLine: 'A dead line',
    safeMissed: 'A safe tile missed',
    freeFlips: 'Free flips left',
    needlessRisk: 'A needless risk',
    badCashOut: 'A bad cash-out',
  } satisfies Record<MistakeKind, string>,
  verdict: 'Verdict',
  skill: 'Skill',
  luck: 'Luck',
  notProven: 'Not all proven.',
  skillOf: ({ givenAway }: Verdict, goal: Goal) =>
    `Beside best play, your moves gave away ${givenAway > 0 ? cost(goal, givenAway) : 'nothing'}${goal === 'career' ? ' in the long run' : ''}.`,
  luckOf: ({ ending, survival, lastRisk }: Verdict) => {
    if (ending === 'lost') return `The flip that ended it had a risk of ${percent(lastRisk)}.`;
    return survival === 1
      ? 'None needed: every flip was safe.'
      : `Risks like yours all come off ${percent(survival)} of the time.`;
  },
  secretsBefore: 'Secrets left before',
  secretsAfter: 'Secrets left after',
  leavesOnAverage: 'Left on average by',
  yourGuess: (guess: string) => `your ${guess}`,
  mastersGuess: (guess: string) => `the master’s ${guess}`,
  guessSkill: (share: number) => `Your guesses were ${percent(share)} as informative as the master’s.`,
  guessLuck: (bits: number) =>
    `The answers narrowed the secrets ${decimal(2 ** Math.abs(bits))} times ${bits >= 0 ? 'more' : 'less'} than you could expect.`,
};

export const reviewSayings = {
  reviewing: (done: number, total: number) => `The coach is going over your moves: ${done} of ${total}.`,
  moveJudged: ({ move, risk, givenAway, best, proven }: MoveReview, goal: Goal) => {
    if (givenAway > 0)
      return `${best === 'cash-out' ? 'Cashing out' : tileName(best)} ${proven ? 'was' : 'seems'} better: this cost ${proven ? '' : 'about '}${cost(goal, givenAway)}${goal === 'career' ? ', counting later rounds' : ''}.`;
    if (risk === 0 && move !== 'cash-out') return 'A safe tile: no risk, and nothing given away.';
    return proven ? 'No move was better than this one.' : 'The coach found no better move.';
  },
  worstMove: (step: number, { move, givenAway, proven }: MoveReview, goal: Goal) =>
    `The worst was move ${step + 1}, ${move === 'cash-out' ? 'cashing out' : tileName(move)}: it cost ${proven ? '' : 'about '}${cost(goal, givenAway)}.`,
  roundJudged: ({ ending, playedWell, survival }: Verdict) =>
    ({
      won: playedWell
        ? survival < 0.5
          ? 'Well played, and luck did its part too.'
          : 'A win earned by skill.'
        : 'A win, but there were better moves.',
      lost: playedWell ? 'Bad luck: you played it well.' : 'Not just bad luck: there were better moves.',
      cashedOut: playedWell
        ? 'Well played, and cashed out in good time.'
        : 'You kept your coins, but there were better moves.',
    })[ending],
  guessFitted: (guess: string) => `${guess} contradicted no earlier answer, so it could have been the secret.`,
  guessRuledOut: (guess: string, { index, clue, wouldBe }: Clash) =>
    `${guess} could not be the secret: if it were, guess ${index + 1} (${clue.guess}) would have got ${scored(wouldBe)}, not ${clue.toques} and ${clue.famas}.`,
  gameJudged: ({ playedWell, fortune }: GameVerdict) =>
    `${playedWell ? 'Sharp guesses' : 'There were sharper guesses'}, and ${{ lucky: 'luck was with you', even: 'luck was even', unlucky: 'luck was against you' }[fortune]}.`,
};
