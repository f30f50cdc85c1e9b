import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { phrasesOf, withCommandsNamed } from '../../common/commands.ts';
import { CATALOGUES, speakInLines } from '../../common/messages/index.ts';
import { LANGUAGES } from '../../common/settings.ts';
import { tableOf } from '../../src/core/table.ts';
import { exampleOf } from '../../src/core/words.ts';
import { Session } from '../../src/lines/session.ts';
import { callsOf } from '../screens/message-samples.ts';
import { savesOfTour, TOUR, visit } from '../screens/tour.ts';
import { WINNING_TILES } from '../support/boards.ts';
import { hear, lazyCoach, openLines } from '../support/lines.ts';

const MARKED = ['1', 'B1', 'mark C1 2', 'mark C2 O 1'];
const LOST = ['1', 'B1 A1'];
const WON = ['1', WINNING_TILES.join(' ')];
const GUESSES = ['12345', '67890'];
const GIVEN_UP = ['duel', '1', GUESSES, 'give up'];
const FREE_PLAY = ['match', '2'];
const EACH_HAND = ['rock', 'Spock', 'paper', 'lizard', 'scissors'];
const CLUES = ['61 32 50 51 52', '23 61 51 41 70'];

/** The way in lines to each stop of the full screen's tour. English commands work in Spanish too. */
const WAYS = {
  welcome: [],
  'new player': ['1'],
  players: ['2'],
  rename: ['2', 'rename Ana'],
  'delete question': ['2', 'delete 1'],
  trash: ['2', 'delete Zoe', 'yes', 'trash'],
  'main menu': ['2', '1'],
  settings: ['settings'],
  board: MARKED,
  'board with odds': [MARKED, 'odds'],
  'board with advice': ['1', 'B1', 'coach'],
  hint: ['1', 'hint'],
  'all marked': ['1', 'B1', 'mark all'],
  why: ['1', 'B1', 'why C3'],
  puzzles: ['puzzles'],
  'no-guess board': ['puzzles', '4'],
  'game code': ['puzzles', '7', 'abc'],
  'a friend’s result': [
    [
      'puzzles',
      '7',
      'paste',
      'Trigal · Toque y Fama · EPX-9B8',
      'Won in 6 guesses · no help',
      '2:10 · 0 hints',
      'done',
    ],
    ['12345', '01234'],
  ],
  prizes: ['prizes', '3', 'yes'],
  daily: ['daily'],
  history: [LOST, 'quit', 'history'],
  share: [LOST, 'share'],
  'board puzzle': ['puzzles', '1'],
  'board puzzle missed': ['puzzles', '1', 'hint'],
  'toque puzzle': ['puzzles', '2'],
  'lesson on guessing': ['learn', '7', 'hint'],
  learn: ['learn'],
  'first lesson': ['learn', '2'],
  'lesson on cashing out': ['learn', '9'],
  'toque lesson': ['learn', '14', '5 not first'],
  'cash-out question': ['1', 'B1'],
  'round won': WON,
  'round lost': LOST,
  'round review': [LOST, 'review', '2'],
  'round verdict': ['1', 'B1', 'cash', 'review'],
  'toque menu': ['duel'],
  'toque solo': ['duel', '1', GUESSES, 'note 1 in', 'note 2 out', 'note 3 not first', 'count', 'suggest', '11'],
  'toque hint': ['duel', '1', GUESSES, 'hint'],
  'toque duel': ['duel', '4', '4', '2', '91765', GUESSES],
  'secret for a friend': ['puzzles', '8'],
  'duel lost': ['duel', '4', '4', '2', '01234', '12345'],
  'toque for two': ['duel', '3', '91765', '08642', '12345'],
  'strict game given up': ['duel', '6', '1', '12345', '54321', 'give up'],
  'toque review': [GIVEN_UP, 'review', '2'],
  'toque verdict': [GIVEN_UP, 'review'],
  'rpsls menu': [FREE_PLAY, 'rock', 'Spock', 'paper', 'quit', 'match'],
  rpsls: [FREE_PLAY, EACH_HAND],
  ladder: ['match', '1'],
  rival: ['match', '1', '1', EACH_HAND],
  'assistant menu': ['assistant'],
  'assistant hints': ['assistant', '1', '61 32'],
  'assistant advice': ['assistant', '1', CLUES],
  'assistant session': ['assistant', '1', 'session', 'coins 1240', 'target 2100'],
  'assistant result': ['assistant', '1', CLUES, 'cash'],
  'toque assistant': ['assistant', '2', '11'],
  'voltorb statistics': [WON, 'new', 'cash', 'quit', 'statistics', '1'],
  'toque statistics': [GIVEN_UP, 'quit', 'statistics', '2'],
  'rpsls statistics': [FREE_PLAY, EACH_HAND, 'rock', 'Spock', 'quit', 'statistics', '3'],
  progress: ['statistics', '4'],
  ranking: ['statistics', '5'],
  help: ['1', 'help'],
};

