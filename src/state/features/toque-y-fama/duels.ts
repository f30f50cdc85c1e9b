/** The parts of a duel: naming the guest, letting the loser go on, and sending a secret to a friend. */

import { EMPTY_LINE } from '../../../../common/line-editing.ts';
import { TOQUE_ENTRIES } from '../../../../common/menus.ts';
import { CATALOGUES } from '../../../../common/messages/index.ts';
import { invitationText } from '../../../../common/wording/cards.ts';
import { plainly } from '../../../../engines/characters.ts';
import { isOneOf } from '../../../../engines/lists.ts';
import { nameForNewPlayer } from '../../../../engines/players/names.ts';
import { ok } from '../../../../engines/result.ts';
import { LENGTHS, parseDigits } from '../../../../engines/toque-fama/digits.ts';
import { type GameResult, mayGoOn } from '../../../../engines/toque-fama/game.ts';
import { withSearchFinished } from '../../../../engines/toque-fama/opponents.ts';
import { type Binding, bind, type Controls } from '../../controls.ts';
import type { State } from '../../state.ts';
import { goTo, profileOf, type Step, say, withProfile } from '../../steps.ts';
import { shareCard } from '../history/sharing.ts';
import { keepGame, makeGameMove, sayResult, sayWhatToType, type ToqueScreen } from './moves.ts';

export function guestNameControls(state: State, screen: ToqueScreen): Controls {
  const { name, toque } = profileOf(state);
  const back = { ...screen, focus: 'prompt' } as const;
  const cleared = { ...state, line: EMPTY_LINE, screen: back };
  const submit = (typed: string): State => {
    const checked = typed.trim() === '' ? ok('') : nameForNewPlayer(typed, [name]);
    if (!checked.ok) return say(state, 'bad', 'problem', { kind: 'badName', name: typed.trim(), cause: checked.error });
    const game = { ...screen.game, guest: checked.value || undefined };
    return sayWhatToType(
      keepGame(withProfile(cleared, { toque: { ...toque, guest: checked.value } }), back, game),
      game,
    );
  };
  return {
    prompt: { submit },
    bindings: [
      bind([], 'Enter', 'accept'),
      bind(['escape', 'tab'], 'Esc', 'back', () => sayWhatToType(cleared, screen.game)),
    ],
  };
}

export function guestNameBinding(state: State, screen: ToqueScreen): Binding {
  const asking = { ...state, line: EMPTY_LINE, screen: { ...screen, focus: 'guestName' as const } };
  return bind(['tab'], 'Tab', 'nameGuest', () => say(asking, 'plain', 'typeGuestName'));
}

/** For the screen on which a duel has been decided. */
export function goOnBindings(state: State, screen: ToqueScreen, result: GameResult): Binding[] {
  const { game } = screen;
  if (!mayGoOn(game)) return [];
  if (game.mode !== 'friend' && result.side === 0) {
    const finish = (): State => {
      const finished = withSearchFinished(game);
      return sayResult(keepGame(state, screen, finished), finished, result);
    };
    return [bind(['c'], 'c', 'letItFinish', finish)];
  }
  return [
    bind(['c'], 'c', game.mode === 'friend' ? 'loserGoesOn' : 'goOn', () =>
      say({ ...state, screen: { ...screen, goingOn: true, focus: 'prompt' } }, 'plain', 'goingOn'),
    ),
    bind(['v'], 'v', 'seeSecret', () => makeGameMove(state, screen, { type: 'giveUp' })),
  ];
}

export function secretToSendControls(state: State): Controls {
  const back = goTo(state, { kind: 'toqueMenu' }, TOQUE_ENTRIES.indexOf('send'));
  const submit = (text: string): Step => {
    const typed = plainly(text).length;
    const secret = parseDigits(text, isOneOf(LENGTHS, typed) ? typed : profileOf(state).toque.length);
    if (!secret.ok) return say({ ...state, line: EMPTY_LINE }, 'bad', 'badDigits', secret.error);
    const challenge = { game: 'toque', secret: secret.value } as const;
    return shareCard(back, invitationText(CATALOGUES[state.settings.language], challenge), challenge);
  };
  return {
    topic: 'secretToSend',
    prompt: { submit },
    bindings: [bind([], 'Enter', 'accept'), bind(['escape'], 'Esc', 'back', () => back)],
  };
}
