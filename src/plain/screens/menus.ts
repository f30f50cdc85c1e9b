/** The main menu, and the menus that it leads to. */

import { MAIN_KEYS, type MainEntry, SETTINGS_ENTRIES } from '../../../common/menus.ts';
import type { CommandName, Messages } from '../../../common/messages/index.ts';
import {
  assistantEntries,
  type Entry,
  matchEntries,
  puzzleEntries,
  settingEntries,
  toqueEntries,
} from '../../../common/wording/entries.ts';
import { LESSONS, nextLesson, progressIn } from '../../../engines/course/lessons.ts';
import { type Day, dayOf, daysInMonth, parseDay, partsOf } from '../../../engines/daily/dates.ts';
import { resultOn, runsOf } from '../../../engines/daily/diary.ts';
import { DAILY_GAMES, type DailyGame, GAMES, isBegun, type Played } from '../../../engines/games.ts';
import { range } from '../../../engines/lists.ts';
import { inCareer, waitingAt } from '../../../engines/players/waiting.ts';
import { FREE_PLAY } from '../../../engines/rpsls/match.ts';
import { parseGameCode } from '../../../engines/sharing/game-codes.ts';
import { LENGTHS } from '../../../engines/toque-fama/digits.ts';
import { LEVELS } from '../../../engines/voltorb/kinds.ts';
import { boardOfWeekday } from '../../../engines/voltorb/rules.ts';
import type { MenuShortcut } from '../../state/actions.ts';
import type { DailyScreen } from '../../state/features/daily-games.ts';
import type { Screen } from '../../state/screens.ts';
import { profileOf } from '../../state/steps.ts';
import {
  asSentence,
  figuresText,
  languageCommands,
  menuVoice,
  numbered,
  numberedCommand,
  settingCommand,
} from '../lists.ts';
import type { Session } from '../session.ts';
import { type Choice, type Command, command, joined, type Reply, type Voice } from '../voice.ts';

/** The command that opens each entry of the full screen's main menu. */
const WAYS = {
  learn: 'learn',
  puzzles: 'puzzles',
  daily: 'daily',
  duel: 'toque',
  match: 'rpsls',
  history: 'history',
  statistics: 'statistics',
  assistant: 'assistant',
  settings: 'settings',
  changePlayer: 'changePlayer',
} as const satisfies Partial<Record<CommandName, MainEntry>>;

/** `code ABCD-EFGH-JKMN`, from wherever a game can be begun. */
export function codeCommand(session: Session): Command {
  const run = (rest: string): Reply | null => {
    if (rest === '') return null;
    const challenge = parseGameCode(rest);
    const { cli, games } = session.t;
    if (!challenge.ok) return [{ complaint: session.say(['badGameCode', challenge.error]) }];
    if (session.onlyBoard && challenge.value.game === 'toque') return [{ complaint: cli.codeOfOtherGame(games.toque) }];
    return session.dispatch({ type: 'shortcut', to: { kind: 'code', challenge: challenge.value } }).done();
  };
  return { name: 'code', run };
}

/** Programs rely on the whole menu coming after these screens. */
const LISTS_THE_MENU_AFTER: readonly Screen['kind'][] = ['welcome', 'newPlayer', 'players', ...GAMES];

function waitingText({ t, state }: Session): string | false {
  const { voltorb, waiting } = profileOf(state);
  // Free play has no end.
  const begun = waiting.filter((each) => isBegun(each) && (each.game !== 'rpsls' || each.played.target !== FREE_PLAY));
  const places = new Set([...(voltorb.round ? (['round'] as const) : []), ...begun.map(waitingPlace)]);
  return places.size > 0 && t.spoken.unfinished([...places].map((place) => t.spoken.waitingPlaces[place]));
}

function waitingPlace({ game, played, countsToward: { kind } }: Played): keyof Messages['spoken']['waitingPlaces'] {
  if (kind !== 'career') return kind === 'daily' ? 'daily' : 'puzzles';
  if (game === 'toque') return played.mode === 'solo' ? 'solo' : 'duel';
  return game === 'rpsls' ? 'match' : 'round';
}

export function mainMenuVoice(session: Session): Voice {
  const { t, state } = session;
  const { daily, history } = profileOf(state);
  const go = (to: MenuShortcut): Reply => session.dispatch({ type: 'shortcut', to }).done();
  // Programs rely on these six numbers, so the rest of the room is reached by words.
  const choices: Choice[] = [
    ...GAMES.map((game) => ({ label: t.games[game], choose: () => go(inCareer(game)) })),
    ...DAILY_GAMES.map((game) => ({
      label: t.spoken.daily(t.games[game], resultOn(daily, game, state.today) !== null),
      choose: () => go({ kind: 'daily', game, day: state.today }),
    })),
    { label: t.welcome.entries.quit.label, choose: () => session.quit() },
  ];
  const hasLastGame = history.length > 0 && history.at(-1)?.game !== 'rpsls';
  return {
    announce: (from) =>
      from && !LISTS_THE_MENU_AFTER.includes(from)
        ? [joined(t.spoken.whichGame, t.spoken.heardBefore)]
        : [
            t.spoken.whichGame,
            ...numbered(choices.map(({ label }) => label)),
            session.isDue('main') && t.spoken.alsoAtMenu,
            session.isDue(`what waits for ${state.file}`) && waitingText(session),
          ],
    choices,
    commands: [
      ...(Object.keys(WAYS) as (keyof typeof WAYS)[]).map((name) => session.pressing(name, MAIN_KEYS[WAYS[name]])),
      codeCommand(session),
      ...(hasLastGame
        ? [command('reviewLast', () => go('lastReview')), command('shareLast', () => go('lastCard'))]
        : []),
    ],
  };
}

