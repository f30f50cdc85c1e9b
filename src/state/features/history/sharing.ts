import { CATALOGUES } from '../../../../common/messages/index.ts';
import { type Shareable, shareText } from '../../../../common/share-text.ts';
import { bind, type Controls } from '../../controls.ts';
import type { Return } from '../../screens.ts';
import type { State } from '../../state.ts';
import { goBack, goTo, here, type Step, say } from '../../steps.ts';

export interface ShareScreen {
  readonly kind: 'share';
  readonly finished: Shareable;
  readonly from: Return;
}

export function share(state: State, finished: Shareable): Step {
  const text = shareText(CATALOGUES[state.settings.language], finished);
  return {
    ...say(goTo(state, { kind: 'share', finished, from: here(state) }), 'info', 'shared'),
    effects: [{ type: 'share', text }],
  };
}

export function shareControls(state: State, { from }: ShareScreen): Controls {
  return {
    topic: 'general',
    bindings: [bind(['escape', 'enter', 's'], 'Esc', 'back', () => goBack(state, from))],
    otherwise: () => state,
  };
}
