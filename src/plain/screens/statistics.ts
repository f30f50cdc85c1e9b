import { STATISTICS_TABS } from '../../../common/menus.ts';
import type { Messages } from '../../../common/messages/index.ts';
import { careerFigures, shareWithHelp, soloFigures, trendOf } from '../../../common/wording/figures.ts';
import { printable } from '../../../engines/characters.ts';
import { DAILY_GAMES } from '../../../engines/games.ts';
import { type History, unanalysed } from '../../../engines/history/history.ts';
import { accuraciesIn, commonestMistake, luckIn } from '../../../engines/history/progress.ts';
import { type RpslsCareer, type Score, totalScore, unnamedScore } from '../../../engines/rpsls/career.ts';
import { roundsOf } from '../../../engines/rpsls/match.ts';
import { MOVES } from '../../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../../engines/rpsls/opponents.ts';
import { HISTOGRAM_BARS, type ToqueTotals } from '../../../engines/toque-fama/career.ts';
import { LENGTHS, type Length } from '../../../engines/toque-fama/digits.ts';
import { RIVALS } from '../../../engines/toque-fama/game.ts';
import type { Career } from '../../../engines/voltorb/career.ts';
import type { StatisticsScreen } from '../../state/features/statistics.ts';
import { profileOf } from '../../state/steps.ts';
import { figuresText, numbered, PAGE_LENGTH, pageStart, pagingCommands, settingCommand } from '../lists.ts';
import type { Session } from '../session.ts';
import { joined, type Reply, type Voice } from '../voice.ts';

function voltorbPage(t: Messages, career: Career): Reply {
  const { byLevel, recentCoins } = career.stats;
  const levels = byLevel.map(
    ({ won, played }, index) => played > 0 && `${t.voltorb.level(index + 1)}: ${t.position(won, played)}.`,
  );
  return [
    figuresText(t, careerFigures(t, career)),
    levels.some(Boolean) && joined(`${t.statistics.byLevel}.`, ...levels),
    recentCoins.length > 0 &&
      `${t.statistics.recentCoins}: ${recentCoins.slice(-PAGE_LENGTH).map(t.number).join('; ')}.`,
  ];
}

function toquePage(t: Messages, totals: ToqueTotals, length: Length): Reply {
  const { histogram, duels } = totals;
  const fought = RIVALS.filter((rival) => duels[rival].won + duels[rival].lost > 0);
  const bars = histogram.map(
    (games, bar) => games > 0 && t.spoken.solvedIn(bar + 1, bar === HISTOGRAM_BARS - 1, games),
  );
  return [
    joined(`${t.toque.ofLength(length)}.`, `${t.toque.modes.solo.label}.`, figuresText(t, soloFigures(t, totals))),
    joined(...bars),
    ...fought.map((rival) => `${t.toque.modes[rival].label}. ${t.spoken.tally(duels[rival])}`),
  ];
}

function rpslsPage(t: Messages, career: RpslsCareer): Reply {
  const scoreText = (name: string, { matches, rounds }: Score): string | false =>
    roundsOf(rounds) > 0 &&
    `${name}. ${t.statistics.rounds}: ${t.spoken.tally(rounds)} ${t.spoken.matches}: ${t.spoken.tally(matches)}`;
  return [
    scoreText(t.statistics.totals, totalScore(career)) || t.rpsls.noRounds,
    ...OPPONENTS.map((opponent) =>
      scoreText(`${t.rpsls.opponent}: ${t.rpsls.opponents[opponent]}`, career.against[opponent]),
    ),
    scoreText(`${t.rpsls.opponent}: ${t.statistics.notRecorded}`, unnamedScore(career)),
    ...MOVES.map(
      (move) => roundsOf(career.hands[move]) > 0 && `${t.rpsls.names[move]}: ${t.spoken.tally(career.hands[move])}`,
    ),
  ];
}

function progressPage(session: Session, history: History): Reply {
  const { t } = session;
  const commonest = commonestMistake(history);
  const { rounds, won, deserved } = luckIn(history);
  const pending = unanalysed(history).length;
  return [
    ...DAILY_GAMES.map((game) => {
      const trend = trendOf(accuraciesIn(history, game)).map((accuracy) => t.percent(accuracy));
      return `${t.statistics.accuracy(t.games[game])}: ${trend.length > 0 ? t.spoken.trend(trend) : t.statistics.noAccuracy}`;
    }),
    `${t.statistics.commonest}: ${commonest ? t.spoken.commonest(t.review.mistakes[commonest.kind], commonest.times) : t.statistics.noMistakes}`,
    rounds > 0 &&
      joined(
        `${t.statistics.luck(rounds)}.`,
        figuresText(t, [
          [t.statistics.coinsWon, won],
          [t.statistics.coinsDeserved, deserved],
        ]),
      ),
    pending > 0 && t.spoken.notYetAnalysed(pending),
  ];
}

function rankingPage({ t, state }: Session, { ranking, statistics, place }: StatisticsScreen): Reply {
  const first = pageStart(place);
  const rows = (ranking ?? []).slice(first, first + PAGE_LENGTH).map(({ file, save: { name, totals } }) =>
    joined(
      `${printable(name)}${file === state.file ? `, ${t.cards.you.toLowerCase()}` : ''}.`,
      figuresText(t, [
        [t.voltorb.coins, totals.coins],
        [
          t.statistics.withHelp,
          statistics.get(file)?.assisted ? shareWithHelp(t, totals, statistics.get(file), t.spoken.over) : null,
        ],
        [t.voltorb.record, totals.record],
        [t.voltorb.won, totals.won],
        [t.statistics.level, totals.highestLevel],
      ]),
    ),
  );
  return [...numbered(rows, first), first + PAGE_LENGTH < (ranking?.length ?? 0) && t.spoken.typeMore];
}

function readPage(session: Session): Reply {
  const { t } = session;
  const screen = session.on('statistics');
  const profile = profileOf(session.state);
  switch (screen.tab) {
    case 'voltorb':
      return voltorbPage(t, profile.voltorb);
    case 'toque':
      return [
        ...toquePage(t, profile.toque.totals[screen.length], screen.length),
        t.spoken.otherLengths(LENGTHS.filter((length) => length !== screen.length)),
      ];
    case 'rpsls':
      return rpslsPage(t, profile.rpsls);
    case 'progress':
      return progressPage(session, profile.history);
    case 'ranking':
      return rankingPage(session, screen);
  }
}

export function statisticsVoice(session: Session, { tab, ranking, place }: StatisticsScreen): Voice {
  const { t } = session;
  const labels = STATISTICS_TABS.map((each) => (each === 'rpsls' ? t.games.rpsls : t.statistics.tabs[each]));
  const length = (): number => session.on('statistics').length;
  return {
    announce: () => [`${t.statistics.title}.`, ...numbered(labels)],
    choices: STATISTICS_TABS.map((each, index) => ({
      label: labels[index],
      choose: () => readPage(session.pointAt({ tab: each })),
    })),
    commands: [
      ...(tab === 'toque' ? [settingCommand(session, 'digits', LENGTHS, length, () => readPage(session), 'down')] : []),
      ...(tab === 'ranking' ? pagingCommands(session, place, ranking?.length ?? 0, () => readPage(session)) : []),
      session.pressing('drillMistake', 'p'),
      session.pressing('retry', 't'),
    ],
  };
}
