import { openApp } from '../support/app.tsx';
import { BOARD, KEYS_TO_LAST_FLIP, saveText } from '../support/boards.ts';
import { KEY } from '../support/session.ts';

const ESC = KEY.escape;
/** An Escape that is no part of an arrow's sequence. */
export const LONE_ESCAPE = new RegExp(`${ESC}(?!\\[)`);
const GUESSES = '12345\r67890\r';

/** Every screen, by the keys that reach it from the first one. */
export const TOUR = {
  welcome: '',
  'new player': '1Inés',
  players: '2',
  'delete question': '2d',
  trash: '2jdyt',
  'main menu': '21',
  settings: '216',
  board: '211l\rl2jo1',
  'board with odds': '211l\rl2jo1a',
  'board with advice': '211l\raa',
  hint: '211ii',
  why: '211l\rjjlw',
  puzzles: '21p',
  'no-guess board': '21p2',
  'game code': '21p5abc\r',
  daily: '21d',
  history: `211l\rh\r${ESC}h`,
  share: '211l\rh\rs',
  learn: '21l',
  'first lesson': '21l1',
  'lesson on cashing out': '21l8',
  'toque lesson': '21l0j5',
  'cash-out question': '211l\rc',
  'round won': `211${KEYS_TO_LAST_FLIP} `,
  'round lost': '211l\rh\r',
  'round review': '211l\rh\rrr',
  'round verdict': '211l\rcyrv',
  'toque menu': '212',
  'toque solo': `2121${GUESSES}\t122j3chh11\r`,
  'toque duel': `212491765\r${GUESSES}`,
  'toque for two': '212591765\r08642\r12345\r678',
  'toque review': `2121${GUESSES}\tgyrr`,
  'toque verdict': `2121${GUESSES}\tgyrv`,
  'rpsls menu': `2131012${ESC}3`,
  rpsls: '213101234',
  'assistant menu': '214',
  'assistant hints': '214161325',
  'assistant advice': '214161325051522361514170',
  'assistant session': `2141s1240\r${KEY.up}${KEY.right}`,
  'assistant result': '214161325051522361514170c',
  'toque assistant': '214211\r',
  'voltorb statistics': `211${KEYS_TO_LAST_FLIP} ncy${ESC}5`,
  'toque statistics': `2121${GUESSES}\tgy${ESC}5l`,
  'rpsls statistics': `21310123401${ESC}5ll`,
  progress: '215hh',
  ranking: '215h',
  help: '211?',
};

export function visit(keys, { name = 'Ana', totals = '1240,12,7,288,4', ...options } = {}) {
  const app = openApp({
    saves: {
      'Ana.txt': saveText(`${name},${totals}`, BOARD),
      'Zoe.txt': saveText('Zoe,96,5,2,48,2'),
      'zz.txt': 'damaged',
    },
    ...options,
  });
  // An Escape with a key right after it would be Alt.
  for (const burst of keys.split(LONE_ESCAPE).flatMap((each, index) => (index > 0 ? [ESC, each] : each)))
    app.press(burst);
  return app.think();
}
