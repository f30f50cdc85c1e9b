import { EMPTY_LINE, textOf } from '../../../../common/line-editing.ts';
import { SESSION_FIELDS, type SessionField } from '../../../../common/menus.ts';
import { parseAmount } from '../../../../engines/characters.ts';
import { clamp, cycle } from '../../../../engines/lists.ts';
import { TOP_LEVEL } from '../../../../engines/voltorb/kinds.ts';
import { STREAK_ROUNDS } from '../../../../engines/voltorb/levels.ts';
import { COIN_CASE, PRICES } from '../../../../engines/voltorb/notebook.ts';
import { bind, type Controls, stepOf } from '../../controls.ts';
import type { State } from '../../state.ts';
import { goTo, say } from '../../steps.ts';
import { notebookOf, openVoltorbAssistant, withNotebook } from './giravoltorb.ts';

export interface SessionScreen {
  readonly kind: 'assistantSession';
  readonly field: SessionField;
}

const RANGES: Readonly<Record<SessionField, readonly [least: number, most: number]>> = {
  coins: [0, COIN_CASE],
  level: [1, TOP_LEVEL],
  streak: [0, STREAK_ROUNDS],
  target: [0, COIN_CASE],
};

export function sessionControls(state: State, screen: SessionScreen): Controls {
  const { field } = screen;
  const [least, most] = RANGES[field];
  const present = notebookOf(state)[field] ?? 0;
  const set = (value: number): State =>
    goTo(
      withNotebook(state, {
        [field]: field === 'target' && value === 0 ? null : value,
        ...(field === 'level' && { foreign: false }),
      }),
      screen,
    );
  const submit = (text: string): State => {
    if (text.trim() === '') return openVoltorbAssistant(state);
    const value = parseAmount(text);
    return value !== null && value >= least && value <= most
      ? set(value)
      : say({ ...state, line: EMPTY_LINE }, 'bad', 'badAmount', least, most);
  };
  const step = (key: string): State => {
    if (field !== 'target') return set(clamp(present + stepOf(key), least, most));
    const choices = [...new Set([0, present, ...PRICES])].sort((a, b) => a - b);
    return set(cycle(choices, present, stepOf(key)));
  };
  const pick = (key: string): State =>
    goTo(state, { ...screen, field: cycle(SESSION_FIELDS, field, key === 'up' ? -1 : 1) });
  return {
    topic: 'assistantSession',
    prompt: { submit },
    pointAt: ({ row = 0 }) => goTo(state, { ...screen, field: SESSION_FIELDS[row] }),
    bindings: [
      bind(['up', 'down', 'tab'], '↑↓', 'choose', pick),
      ...(textOf(state.line) === ''
        ? [bind(['left', 'right'], '←→', field === 'target' ? 'prices' : 'change', step)]
        : []),
      bind([], 'Enter', 'accept'),
      bind(['escape'], 'Esc', 'back', () => openVoltorbAssistant(state)),
    ],
  };
}
