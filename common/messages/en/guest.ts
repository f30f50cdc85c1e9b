/** What the page says in place of the terminal's words. */

import { type HelpPage, without } from '../formats.ts';
import { help } from './help.ts';

const room: HelpPage = {
  title: 'Trigal',
  entries: {
    Saving: 'This browser keeps every move, until it clears its storage. ● marks a game that waits for you.',
    Strips: 'On the main menu: your level, the guesses that your latest secrets took, and the last eight days.',
    Touch: 'Tap a key on the last line to press it. A long press on a tile marks it as a Voltorb.',
  },
};

export const guest = {
  name: 'Visitor',
  puzzles: 'Boards with no guessing; friends’ codes',
  help: {
    room: [room],
    rpsls: without(help.rpsls, 'The ladder'),
    puzzles: without(help.puzzles, 'Rating', 'Coming back'),
    share: without(help.share, 'Copying'),
  },
};

export const guestSayings = {
  offerTerminal: () => 'In a terminal, Trigal keeps your player for good and speaks to screen readers.',
  sharedFromPage: () => 'The browser was asked to copy this card. Paste it in a message.',
};
