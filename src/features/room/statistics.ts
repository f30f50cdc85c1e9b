import { STATISTICS_PARTS, STATISTICS_TABS, type StatisticsTab } from '../../../common/menus.ts';
import type { Messages } from '../../../common/messages/index.ts';
import { stageFor } from '../../../common/stage.ts';
import { accuracyFigures, ratingFigures, shareWithHelp } from '../../../common/wording/figures.ts';
import { printable } from '../../../engines/characters.ts';
import { progressIn, weakestIn } from '../../../engines/course/lessons.ts';
import { DAILY_GAMES } from '../../../engines/games.ts';
import { unanalysed } from '../../../engines/history/history.ts';
import { luckIn } from '../../../engines/history/progress.ts';
import { clamp, cycle } from '../../../engines/lists.ts';
import type { Honours, RankedPlayer } from '../../../engines/players/listing.ts';
import type { Profile } from '../../../engines/players/profile.ts';
import { LENGTHS, type Length } from '../../../engines/toque/digits.ts';
import type { StorageReply } from '../../core/actions.ts';
import { BY_WHEEL, entryIn, on, pagingCommands, setting, stepOf } from '../../core/commands.ts';
import { featureOf } from '../../core/games.ts';
import type { Controls, Next, Reply, Screen, State } from '../../core/state.ts';
import { goTo, profileOf, requestStorage, screenOf, textsOf, toMainMenu } from '../../core/steps.ts';
import { figuresText, joined, numbered, PAGE_LENGTH, pageStart, told } from '../../core/voice.ts';
import { wordsOf } from '../../core/words.ts';
import { openDrill } from '../course/puzzles.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    statistics: {
      readonly tab: StatisticsTab;
      /** Of the tab's page, on a small stage. */
      readonly part: number;
      /** The secret length whose Toque y Fama statistics are shown. */
      readonly length: Length;
      /** `null` until the ranking's tab is first opened. */
      readonly ranking: readonly RankedPlayer[] | null;
      /** By file, from the companions that have been read. */
      readonly honours: ReadonlyMap<string, Honours | null>;
      /** The row that the ranking is scrolled to. */
      readonly row: number;
    };
  }
}

type StatisticsScreen = Screen<'statistics'>;

/** More than the tallest ranking shows. */
const MOST_ROWS = 48;

export function openStatistics(state: State): State {
  return goTo(state, {
    kind: 'statistics',
    tab: STATISTICS_TABS[0],
    part: 0,
    length: profileOf(state).toque.length,
    ranking: null,
    honours: new Map(),
    row: 0,
  });
}

/** Reads the other players when the ranking opens, and their companions only for the rows near those in view. */
function show(previous: State, screen: StatisticsScreen): Next {
  const state = { ...previous, screen };
  const { tab, ranking, honours, row } = screen;
  if (tab !== 'ranking') return state;
  if (!ranking) return requestStorage(state, { type: 'rank' });
  const files = ranking
    .slice(Math.max(0, row - MOST_ROWS), row + MOST_ROWS)
    .flatMap(({ file }) => (honours.has(file) ? [] : file));
  return files.length > 0 ? requestStorage(state, { type: 'readHonours', files }) : state;
}

function ownRow({ file }: State, ranking: StatisticsScreen['ranking']): number {
  return Math.max(0, ranking?.findIndex((player) => player.file === file) ?? 0);
}

export function takeRanking(state: State, screen: StatisticsScreen, reply: StorageReply): Next {
  if (reply.type === 'ranked')
    return show(state, { ...screen, ranking: reply.ranking, row: ownRow(state, reply.ranking) });
  const read = reply.type === 'honoursRead' ? reply.byFile : [];
  return { ...state, screen: { ...screen, honours: new Map([...screen.honours, ...read]) } };
}

function weakestText(t: Messages, { course }: Profile): string {
  const weakest = weakestIn(course);
  if (!weakest) return t.statistics.noWeakest;
  return `${t.course.lessons[weakest].name}. ${t.course.drilled(progressIn(course, weakest))}. ${t.statistics.drillIt}`;
}

