import { CATALOGUES } from '../../../../common/messages/index.ts';
import { type Shareable, shareText } from '../../../../common/wording/cards.ts';
import { type Challenge, challengeOf } from '../../../../engines/games.ts';
import { codeOf } from '../../../../engines/sharing/game-codes.ts';
import { bind, type Controls } from '../../controls.ts';
import type { Return } from '../../screens.ts';
import type { State } from '../../state.ts';
import { goBack, goTo, here, type Step, say } from '../../steps.ts';

export interface ShareScreen {
  readonly kind: 'share';
  readonly text: string;
  readonly code: string;
  readonly from: Return;
}

export function shareCard(state: State, text: string, challenge: Challenge): Step {
  const shown = goTo(state, { kind: 'share', text, code: codeOf(challenge), from: here(state) });
  return { ...say(shown, 'info', 'shared'), effects: [{ type: 'share', text }] };
}

export function share(state: State, finished: Shareable): Step {
  return shareCard(state, shareText(CATALOGUES[state.settings.language], finished), challengeOf(finished));
}

export function shareControls(state: State, { from }: ShareScreen): Controls {
  return {
    topic: 'share',
    bindings: [bind(['escape', 'enter', 's'], 'Esc', 'back', () => goBack(state, from))],
    otherwise: () => state,
  };
}
