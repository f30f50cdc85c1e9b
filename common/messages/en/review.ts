import type { Clash, LogEntry } from '../../../engines/toque/digits.ts';
import type { Verdict as GameVerdict, GuessReview } from '../../../engines/toque/review.ts';
import { tileName, VOLTORB } from '../../../engines/voltorb/board.ts';
import type { BestMove } from '../../../engines/voltorb/coach/advice.ts';
import { GOAL_RULES, type Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { Fault, MistakeKind } from '../../../engines/voltorb/coach/mistakes.ts';
import type { MoveReview, Stretch, Verdict } from '../../../engines/voltorb/coach/review.ts';
import { riskText } from '../../wording/odds.ts';
import { ENGLISH } from '../formats.ts';
import { aValue } from './deductions.ts';
import { scored } from './toque.ts';

const { counted, cost: coins } = ENGLISH;
const nameOf = (move: BestMove): string => (move === 'cash-out' ? 'cashing out' : tileName(move));
const mistakesMade = (mistakes: number): string =>
  mistakes > 0 ? counted(mistakes, 'mistake', 'mistakes') : 'No mistakes';

export const review = {
  title: 'Review',
  move: (number: number, total: number) => `Move ${number} of ${total}`,
  played: 'You played',
  better: 'Better',
  best: 'The coach',
  cashOut: 'cash out',
  mistakes: {
    deadLine: 'A dead line',
    safeMissed: 'A safe tile was left',
    freeFlips: 'A safe 1 was left',
    wonEarly: 'Too few flips',
    riskier: 'A riskier guess',
    badCashOut: 'Stopped too soon',
    missedCashOut: 'Time to cash out',
  } satisfies Record<MistakeKind, string>,
  verdict: 'Verdict',
  skill: 'Skill',
  luck: 'Luck',
  mistakesMade,
  skillOf: ({ mistakes, cost }: Verdict, goal: Goal) =>
    mistakes > 0 && GOAL_RULES[goal].unit === 'coins'
      ? `${mistakesMade(mistakes)} cost about ${coins(cost)} coin${cost < 1.5 ? '' : 's'}${goal === 'career' ? ', counting later rounds' : ''}.`
      : `${mistakesMade(mistakes)}.`,
  luckOf: ({ ending, survival, lastRisk }: Verdict) => {
    if (ending === 'lost') return `The flip that ended it had a risk of ${riskText(lastRisk)}.`;
    return survival === 1
      ? 'None needed: you took no risk.'
      : `Your chance of hitting no Voltorb was ${riskText(survival)}.`;
  },
  secretsBefore: 'Secrets that fitted before',
  secretsAfter: 'Secrets that fitted after',
  leavesOnAverage: 'How many usually still fit',
  yourGuess: (guess: string) => `after your ${guess}`,
  otherGuess: (guess: string, isMasters: boolean) => `after ${isMasters ? 'the master’s ' : ''}${guess}`,
  guessSkill: (share: number) =>
    `Your guesses could expect to learn ${Math.round(100 * share)}% of what the master’s could.`,
  tooFewGuesses: 'Too few guesses to say more.',
  guessLuck: ({ fortune }: GameVerdict) =>
    `The answers ruled out ${{ lucky: 'more secrets than', even: 'about as many secrets as', unlucky: 'fewer secrets than' }[fortune]} usual.`,
};

export const reviewSayings = {
  reviewing: (done: number, total: number) => `The coach is going over your moves: ${done} of ${total}.`,
  mistake: (fault: Fault) => {
    const own = nameOf(fault.move);
    const better = nameOf(fault.better);
    const [risk, less] = fault.risks;
    const risked = risk === 100 ? `${own} had to be a Voltorb` : `${own} had a risk of ${risk}%`;
    return {
      deadLine: `${risked} and could not be a 2 or 3, while ${better} could.`,
      safeMissed: `${risked}, while ${better} was safe.`,
      freeFlips: `${risked}, while ${better} was a safe 1.`,
      wonEarly: `${own} could clear the board short of the streak’s 8 flips, while ${better} was safe too.`,
      riskier: `${risked}, and counting the ways finds ${better}, with ${less}%.`,
      badCashOut:
        less === 0
          ? `You stopped while ${better} was safe.`
          : `You stopped, but ${better} was worth its risk of ${less}%.`,
      missedCashOut: `${risked}, while cashing out would have opened level 8.`,
    }[fault.kind];
  },
  moveJudged: ({ move, risk, best, proven }: MoveReview, opensTop: boolean) => {
    if (best === 'cash-out' && move !== best && opensTop)
      return 'No mistake, though cashing out would have opened level 8.';
    if (move !== best)
      return `No mistake. The coach prefers ${nameOf(best)}, for reasons too deep for a person to count.`;
    if (risk === 0 && move !== 'cash-out') return 'A safe tile.';
    return proven ? 'No move was clearly better.' : 'The coach found no move that was clearly better.';
  },
  playedOut: (stretch: Stretch, isFirst: boolean) => {
    const { tile, value, safe, isWon } = stretch;
    const flip = `${isFirst ? '' : 'The next guess: '}${tileName(tile)} hides ${aValue(value)}.`;
    if (value === VOLTORB) return `${flip} Even the better move can lose.`;
    return `${flip}${safe > 0 ? ` It leads to ${counted(safe, 'safe flip', 'safe flips')}.` : ''} ${isWon ? 'The board is cleared.' : '{Press, playOut} to go on.'}`;
  },
  seeMistakes: () => '{Press, nextMistake} to go through the mistakes.',
  roundJudged: ({ ending, mistakes, survival }: Verdict): string => {
    if (mistakes > 0) return ending === 'won' ? 'A win, but there were better moves.' : 'There were better moves.';
    if (ending === 'lost') return survival > 0 ? 'Bad luck: you made no mistake.' : 'You made no mistake.';
    return survival < 0.5 ? 'Well played, and luck did its part too.' : 'Well played.';
  },
  guessFitted: (guess: string) => `${guess} contradicted no earlier answer, so it could have been the secret.`,
  guessRuledOut: (guess: string, { index, entry, wouldBe }: Clash) =>
    `${guess} could not be the secret: if it were, guess ${index + 1} (${entry.guess}) would have got ${scored(wouldBe)}. It got ${scored(entry)}.`,
  guessJudged: (judged: GuessReview) => {
    const { entry, master, isOutdone, mistake } = judged;
    if (mistake)
      return `Guess ${mistake.clash.index + 1} had ruled out ${entry.guess}, while ${mistake.better} could have been the secret, and is quicker on average.`;
    return isOutdone
      ? `No mistake. The master prefers ${master.guess}, for reasons too deep for a person to count.`
      : 'No guess was clearly better.';
  },
  guessPlayedOut: (entry: LogEntry, secrets: number) =>
    entry.famas === entry.guess.length
      ? `${entry.guess} was the secret.`
      : `${entry.guess} gets ${scored(entry)}, and then ${counted(secrets, 'secret fits', 'secrets fit')}.`,
  gameTooShort: () => 'This game was too short for a verdict.',
  gameJudged: ({ mistakes, fortune }: GameVerdict) =>
    `${mistakes > 0 ? 'There were better guesses' : 'Good guesses'}, and ${{ lucky: 'luck was with you', even: 'your luck was average', unlucky: 'luck was against you' }[fortune]}.`,
};
