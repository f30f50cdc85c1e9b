import type { Clash, LogEntry } from '../../../engines/toque/digits.ts';
import type { Verdict as GameVerdict, GuessReview } from '../../../engines/toque/review.ts';
import { tileName, VOLTORB } from '../../../engines/voltorb/board.ts';
import type { BestMove } from '../../../engines/voltorb/coach/advice.ts';
import type { Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { Fault, MistakeKind } from '../../../engines/voltorb/coach/mistakes.ts';
import type { Misled, MoveReview, Stretch, Verdict } from '../../../engines/voltorb/coach/review.ts';
import { riskText } from '../../wording/odds.ts';
import { ENGLISH } from '../formats.ts';
import { luckCase, moveCase, roundCase, skillCase } from '../review-cases.ts';
import { aValue } from './deductions.ts';
import { scored } from './toque.ts';
import { coinsLost } from './voltorb.ts';

const { counted } = ENGLISH;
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
  skillOf: (verdict: Verdict, goal: Goal) => {
    const made = mistakesMade(verdict.mistakes);
    const cost = `cost about ${coinsLost(verdict.cost)}`;
    return {
      mistakes: `${made}.`,
      cost: `${made} ${cost}.`,
      costInCareer: `${made} ${cost}, counting later rounds.`,
    }[skillCase(verdict, goal)];
  },
  luckOf: (verdict: Verdict) =>
    ({
      lost: `The flip that ended it had a risk of ${riskText(verdict.lastRisk)}.`,
      noRisk: 'None needed: you took no risk.',
      survived: `Your chance of hitting no Voltorb was ${riskText(verdict.survival)}.`,
    })[luckCase(verdict)],
  secretsBefore: 'Secrets that fitted before',
  secretsAfter: 'Secrets that fitted after',
  guessesToFinish: 'Guesses to finish, on average',
  yourGuess: (guess: string) => `with your ${guess}`,
  otherGuess: (guess: string, isMasters: boolean) => `with ${isMasters ? 'the master’s ' : ''}${guess}`,
  guessSkill: (mistakes: number, guesses: number) =>
    `${mistakesMade(mistakes)} in ${counted(guesses, 'guess', 'guesses')} after the first.`,
  guessLuck: ({ fortune }: GameVerdict) =>
    ({
      lucky: 'The answers ruled out more secrets than usual.',
      even: 'The answers ruled out about as many secrets as usual.',
      unlucky: 'The answers ruled out fewer secrets than usual.',
    })[fortune],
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
  moveJudged: (reviewed: MoveReview, opensTop: boolean) =>
    ({
      couldOpenTop: 'No mistake, though cashing out would have opened level 8.',
      outdone: `No mistake, though the coach prefers ${nameOf(reviewed.best)}.`,
      safe: 'A safe tile.',
      asGood: `About as good as ${nameOf(reviewed.best)}, the coach’s move.`,
      provenBest: 'The best move.',
      bestFound: 'The coach found no better move.',
    })[moveCase(reviewed, opensTop)],
  misled: ({ tile, risk, safer, saferRisk }: Misled) =>
    `Counting the ways misled you: ${tileName(tile)} had a risk of ${riskText(risk)}, and ${tileName(safer)} only ${riskText(saferRisk)}.`,
  playedOut: (stretch: Stretch, isFirst: boolean) => {
    const { tile, value, safe, isWon } = stretch;
    const flip = `${isFirst ? '' : 'The next guess: '}${tileName(tile)} hides ${aValue(value)}.`;
    if (value === VOLTORB) return `${flip} Even the better move can lose.`;
    const leadsTo = safe > 0 ? ` It leads to ${counted(safe, 'safe flip', 'safe flips')}.` : '';
    const next = isWon ? 'The board is cleared.' : '{Press, playOut} to go on.';
    return `${flip}${leadsTo} ${next}`;
  },
  seeMistakes: () => '{Press, nextMistake} to go through the mistakes.',
  roundJudged: (verdict: Verdict): string =>
    ({
      wonWithMistakes: 'A win, but there were better moves.',
      mistakes: 'There were better moves.',
      unlucky: 'Bad luck: you made no mistake.',
      noMistake: 'You made no mistake.',
      lucky: 'Well played, and luck did its part too.',
      wellPlayed: 'Well played.',
    })[roundCase(verdict)],
  guessFitted: (guess: string) => `${guess} contradicted no earlier answer, so it could have been the secret.`,
  guessRuledOut: (guess: string, { index, entry, wouldBe }: Clash) =>
    `${guess} could not be the secret: if it were, guess ${index + 1} (${entry.guess}) would have got ${scored(wouldBe)}. It got ${scored(entry)}.`,
  guessJudged: (judged: GuessReview) => {
    const { entry, master, isOutdone, mistake } = judged;
    if (mistake)
      return `Guess ${mistake.clash.index + 1} had ruled out ${entry.guess}, while ${mistake.better} could have been the secret, and is quicker on average.`;
    return isOutdone
      ? `No mistake, though the master’s ${master.guess} finishes sooner on average.`
      : 'No guess was clearly better.';
  },
  guessPlayedOut: (entry: LogEntry, secrets: number) =>
    entry.famas === entry.guess.length
      ? `${entry.guess} was the secret.`
      : `${entry.guess} gets ${scored(entry)}, and then ${counted(secrets, 'secret fits', 'secrets fit')}.`,
  gameJudged: ({ mistakes, fortune }: GameVerdict) => {
    const skill = mistakes > 0 ? 'There were better guesses' : 'Good guesses';
    const luck = { lucky: 'luck was with you', even: 'your luck was average', unlucky: 'luck was against you' }[
      fortune
    ];
    return `${skill}, and ${luck}.`;
  },
};
