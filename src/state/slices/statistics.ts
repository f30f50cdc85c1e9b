import { STATISTICS_TABS } from '../../../common/menus.ts';
import { clamp, cycle } from '../../../engines/lists.ts';
import { rank } from '../../../engines/players/listing.ts';
import { bind, type Controls, SIDEWAYS } from '../controls.ts';
import type { StatisticsScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { goTo, requestStorage, type Step, toMainMenu } from '../steps.ts';

const SCROLLS: Readonly<Record<string, number>> = { up: -1, k: -1, down: 1, j: 1, pageUp: -10, pageDown: 10 };

export function openStatistics(state: State): Step {
  return requestStorage(goTo(state, { kind: 'statistics', tab: STATISTICS_TABS[0], place: 0 }), {
    type: 'list',
    trash: false,
  });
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
    bindings: [
      bind([...Object.keys(SIDEWAYS), 'tab'], '←→', 'page', turn),
      ...(screen.tab === 'ranking' ? [bind(Object.keys(SCROLLS), '↑↓', 'scroll', scroll)] : []),
      bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'statistics')),
    ],
  };
}
