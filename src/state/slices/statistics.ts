import { STATISTICS_TABS } from '../../../common/menus.ts';
import { commonestMistake, DRILL_FOR } from '../../../engines/history/progress.ts';
import { clamp, cycle } from '../../../engines/lists.ts';
import { rank } from '../../../engines/players/listing.ts';
import { type Binding, bind, type Controls, SIDEWAYS } from '../controls.ts';
import type { StatisticsScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { goTo, profileOf, requestStorage, type Step, toMainMenu } from '../steps.ts';
import { openExercise } from './course.ts';
import { retryWorst } from './retries.ts';

const SCROLLS: Readonly<Record<string, number>> = { up: -1, k: -1, down: 1, j: 1, pageUp: -10, pageDown: 10 };

export function openStatistics(state: State): Step {
  return requestStorage(goTo(state, { kind: 'statistics', tab: STATISTICS_TABS[0], place: 0 }), { type: 'rank' });
}

function progressBindings(state: State): Binding[] {
  const commonest = commonestMistake(profileOf(state).history);
  return [
    ...(commonest
      ? [bind(['p'], 'p', 'drill', () => openExercise(state, { lesson: DRILL_FOR[commonest.kind], number: null }))]
      : []),
    bind(['t'], 't', 'retry', () => retryWorst(state)),
  ];
}

export function statisticsControls(state: State, screen: StatisticsScreen): Controls {
  const ranking = rank(state.listings);
  const ownPlace = Math.max(
    0,
    ranking.findIndex(({ file }) => file === state.file),
  );
  const turn = (key: string): State =>
    goTo(state, { ...screen, tab: cycle(STATISTICS_TABS, screen.tab, SIDEWAYS[key] ?? 1), place: ownPlace });
  const scroll = (key: string): State => ({
    ...state,
    screen: { ...screen, place: clamp(screen.place + SCROLLS[key], 0, ranking.length - 1) },
  });
  return {
    topic: 'general',
    pointAt: ({ tab = screen.tab }) => goTo(state, { ...screen, tab, place: ownPlace }),
    bindings: [
      bind([...Object.keys(SIDEWAYS), 'tab'], '←→', 'page', turn),
      ...(screen.tab === 'ranking' ? [bind(Object.keys(SCROLLS), '↑↓', 'scroll', scroll)] : []),
      ...(screen.tab === 'progress' ? progressBindings(state) : []),
      bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'statistics')),
    ],
  };
}
