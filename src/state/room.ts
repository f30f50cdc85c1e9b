import { fitsIn, LEAST_SIZE, type Size, USUAL_SIZE } from '../../common/stage.ts';
import type { Screen } from './screens.ts';
import type { State } from './state.ts';

/** The others need the usual size. */
const FIT_A_SMALL_STAGE: readonly Screen['kind'][] = [
  'welcome',
  'newPlayer',
  'players',
  'main',
  'settings',
  'voltorb',
  'toqueMenu',
  'toque',
  'rpslsMenu',
  'rpsls',
  'daily',
  'puzzles',
  'gameCode',
  'share',
];

export function sizeNeeded({ screen }: State): Size {
  return FIT_A_SMALL_STAGE.includes(screen.kind) ? LEAST_SIZE : USUAL_SIZE;
}

export function hasRoom(state: State): boolean {
  return fitsIn(state.terminal, sizeNeeded(state));
}
