import { clockTime } from '../../../common/messages/formats.ts';
import type { Day } from '../../../engines/daily/dates.ts';
import { runUpTo } from '../../../engines/daily/diary.ts';
import { type Challenge, challengeOf, type GameName, hasChallenges, type Played } from '../../../engines/games.ts';
import { ofKind } from '../../../engines/players/prizes.ts';
import { cardOf } from '../../../engines/sharing/cards.ts';
import { codeOf } from '../../../engines/sharing/game-codes.ts';
import { on } from '../../core/commands.ts';
import { featureOf, summaryOf } from '../../core/games.ts';
import type { CardPicture, Controls, Return, Screen, State, Step } from '../../core/state.ts';
import { goBack, goTo, here, profileOf, say, textsOf } from '../../core/steps.ts';
import { joined } from '../../core/voice.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    share: { readonly text: string; readonly code?: string; readonly from: Return };
  }
}

/** The heading ends in the challenge's day or its code. A match has neither. */
export function shareCard(
  state: State,
  game: GameName,
  lines: readonly string[],
  challenge?: Challenge,
  day?: Day,
): Step {
  const code = challenge && codeOf(challenge);
  const t = textsOf(state);
  const heading = ['Trigal', t.games[game], day ?? code].filter(Boolean).join(' · ');
  const title = ofKind(profileOf(state).prizes.inUse, 'title');
  const address = state.guest?.address;
  const honour = title ? [`★ ${t.prizes.names[title]}`] : [];
  const link = address && code ? [`${address}#${code}`] : [];
  const text = [heading, ...lines, ...honour, ...link].join('\n');
  const shown = goTo(state, { kind: 'share', text, code, from: here(state) });
  return { state: say(shown, 'info', state.guest ? 'sharedFromPage' : 'shared'), effects: [{ type: 'share', text }] };
}

function pictureOf<Name extends GameName>(state: State, finished: Played<Name>): CardPicture {
  return featureOf<Name>(state, finished.game).card?.(textsOf(state), finished) ?? { grid: [], figure: '' };
}

/** A few lines for a friend, which spoil nothing. */
export function share(state: State, finished: Played): Step {
  const t = textsOf(state);
  const { game, countsToward } = finished;
  const { grid, figure } = pictureOf(state, finished);
  const { result } = summaryOf(state, finished);
  if (!hasChallenges(finished)) return shareCard(state, game, [result, ...grid, figure]);
  const { ms, hints = 0, assisted } = cardOf(finished);
  const day = countsToward.kind === 'daily' ? countsToward.day : undefined;
  const run = day ? runUpTo(profileOf(state).daily, day) : 0;
  const figures = [t.cards.hintsTaken(hints), figure];
  if (ms !== undefined) figures.unshift(clockTime(ms));
  const lines = [`${result} · ${assisted ? t.history.assisted : t.history.unassisted}`, ...grid, figures.join(' · ')];
  if (run > 0) lines.push(t.cards.daysInARow(run));
  return shareCard(state, game, lines, challengeOf(finished), day);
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
      ...text.split('\n').filter((line) => /^[\p{L}\d].*\p{L}/u.test(line)),
      joined(spoken.cardEnds, code && spoken.codeIs(code), spoken.typeBack),
    ],
  };
}
