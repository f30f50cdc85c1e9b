/** What every game's screen offers: its way out, and what can follow its end. */

import { labelOf, phrasesOf } from '../../../common/commands.ts';
import type { Messages } from '../../../common/messages/index.ts';
import { endingRemark, finishedChallenge, prizeRemark } from '../../../common/wording/endings.ts';
import type { Card } from '../../../engines/game.ts';
import { challengeOf, hasChallenges, hasWon, type Played } from '../../../engines/games.ts';
import { otherDaily } from '../../../engines/players/openings.ts';
import { ofKind, prizesToClaim } from '../../../engines/players/prizes.ts';
import { cardOf } from '../../../engines/sharing/cards.ts';
import { on, spareIf } from '../../core/commands.ts';
import { play, resumeOrStart, reviewOf } from '../../core/games.ts';
import type { Command, GameOpening, Reply, State } from '../../core/state.ts';
import { goBack, here, profileOf, textsOf } from '../../core/steps.ts';
import { keyBarOf } from '../../core/table.ts';
import { figuresText, once, spoken } from '../../core/voice.ts';
import { share } from './sharing.ts';

/** Back to where the game was opened from, or to where such a game is chosen. */
export function leaveGame(state: State, game: Played, { from }: GameOpening): State {
  return from ? goBack(state, from) : (state.app.room?.leave(state, game) ?? state);
}

export function leaveCommand(state: State, game: Played, screen: GameOpening): Command | null {
  return state.app.room && on(screen.from ? 'back' : 'menu', () => leaveGame(state, game, screen));
}

function otherDailyCommand(state: State, { game, countsToward }: Played): Command | null {
  if (countsToward.kind !== 'daily' || !state.app.room) return null;
  const { day } = countsToward;
  const other = otherDaily(profileOf(state), game, day);
  return other ? on('otherDaily', () => play(state, { kind: 'daily', game: other, day })) : null;
}

/** A game that has just ended is the last in the history. */
export function endingCommands(state: State, screen: GameOpening): Command[] {
  const finished = screen.ended ?? profileOf(state).history.at(-1);
  if (!finished) return [];
  const review = reviewOf(state, finished);
  const commands = [otherDailyCommand(state, finished), review && on('review', review)];
  if (hasChallenges(finished)) {
    const place = { kind: 'code', challenge: challengeOf(finished) } as const;
    const again = (): State => resumeOrStart(state, place, here(leaveGame(state, finished, screen)));
    commands.push(on('share', () => share(state, finished), spareIf(!screen.ended)));
    if (screen.ended) commands.push(on('playDayAgain', again));
  }
  return [...commands, claimCommand(state)].flatMap((command) => command ?? []);
}

/** Only while an earned prize waits at the counter. */
export function claimCommand(state: State): Command | null {
  const { room } = state.app;
  const isEarned = prizesToClaim(profileOf(state)).length > 0;
  if (!room || !isEarned || state.guest) return null;
  return on('prizes', () => room.openPrizes(state), { label: textsOf(state).labels.claimPrize });
}

/** What the full screen shows over a win that has just happened, and a listener is told once. */
function cheersOf(state: State): Reply {
  const t = textsOf(state);
  const profile = profileOf(state);
  const last = profile.history.at(-1);
  const isReopened = 'ended' in state.screen && state.screen.ended !== undefined;
  if (!last || isReopened) return [];
  const picture = hasWon(last) && ofKind(profile.prizes.inUse, 'flourish');
  const earned = state.app.room && prizeRemark(profile);
  return [
    once(`cheers ${state.file} ${last.number}`, [picture && t.prizes.cheers[picture], earned && spoken(state, earned)]),
  ];
}

/** "Type new, review, share or back": the words of the commands that the key bar would show. */
export function waysOn(state: State): Reply[number] {
  return () => {
    const t = textsOf(state);
    const shown = keyBarOf(state).filter(({ command }) => command !== 'help');
    return [...cheersOf(state), t.spoken.typeOneOf(shown.flatMap(({ command }) => phrasesOf(t, command).slice(0, 1)))];
  };
}

/** Whether it was won is told only beside a friend's card. Alone, the ending has said so. */
function cardText(t: Messages, card: Card, isCompared: boolean): string {
  const { won, guesses = null, ms, hints = null, risks = null } = card;
  const { rows } = t.cards;
  const yesOrNo = labelOf(t, won ? 'yes' : 'no');
  return figuresText(t, [
    [rows.won, isCompared ? yesOrNo : null],
    [rows.guesses, guesses],
    [rows.ms, ms === undefined ? null : t.spoken.duration(ms)],
    [rows.hints, hints],
    [rows.risks, risks],
  ]);
}

/** The figures of a daily, no-guess or coded game that has ended, and the ways on from any game. */
export function afterGame(state: State, { ended }: GameOpening): Reply {
  const t = textsOf(state);
  const finished = finishedChallenge(profileOf(state), ended);
  if (!finished) return [waysOn(state)];
  const { friend } = finished;
  const own = cardText(t, cardOf(finished), friend !== undefined);
  return [
    friend ? `${t.cards.you}. ${own}\n${t.cards.friend}. ${cardText(t, friend, true)}` : own,
    spoken(state, endingRemark(t, profileOf(state), finished, state.today, false)),
    waysOn(state),
  ];
}
