/** Toque y Fama, solo and in duels. */

import { capitalised } from '../../../common/messages/formats.ts';
import type { Saying } from '../../../common/messages/index.ts';
import { soloAnswer } from '../../../common/wording/line-games.ts';
import { sideName } from '../../../common/wording/titles.ts';
import { isOneOf } from '../../../engines/lists.ts';
import { cluesOf } from '../../../engines/toque-fama/digits.ts';
import {
  type Game,
  isChoosing,
  isChoosingHidden,
  mayGoOn,
  otherSide,
  resultOfGame,
  SIDES,
  type Side,
  turnOf,
} from '../../../engines/toque-fama/game.ts';
import { isLogWhole, isSolved, type Notes } from '../../../engines/toque-fama/hunt.ts';
import type { Crack } from '../../../engines/toque-fama/master.ts';
import { hintPagesLeft } from '../../state/features/toque-y-fama/hints.ts';
import type { ToqueScreen } from '../../state/features/toque-y-fama/moves.ts';
import { profileOf } from '../../state/steps.ts';
import { asSentence } from '../lists.ts';
import type { Session } from '../session.ts';
import { type Command, command, joined, type Reply, type Voice } from '../voice.ts';
import { hasDigit, quoted, wordsOf } from '../words.ts';
import { makeNotes, notesNamed, readLog, readNotes } from './log.ts';
import { scoreboardOf } from './sharing.ts';

function nameOf({ t, state }: Session, game: Game, side: Side): string {
  if (game.mode !== 'friend' && side === 1) return t.spoken.theComputer;
  return sideName(t, game, side, profileOf(state).name);
}

function logOf(session: Session, game: Game): Reply {
  const { t } = session;
  if (game.hunts.every(({ attempts }) => attempts === 0)) return [t.spoken.noGuesses];
  const logs = game.hunts.flatMap(({ secret, guesses, attempts }, side) => [
    game.mode !== 'solo' && attempts > 0 && `${nameOf(session, game, SIDES[side])}:`,
    ...readLog(session, cluesOf(secret, guesses), attempts - guesses.length),
  ]);
  const isAgainstComputer = game.mode !== 'solo' && game.mode !== 'friend';
  return [...logs, isAgainstComputer && asSentence(capitalised(t.toque.yourSecret(game.hunts[1].secret)))];
}

const isOver = ({ game, goingOn }: ToqueScreen): boolean => resultOfGame(game) !== null && !goingOn;

/** What is to be typed next. */
function promptOf(session: Session, screen: ToqueScreen): string {
  const { t } = session;
  const { game } = screen;
  const turn = turnOf(game);
  if (isOver(screen)) {
    if (!mayGoOn(game)) return screen.countsToward.kind === 'career' ? t.spoken.afterGame : t.spoken.afterSingleGame;
    if (game.mode === 'friend') return t.spoken.personMayGoOn(nameOf(session, game, isSolved(game.hunts[0]) ? 1 : 0));
    return session.hasKey('v') ? t.spoken.youMayGoOn : t.spoken.computerMayGoOn;
  }
  if (isChoosingHidden(game)) return t.spoken.chooseHidden(nameOf(session, game, turn), game.length);
  if (isChoosing(game)) return session.say(['chooseSecret', game.mode, turn, game.length, game.guest]);
  if (game.mode === 'solo') return t.toque.lines.prompt(game.length);
  return t.spoken.turn(game.mode === 'friend' ? nameOf(session, game, turn) : null, game.hunts[turn].attempts + 1);
}

function guessesSince(session: Session, before: Game, after: Game): string[] {
  const turns = [turnOf(before), otherSide(turnOf(before))];
  return turns.flatMap((side) => {
    const hunt = after.hunts.at(side);
    const made = hunt ? hunt.attempts - (before.hunts.at(side)?.attempts ?? 0) : 0;
    if (!hunt || made === 0) return [];
    return cluesOf(hunt.secret, hunt.guesses.slice(-made)).map((clue) =>
      after.mode === 'solo'
        ? soloAnswer(session.t, clue)
        : session.t.spoken.tried(after.mode !== 'friend' && side === 0 ? null : nameOf(session, after, side), clue),
    );
  });
}

function withCrack(session: Session, tell: (crack: Crack) => Saying): Promise<Reply> {
  return session.once(
    ({ answer }) => answer.crack,
    () => {
      const { crack } = session.state.answer;
      return [crack?.ok && session.say(tell(crack.value))];
    },
  );
}