/** In lines a hint also makes its marks or notes at once. */
const GOES_FURTHER = ['hint', 'toque hint'];

async function talkTo(name, language = 'en') {
  const talk = await openLines({ saves: savesOfTour(), player: TOUR[name].player, language });
  const [last, ...earlier] = WAYS[name].flat(9).toReversed();
  await talk.say(earlier.toReversed(), last ?? []);
  return Object.assign(talk, { last });
}

/** Signs that a screen reader skips or mangles, and words that only mean something to the eyes or on the full screen. */
const NOT_FOR_THE_EAR =
  /[^\p{L}\d\s.,:;!?¡¿%’'"«»()/<>=[\]{}…-]|==|\(O\)|[Σº]|\b(press|pulsa\w*|Enter (flips|goes|opens)|Tab|Esc|Ctrl|arrows?|flechas?|cursor|click|clic|grey|gris(es)?|framed?|marco)\b|\b(con|with) [b-np-xz]\b|(^|[.?] )(?!I have)[b-np-xz] /iu;

/** The time spent and the background analysis depend on the machine, and the lines' coach is waited for only on demand. */
const gamesOf = ({ profile }) =>
  JSON.parse(
    JSON.stringify(profile, (key, value) => (['ms', 'analysis', 'tipsSeen'].includes(key) ? undefined : value)),
  );

const seenStates = new Map();

function onFullScreen(name) {
  if (!seenStates.has(name)) seenStates.set(name, visit(TOUR[name]).state);
  return seenStates.get(name);
}

test('the lines have a way to each stop of the tour', () => {
  expect(Object.keys(WAYS)).toEqual(Object.keys(TOUR));
});

test.each(Object.keys(TOUR))('%s is the same screen and the same games in lines', async (name) => {
  const { state: heard } = await talkTo(name);
  const seen = onFullScreen(name);
  expect(heard.screen.kind).toBe(seen.screen.kind);
  if (!GOES_FURTHER.includes(name)) expect(gamesOf(heard)).toEqual(gamesOf(seen));
});

describe.each(LANGUAGES)('in %s', (language) => {
  const t = CATALOGUES[language];

  test('the golden transcript, in which nothing is drawn and no key is named', async () => {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => clock.mockRestore());
    const replies = [];
    for (const name of Object.keys(WAYS)) {
      const { heard, last } = await talkTo(name, language);
      replies.push(`======== ${name}\n${last === undefined ? '' : `> ${last}\n`}${heard}`);
      expect(heard).not.toBe('');
      expect(heard).not.toMatch(NOT_FOR_THE_EAR);
    }
    await expect(`${replies.join('\n')}\n`).toMatchFileSnapshot(`../fixtures/lines.${language}.txt`);
  });

  /** Only the full screen's own keys, mouse and drawing raise these. */
  const NEVER_SAID =
    `unknownKey pasteIgnored openedByPaste enterHeld atMainMenu memo pressAgain roundOver roundNotOver tip
    boardOver flipped offerCourse noteIsGiven notepadRow guessAsked safeNow likeliest chooseHand noColour
    sessionField backToAdvice`.split(/\s+/);

  test('every message is fit to be heard', () => {
    const isUnfit = (text) => NOT_FOR_THE_EAR.test(text) || /undefined|NaN/.test(text);
    const unfit = Object.keys(t.say)
      .filter((name) => !NEVER_SAID.includes(name))
      .flatMap(
        (name) =>
          callsOf(name)
            .map((parameters) => withCommandsNamed(speakInLines(t, [name, ...parameters]), t, null))
            .find(isUnfit) ?? [],
      );
    expect(unfit).toEqual([]);
  });

  test('so are the lessons’ texts', () => {
    const texts = Object.entries(t.course.lessons).flatMap(([lesson, { texts }]) =>
      texts.map((text, index) => t.spoken.lessonTexts[lesson]?.[index] ?? text),
    );
    expect(texts.filter((text) => NOT_FOR_THE_EAR.test(text))).toEqual([]);
  });
});

