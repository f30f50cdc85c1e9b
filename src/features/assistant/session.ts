import { labelOf } from '../../../common/commands.ts';
import { EMPTY_LINE, textOf } from '../../../common/line-editing.ts';
import { SESSION_FIELDS, type SessionField } from '../../../common/menus.ts';
import { targetRemark } from '../../../common/wording/assistant.ts';
import { parseAmount } from '../../../engines/characters.ts';
import { clamp, cycle } from '../../../engines/lists.ts';
import { TOP_LEVEL } from '../../../engines/voltorb/kinds.ts';
import { STREAK_ROUNDS } from '../../../engines/voltorb/levels.ts';
import { COIN_CASE, PRICES } from '../../../engines/voltorb/notebook.ts';
import { on, reading, stepOf } from '../../core/commands.ts';
import type { Command, Controls, Screen, State, Step } from '../../core/state.ts';
import { goTo, refuse, textsOf } from '../../core/steps.ts';
import { figuresText, joined, spoken, told } from '../../core/voice.ts';
import { keypadCommands } from './keypad.ts';
import { notebookOf, openVoltorbAssistant, withNotebook } from './notebook.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    assistantSession: { readonly field: SessionField };
  }
}

const RANGES: Readonly<Record<SessionField, readonly [least: number, most: number]>> = {
  coins: [0, COIN_CASE],
  level: [1, TOP_LEVEL],
  streak: [0, STREAK_ROUNDS],
  target: [0, COIN_CASE],
};

export function sessionText(state: State): string {
  const t = textsOf(state);
  const notebook = notebookOf(state);
  const figures = SESSION_FIELDS.map(
    (field) => [t.assistant.fields[field], notebook[field] ?? t.assistant.noTarget] as const,
  );
  return joined(figuresText(t, figures), spoken(state, targetRemark(notebook)));
}

function withField(state: State, field: SessionField, value: number): State {
  const change = {
    [field]: field === 'target' && value === 0 ? null : value,
    ...(field === 'level' && { foreign: false }),
  };
  return goTo(withNotebook(state, change), { kind: 'assistantSession', field });
}

function typeInto(state: State, field: SessionField, text: string): Step {
  const [least, most] = RANGES[field];
  const value = parseAmount(text);
  if (value === null || value < least || value > most)
    return refuse({ ...state, line: EMPTY_LINE }, 'badAmount', least, most);
  return told(withField(state, field, value), (after) => [sessionText(after)]);
}

export function sessionControls(state: State, { field }: Screen<'assistantSession'>): Controls {
  const t = textsOf(state);
  const notebook = notebookOf(state);
  const present = notebook[field] ?? 0;
  const { payouts } = notebook;
  const step = (key: string): State => {
    if (field !== 'target') return withField(state, field, clamp(present + stepOf(key), ...RANGES[field]));
    return withField(
      state,
      field,
      cycle(
        [...new Set([0, present, ...PRICES])].sort((a, b) => a - b),
        present,
        stepOf(key),
      ),
    );
  };
  const toField = (to: SessionField): State => goTo(state, { kind: 'assistantSession', field: to });
  return {
    prompt: { submit: (text) => (text.trim() === '' ? openVoltorbAssistant(state) : typeInto(state, field, text)) },
    pointAt: ({ row = 0 }) => toField(SESSION_FIELDS[row]),
    commands: [
      on('choose', (key) => toField(cycle(SESSION_FIELDS, field, stepOf(key))), { keys: '↑↓|Tab' }),
      textOf(state.line) === '' && on('change', step, field === 'target' ? { label: labelOf(t, 'prices') } : {}),
      ...keypadCommands(state),
      ...SESSION_FIELDS.map((id): Command => ({ id, typed: (rest) => typeInto(state, id, rest) })),
      reading(state, 'prices', () => [`${PRICES.map(t.number).join('; ')}.`]),
      on('back', () => openVoltorbAssistant(state)),
    ],
    announce: () => [
      joined(`${t.assistant.session}.`, sessionText(state)),
      payouts.length > 0 && `${t.assistant.payouts}: ${payouts.map(t.number).join('; ')}.`,
      t.spoken.howToSetSession,
    ],
  };
}