/** The reducer's message, unless the guesses or the prompt say it. Two listeners are told apart by name. */
function newsOfMove(session: Session, game: Game): Reply {
  const { spoken } = session.t;
  const message = session.takeMessage();
  if (!message) return [];
  const { saying } = message;
  if (isOneOf(['scored', 'chooseSecret', 'typeGuess'], saying[0])) return [];
  if (game.mode === 'friend' && saying[0] === 'duelStarts') return [spoken.secretsAreSet];
  if (game.mode === 'friend' && saying[0] === 'secretFound')
    return [spoken.personWins(nameOf(session, game, saying[1]), saying[2])];
  return session.news(message);
}

/** Tells the guesses since `before`, and then the result or the next prompt. */
function afterMove(session: Session, before: Game): Reply {
  const { t } = session;
  const screen = session.on('toque');
  const { game, from } = screen;
  const news = newsOfMove(session, game);
  const guesses = guessesSince(session, before, game);
  if (game.mode !== 'solo')
    return isChoosing(before)
      ? [...news, ...guesses, promptOf(session, screen)]
      : [...guesses, ...news, promptOf(session, screen)];
  if (!isOver(screen)) return [...guesses, `\n${promptOf(session, screen)}`];

  const [hunt] = game.hunts;
  const ending = [
    ...guesses,
    ...(isSolved(hunt) ? [`\n${t.toque.lines.won(hunt.attempts, hunt.secret)}`] : news),
    ...scoreboardOf(session),
  ];
  if (from?.screen.kind !== 'main')
    return [
      ...ending,
      screen.countsToward.kind === 'daily' && session.hasKey('n') && t.spoken.toOtherDaily,
      promptOf(session, screen),
    ];
  // Programs rely on a game of the main menu's leading straight back to it.
  session.press('escape');
  return [...ending, session.isDue('lastGame') && t.spoken.aboutLastGame];
}

/** Keys other than the prompt's are the notepad's, so a command goes there and back. */
function inNotepad(session: Session, act: () => Reply | null): Reply | null {
  session.press('tab');
  const reply = act();
  const { screen } = session.state;
  if (screen.kind === 'toque' && screen.focus === 'notepad' && !isOver(screen)) session.press('tab');
  return reply;
}

/** From the answers to look at, a hint goes on to its reasoning, and makes its notes after the last page. */
function hint(session: Session): Reply {
  const { t } = session;
  const lines: Reply[number][] = [];
  const turn = (): Saying[0] | undefined => {
    const message = session.press('i').takeMessage();
    if (message && message.saying[0] !== 'lookAtAnswers') lines.push(session.say(message.saying));
    return message?.saying[0];
  };
  const first = turn();
  if (first === 'nothingToDeduce') return [...lines, suggestion(session)];
  if (first === 'lookAtAnswers' || first === 'wrongNote') turn();
  if (hintPagesLeft(session.on('toque')) > 0) return [joined(...lines, t.spoken.hintGoesOn)];
  turn();
  return [joined(...lines)];
}

function suggestion(session: Session): Promise<Reply> {
  return withCrack(session, ({ guess }) => ['coaching', null, guess, true]);
}

function commandsInPlay(session: Session, screen: ToqueScreen): Command[] {
  const { t } = session;
  const { game, counting } = screen;
  const turn = turnOf(game);
  const notepad = (): Notes => session.on('toque').game.hunts[turn];
  const note = (words: string): Reply | null => {
    const notes = makeNotes(session, words, game.length, notepad);
    return notes && [t.spoken.noted(notes)];
  };
  const count = (): Reply => {
    if (!counting) session.press('a');
    return [withCrack(session, ({ remaining }) => ['coaching', remaining, null, isLogWhole(game.hunts[0])])];
  };
  const coaching = [
    command('toqueHint', () => hint(session)),
    ...(hintPagesLeft(screen) > 0 ? [{ ...command('more', () => hint(session)), isListed: false }] : []),
    command('suggest', () => [suggestion(session.press('m'))]),
    command('count', count),
    command('whyGuess', () => session.press('w').news()),
  ];
  const ofNotepad: Command[] = [
    { name: 'note', run: note },
    ...(game.mode === 'solo' ? coaching : []),
    command('giveUp', () => afterMove(session.press('g').confirm(), game)),
  ];
  return [
    command('notes', () => [readNotes(t, notepad())]),
    ...ofNotepad.map((each): Command => ({ ...each, run: (...typed) => inNotepad(session, () => each.run(...typed)) })),
  ];
}

function commandsAfterGame(session: Session, { game, countsToward }: ToqueScreen): Command[] {
  return [
    command('goOn', () => afterMove(session.press('c'), game), 'c'),
    command('seeSecret', () => afterMove(session.press('v'), game), 'v'),
    countsToward.kind === 'daily'
      ? session.pressing('otherDaily', 'n')
      : command('newGame', () => announce(session.press('n')), 'n'),
    session.pressing('review', 'r'),
    session.pressing('share', 's'),
  ];
}

