import type { Clash } from '../../../engines/toque-fama/digits.ts';
import type { GuessCost } from '../../../engines/toque-fama/guess-cost.ts';
import type { Verdict as GameVerdict } from '../../../engines/toque-fama/review.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import { type CostParts, type Share, sharesOf } from '../../../engines/voltorb/coach/cost.ts';
import type { Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { MistakeKind } from '../../../engines/voltorb/coach/mistakes.ts';
import type { MoveReview, Verdict } from '../../../engines/voltorb/coach/review.ts';
import type { Comparison, Shelter, TileRisk } from '../../../engines/voltorb/coach/safer.ts';
import { riskText } from '../../wording/odds.ts';
import { capitalised, ENGLISH } from '../formats.ts';
import { scored } from './toque.ts';
import { lineName } from './voltorb.ts';

const { counted, listed, percent, cost, partOfCost } = ENGLISH;

/** An average of guesses: a tenth of one is a large difference. */
const guesses = (average: number): string => average.toFixed(2);

const STAKES = { round: 'in this round', level: 'for the level', streak: 'for the streak' };
const CHANCES = { win: 'to clear the board', keep: 'to keep the level', streak: 'to add to the streak' };

/** `141 coins on average: 121 for the level and 20 in this round` */
function coinsLost(goal: Goal, givenAway: number, parts: CostParts | null, proven: boolean): string {
  const total = `${proven ? '' : 'about '}${cost(givenAway)} coins on average`;
  if (goal !== 'career') return `${total} in this round`;
  if (!parts) return `${total}, counting the level and the streak`;
  const shares = sharesOf(givenAway, parts);
  if (shares.length === 1) return `${total}, all ${STAKES[shares[0].stake]}`;
  const named = (some: readonly Share[], verb = ''): string =>
    listed(some.map(({ stake, coins }) => `${partOfCost(Math.abs(coins))} ${verb}${STAKES[stake]}`));
  const gains = shares.filter(({ coins }) => coins < 0);
  return `${total}: ${named(shares.filter(({ coins }) => coins >= 0))}${gains.length > 0 ? `, less ${named(gains, 'won ')}` : ''}`;
}

const crowdsOf = ({ crowds }: TileRisk): string =>
  listed(crowds.map(({ voltorbs, hidden }) => `${voltorbs}\u00a0of\u00a0${hidden}`));

export const review = {
  title: 'Review',
  move: (number: number, total: number) => `Move ${number} of ${total}`,
  played: 'You played',
  risk: 'Its risk',
  best: 'Best',
  cost: 'Cost',
  inCoins: (amount: string) => `${amount} coins`,
  cashOut: 'cash out',
  mistakes: {
    deadLine: 'A dead line',
    safeMissed: 'A safe tile was left',
    freeFlips: 'Safe 1s were left',
    needlessRisk: 'A needless risk',
    badCashOut: 'A bad cash-out',
  } satisfies Record<MistakeKind, string>,
  verdict: 'Verdict',
  skill: 'Skill',
  luck: 'Luck',
  notProven: 'As far as the coach could see.',
  clearedEarly: 'A board cleared in under 8 flips ends the streak.',
  skillOf: ({ mistakes, givenAway, parts, proven }: Verdict, goal: Goal) => {
    if (mistakes === 0) return 'No mistakes.';
    const made = counted(mistakes, 'mistake', 'mistakes');
    return goal === 'career' || goal === 'coins'
      ? `${made} cost ${coinsLost(goal, givenAway, parts, proven)}.`
      : `${made}.`;
  },
  luckOf: ({ ending, survival, lastRisk }: Verdict) => {
    if (ending === 'lost') return `The flip that ended it had a risk of ${percent(lastRisk)}.`;
    return survival === 1
      ? 'None needed: every flip was safe.'
      : `Your chance of hitting no Voltorb was ${percent(survival)}.`;
  },
  secretsBefore: 'Secrets left before',
  secretsAfter: 'Secrets left after',
  leavesOnAverage: 'Left on average by',
  yourGuess: (guess: string) => `your ${guess}`,
  mastersGuess: (guess: string) => `the master’s ${guess}`,
  guessesToFinish: 'Guesses to finish, on average,',
  withYours: (guess: string) => `with your ${guess}`,
  withBest: (guess: string) => `with the best, ${guess}`,
  extraGuesses: 'Difference',
  guesses,
  guessesCost: ({ priced, extra }: GameVerdict, made: number) => {
    const which = priced === made ? 'Your guesses' : priced === 1 ? 'Your last guess' : `Your last ${priced} guesses`;
    return extra === 0
      ? `${which} could not have been better.`
      : `${which} made the game ${guesses(extra)} guesses longer on average.`;
  },
  guessSkill: (share: number) => `Your guesses were ${percent(share)} as informative as the master’s.`,
  tooFewGuesses: 'Too few guesses to tell.',
  guessLuck: ({ luck, fortune }: GameVerdict) =>
    fortune === 'even'
      ? 'The answers ruled out about as many secrets as usual.'
      : `The answers ruled out ${luck >= 0 ? 'more' : 'fewer'} secrets than usual.`,
};

export const reviewSayings = {
  reviewing: (done: number, total: number) => `The coach is going over your moves: ${done} of ${total}.`,
  moveJudged: ({ move, risk, givenAway, parts, best, proven }: MoveReview, goal: Goal, chanceBefore: number) => {
    if (givenAway > 0) {
      const better = `${best === 'cash-out' ? 'Cashing out' : tileName(best)} ${proven ? 'was' : 'seems'} better`;
      return goal === 'career' || goal === 'coins'
        ? `${better}. This cost ${coinsLost(goal, givenAway, parts, proven)}.`
        : `${better}. Your chance ${CHANCES[goal]} fell from ${percent(chanceBefore, Math.ceil)} to ${percent(chanceBefore - givenAway, Math.floor)}.`;
    }
    if (risk === 0 && move !== 'cash-out') return 'A safe tile: no risk, and nothing lost.';
    return proven ? 'No move was better than this one.' : 'The coach found no better move.';
  },
  worstMove: (step: number, move: MoveReview['move']) =>
    `The worst was move ${step + 1}, ${move === 'cash-out' ? 'cashing out' : tileName(move)}. {Press, nextMistake} to go through the mistakes.`,
  safer: (comparison: Comparison) => {
    const { safer, riskier, countShowsIt } = comparison;
    const [one, other] = [tileName(safer.tile), tileName(riskier.tile)];
    const claim = `${one} is safer than ${other}: ${riskText(safer.risk)} risk against ${riskText(riskier.risk)}.`;
    if (safer.risk === 0) return claim;
    return countShowsIt
      ? `${claim} In its row and column, ${crowdsOf(safer)} hidden tiles are Voltorbs; in ${other}’s, ${crowdsOf(riskier)}.`
      : `${claim} Counting the Voltorbs of their rows and columns doesn’t show it: it takes the other clues too.`;
  },
  sheltered: (shelter: Shelter) =>
    shelter.kind === 'likelyPays'
      ? `${capitalised(lineName(shelter.line))} still hides a 2 or 3, and the lines that cross it make ${tileName(shelter.tile)} the likeliest place (${riskText(shelter.chance)}). A 2 or 3 is no Voltorb.`
      : `${capitalised(lineName(shelter.line))} has ${counted(shelter.suspects.length, 'Voltorb', 'Voltorbs')}, and the lines that cross it point to ${listed(shelter.suspects.map(({ tile, risk }) => `${tileName(tile)} (${riskText(risk)})`))} rather than to ${tileName(shelter.tile)}.`,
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
  guessRuledOut: (guess: string, { index, entry, wouldBe }: Clash) =>
    `${guess} could not be the secret: if it were, guess ${index + 1} (${entry.guess}) would have got ${scored(wouldBe)}. It got ${scored(entry)}.`,
  guessWasWeak: (share: number) => `A weak guess: it tells ${percent(share)} of what the master’s does.`,
  guessCostMuch: ({ extra, bestGuess }: GuessCost) =>
    `A weak guess: it takes ${guesses(extra)} more guesses than ${bestGuess}, on average.`,
  guessCostLittle: ({ extra, bestGuess }: GuessCost) =>
    extra === 0 ? 'No guess finds the secret sooner, on average.' : `Nearly as good as the best guess, ${bestGuess}.`,
  guessCostsMore: ({ extra, bestGuess }: GuessCost) =>
    `That takes ${guesses(extra)} more guesses than ${bestGuess}, on average. Try another.`,
  weakGuesses: (count: number) =>
    `${counted(count, 'guess was', 'guesses were')} weak. {Press, nextMistake} to go to ${count === 1 ? 'it' : 'each'}.`,
  gameTooShort: () => 'This game was too short for a verdict.',
  gameJudged: ({ playedWell, fortune }: GameVerdict) =>
    `${playedWell ? 'Good guesses' : 'There were better guesses'}, and ${{ lucky: 'luck was with you', even: 'your luck was average', unlucky: 'luck was against you' }[fortune]}.`,
};
