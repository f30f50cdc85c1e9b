/** The ways to play, and choosing a secret for a friend. */

import { EMPTY_LINE } from '../../../common/line-editing.ts';
import { plainly } from '../../../engines/characters.ts';
import { isBegun } from '../../../engines/games.ts';
import { cycle, isOneOf } from '../../../engines/lists.ts';
import type { Profile } from '../../../engines/players/profile.ts';
import { inCareer, waitingAt } from '../../../engines/players/waiting.ts';
import { codeOf } from '../../../engines/sharing/game-codes.ts';
import { LENGTHS, type Length, parseDigits } from '../../../engines/toque-fama/digits.ts';
import { type Game, MODES, type Mode } from '../../../engines/toque-fama/game.ts';
import { allSecrets } from '../../../engines/toque-fama/secrets.ts';
import { menuOf, type Option, on, setting, stepOf } from '../../core/commands.ts';
import { play } from '../../core/games.ts';
import type { Controls, State, Step } from '../../core/state.ts';
import { goTo, profileOf, refuse, say, textsOf, toMainMenu, withProfile } from '../../core/steps.ts';
import { asSentence, joined } from '../../core/voice.ts';
import { hasDigit } from '../../core/words.ts';
import { shareCard } from '../room/sharing.ts';

declare module '../../core/state.ts' {
  interface Screens {
    toqueMenu: object;
    secretToSend: object;
  }
}

function begunIn({ waiting, toque: { length } }: Profile, mode: Mode): Game | undefined {
  const entry = waitingAt(waiting, { kind: 'career', game: 'toque', format: { mode, length } });
  return entry && isBegun(entry) ? entry.played : undefined;
}

export function openToqueMenu(state: State): State {
  return goTo(
    state,
    { kind: 'toqueMenu' },
    Math.max(
      0,
      MODES.findIndex((mode) => begunIn(profileOf(state), mode)),
    ),
  );
}

/** The secret's length is saved with the player. */
export function withLength(state: State, length: Length): State {
  return withProfile({ ...state, message: null }, { toque: { ...profileOf(state).toque, length } });
}

export function toqueMenuControls(state: State): Controls {
  const [t, profile] = [textsOf(state), profileOf(state)];
  const { length } = profile.toque;
  const modes = MODES.map((mode, index): Option => {
    const begun = begunIn(profile, mode);
    return {
      ...t.toque.modes[mode],
      waiting: begun && t.toque.waiting(begun.hunts.at(0)?.attempts ?? 0),
      gapBefore: index === 1,
      run: (each) => play(each, inCareer('toque', { mode, length })),
    };
  });
  const change = (each: State, steps = 1): State => withLength(each, cycle<Length>(LENGTHS, length, steps));
  const detail = t.toque.lengthDetail(allSecrets(length).length);
  return {
    title: t.games.toque,
    topic: 'toque',
    menu: menuOf([
      ...modes,
      { label: t.toque.length, value: String(length), detail, gapBefore: true, run: change },
      {
        ...t.toque.send,
        gapBefore: true,
        run: (each) => say(goTo(each, { kind: 'secretToSend' }), 'plain', 'typeSecretToSend'),
      },
    ]),
    commands: [
      on('change', (key) => change(state, stepOf(key)), { label: t.commands.digits[0] }),
      setting(
        'digits',
        LENGTHS,
        (to) => withLength(state, to),
        (after) => [joined(asSentence(t.toque.ofLength(profileOf(after).toque.length)), t.spoken.heardBefore)],
      ),
      on('back', () => toMainMenu(state, 'toque')),
    ],
  };
}

export function secretToSendControls(state: State): Controls {
  const t = textsOf(state);
  const back = goTo(state, { kind: 'toqueMenu' }, MODES.length + 1);
  const submit = (text: string): Step => {
    const typed = plainly(text).length;
    const secret = parseDigits(text, isOneOf(LENGTHS, typed) ? typed : profileOf(state).toque.length);
    if (!secret.ok) return refuse({ ...state, line: EMPTY_LINE }, 'badDigits', secret.error);
    const challenge = { game: 'toque', secret: secret.value } as const;
    return shareCard(back, challenge, codeOf(challenge), [t.toque.invitation(secret.value.length)]);
  };
  return {
    title: t.games.toque,
    question: t.toque.send.label,
    prompt: { submit },
    commands: [on('back', () => back)],
    announce: () => [state.message],
    hear: (line) => (hasDigit(line) ? submit(line.replace(/[\s,]/g, '')) : null),
  };
}