function takeDigits(session: Session, { game }: ToqueScreen, line: string): Reply | null {
  const { t } = session;
  const together = line.trim().replace(/[\s,]/g, '');
  if (game.mode !== 'solo')
    return hasDigit(line) || isChoosingHidden(game) ? afterMove(session.submit(together), game) : null;

  // Programs rely on solo counting a repeated guess at once, and on its "error!" for any line that it can't take.
  if (session.submit(line).on('toque').repeated) session.submit(line);
  if (session.state.message?.saying[0] !== 'badDigits') return afterMove(session, game);
  const complaint = hasDigit(line) ? together !== line.trim() && t.spoken.noSpaces : t.spoken.notACommand(quoted(line));
  return soloError(session, game, complaint ? [{ complaint }] : session.news());
}

function soloError({ t }: Session, game: Game, complaint: Reply): Reply {
  return [t.toque.lines.error, ...complaint, `\n${t.toque.lines.prompt(game.length)}`];
}

/** `name Luz`, or `name` to be asked for it. */
function nameGuestCommand(session: Session): Command {
  const run = (rest: string, line: string): Reply => {
    session.press('tab');
    return rest === '' ? session.done() : nameGuest(session, line.trim().replace(/^\S+\s*/, ''));
  };
  return { name: 'nameGuest', key: 'tab', run };
}

function nameGuest(session: Session, name: string): Reply {
  const { game } = session.on('toque');
  return session.submit(name).on('toque').focus === 'guestName' ? session.done() : afterMove(session, game);
}

function guestNameVoice(session: Session): Voice {
  const question = session.say(['typeGuestName']);
  return {
    announce: () => [question],
    help: question,
    otherwise: (line) => nameGuest(session, line),
    onEmptyLine: () => nameGuest(session, ''),
    takesAnyText: true,
  };
}

function announce(session: Session): Reply {
  const { t } = session;
  const screen = session.on('toque');
  const { game, countsToward } = screen;
  const [message, prompt] = [session.takeMessage(), promptOf(session, screen)];
  if (isOver(screen)) return [joined(t.spoken.gameIsOver, prompt)];
  if (game.mode !== 'solo') {
    const log = game.hunts.some(({ attempts }) => attempts > 0) ? logOf(session, game) : [];
    return [
      asSentence(t.toque.modes[game.mode].label),
      session.isDue('duel') && t.spoken.duelRules,
      isChoosingHidden(game) && !game.guest && t.spoken.howToName,
      ...log,
      prompt,
    ];
  }
  const [{ secret, guesses }] = game.hunts;
  // The second line only underlines the first.
  const [title, , ...rules] = t.toque.lines.welcome(game.length).split('\n');
  return [
    countsToward.kind !== 'career' && t.spoken.stakes('toque', countsToward.kind),
    ...session.news(message),
    title,
    ...(session.isDue(`rules of ${game.length} digits`) ? [...rules, t.spoken.alsoInToque] : []),
    ...cluesOf(secret, guesses).map((clue) => `\n${soloAnswer(t, clue)}`),
    `\n${prompt}`,
  ];
}

export function toqueVoice(session: Session, screen: ToqueScreen): Voice {
  const { toque, spoken } = session.t;
  const { game } = screen;
  if (screen.focus === 'guestName') return guestNameVoice(session);
  const rules = [
    toque.rules(game.length),
    `${toque.famaRule}.`,
    `${toque.toqueRule}.`,
    game.mode !== 'solo' && spoken.duelRules,
  ];
  const everywhere = [command('log', () => logOf(session, game)), command('rules', () => rules)];
  if (isOver(screen))
    return { announce: () => announce(session), commands: [...commandsAfterGame(session, screen), ...everywhere] };
  const own = isChoosing(game) ? [nameGuestCommand(session)] : commandsInPlay(session, screen);
  const note = own.find(({ name }) => name === 'note');
  return {
    announce: () => announce(session),
    help: isChoosing(game) ? promptOf(session, screen) : spoken.typeAGuess(game.length),
    commands: [...everywhere, ...own],
    otherwise: (line) =>
      note && notesNamed(wordsOf(line), game.length)
        ? note.run(wordsOf(line), line)
        : takeDigits(session, screen, line),
    // A complaint would quote the line, which may be a mistyped secret.
    takesAnyText: isChoosingHidden(game),
    refuse: (complaint) => (game.mode === 'solo' ? soloError(session, game, complaint) : complaint),
  };
}
