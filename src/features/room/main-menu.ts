import { type MainEntry, ROOM_KEYS, type Standing } from '../../../common/menus.ts';
import type { Messages } from '../../../common/messages/index.ts';
import { courseStanding, daysStanding, prizesStanding, puzzlesStanding } from '../../../common/wording/standings.ts';
import { resultOn } from '../../../engines/daily/diary.ts';
import { DAILY_GAMES, GAMES, type GameName, isBegun, isTouched } from '../../../engines/games.ts';
import { count } from '../../../engines/lists.ts';
import { prizesToClaim } from '../../../engines/players/prizes.ts';
import { inCareer, waitingIn } from '../../../engines/players/waiting.ts';
import { menuOf, type Option, on } from '../../core/commands.ts';
import { featureOf, play } from '../../core/games.ts';
import type { Controls, State, Step } from '../../core/state.ts';
import {
  confirm,
  goTo,
  mainEntries,
  profileOf,
  quit,
  requestStorage,
  say,
  textsOf,
  toWelcome,
} from '../../core/steps.ts';
import { openCourse } from '../course/lessons.ts';
import { openLadder } from '../rpsls/menu.ts';
import { codeCommand, hearInvitation, openPasted } from './codes.ts';
import { openDaily } from './daily-games.ts';
import { openPrizes } from './prizes.ts';
import { openPuzzles } from './puzzles.ts';
import { openStatistics } from './statistics.ts';

function gamesWaiting({ main }: Messages, games: number): string | undefined {
  return games > 0 ? main.gamesWaiting(games) : undefined;
}

function gameOption(state: State, game: GameName): Option {
  const t = textsOf(state);
  const profile = profileOf(state);
  const { entry, menu } = featureOf(state, game);
  return {
    waiting: gamesWaiting(t, count(waitingIn(profile.waiting, game, 'career'), isBegun)),
    ...entry(t, profile, state.guest !== null),
    command: menu?.command,
    run: menu?.open ?? ((each) => play(each, inCareer(game))),
  };
}

function changePlayer(state: State): Step {
  const closed: State = { ...state, profile: null, file: null, unsaved: null, remembered: {} };
  return requestStorage(toWelcome(closed, 'returning'), { type: 'close', profile: state.profile });
}

function leaving(leave: (state: State) => Step): Option['run'] {
  return (state) => (state.unsaved ? confirm(state, leave, 'askLeaveUnsaved') : leave(state));
}

const ENTRIES: Record<keyof typeof ROOM_KEYS, Option['run']> = {
  daily: (state) => openDaily(state, state.today),
  puzzles: (state) => openPuzzles(state),
  course: (state) => openCourse(state),
  prizes: openPrizes,
  history: (state) => goTo(state, { kind: 'history' }),
  assistant: (state) => goTo(state, { kind: 'assistantMenu' }),
  statistics: openStatistics,
  settings: (state) => goTo(state, { kind: 'settings' }),
  changePlayer: leaving(changePlayer),
  quit: leaving(quit),
};

export function mainMenuControls(state: State): Controls {
  const t = textsOf(state);
  const profile = profileOf(state);
  const dailyLeft = DAILY_GAMES.filter((game) => !resultOn(profile.daily, game, state.today));
  const toClaim = prizesToClaim(profile).length;
  const standings: Partial<Record<MainEntry, Standing>> = {
    daily: daysStanding(t, profile, state.today),
    puzzles: puzzlesStanding(t, profile),
    course: courseStanding(t, profile),
    prizes: prizesStanding(t, profile),
  };
  const waiting: Partial<Record<MainEntry, string>> = {
    prizes: toClaim > 0 ? t.prizes.toClaim(toClaim) : undefined,
    daily: dailyLeft.length > 0 ? t.daily.left(dailyLeft.map((game) => t.games[game])) : undefined,
    puzzles: gamesWaiting(
      t,
      count(profile.waiting.filter(isTouched), ({ countsToward: { kind } }) => kind === 'noGuess' || kind === 'code'),
    ),
  };
  const roomEntries = mainEntries(state).filter((name): name is keyof typeof ENTRIES => name in ENTRIES);
  const options = [
    ...GAMES.map((game) => gameOption(state, game)),
    ...roomEntries.map((name) => ({
      ...t.main.entries[name],
      ...(state.guest && name === 'puzzles' && { aside: t.guest.puzzles }),
      key: ROOM_KEYS[name],
      waiting: waiting[name],
      standing: standings[name],
      gapBefore: name === 'puzzles' || (name === 'daily' && state.guest !== null),
      command: name,
      run: ENTRIES[name],
    })),
  ];
  return {
    title: t.main.title,
    topic: 'room',
    menu: menuOf(options),
    commands: [
      ...options.map(
        ({ command, run }) => command && on(command, () => run(state), command === 'quit' ? {} : { keys: '' }),
      ),
      !state.guest && on('ladder', () => openLadder(state)),
      codeCommand(state),
    ],
    paste: (text) => openPasted(state, text),
    hear: (line) => hearInvitation(state, line),
    otherKey: (key) => key === 'escape' && (state.guest ? state : say(state, 'plain', 'atMainMenu')),
  };
}
