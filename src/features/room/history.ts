import type { HistoryRow } from '../../../common/wording/titles.ts';
import { challengeOf, hasChallenges, isAssisted, type Played, rulesOf } from '../../../engines/games.ts';
import { accuracyOf } from '../../../engines/history/progress.ts';
import { inCareer } from '../../../engines/players/waiting.ts';
import { on, onEntry, SPARE } from '../../core/commands.ts';
import { featureOf, playAgain } from '../../core/games.ts';
import type { Controls, Menu, Reply, State } from '../../core/state.ts';
import { here, profileOf, textsOf, toMainMenu } from '../../core/steps.ts';
import { asSentence, joined, once, pageStart, readEntries } from '../../core/voice.ts';
import { share } from './sharing.ts';

declare module '../../core/state.ts' {
  interface Screens {
    history: object;
  }
}

/** The game at this place of the list, which has the newest first. */
export function historyRow(state: State, index: number): HistoryRow {
  const t = textsOf(state);
  const { history } = profileOf(state);
  const finished = history[history.length - 1 - index];
  const { game, played, countsToward, day } = finished;
  const { name, result } = featureOf(state, game).summary(t, played);
  const { kind } = countsToward;
  const toward =
    kind === 'noGuess'
      ? t.noGuess.grades[countsToward.grade].toLowerCase()
      : kind !== 'career' && t.history.kinds[kind];
  const accuracy = accuracyOf(finished);
  const coins = rulesOf(game).coinsWon?.(played);
  return {
    day,
    name: toward ? `${name} · ${toward}` : name,
    result,
    coins: kind === 'career' ? coins : undefined,
    assisted: isAssisted(finished),
    accuracy,
  };
}

/** The day is left out if it is that of the game above. */
function readRow(state: State, index: number): string {
  const t = textsOf(state);
  const { day, name, result, coins, assisted, accuracy } = historyRow(state, index);
  return joined(
    asSentence(name),
    asSentence(result),
    Boolean(coins) && t.spoken.coins(coins ?? 0),
    assisted && t.spoken.withHelp,
    accuracy !== null && `${t.history.columns.accuracy}: ${t.percent(accuracy)}.`,
    (index === pageStart(index) || day !== historyRow(state, index - 1).day) && `${t.daily.date(day)}.`,
  );
}

export function historyControls(state: State): Controls {
  const t = textsOf(state);
  const games = profileOf(state).history.toReversed();
  const leave = on('menu', () => toMainMenu(state, 'history'));
  if (games.length === 0) return { title: t.history.title, question: t.history.empty, commands: [leave] };
  // A game with no review is shown as it ended.
  const review = (each: State, index: number): State => {
    const finished = games[index];
    const feature = featureOf(each, games[index].game);
    return (
      feature.judging?.review(each, finished) ??
      feature.show(each, finished.played, { countsToward: finished.countsToward, from: here(each) }, true)
    );
  };
  const replay = (each: State, index: number): State => {
    const finished: Played = games[index];
    const again = inCareer(finished.game, finished.played);
    return playAgain(
      each,
      hasChallenges(finished) ? { kind: 'code', challenge: challengeOf(finished) } : again,
      here(each),
    );
  };
  const menu: Menu = {
    length: games.length,
    entry: (index) => ({ label: String(index + 1) }),
    read: (index) => readRow(state, index),
    select: review,
    label: t.commands.review[0],
    isLong: true,
  };
  const whole = (): Reply => [t.spoken.historyOf(games.length), ...readEntries(state, menu), t.spoken.afterHistory];
  return {
    topic: 'figures',
    menu,
    commands: [
      onEntry(state, menu, 'reviewGame', review),
      onEntry(state, menu, 'playAgain', replay, SPARE),
      onEntry(state, menu, 'shareGame', (each, index) => share(each, games[index]), SPARE),
      leave,
    ],
    announce: () => [once(`history to ${games[0].number}`, whole(), [`${t.history.title}. ${t.spoken.heardBefore}`])],
  };
}
