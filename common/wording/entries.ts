/** The entries of the menus that both the full screen and the lines list. */

import { challengeOf, type DailyGame, isBegun, type Played } from '../../engines/games.ts';
import { count } from '../../engines/lists.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { type WaitingGames, waitingAt } from '../../engines/players/waiting.ts';
import { TARGETS } from '../../engines/rpsls/match.ts';
import type { Opponent } from '../../engines/rpsls/opponents.ts';
import { codeOf } from '../../engines/sharing/game-codes.ts';
import { allSecrets } from '../../engines/toque-fama/secrets.ts';
import { ASSISTANT_ENTRIES, PUZZLE_ENTRIES, SETTINGS_ENTRIES, TOQUE_ENTRIES } from '../menus.ts';
import { clockTime } from '../messages/formats.ts';
import type { Messages } from '../messages/index.ts';
import type { Settings } from '../settings.ts';

export interface Entry {
  readonly label: string;
  /** A short remark. */
  readonly aside?: string;
  /** In the remark's place: how far the game that waits here has come. */
  readonly waiting?: string;
  /** A setting, which choosing the entry changes. */
  readonly value?: string;
  /** A sentence on what it is. */
  readonly detail?: string;
  readonly gapBefore?: boolean;
}

export function toqueEntries(t: Messages, { waiting, toque: { length } }: Profile): Entry[] {
  return TOQUE_ENTRIES.map((mode, index) => {
    if (mode === 'send') return { ...t.toque.send, gapBefore: true };
    if (mode === 'length') {
      const detail = t.toque.lengthDetail(allSecrets(length).length);
      return { label: t.toque.length, value: String(length), detail, gapBefore: true };
    }
    const entry = waitingAt(waiting, { kind: 'career', game: 'toque', format: { mode, length } });
    const isWaiting = entry?.game === 'toque' && isBegun(entry);
    return {
      ...t.toque.modes[mode],
      waiting: isWaiting ? t.toque.waiting(entry.played.hunts.at(0)?.attempts ?? 0) : undefined,
      gapBefore: index === 1,
    };
  });
}

export function matchEntries({ rpsls }: Messages, waiting: WaitingGames, opponent: Opponent): Entry[] {
  const formats = TARGETS.map((target) => {
    const match = waitingAt(waiting, { kind: 'career', game: 'rpsls', format: { opponent, target } });
    return {
      label: rpsls.format(target),
      aside: rpsls.formatDetail(target),
      waiting: match?.game === 'rpsls' ? rpsls.waiting(match.played.tally) : undefined,
    };
  });
  const detail = rpsls.opponentDetails[opponent];
  return [...formats, { label: rpsls.opponent, value: rpsls.opponents[opponent], detail, gapBefore: true }];
}

function puzzleEntry(
  { puzzles, cards, main }: Messages,
  profile: Profile,
  level: number,
  entry: (typeof PUZZLE_ENTRIES)[number],
): Entry {
  if (entry === 'level') return { label: puzzles.level, value: String(level), detail: puzzles.levelDetail };
  if (entry === 'code') {
    const games = count(profile.waiting, ({ countsToward }) => countsToward.kind === 'code');
    return {
      label: puzzles.code,
      waiting: games > 0 ? main.gamesWaiting(games) : undefined,
      detail: puzzles.codeDetail,
    };
  }
  const { won, played, bestMs } = profile.noGuess[entry];
  const begun = waitingAt(profile.waiting, { kind: 'noGuess', game: 'voltorb', grade: entry });
  const best = bestMs === null ? '' : ` · ${cards.bestTime} ${clockTime(bestMs)}`;
  return {
    label: puzzles.grades[entry],
    aside: played > 0 ? puzzles.record(won, played) + best : undefined,
    waiting: begun?.game === 'voltorb' ? puzzles.waiting(begun.played.level) : undefined,
    detail: puzzles.gradeDetails[entry],
  };
}

export function puzzleEntries(t: Messages, profile: Profile, level: number): Entry[] {
  return PUZZLE_ENTRIES.map((entry) => ({ ...puzzleEntry(t, profile, level, entry), gapBefore: true }));
}

export function settingEntries({ settings: t, languageName }: Messages, settings: Settings): Entry[] {
  const values = {
    language: languageName,
    theme: t.themes[settings.theme],
    animations: settings.animations ? t.on : t.off,
    drawing: t.drawings[settings.drawing],
    mouse: settings.mouse ? t.on : t.off,
  };
  return SETTINGS_ENTRIES.map((name, index) => ({
    label: t.labels[name],
    detail: name === 'theme' ? t.themeDetails[settings.theme] : t.details[name],
    value: values[name],
    gapBefore: index > 0,
  }));
}

export function assistantEntries(t: Messages): Entry[] {
  return ASSISTANT_ENTRIES.map((game) => ({ label: t.games[game], detail: t.assistant.about[game], gapBefore: true }));
}

export function codeEntry(t: Messages, entry: Played<DailyGame>): Entry {
  const progress =
    entry.game === 'voltorb' ? t.puzzles.waiting(entry.played.level) : t.toque.waiting(entry.played.hunts[0].attempts);
  return { label: codeOf(challengeOf(entry)), aside: `${t.games[entry.game]} · ${progress}` };
}
