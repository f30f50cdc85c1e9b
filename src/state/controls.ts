import type { KeyHelp } from '../../common/keys.ts';
import { CATALOGUES, type HelpTopic } from '../../common/messages/index.ts';
import type { Point } from '../../common/mouse.ts';
import type { State } from './state.ts';
import type { Step } from './steps.ts';

/** One row of a key table. The same row acts on the key and puts it in the key bar. */
export interface Binding {
  readonly keys: readonly string[];
  /** Absent where the menu or the prompt takes the key. */
  readonly run?: (key: string) => Step;
  /** Absent for a key that the key bar leaves out. */
  readonly help?: KeyHelp;
}

/** How a screen responds to the keyboard and the mouse, in one state. */
export interface Controls {
  readonly bindings: readonly Binding[];
  /** What `?` explains. Absent where `?` is text. */
  readonly topic?: HelpTopic;
  readonly menu?: { readonly length: number; readonly select: (index: number) => Step };
  readonly prompt?: {
    readonly submit: (text: string) => Step;
    readonly edited?: (state: State) => State;
    /** Handles a paste as a whole. If it returns `null`, the paste is typed line by line. */
    readonly takeWhole?: (text: string) => Step | null;
  };
  /** Puts the cursor where the mouse clicked; `null` if it can't go there. */
  readonly pointAt?: (point: Point) => Step | null;
  /** The wheel stands for the up and down keys here. */
  readonly scrolls?: boolean;
  /** Takes a whole paste, where there is no prompt. */
  readonly paste?: (text: string) => Step;
  /** Enter makes a move here, so an Enter still held from the previous screen is ignored. */
  readonly enterPlays?: boolean;
  /** Handles any unbound key. Without it, the player is told that the key is unknown. */
  readonly otherwise?: () => Step;
}

export function bind(keys: readonly string[], cap: string, label: KeyHelp['label'], run?: Binding['run']): Binding {
  return { keys, run, help: { cap, label } };
}

/** Lists the key in the key bar only if `matters`. The key works either way. */
export function shownIf(matters: boolean, { help, ...binding }: Binding): Binding {
  return matters ? { ...binding, help } : binding;
}

export function ranked(rank: KeyHelp['rank'], binding: Binding): Binding {
  return binding.help ? { ...binding, help: { ...binding.help, rank } } : binding;
}

/** Lists the key only if the others leave room. Among spare keys, the later in the table gets room first. */
export function spare(binding: Binding, isSpare = true): Binding {
  return isSpare ? ranked('spare', binding) : binding;
}

/** For a key that pages through an explanation. While pages remain, even the narrowest key bar lists it. */
export function paging(binding: Binding, hasMore: boolean): Binding {
  return hasMore ? ranked('foremost', binding) : binding;
}

export const MENU_BINDINGS = [spare(bind([], '↑↓', 'choose')), bind([], 'Enter', 'open')];

export const DIRECTIONS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  left: [0, -1],
  down: [1, 0],
  up: [-1, 0],
  right: [0, 1],
  h: [0, -1],
  j: [1, 0],
  k: [-1, 0],
  l: [0, 1],
};

/** The step that a direction key makes in a list: 1 for down and right, -1 for up and left. */
export function stepOf(key: string): number {
  const [down, right] = DIRECTIONS[key];
  return down + right;
}

/** The keys that step along a row of things, and which way each goes. */
export const SIDEWAYS: Readonly<Record<string, number>> = { left: -1, h: -1, right: 1, l: 1 };

export function confirmControls(state: State, topic: HelpTopic, onYes: (state: State) => Step): Controls {
  const { yesKey } = CATALOGUES[state.settings.language];
  const answered = { ...state, confirming: false, message: null };
  return {
    topic,
    bindings: [
      bind(['y', 's'], yesKey, 'yes', () => onYes(answered)),
      bind(['n', 'escape'], 'n', 'no', () => answered),
    ],
    otherwise: () => state,
  };
}
