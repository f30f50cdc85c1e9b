import { labelOf } from '../../../common/commands.ts';
import type { Messages } from '../../../common/messages/index.ts';
import type { HistoryRow } from '../../../common/wording/titles.ts';
import type { CountsToward } from '../../../engines/game.ts';
import { challengeOf, coinsWon, hasChallenges, isAssisted, type Played } from '../../../engines/games.ts';
import { mistakesIn } from '../../../engines/history/history.ts';
import { anotherLike, type Place } from '../../../engines/players/waiting.ts';
import { on, onEntry, SPARE } from '../../core/commands.ts';
import { resumeOrStart, reviewOf, showGame, summaryOf } from '../../core/games.ts';
import type { Controls, Menu, Reply, State } from '../../core/state.ts';
import { here, profileOf, textsOf, toMainMenu } from '../../core/steps.ts';
import { asSentence, joined, once, pageStart, readEntries } from '../../core/voice.ts';
import { share } from '../after-game/sharing.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    history: object;
  }
}

/** The career needs none. */
function wordFor(t: Messages, countsToward: CountsToward): string | null {
  if (countsToward.kind === 'career') return null;
  if (countsToward.kind === 'noGuess') return t.noGuess.grades[countsToward.grade].toLowerCase();
  return t.history.kinds[countsToward.kind];
}

/** The game at this place of the list, which has the newest first. */
export function historyRow(state: State, index: number): HistoryRow {
  const t = textsOf(state);
  const { history } = profileOf(state);
  const finished = history[history.length - 1 - index];
  const { countsToward, day } = finished;
  const { name, result } = summaryOf(state, finished);
  const toward = wordFor(t, countsToward);
  return {
    day,
    name: toward ? `${name} · ${toward}` : name,
    result,
    coins: countsToward.kind === 'career' ? coinsWon(finished) : undefined,
    assisted: isAssisted(finished),
    mistakes: mistakesIn(finished),
  };
}

/** The day is left out if it is that of the game above. */
function readRow(state: State, index: number): string {
  const t = textsOf(state);
  const { day, name, result, coins, assisted, mistakes } = historyRow(state, index);
  return joined(
    asSentence(name),
    asSentence(result),
    Boolean(coins) && t.spoken.coins(coins ?? 0),
    assisted && t.spoken.withHelp,
    mistakes !== null && `${t.review.mistakesMade(mistakes)}.`,
    (index === pageStart(index) || day !== historyRow(state, index - 1).day) && `${t.daily.date(day)}.`,
  );
}

export function historyControls(state: State): Controls {
  const t = textsOf(state);
  const games = profileOf(state).history.toReversed();
  const leave = on('menu', () => toMainMenu(state, 'history'));
  if (games.length === 0) return { title: t.history.title, question: t.history.empty, commands: [leave] };
  // A game with no review is shown as it ended.
  const review = (each: State, index: number): State =>
    reviewOf(each, games[index])?.() ?? showGame(each, games[index], { from: here(each) });
  const replay = (each: State, index: number): State => {
    const finished: Played = games[index];
    const place: Place = hasChallenges(finished)
      ? { kind: 'code', challenge: challengeOf(finished) }
      : anotherLike(finished);
    return resumeOrStart(each, place, here(each));
  };
  const menu: Menu = {
    length: games.length,
    entry: (index) => ({ label: String(index + 1) }),
    read: (index) => readRow(state, index),
    select: review,
    label: labelOf(t, 'review'),
    isLong: true,
  };
  const whole = (): Reply => [t.spoken.historyOf(games.length), ...readEntries(state, menu), t.spoken.afterHistory];
  return {
    topic: 'figures',
    menu,
    commands: [
      onEntry(state, menu, 'reviewGame', review),
      onEntry(state, menu, 'resumeOrStart', replay, SPARE),
      onEntry(state, menu, 'shareGame', (each, index) => share(each, games[index]), SPARE),
      leave,
    ],
    announce: () => [once(`history to ${games[0].number}`, whole(), [`${t.history.title}. ${t.spoken.heardBefore}`])],
  };
}
