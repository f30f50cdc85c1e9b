import { openApp } from '../support/app.tsx';
import { BOARD, CLUES, saveText, WINNING_TILES } from '../support/boards.ts';
import {
  ADVICE_ON,
  backTo,
  CASH_OUT,
  choose,
  duel,
  enter,
  flip,
  GIVE_UP,
  hands,
  inOrder,
  KEY,
  mark,
  moveTo,
  ODDS_ON,
  paste,
  turnTo,
} from '../support/steps.ts';

const PLAYERS = choose('Returning player');
const MENU = backTo('Main menu');
const ROUND = choose('Giravoltorb');
const MARKED = [ROUND, flip('B1'), mark('C1', '2'), mark('C2', 'o1')];
const LOST = [ROUND, flip('B1', 'A1')];
const toque = (mode) => [choose('Toque y Fama'), choose(mode)];
const GUESSES = enter('12345', '67890');
const GIVEN_UP = [toque('Solo'), GUESSES, GIVE_UP];
const RPSLS = choose('Rock, paper, scissors…');
const FREE_PLAY = [RPSLS, choose('Free play')];
const EACH_HAND = hands('Rock', 'Spock', 'Paper', 'Lizard', 'Scissors');
const assistant = (game) => [choose('Assistant'), choose(game)];
const STATISTICS = choose('Statistics');

/** Each stop starts on the first screen, or with a player open on the main menu. */
const fromWelcome = (...steps) => ({ player: null, steps });
const fromMenu = (...steps) => ({ player: 'Ana.txt', steps });