export function settingsVoice(session: Session): Voice {
  return {
    ...menuVoice(session, session.t.settings.title, () => settingEntries(session.t, session.state.settings)),
    place: session.state.settings.language,
    commands: languageCommands(session, SETTINGS_ENTRIES.indexOf('language')),
  };
}

export function assistantMenuVoice(session: Session): Voice {
  const { t } = session;
  return menuVoice(session, `${t.assistant.title}. ${t.assistant.question}`, () => assistantEntries(t));
}

export function toqueMenuVoice(session: Session): Voice {
  const { t } = session;
  const length = (): number => profileOf(session.state).toque.length;
  return {
    ...menuVoice(session, t.games.toque, () => toqueEntries(t, profileOf(session.state))),
    commands: [
      settingCommand(session, 'digits', LENGTHS, length, () => [
        joined(asSentence(t.toque.ofLength(length())), t.spoken.heardBefore),
      ]),
    ],
  };
}

export function rpslsMenuVoice(session: Session): Voice {
  return menuVoice(session, session.t.games.rpsls, () => {
    const { waiting, rpsls } = profileOf(session.state);
    return matchEntries(session.t, waiting, rpsls.opponent);
  });
}

export function puzzlesVoice(session: Session): Voice {
  const { t } = session;
  const level = (): number => session.on('puzzles').level;
  return {
    ...menuVoice(session, `${t.puzzles.title}: ${t.puzzles.noGuess}`, () =>
      puzzleEntries(t, profileOf(session.state), level()),
    ),
    commands: [
      settingCommand(session, 'level', LEVELS, level, () => [
        joined(asSentence(t.voltorb.level(level())), t.spoken.heardBefore),
      ]),
      codeCommand(session),
    ],
  };
}

export function learnVoice(session: Session): Voice {
  const { t } = session;
  const { course } = profileOf(session.state);
  const entries = LESSONS.map((lesson): Entry => {
    const { done, tried, clean } = progressIn(course, lesson);
    const { name, about } = t.course.lessons[lesson];
    const detail = tried > 0 ? `${t.course.drill}: ${t.course.drilled(clean, tried)}` : undefined;
    return { label: name, aside: done ? t.spoken.lessonIsDone : about, detail };
  });
  const menu = menuVoice(session, t.course.title, () => entries);
  const next = nextLesson(course);
  return {
    ...menu,
    announce: () => [...menu.announce(), next && t.spoken.nextLesson(LESSONS.indexOf(next) + 1)],
    commands: [
      numberedCommand(t, 'drillLesson', LESSONS.length, (index) => session.highlight(index).press('p').done(), 'p'),
    ],
  };
}

function calendarOf({ t, state }: Session, day: Day): Reply {
  const [year, month] = partsOf(day);
  const resultsOn = (date: number): ReturnType<typeof resultOn>[] =>
    DAILY_GAMES.map((game) => resultOn(profileOf(state).daily, game, dayOf(year, month, date)));
  const played = range(daysInMonth(year, month))
    .map((index) => index + 1)
    .filter((date) => resultsOn(date).some(Boolean));
  const solved = played.filter((date) => resultsOn(date).every((result) => result?.won));
  return [joined(asSentence(t.daily.month(day)), t.spoken.calendar(played, solved))];
}

export function dailyVoice(session: Session, screen: DailyScreen): Voice {
  const { t, state } = session;
  const { daily: diary, waiting } = profileOf(state);
  const day = screen.day ?? state.today;
  const [level, grade] = boardOfWeekday(day);
  const statusOf = (game: DailyGame): string => {
    const result = resultOn(diary, game, day);
    if (result) return t.spoken.dailyResults[result.won ? 'won' : 'lost'];
    return waitingAt(waiting, { kind: 'daily', game, day }) ? t.daily.waiting : t.daily.toPlay;
  };
  const details = { voltorb: t.daily.board(level, t.puzzles.grades[grade]), toque: t.daily.secret };
  const announce = (): Reply => {
    const { present, best } = runsOf(diary, state.today);
    return [
      `${t.daily.title}: ${t.daily.date(day)}${day === state.today ? `, ${t.daily.today}` : ''}.`,
      ...numbered(DAILY_GAMES.map((game) => `${t.games[game]}. ${statusOf(game)}. ${details[game]}`)),
      day < state.today
        ? t.say.earlierDay()
        : figuresText(t, [
            [t.daily.run, present],
            [t.daily.bestRun, best],
          ]),
    ];
  };
  return {
    place: day,
    announce,
    choices: DAILY_GAMES.map((game, index) => ({ label: t.games[game], choose: () => session.select(index).done() })),
    help: t.spoken.typeADate(state.today),
    otherwise: (line) => {
      const named = parseDay(line);
      if (named === day) return announce();
      return named === null ? null : session.pointAt({ day: named }).done();
    },
    commands: [
      session.pressing('previousDay', 'left'),
      session.pressing('nextDay', 'right'),
      session.pressing('waitingDay', 'tab'),
      command('calendar', () => calendarOf(session, day)),
    ],
  };
}
