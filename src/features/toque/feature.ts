/** Toque y Fama, as the room's screens know it, and its menu. */

import { EMPTY_LINE } from '../../../common/line-editing.ts';
import type { Messages } from '../../../common/messages/index.ts';
import { soloFigures, spreadOfLength } from '../../../common/wording/figures.ts';
import { plainly } from '../../../engines/characters.ts';
import { isBegun } from '../../../engines/games.ts';
import { cycle, isOneOf } from '../../../engines/lists.ts';
import type { Profile } from '../../../engines/players/profile.ts';
import { inCareer, waitingAt } from '../../../engines/players/waiting.ts';
import { entriesOf, LENGTHS, type Length, parseDigits, USUAL_LENGTH } from '../../../engines/toque/digits.ts';
import { type Game, MODES, type Mode, RIVALS } from '../../../engines/toque/game.ts';
import { parOf } from '../../../engines/toque/master.ts';
import { toqueRules } from '../../../engines/toque/rules.ts';
import { allSecrets } from '../../../engines/toque/secrets.ts';
import { menuOf, type Option, on, setting, stepOf } from '../../core/commands.ts';
import { play } from '../../core/games.ts';
import type { Controls, GameFeature, Reply, State, Step } from '../../core/state.ts';
import { goTo, profileOf, refuse, say, screenOf, textsOf, toMainMenu, withProfile } from '../../core/steps.ts';
import { asSentence, figuresText, joined, spreadText } from '../../core/voice.ts';
import { hasDigit, runTogether } from '../../core/words.ts';
import { shareCard } from '../shared/sharing.ts';
import { showGame } from './game.ts';
import { openGameReview } from './review.ts';
import { strictOption } from './strict.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    toqueMenu: object;
    secretToSend: object;
  }
}

function begunIn({ waiting, toque: { length } }: Profile, mode: Mode): Game | undefined {
  const entry = waitingAt(waiting, { kind: 'career', game: 'toque', format: { mode, length } });
  return entry && isBegun(entry) ? entry.played : undefined;
}

function openToqueMenu(state: State): State {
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
  const t = textsOf(state);
  const profile = profileOf(state);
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
  const strict = strictOption(state);
  return {
    title: t.games.toque,
    topic: 'toque',
    menu: menuOf([
      ...modes,
      { label: t.toque.length, value: String(length), detail, gapBefore: true, run: change },
      strict,
      {
        ...t.toque.send,
        gapBefore: true,
        run: (each) => say(goTo(each, { kind: 'secretToSend' }), 'plain', 'typeSecretToSend'),
      },
    ]),
    commands: [
      state.highlighted === MODES.length + 1
        ? on('change', () => strict.run(state))
        : on('change', (key) => change(state, stepOf(key)), { label: t.commands.digits[0] }),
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
  const back = goTo(state, { kind: 'toqueMenu' }, MODES.length + 2);
  const submit = (text: string): Step => {
    const typed = plainly(text).length;
    const secret = parseDigits(text, isOneOf(LENGTHS, typed) ? typed : profileOf(state).toque.length);
    if (!secret.ok) return refuse({ ...state, line: EMPTY_LINE }, 'badDigits', secret.error);
    const challenge = { game: 'toque', secret: secret.value } as const;
    return shareCard(back, 'toque', [t.toque.invitation(secret.value.length)], challenge);
  };
  return {
    title: t.games.toque,
    question: t.toque.send.label,
    prompt: { submit },
    commands: [on('back', () => back)],
    announce: () => [state.message],
    howToType: t.say.typeSecretToSend(),
    hear: (line) => (hasDigit(line) ? submit(runTogether(line)) : null),
  };
}

const MOST_GUESSES_DRAWN = 8;

function statistics(t: Messages, profile: Profile, length: Length): Reply {
  const { duels } = profile.toque.totals[length];
  const fought = RIVALS.filter((rival) => duels[rival].won + duels[rival].lost > 0);
  return [
    joined(`${t.toque.ofLength(length)}.`, figuresText(t, soloFigures(t, profile, length))),
    spreadText(t, 'toque', spreadOfLength(profile, length)),
    ...fought.map((rival) => `${t.toque.modes[rival].label}. ${t.spoken.tally(duels[rival])}`),
    t.spoken.otherLengths(LENGTHS.filter((other) => other !== length)),
  ];
}

export const toqueFeature: GameFeature<'toque'> = {
  entry: ({ main }) => ({ ...main.entries.toque, key: 't' }),
  menu: { command: 'duel', open: openToqueMenu },
  show: showGame,
  summary: (t, game) => ({
    name:
      t.games.toque +
      (game.length === USUAL_LENGTH ? '' : ` (${game.length})`) +
      (game.mode === 'solo' ? '' : ` · ${t.history.duel}`),
    result: t.history.gameResult(game, toqueRules.hasWon(game) === true),
  }),
  statistics(state) {
    const { length } = screenOf(state, 'statistics');
    return statistics(textsOf(state), profileOf(state), length);
  },
  challenges: {
    ofDay: (t) => t.daily.secret,
    progress: (t, { hunts }) => t.toque.waiting(hunts[0].attempts),
  },
  card(t, { played: { hunts, strict } }) {
    const [{ secret, guesses }] = hunts;
    const rows = entriesOf(secret, guesses).map(({ toques, famas }) =>
      [...('●'.repeat(famas) + '○'.repeat(toques)).padEnd(secret.length, '·')].join(' '),
    );
    const grid = rows.length > MOST_GUESSES_DRAWN ? ['…', ...rows.slice(1 - MOST_GUESSES_DRAWN)] : rows;
    return { grid, figure: t.cards.par(parOf(secret)) + (strict ? ` · ${t.toque.strict.label.toLowerCase()}` : '') };
  },
  judging: {
    question: ({ number, played: { hunts } }) => ({
      kind: 'analysis',
      number,
      log: entriesOf(hunts[0].secret, hunts[0].guesses),
    }),
    review: openGameReview,
  },
};
