import type { Verdict as GameVerdict } from '../../../engines/toque-fama/review.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import type { Advice } from '../../../engines/voltorb/coach/advice.ts';
import type { FlipReview, Verdict } from '../../../engines/voltorb/coach/review.ts';
import { ENGLISH } from '../formats.ts';
import { coach } from './coach.ts';
import { coins } from './voltorb.ts';

const { decimal, percent, points } = ENGLISH;

export const review = {
  title: 'Review',
  move: (number: number, total: number) => `Move ${number} of ${total}`,
  played: 'You flipped',
  risk: 'Its risk',
  best: 'Best tile',
  chance: 'Win chance',
  givenAway: 'Given away',
  points: (chance: number) => `${points(chance)} pt`,
  verdict: 'Verdict',
  skill: 'Skill',
  luck: 'Luck',
  notProven: 'Not all proven.',
  skillOf: ({ startChance, givenAway, proven }: Verdict) =>
    `Best play wins ${proven ? percent(startChance) : `at least ${percent(startChance, Math.floor)}`} of the time. Your flips gave away ${givenAway > 0 ? `${points(givenAway)} points` : 'nothing'}.`,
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
  flipJudged: ({ risk, givenAway, best, proven }: FlipReview) => {
    if (risk === 0) return 'A safe tile: no risk, and nothing given away.';
    if (givenAway === 0) return proven ? 'No flip was better than this one.' : 'The coach found no better flip.';
    return `${tileName(best)} was better: this gave away ${proven ? '' : 'about '}${points(givenAway)} points of win chance.`;
  },
  roundJudged: ({ ending, playedWell, survival }: Verdict) =>
    ({
      won: playedWell
        ? survival < 0.5
          ? 'Well played, and luck did its part too.'
          : 'A win earned by skill.'
        : 'A lucky win: there were better flips.',
      lost: playedWell ? 'Bad luck: you played it well.' : 'Not just bad luck: there were better flips.',
      cashedOut: playedWell ? 'Your flips were well chosen.' : 'Luck kept you in: there were better flips.',
    })[ending],
  guessFitted: (guess: string) => `${guess} contradicted no earlier answer, so it could have been the secret.`,
  guessRuledOut: (guess: string, attempt: number) =>
    `${guess} contradicted answer ${attempt}, so it could not be the secret.`,
  gameJudged: ({ playedWell, fortune }: GameVerdict) =>
    `${playedWell ? 'Sharp guesses' : 'There were sharper guesses'}, and ${{ lucky: 'luck was with you', even: 'luck was even', unlucky: 'luck was against you' }[fortune]}.`,
  cashOutJudged: (amount: number, advice: Advice) =>
    advice.best === 'cash-out'
      ? `Cashing out was the best move${advice.proven ? '' : ' found'} for coins.`
      : `You took ${coins(amount)}; playing on was worth ${coach.value('coins', advice)} on average.`,
};
