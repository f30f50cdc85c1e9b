/** The menu of rated puzzles and no-guess boards. */

import { clockTime } from '../../../common/messages/formats.ts';
import { GRADES, type Grade } from '../../../engines/game.ts';
import { DAILY_GAMES, type DailyGame } from '../../../engines/games.ts';
import { cycle } from '../../../engines/lists.ts';
import { waitingAt, waitingByCode } from '../../../engines/players/waiting.ts';
import { ratingOf } from '../../../engines/puzzles/training.ts';
import { LEVELS } from '../../../engines/voltorb/kinds.ts';
import { changeCommand, choiceOf, menuOf, type Option, on, setting } from '../../core/commands.ts';
import { play } from '../../core/games.ts';
import type { Controls, Reply, Screen, State } from '../../core/state.ts';
import { goTo, here, profileOf, screenOf, textsOf, toMainMenu } from '../../core/steps.ts';
import { asSentence, joined } from '../../core/voice.ts';
import { openPuzzle } from '../course/puzzles.ts';
import { openSecretToSend } from '../toque/secret-to-send.ts';
import { codeCommand, hearInvitation, openPasted } from './codes.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    puzzles: { readonly level: number };
  }
}

const ratedGames = ({ guest }: State): readonly DailyGame[] => (guest ? [] : DAILY_GAMES);

export function openPuzzles(state: State, level = profileOf(state).voltorb.level): State {
  const begun = GRADES.findIndex((grade) =>
    waitingAt(profileOf(state).waiting, { kind: 'noGuess', game: 'voltorb', grade }),
  );
  return goTo(state, { kind: 'puzzles', level }, begun < 0 ? 0 : ratedGames(state).length + begun);
}

function gradeOption(state: State, grade: Grade, level: number): Option {
  const { noGuess, cards } = textsOf(state);
  const profile = profileOf(state);
  const { won, played, bestMs } = profile.noGuess[grade];
  const place = { kind: 'noGuess', game: 'voltorb', grade, level } as const;
  const begun = waitingAt(profile.waiting, place);
  const best = bestMs === null ? '' : ` · ${cards.bestTime} ${clockTime(bestMs)}`;
  return {
    label: noGuess.gradeLabel(noGuess.grades[grade]),
    gapBefore: grade === GRADES[0] && !state.guest,
    aside: played > 0 ? noGuess.record(won, played) + best : undefined,
    waiting: begun && noGuess.waiting(begun.played.level),
    detail: noGuess.gradeDetails[grade],
    run: (each) => play(each, place),
  };
}

export function puzzlesControls(state: State, { level }: Screen<'puzzles'>): Controls {
  const t = textsOf(state);
  const coded = waitingByCode(profileOf(state).waiting).length;
  const toLevel = (each: State, to: number): State => ({
    ...each,
    message: null,
    screen: { kind: 'puzzles', level: to },
  });
  const options: Option[] = [
    ...ratedGames(state).map((game) => ({
      label: t.games[game],
      aside: `${t.puzzles.rating} ${ratingOf(profileOf(state).training[game])}`,
      detail: t.puzzles.ratedDetails[game],
      run: (each: State) => openPuzzle(each, { game }),
    })),
    ...GRADES.map((grade) => gradeOption(state, grade, level)),
    choiceOf({ label: t.noGuess.level, value: String(level), detail: t.noGuess.levelDetail }, (each, steps) =>
      toLevel(each, cycle(LEVELS, level, steps)),
    ),
    {
      label: t.codes.title,
      gapBefore: true,
      waiting: coded > 0 ? t.main.gamesWaiting(coded) : undefined,
      detail: t.codes.detail,
      run: (each) => goTo(each, { kind: 'gameCode', from: here(each) }),
    },
    { ...t.toque.send, run: openSecretToSend },
  ];
  const tell = (after: State): Reply => [
    joined(asSentence(t.voltorb.level(screenOf(after, 'puzzles').level)), t.spoken.heardBefore),
  ];
  return {
    title: t.puzzles.title,
    topic: 'puzzles',
    menu: menuOf(options),
    commands: [
      changeCommand(state, options),
      setting('level', LEVELS, (to) => toLevel(state, to), tell),
      codeCommand(state),
      on('back', () => toMainMenu(state, 'puzzles')),
    ],
    paste: (text) => openPasted(state, text),
    hear: (line) => hearInvitation(state, line),
  };
}
