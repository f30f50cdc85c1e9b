import type { Figures } from '../../../common/wording/figures.ts';
import { addDays, type Day, dayOf, daysInMonth, parseDay, partsOf } from '../../../engines/daily/dates.ts';
import { resultOn, runsOf } from '../../../engines/daily/diary.ts';
import { DAILY_GAMES, type DailyGame } from '../../../engines/games.ts';
import { range } from '../../../engines/lists.ts';
import { withCodedTries } from '../../../engines/players/openings.ts';
import { daysWaiting, waitingAt } from '../../../engines/players/waiting.ts';
import { menuOf, type Option, on, reading, stepOf } from '../../core/commands.ts';
import { featureOf, play } from '../../core/games.ts';
import type { Controls, Reply, Screen, State } from '../../core/state.ts';
import { goTo, profileOf, say, textsOf, toMainMenu } from '../../core/steps.ts';
import { asSentence, figuresText, joined, readEntries } from '../../core/voice.ts';
import { strictChoice } from '../toque/strict.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    /** `null` for today, so that the screen moves on at midnight. */
    daily: { readonly day: Day | null };
  }
}

/** Highlights the first game not yet played on that day. */
export function openDaily(previous: State, day: Day): State {
  if (day > previous.latestDay) return say(openDaily(previous, previous.latestDay), 'plain', 'dayNotYet');
  const profile = withCodedTries(profileOf(previous), day);
  const unplayed = DAILY_GAMES.findIndex((game) => !resultOn(profile.daily, game, day));
  const screen = { kind: 'daily', day: day === previous.today ? null : day } as const;
  return goTo({ ...previous, profile }, screen, Math.max(0, unplayed));
}

function calendarOf(state: State, day: Day): Reply {
  const t = textsOf(state);
  const [year, month] = partsOf(day);
  const resultsOn = (date: number): ReturnType<typeof resultOn>[] =>
    DAILY_GAMES.map((game) => resultOn(profileOf(state).daily, game, dayOf(year, month, date)));
  const played = range(daysInMonth(year, month))
    .map((index) => index + 1)
    .filter((date) => resultsOn(date).some(Boolean));
  const solved = played.filter((date) => resultsOn(date).every((result) => result?.won));
  return [joined(asSentence(t.daily.month(day)), t.spoken.calendar(played, solved))];
}

function gameOption(state: State, game: DailyGame, day: Day): Option {
  const t = textsOf(state);
  const { daily, waiting } = profileOf(state);
  const place = { kind: 'daily', game, day } as const;
  const result = resultOn(daily, game, day);
  return {
    label: t.games[game],
    aside: result ? t.daily.results[result.won ? 'won' : 'lost'] : t.daily.toPlay,
    ...(result ? { mark: result.won ? 'good' : 'bad' } : waitingAt(waiting, place) && { waiting: t.daily.waiting }),
    detail: featureOf(state, game).challenges?.ofDay(t, day),
    run: (each) => play(each, place),
  };
}

export function dailyControls(state: State, screen: Screen<'daily'>): Controls {
  const t = textsOf(state);
  const profile = profileOf(state);
  const { today } = state;
  const { daily, waiting } = profile;
  const day = screen.day ?? today;
  const menu = menuOf([
    ...DAILY_GAMES.map((game) => gameOption(state, game, day)),
    { ...strictChoice(state), detail: t.daily.strict },
  ]);
  const move = (days: number): State => openDaily(state, addDays(day, days));
  const unfinished = daysWaiting(waiting).filter((each) => each !== day && each <= state.latestDay);
  const announce = (): Reply => {
    const { present, best } = runsOf(daily, today);
    const runs: Figures = [
      [t.daily.run, present],
      [t.daily.bestRun, best],
    ];
    const title = `${t.daily.title}: ${t.daily.date(day)}${day === today ? `, ${t.daily.today}` : ''}.`;
    return [title, ...readEntries(state, menu), day < today ? t.say.earlierDay() : figuresText(t, runs)];
  };
  return {
    topic: 'daily',
    identity: day,
    menu,
    pointAt: (point) => openDaily(state, point.day ?? day),
    commands: [
      on('day', (key) => move(stepOf(key, 7))),
      on('previousDay', () => move(-1)),
      on('nextDay', () => move(1)),
      unfinished.length > 0 &&
        on('waitingDay', () => openDaily(state, unfinished.find((each) => each < day) ?? unfinished[0])),
      reading(state, 'calendar', () => calendarOf(state, day)),
      on('menu', () => toMainMenu(state, 'daily')),
    ],
    announce,
    howToType: t.spoken.typeADate(today),
    hear(line) {
      const named = parseDay(line);
      if (named === null) return null;
      return named === day ? { state, outcome: 'repeats' } : openDaily(state, named);
    },
  };
}
