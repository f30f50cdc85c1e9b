import { menuOf, on } from '../../core/commands.ts';
import type { Controls, State } from '../../core/state.ts';
import { textsOf, toMainMenu } from '../../core/steps.ts';
import { openVoltorbAssistant } from './notebook.ts';
import { openToqueAssistant } from './toque.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    assistantMenu: object;
  }
}

export function assistantMenuControls(state: State): Controls {
  const { assistant, games } = textsOf(state);
  const open = { voltorb: openVoltorbAssistant, toque: openToqueAssistant };
  const options = (['voltorb', 'toque'] as const).map((game) => ({
    label: games[game],
    detail: assistant.about[game],
    gapBefore: true,
    run: open[game],
  }));
  return {
    title: assistant.title,
    question: assistant.question,
    menu: menuOf(options),
    commands: [on('back', () => toMainMenu(state, 'assistant'))],
  };
}
