import { clockTime } from '../../../common/messages/formats.ts';
import { type Challenge, challengeOf, type DailyGame, isAssisted, type Played } from '../../../engines/games.ts';
import { codeOf } from '../../../engines/sharing/game-codes.ts';
import { on } from '../../core/commands.ts';
import { featureOf } from '../../core/games.ts';
import type { Controls, Screen, State, Step } from '../../core/state.ts';
import { goBack, goTo, here, say, textsOf } from '../../core/steps.ts';

declare module '../../core/state.ts' {
  interface Screens {
    share: { readonly text: string; readonly code: string; readonly from: Return };
  }
}

/** `name` is the game's code or its day. */
export function shareCard(state: State, challenge: Challenge, name: string, lines: readonly string[]): Step {
  const text = [`Trigal · ${textsOf(state).games[challenge.game]} · ${name}`, ...lines].join('\n');
  const shown = goTo(state, { kind: 'share', text, code: codeOf(challenge), from: here(state) });
  return { state: say(shown, 'info', 'shared'), effects: [{ type: 'share', text }] };
}

/** A few lines for a friend, which spoil nothing. */
export function share(state: State, finished: Played<DailyGame>): Step {
  const [t, { summary, challenges }, challenge] = [
    textsOf(state),
    featureOf(state, finished.game),
    challengeOf(finished),
  ];
  const { played, countsToward, ms } = finished;
  const { grid = [], figure } = challenges?.card(t, finished) ?? {};
  return shareCard(state, challenge, countsToward.kind === 'daily' ? countsToward.day : codeOf(challenge), [
    `${summary(t, played).result} · ${isAssisted(finished) ? t.history.assisted : t.history.unassisted}`,
    ...grid,
    [...(ms === undefined ? [] : [clockTime(ms)]), t.cards.hintsTaken(played.hints ?? 0), figure].join(' · '),
  ]);
}

export function shareControls(state: State, { text, code, from }: Screen<'share'>): Controls {
  const { spoken } = textsOf(state);
  return {
    topic: 'share',
    commands: [on('back', () => goBack(state, from), { keys: 'Esc|Enter s' })],
    otherKey: () => state,
    // The card's grid is a drawing, and a friend's Trigal doesn't need it.
    announce: () => [
      spoken.cardFollows,
      ...text.split('\n').filter((line) => /\p{L}/u.test(line)),
      spoken.afterCard(code),
    ],
  };
}
