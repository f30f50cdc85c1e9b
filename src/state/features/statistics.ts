import { STATISTICS_TABS, type StatisticsTab } from '../../../common/menus.ts';
import { commonestMistake, DRILL_FOR } from '../../../engines/history/progress.ts';
import { clamp, cycle } from '../../../engines/lists.ts';
import type { RankedPlayer } from '../../../engines/players/listing.ts';
import { LENGTHS, type Length } from '../../../engines/toque-fama/digits.ts';
import type { VoltorbStats } from '../../../engines/voltorb/career.ts';
import type { StorageReply } from '../actions.ts';
import { type Binding, bind, type Controls, SIDEWAYS, stepOf } from '../controls.ts';
import type { State } from '../state.ts';
import { goTo, profileOf, requestStorage, type Step, toMainMenu } from '../steps.ts';
import { retry } from './history/retries.ts';
import { openExercise } from './learn/course.ts';

export interface StatisticsScreen {
  readonly kind: 'statistics';
  readonly tab: StatisticsTab;
  /** The secret length whose Toque y Fama statistics are shown. */
  readonly length: Length;
  /** `null` until the ranking's tab is first opened. */
  readonly ranking: readonly RankedPlayer[] | null;
  /** By file, from the companions that have been read. */
  readonly statistics: ReadonlyMap<string, VoltorbStats | null>;
  /** The row that the ranking is scrolled to. */
  readonly place: number;
}

/** More than the tallest ranking shows. */
const MOST_ROWS = 48;
const SCROLLS: Readonly<Record<string, number>> = { up: -1, k: -1, down: 1, j: 1, pageUp: -10, pageDown: 10 };

export function openStatistics(state: State): State {
  return goTo(state, {
    kind: 'statistics',
    tab: STATISTICS_TABS[0],
    length: profileOf(state).toque.length,
    ranking: null,
    statistics: new Map(),
    place: 0,
  });
}

/** Reads the other players when the ranking opens, and their companions only for the rows near those in view. */
function show(previous: State, screen: StatisticsScreen): Step {
  const state = { ...previous, screen };
  const { tab, ranking, statistics, place } = screen;
  if (tab !== 'ranking') return state;
  if (!ranking) return requestStorage(state, { type: 'rank' });
  const files = ranking
    .slice(Math.max(0, place - MOST_ROWS), place + MOST_ROWS)
    .flatMap(({ file }) => (statistics.has(file) ? [] : file));
  return files.length > 0 ? requestStorage(state, { type: 'readStatistics', files }) : state;
}

function ownPlace({ file }: State, ranking: StatisticsScreen['ranking']): number {
  return Math.max(0, ranking?.findIndex((player) => player.file === file) ?? 0);
}

export function takeRanking(
  state: State,
  screen: StatisticsScreen,
  reply: Extract<StorageReply, { type: 'ranked' | 'statisticsRead' }>,
): Step {
  return reply.type === 'ranked'
    ? show(state, { ...screen, ranking: reply.ranking, place: ownPlace(state, reply.ranking) })
    : { ...state, screen: { ...screen, statistics: new Map([...screen.statistics, ...reply.byFile]) } };
}

function progressBindings(state: State): Binding[] {
  const commonest = commonestMistake(profileOf(state).history);
  return [
    ...(commonest ? [bind(['p'], 'p', 'drill', () => openExercise(state, DRILL_FOR[commonest.kind], null))] : []),
    bind(['t'], 't', 'retry', () => retry(state, null)),
  ];
}

export function statisticsControls(state: State, screen: StatisticsScreen): Controls {
  const { ranking } = screen;
  const showTab = (tab: StatisticsTab): Step =>
    show(goTo(state, screen), { ...screen, tab, place: ownPlace(state, ranking) });
  const turn = (key: string): Step => showTab(cycle(STATISTICS_TABS, screen.tab, SIDEWAYS[key] ?? 1));
  const scroll = (key: string): Step =>
    show(state, { ...screen, place: clamp(screen.place + SCROLLS[key], 0, (ranking?.length ?? 0) - 1) });
  const showLength = (key: string): State => ({
    ...state,
    screen: { ...screen, length: cycle<Length>(LENGTHS, screen.length, stepOf(key)) },
  });
  return {
    topic: 'statistics',
    scrolls: screen.tab === 'ranking',
    pointAt: ({ tab = screen.tab }) => showTab(tab),
    bindings: [
      bind([...Object.keys(SIDEWAYS), 'tab'], '←→', 'page', turn),
      ...(screen.tab === 'ranking' ? [bind(Object.keys(SCROLLS), '↑↓', 'scroll', scroll)] : []),
      ...(screen.tab === 'toque' ? [bind(['up', 'k', 'down', 'j'], '↑↓', 'length', showLength)] : []),
      ...(screen.tab === 'progress' ? progressBindings(state) : []),
      bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'statistics')),
    ],
  };
}