function progressPage(t: Messages, profile: Profile): Reply {
  const { history } = profile;
  const { rounds, won, deserved } = luckIn(history);
  const pending = unanalysed(history).length;
  return [
    ...DAILY_GAMES.map((game) =>
      joined(
        `${t.games[game]}.`,
        figuresText(t, accuracyFigures(t, profile, game, t.spoken.trend)),
        figuresText(t, ratingFigures(t, profile, game, t.spoken.trend)),
      ),
    ),
    `${t.statistics.weakest}: ${weakestText(t, profile)}`,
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

function rankingPage(state: State, { ranking, honours, row }: StatisticsScreen): Reply {
  const t = textsOf(state);
  const first = pageStart(row);
  const namesOf = (file: string, name: string): string[] => {
    const title = honours.get(file)?.title;
    const names = [printable(name), title && t.prizes.names[title], file === state.file && t.cards.you.toLowerCase()];
    return names.filter((each) => typeof each === 'string');
  };
  const rows = (ranking ?? []).slice(first, first + PAGE_LENGTH).map(({ file, save: { name, totals } }) =>
    joined(
      `${namesOf(file, name).join(', ')}.`,
      figuresText(t, [
        [t.voltorb.coins, totals.coins],
        [
          t.statistics.withHelp,
          honours.get(file)?.assisted ? shareWithHelp(t, totals, honours.get(file), t.spoken.over) : null,
        ],
        [t.voltorb.record, totals.record],
        [t.voltorb.won, totals.won],
        [t.statistics.level, totals.highestLevel],
      ]),
    ),
  );
  return [...numbered(rows, first), first + PAGE_LENGTH < (ranking?.length ?? 0) && t.spoken.typeMore];
}

/** It is given the state after the disk has answered. */
function readPage(state: State): Reply {
  const screen = screenOf(state, 'statistics');
  if (screen.tab === 'progress') return progressPage(textsOf(state), profileOf(state));
  return screen.tab === 'ranking'
    ? rankingPage(state, screen)
    : (featureOf(state, screen.tab).statistics?.(state) ?? []);
}

export function statisticsControls(state: State, screen: StatisticsScreen): Controls {
  const t = textsOf(state);
  const { tab, ranking, row, length } = screen;
  const rows = ranking?.length ?? 0;
  const weakest = tab === 'progress' && weakestIn(profileOf(state).course);
  const showTab = (to: StatisticsTab, part = 0): Next =>
    show(goTo(state, screen), { ...screen, tab: to, part, row: ownRow(state, ranking) });
  const partsOf = (each: StatisticsTab): number => (stageFor(state.terminal).small ? STATISTICS_PARTS[each] : 1);
  const turn = (step: number): Next => {
    const part = screen.part + step;
    if (part >= 0 && part < partsOf(tab)) return showTab(tab, part);
    const next = cycle(STATISTICS_TABS, tab, step);
    return showTab(next, step > 0 ? 0 : partsOf(next) - 1);
  };
  const scrollTo = (to: number): Next => show(state, { ...screen, row: clamp(to, 0, rows - 1) });
  const showLength = (to: Length): State => ({ ...state, screen: { ...screen, length: to } });
  const labels = STATISTICS_TABS.map((each) => (each === 'rpsls' ? t.games.rpsls : t.statistics.tabs[each]));
  const tell = (): Reply => [readPage];
  return {
    topic: 'figures',
    pointAt: (point) => showTab(point.tab ?? tab),
    commands: [
      on('page', (key) => turn(Math.sign(stepOf(key)))),
      tab === 'ranking' && on('scroll', (key) => scrollTo(row + stepOf(key)), BY_WHEEL),
      ...(tab === 'ranking' ? pagingCommands(row, rows, scrollTo, tell) : []),
      tab === 'toque' && {
        ...setting('digits', LENGTHS, showLength, tell),
        keys: '↑↓|j k',
        run: (key) => showLength(cycle<Length>(LENGTHS, length, stepOf(key))),
      },
      weakest && on('drillWeakest', () => openDrill(state, weakest)),
      on('menu', () => toMainMenu(state, 'statistics')),
    ],
    announce: () => [`${t.statistics.title}.`, ...numbered(labels)],
    howToType: t.spoken.chooseByNumber(labels.length),
    hear(line) {
      const index = entryIn(wordsOf(line), line, { length: labels.length, entry: (at) => ({ label: labels[at] }) });
      return index === null ? null : told(showTab(STATISTICS_TABS[index]), readPage);
    },
  };
}