/** Types each example of the help, at a copy of the stop, and gives the replies. */
async function tryExamples(name, language) {
  const talk = await talkTo(name, language);
  const t = CATALOGUES[language];
  const { state } = talk;
  const help = await talk.say('help');
  const examples = Object.keys(t.commands)
    .filter((id) => help.split('\n').includes(`${exampleOf(t, id)}: ${t.commands[id][1]}`))
    .flatMap((id) => exampleOf(t, id).split(/, or? /));
  const replies = {};
  for (const example of examples) {
    const coach = lazyCoach();
    const session = new Session(
      { ...state, question: null, answer: {} },
      { disk: { perform: () => null }, coach, setTimer: () => {} },
    );
    session.dispatch({ type: 'resize', terminal: state.terminal });
    if (state.question && Object.keys(state.answer).length > 0) coach.think();
    replies[example] = await hear(session.answer(example), coach);
  }
  return { state, help, replies };
}

describe.each(LANGUAGES)('the help in %s', (language) => {
  const { spoken } = CATALOGUES[language];
  const isMisheard = (example, line) =>
    [spoken.notACommand(example), spoken.notHere(example), spoken.misheard(example, '')].some((text) =>
      line.startsWith(`! ${text}`),
    );

  test.each(Object.keys(WAYS))('at %s, lists only what is understood there', async (name) => {
    const { state, help, replies } = await tryExamples(name, language);
    if (state.confirming) return expect(help).toContain(spoken.yesOrNo);
    expect(Object.keys(replies).length).toBeGreaterThan(1);
    const lines = Object.entries(replies).flatMap(([example, reply]) => reply.map((line) => [example, line]));
    expect(lines.filter(([example, line]) => isMisheard(example, line) || NOT_FOR_THE_EAR.test(line))).toEqual([]);
  });
});

/** What only moves a cursor or turns a page, and what a number or a typed answer does in lines. */
const NO_WORDS_NEEDED =
  `choose jump open accept change page scroll day move memo guess notepad toPrompt noteRow pickHand playHand
  throwHand typeDigit eraseDigit eraseGuess pickSlot check step firstMove typeClue editTiles editClues toAdvice enterTile changeLevel pickAnswer`.split(
    /\s+/,
  );

test('each command that has a key can also be typed', () => {
  const commands = Object.keys(TOUR).flatMap((name) => tableOf(onFullScreen(name)).commands);
  const untyped = commands.filter(
    ({ id }) => !NO_WORDS_NEEDED.includes(id) && phrasesOf(CATALOGUES.en, id).length === 0,
  );
  expect(untyped.map(({ id }) => id)).toEqual([]);
});
