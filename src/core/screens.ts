/** Reaching the present screen's rules. Each function is of one kind of screen, so that the rules get only their own. */

import type { Question } from '../../common/coach-protocol.ts';
import type { Played } from '../../engines/games.ts';
import type { StorageReply } from './actions.ts';
import type { Screens } from './extensions.ts';
import type { App, Controls, Next, Screen, State } from './state.ts';

function rulesOf<Kind extends keyof Screens>({ screens }: App, screen: Screen<Kind>): App['screens'][Kind] {
  return screens[screen.kind];
}

export function controlsOf<Kind extends keyof Screens>(state: State, screen: Screen<Kind>): Controls {
  return rulesOf(state.app, screen).controls(state, screen);
}

export function questionOf<Kind extends keyof Screens>(state: State, screen: Screen<Kind>): Question | null {
  return rulesOf(state.app, screen).question?.(state, screen) ?? null;
}

export function afterAnswer<Kind extends keyof Screens>(state: State, screen: Screen<Kind>): State {
  return rulesOf(state.app, screen).onAnswer?.(state, screen) ?? state;
}

export function afterStorage<Kind extends keyof Screens>(
  state: State,
  screen: Screen<Kind>,
  reply: StorageReply,
): Next {
  return rulesOf(state.app, screen).onStorage?.(state, screen, reply) ?? state;
}

function gameIn<Kind extends keyof Screens>(app: App, screen: Screen<Kind>): Played | null {
  return rulesOf(app, screen).inPlay?.(screen) ?? null;
}

/** The game that is being played, if the screen has one. */
export function unfinishedGame({ app, screen }: State): Played | null {
  return gameIn(app, screen);
}
