/** What every game's screen offers: its way out, and what can follow its end. */

import { phrasesOf } from '../../../common/commands.ts';
import { CARD_ROWS, challengeEnded, endingRemark } from '../../../common/wording/endings.ts';
import type { Card } from '../../../engines/game.ts';
import { challengeOf, type GameName, hasChallenges } from '../../../engines/games.ts';
import { otherDaily } from '../../../engines/players/openings.ts';
import { cardOf } from '../../../engines/sharing/cards.ts';
import { on, spareIf } from '../../core/commands.ts';
import { play, playAgain, reviewOf } from '../../core/games.ts';
import type { Command, GameScreen, Reply, Return, State } from '../../core/state.ts';
import { goBack, here, profileOf, textsOf, toMainMenu } from '../../core/steps.ts';
import { keyBarOf } from '../../core/table.ts';
import { figuresText, spoken } from '../../core/voice.ts';
import { openDaily } from './daily-games.ts';
import { openPuzzles } from './puzzles.ts';
import { share } from './sharing.ts';

/** Back to where the game was opened from, or to where such a game is chosen. `level` is a no-guess board's. */
export function leaveCommand(
  state: State,
  game: GameName,
  { countsToward, from }: GameScreen,
  level?: number,
): Command & { readonly run: () => State } {
  const run = (): State => {
    if (from) return goBack(state, from);
    if (countsToward.kind === 'career') return toMainMenu(state, game);
    return countsToward.kind === 'daily' ? openDaily(state, countsToward.day) : openPuzzles(state, level);
  };
  return { id: from ? 'back' : 'menu', run };
}

/** A game that has just ended is the last in the history. */
export function endingCommands(state: State, screen: GameScreen): Command[] {
  const finished = screen.ended ?? profileOf(state).history.at(-1);
  if (!finished) return [];
  const review = reviewOf(state, finished);
  const { countsToward } = finished;
  const day = countsToward.kind === 'daily' && !state.onlyBoard && countsToward.day;
  const game = day && otherDaily(profileOf(state), finished.game, day);
  const wayBack = (): Return => here(leaveCommand(state, finished.game, screen).run());
  return [
    day && game && on('otherDaily', () => play(state, { kind: 'daily', game, day })),
    review && on('review', review),
    hasChallenges(finished) && on('share', () => share(state, finished), spareIf(!screen.ended)),
    screen.ended &&
      hasChallenges(finished) &&
      on('playDayAgain', () => playAgain(state, { kind: 'code', challenge: challengeOf(finished) }, wayBack())),
  ].flatMap((command) => command || []);
}

/** "Type new, review, share or back": the words of the commands that the key bar would show. */
export function waysOn(state: State): Reply[number] {
  return () => {
    const t = textsOf(state);
    const shown = keyBarOf(state).filter(
      ({ command }) => command !== 'help' && !(state.onlyBoard && command === 'menu'),
    );
    return [t.spoken.typeOneOf(shown.flatMap(({ command }) => phrasesOf(t, command).slice(0, 1)))];
  };
}

/** The figures of a daily, no-guess or coded game that has just ended, and the ways on from any game. */
export function afterGame(state: State, { ended }: GameScreen): Reply {
  const t = textsOf(state);
  const finished = challengeEnded(profileOf(state), ended);
  if (!finished) return [waysOn(state)];
  const { friend } = finished;
  const figuresOf = (card: Card): string =>
    figuresText(
      t,
      CARD_ROWS.map((row) => {
        const value = card[row] ?? null;
        if (typeof value === 'boolean') return [t.cards.rows[row], friend ? t.commands[value ? 'yes' : 'no'][0] : null];
        return [t.cards.rows[row], row === 'ms' && value !== null ? t.spoken.duration(value) : value];
      }),
    );
  const own = figuresOf(cardOf(finished));
  return [
    friend ? `${t.cards.you}. ${own}\n${t.cards.friend}. ${figuresOf(friend)}` : own,
    spoken(state, endingRemark(t, profileOf(state), finished, state.today, false)),
    waysOn(state),
  ];
}
