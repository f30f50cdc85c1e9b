/** Choosing a secret for a friend, who gets it as a code. */

import { type Draft, guessIn, NO_DRAFT, rowOf, toMend } from '../../../common/guess-row.ts';
import { EMPTY_LINE } from '../../../common/line-editing.ts';
import { plainly } from '../../../engines/characters.ts';
import { isOneOf } from '../../../engines/lists.ts';
import { LENGTHS, parseDigits, USUAL_LENGTH } from '../../../engines/toque/digits.ts';
import { on } from '../../core/commands.ts';
import type { Controls, Return, Screen, State, Step } from '../../core/state.ts';
import { goBack, goTo, here, profileOf, refuse, say, textsOf } from '../../core/steps.ts';
import { hasDigit, runTogether } from '../../core/words.ts';
import { shareCard } from '../after-game/sharing.ts';
import { rowCommands } from './guess-row.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    secretToSend: { readonly draft: Draft; readonly from: Return };
  }
}

export function openSecretToSend(state: State): State {
  return say(goTo(state, { kind: 'secretToSend', draft: NO_DRAFT, from: here(state) }), 'plain', 'typeSecretToSend');
}

export function secretToSendControls(state: State, screen: Screen<'secretToSend'>): Controls {
  const t = textsOf(state);
  const back = goBack(state, screen.from);
  const row = rowOf(screen.draft, state.line, USUAL_LENGTH);
  const withDraft = (each: State, draft: Draft): State => ({ ...each, screen: { ...screen, draft } });
  const submit = (text: string): Step => {
    const typed = plainly(text).length;
    const secret = parseDigits(text, isOneOf(LENGTHS, typed) ? typed : profileOf(state).toque.length);
    if (!secret.ok) return refuse(withDraft({ ...state, line: EMPTY_LINE }, toMend(row)), 'badDigits', secret.error);
    const challenge = { game: 'toque', secret: secret.value } as const;
    return shareCard(back, 'toque', [t.toque.invitation(secret.value.length)], challenge);
  };
  return {
    title: t.games.toque,
    question: t.toque.send.label,
    prompt: { submit: () => submit(guessIn(row)) },
    commands: [...rowCommands(state, screen.draft, USUAL_LENGTH, withDraft), on('back', () => back)],
    announce: () => [state.message],
    howToType: t.say.typeSecretToSend(),
    hear: (line) => (hasDigit(line) ? submit(runTogether(line)) : null),
  };
}
