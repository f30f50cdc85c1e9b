/** Giravoltorb, as the room's screens know it. */

import { inRows } from '../../../common/messages/formats.ts';
import type { Messages } from '../../../common/messages/index.ts';
import { careerFigures, dailyBoardFigures } from '../../../common/wording/figures.ts';
import { voltorbStanding } from '../../../common/wording/standings.ts';
import { recordOf } from '../../../engines/daily/diary.ts';
import type { Profile } from '../../../engines/players/profile.ts';
import { cardOf } from '../../../engines/sharing/cards.ts';
import { replayOf } from '../../../engines/voltorb/coach/review.ts';
import { coinsOf, endingOf } from '../../../engines/voltorb/round.ts';
import { boardOfWeekday, provenFlips } from '../../../engines/voltorb/rules.ts';
import type { GameFeature, Reply } from '../../core/state.ts';
import { profileOf, textsOf } from '../../core/steps.ts';
import { figuresText, joined, PAGE_LENGTH } from '../../core/voice.ts';
import { openRoundReview, usualGoal } from './review.ts';
import { showRound } from './round.ts';

function statistics(t: Messages, profile: Profile): Reply {
  const career = profile.voltorb;
  const { byLevel, recentCoins } = career.stats;
  const levels = byLevel.map(
    ({ won, played }, index) => played > 0 && `${t.voltorb.level(index + 1)}: ${t.position(won, played)}.`,
  );
  return [
    figuresText(t, careerFigures(t, career)),
    recordOf(profile.daily, 'voltorb').played > 0 && figuresText(t, dailyBoardFigures(t, profile)),
    levels.some(Boolean) && joined(`${t.statistics.byLevel}.`, ...levels),
    recentCoins.length > 0 &&
      `${t.statistics.recentCoins}: ${recentCoins.slice(-PAGE_LENGTH).map(t.number).join('; ')}.`,
  ];
}

export const voltorbFeature: GameFeature<'voltorb'> = {
  entry(t, profile) {
    const { round } = profile.voltorb;
    const waiting = round && { waiting: t.main.roundWaiting(round.level, coinsOf(round)) };
    return { ...t.main.entries.voltorb, key: 'g', standing: voltorbStanding(t, profile), ...waiting };
  },
  show: showRound,
  summary: (t, round) => ({ name: t.games.voltorb, result: t.history.roundResult(round) }),
  statistics: (state) => statistics(textsOf(state), profileOf(state)),
  challenges: {
    ofDay(t, day) {
      const [level, grade] = boardOfWeekday(day);
      return t.daily.board(level, t.noGuess.grades[grade]);
    },
    progress: (t, { level }) => t.noGuess.waiting(level),
  },
  card(t, entry) {
    const { hinted = [] } = entry.played;
    const flips = provenFlips(entry.played).map((isProven, step) => {
      if (hinted.includes(step)) return '!';
      return isProven ? '■' : '?';
    });
    const story = [...flips, { won: '★', lost: '✗', cashedOut: '$' }[endingOf(entry.played) ?? 'lost']];
    const legend = Object.entries(t.cards.signs).filter(([sign]) => story.includes(sign));
    const grid = [...inRows(story), legend.map((each) => each.join(' ')).join('  ')];
    return { grid, figure: t.cards.riskyFlips(cardOf(entry).risks ?? 0) };
  },
  judging: {
    question: (finished) => ({
      kind: 'analysis',
      number: finished.number,
      replay: replayOf({ round: finished.played, streak: finished.streak }),
      goal: usualGoal(finished),
    }),
    review: openRoundReview,
  },
};