/** Every screen, by the way to it. At the end the coach answers. */
export const TOUR = {
  welcome: fromWelcome(),
  'new player': fromWelcome(choose('New player'), 'Inés'),
  players: fromWelcome(PLAYERS),
  rename: fromWelcome(PLAYERS, KEY.rename, 'bel'),
  'delete question': fromWelcome(PLAYERS, KEY.deletePlayer),
  trash: fromWelcome(PLAYERS, KEY.down, KEY.deletePlayer, KEY.yes, KEY.trash),
  'main menu': fromWelcome(PLAYERS, KEY.enter),
  settings: fromMenu(choose('Settings')),
  board: fromMenu(MARKED),
  'board with odds': fromMenu(MARKED, ODDS_ON),
  'board with advice': fromMenu(ROUND, flip('B1'), ADVICE_ON),
  hint: fromMenu(ROUND, KEY.hint, KEY.hint),
  'all marked': fromMenu(ROUND, flip('B1'), KEY.markAll),
  why: fromMenu(ROUND, flip('B1'), moveTo('C3'), KEY.why),
  puzzles: fromMenu(choose('Puzzles')),
  'no-guess board': fromMenu(choose('Puzzles'), choose('Medium board')),
  'game code': fromMenu(choose('Puzzles'), choose('Type a code'), enter('abc')),
  'a friend’s result': fromMenu(
    choose('Puzzles'),
    choose('Type a code'),
    paste('Trigal · Toque y Fama · EPX-9B8\nWon in 6 guesses · no help\n2:10 · 0 hints'),
    enter('12345', '01234'),
  ),
  prizes: fromMenu(choose('Prizes'), choose('Sower'), KEY.yes),
  daily: fromMenu(choose('Daily games')),
  history: fromMenu(LOST, MENU, choose('History')),
  share: fromMenu(LOST, KEY.share),
  'board puzzle': fromMenu(choose('Puzzles'), choose('Giravoltorb')),
  'board puzzle missed': fromMenu(choose('Puzzles'), choose('Giravoltorb'), moveTo('A1'), KEY.hint),
  'toque puzzle': fromMenu(choose('Puzzles'), choose('Toque y Fama')),
  'lesson on guessing': fromMenu(choose('Learn'), choose('Counting the ways'), KEY.hint),
  learn: fromMenu(choose('Learn')),
  'first lesson': fromMenu(choose('Learn'), choose('Clues and safe lines')),
  'lesson on cashing out': fromMenu(choose('Learn'), choose('When to cash out')),
  'toque lesson': fromMenu(choose('Learn'), choose('Places'), '5'),
  'cash-out question': fromMenu(ROUND, flip('B1'), KEY.cashOut),
  'round won': fromMenu(ROUND, flip(...WINNING_TILES)),
  'round lost': fromMenu(LOST),
  'round review': fromMenu(LOST, KEY.review, KEY.right, KEY.right),
  'round verdict': fromMenu(ROUND, flip('B1'), CASH_OUT, KEY.review),
  'toque menu': fromMenu(choose('Toque y Fama')),
  // A 1 is in, a 2 is out and a 3 is not first.
  'toque solo': fromMenu(
    toque('Solo'),
    GUESSES,
    KEY.notepad,
    '112',
    KEY.down,
    '3',
    KEY.count,
    KEY.suggestGuess,
    KEY.notepad,
    enter('11'),
  ),
  'toque hint': fromMenu(toque('Solo'), GUESSES, KEY.notepad, KEY.hint, KEY.hint),
  'toque duel': fromMenu(duel('Master'), enter('91765'), GUESSES),
  'secret for a friend': fromMenu(choose('Puzzles'), choose('Secret for a friend'), '91'),
  'duel lost': fromMenu(duel('Master'), enter('01234', '12345')),
  'toque for two': fromMenu(toque('Duel: two people'), enter('91765', '08642', '12345'), '678'),
  'strict game given up': fromMenu(toque('Strict'), choose('Solo'), enter('12345', '54321'), GIVE_UP),
  'toque review': fromMenu(GIVEN_UP, KEY.review, KEY.right, KEY.right),
  'toque verdict': fromMenu(GIVEN_UP, KEY.review),
  'rpsls menu': fromMenu(FREE_PLAY, hands('Rock', 'Spock', 'Paper'), MENU, RPSLS),
  rpsls: fromMenu(FREE_PLAY, EACH_HAND),
  ladder: fromMenu(RPSLS, choose('The ladder')),
  rival: fromMenu(RPSLS, choose('The ladder'), choose('Ox'), EACH_HAND),
  'assistant menu': fromMenu(choose('Assistant')),
  'assistant hints': fromMenu(assistant('Giravoltorb'), CLUES.slice(0, 5)),
  'assistant advice': fromMenu(assistant('Giravoltorb'), CLUES),
  'assistant session': fromMenu(assistant('Giravoltorb'), KEY.session, enter('1240'), KEY.up, KEY.right.repeat(5)),
  'assistant result': fromMenu(assistant('Giravoltorb'), CLUES + KEY.cashOut),
  'toque assistant': fromMenu(assistant('Toque y Fama'), enter('11')),
  'voltorb statistics': fromMenu(ROUND, flip(...WINNING_TILES), KEY.next, CASH_OUT, MENU, STATISTICS),
  'toque statistics': fromMenu(GIVEN_UP, MENU, STATISTICS, turnTo('Toque y Fama')),
  'rpsls statistics': fromMenu(FREE_PLAY, EACH_HAND, hands('Rock', 'Spock'), MENU, STATISTICS, turnTo('Rock…')),
  progress: fromMenu(STATISTICS, turnTo('Progress')),
  ranking: fromMenu(STATISTICS, turnTo('Ranking')),
  help: fromMenu(ROUND, KEY.help),
};

export function savesOfTour({ name = 'Ana', totals = '1240,12,7,288,4' } = {}) {
  return {
    'Ana.txt': saveText(`${name},${totals}`, BOARD),
    'Zoe.txt': saveText('Zoe,96,5,2,48,2'),
    'zz.txt': 'damaged',
  };
}

/** The keys that each step took, by the way up to it. Finding them means painting the screen, so it is done once. */
const keysByWay = new Map();

export function visit({ player, steps }, { language = 'en', ...options } = {}) {
  const app = openApp({ saves: savesOfTour(options), player, language, ...options });
  let way = `${language} ${player}`;
  for (const step of inOrder(steps)) {
    way += ` ${step.name ?? step}`;
    if (!keysByWay.has(way)) keysByWay.set(way, step.keysOn?.(app.screen));
    app.press(keysByWay.get(way) ?? step);
  }
  return app.think();
}
