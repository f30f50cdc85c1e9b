import type { ReactElement } from 'react';
import type { Saying } from '../../common/messages/index.ts';
import type { Chrome } from '../../components/Frame.tsx';
import { HelpScreen } from '../../components/HelpScreen.tsx';
import type { MenuControl } from '../../components/Menu.tsx';
import type { PromptControl } from '../../components/Prompt.tsx';
import type { Input } from '../core/actions.ts';
import type { State } from '../core/state.ts';
import { helpPagesOf, keyBarOf, tableOf } from '../core/table.ts';
import type { Store } from '../store.ts';
import { viewOf } from './views.tsx';

function alertOf({ unsaved, notices: [notice] }: State): Saying | null {
  if (unsaved) return ['notSaving', unsaved];
  return notice ? ['notice', notice] : null;
}

/** Gathers the props that all views share, and draws the screen's view or its help. */
export function CurrentScreen({ state, dispatch }: Pick<Store, 'state' | 'dispatch'>): ReactElement {
  const { animation, highlighted, today } = state;
  // While a question is open, the screen stays in view behind it.
  const behind = state.confirming ? { ...state, confirming: null, helpPage: null } : state;
  const { menu: own, title = '', question } = tableOf(behind);
  const send = (input: Input): void => dispatch({ type: 'input', input });
  const chrome: Chrome = {
    player: state.profile?.name ?? null,
    alert: alertOf(state),
    message: state.message,
    asking: state.confirming !== null,
    keys: keyBarOf(state),
    victory: animation?.kind === 'victory' ? animation.frame : undefined,
  };
  const menu: MenuControl = {
    length: own?.length ?? 0,
    entryAt: own?.entry ?? (() => ({ label: '' })),
    highlighted,
    onHighlight: (index) => send({ type: 'highlight', index }),
    onSelect: (index) => send({ type: 'select', index }),
  };
  const prompt: PromptControl = {
    line: state.line,
    onType: (before) => send({ type: 'type', before }),
    onSubmit: () => send({ type: 'submit' }),
  };

  if (state.helpPage !== null)
    return <HelpScreen chrome={{ ...chrome, message: null }} pages={helpPagesOf(state)} page={state.helpPage} />;
  return viewOf({ chrome, menu, prompt, title, question, today, animation }, state.screen, state);
}
