/** The ways to play Toque y Fama. */

import { isBegun } from '../../../engines/games.ts';
import { cycle, isOneOf } from '../../../engines/lists.ts';
import type { Profile } from '../../../engines/players/profile.ts';
import { inCareer, waitingAt } from '../../../engines/players/waiting.ts';
import { LENGTHS, type Length } from '../../../engines/toque/digits.ts';
import { type Game, type Mode, STRENGTHS, type Strength } from '../../../engines/toque/game.ts';
import { allSecrets } from '../../../engines/toque/secrets.ts';
import { changeCommand, choiceOf, menuOf, type Option, on, setting } from '../../core/commands.ts';
import { play } from '../../core/games.ts';
import type { Controls, Reply, Screen, State } from '../../core/state.ts';
import { goTo, profileOf, textsOf, toMainMenu, withProfile } from '../../core/steps.ts';
import { asSentence, joined } from '../../core/voice.ts';
import { strictChoice } from './strict.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    toqueMenu: { readonly strength: Strength };
  }
}

const modesWith = (strength: Strength): Mode[] => ['solo', strength, 'friend'];

function begunIn({ waiting, toque: { length } }: Profile, mode: Mode): Game | undefined {
  const entry = waitingAt(waiting, { kind: 'career', game: 'toque', format: { mode, length } });
  return entry && isBegun(entry) ? entry.played : undefined;
}

/** That of a duel that waits, or else of the last one played. */
function usualStrength(profile: Profile): Strength {
  const waiting = STRENGTHS.find((strength) => begunIn(profile, strength));
  const modes = profile.history.flatMap((each) => (each.game === 'toque' ? each.played.mode : []));
  return waiting ?? modes.findLast((mode) => isOneOf(STRENGTHS, mode)) ?? STRENGTHS[0];
}

export function openToqueMenu(state: State): State {
  const profile = profileOf(state);
  const strength = usualStrength(profile);
  const begun = modesWith(strength).findIndex((mode) => begunIn(profile, mode));
  return goTo(state, { kind: 'toqueMenu', strength }, Math.max(0, begun));
}

/** The secret's length is saved with the player. */
export function withLength(state: State, length: Length): State {
  return withProfile({ ...state, message: null }, { toque: { ...profileOf(state).toque, length } });
}

export function toqueMenuControls(state: State, screen: Screen<'toqueMenu'>): Controls {
  const t = textsOf(state);
  const profile = profileOf(state);
  const { length } = profile.toque;
  const { strength } = screen;
  const modes = modesWith(strength).map((mode): Option => {
    const begun = begunIn(profile, mode);
    return {
      ...(mode === strength ? t.toque.againstComputer : t.toque.modes[mode]),
      waiting: begun && t.toque.waiting(begun.hunts.at(0)?.attempts ?? 0),
      run: (each) => play(each, inCareer('toque', { mode, length })),
    };
  });
  const options = [
    ...modes,
    choiceOf(
      {
        label: t.toque.computer,
        value: t.toque.strengths[strength],
        detail: t.toque.modes[strength].detail,
        gapBefore: true,
      },
      (each, steps) => ({ ...each, screen: { ...screen, strength: cycle(STRENGTHS, strength, steps) } }),
    ),
    choiceOf(
      { label: t.toque.length, value: String(length), detail: t.toque.lengthDetail(allSecrets(length).length) },
      (each, steps) => withLength(each, cycle<Length>(LENGTHS, length, steps)),
    ),
    strictChoice(state),
  ];
  const tellLength = (after: State): Reply => [
    joined(asSentence(t.toque.ofLength(profileOf(after).toque.length)), t.spoken.heardBefore),
  ];
  return {
    title: t.games.toque,
    topic: 'toque',
    menu: menuOf(options),
    commands: [
      changeCommand(state, options),
      setting('digits', LENGTHS, (to) => withLength(state, to), tellLength),
      on('back', () => toMainMenu(state, 'toque')),
    ],
  };
}
