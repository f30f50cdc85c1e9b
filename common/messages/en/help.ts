import type { HelpPage } from '../help-page.ts';

const general: HelpPage[] = [
  {
    title: 'Trigal',
    entries: [
      ['Menus', 'Move with ↑ ↓ or j k and open with Enter, or press the number beside an entry.'],
      ['Everywhere', '? explains the screen you are on, Esc goes back, Ctrl-C quits and Ctrl-Z suspends.'],
      ['Saving', 'Every move is saved as you make it. Leave whenever you like: each game waits for you.'],
      ['Players', 'In the list, / filters, d moves a player to the trash, and t opens the trash to restore one.'],
      ['Window', 'The board grows with the window. The games themselves fit from 46×19.'],
    ],
  },
  {
    title: 'Coming back',
    entries: [
      [
        'Daily games',
        'A board and a secret a day, the same for everyone. The board is easiest on Monday and hardest on Sunday.',
      ],
      ['Puzzles', 'Boards that need no guess, and the games of your friends, by their codes.'],
      ['Learn', 'Short lessons on the real board, each with an endless drill.'],
      ['Sharing', 'After a game, s gives its code and a few lines that spoil nothing.'],
      ['History', 'Your last 200 games. t brings back the positions in which you gave the most away.'],
    ],
  },
];

const coach: HelpPage = {
  title: 'The coach',
  entries: [
    [
      'Odds',
      'Each tile shows its chance of being a Voltorb. ✓ is safe for certain, and + may hide a 2 or 3. Grey tiles, without +, can’t.',
    ],
    [
      'Advice',
      '★ is the best move. The panel says how the round goes if you follow it, and what the tile under the cursor costs beside it.',
    ],
    [
      'Goals',
      'g changes the goal: the long run, where levels and streaks count as the coins they bring; clearing the board; its coins; the level; the streak.',
    ],
    ['Proof', '"Proven" means that no play does better. ≈ marks what the best play found so far achieves.'],
    ['Fair play', 'It sees only what you see. Using it counts as assisted.'],
  ],
};

const voltorb: HelpPage[] = [
  {
    title: 'Giravoltorb: the rules',
    entries: [
      ['Goal', 'Each tile hides a 1, a 2, a 3 or a Voltorb (O). Flip every 2 and 3 to win. The 1s can stay down.'],
      [
        'Hints',
        'Beside each row and below each column, Σ is the sum of its numbers and (O) its count of Voltorbs; a small window writes them as 6/1. A line turns dim when it hides no more 2s or 3s.',
      ],
      ['Coins', 'The first number sets your coins, and each later one multiplies them. A Voltorb takes them all.'],
      ['Cashing out', 'Ends the round and keeps its coins. Leaving the screen ends nothing: the round waits.'],
    ],
  },
  {
    title: 'Giravoltorb: the levels',
    entries: [
      ['Up', 'A win takes you one level up, as far as level 7.'],
      [
        'Down',
        'If you lose or cash out having flipped fewer numbers than your level, that count is your new level, and at least 1.',
      ],
      [
        'Streak',
        'Five rounds running, each with 8 or more numbers flipped and no Voltorb, take you to level 8, if the last is at level 5 or above.',
      ],
      ['Level 8', 'A win, or keeping up the streak, keeps you there.'],
    ],
  },
  {
    title: 'Giravoltorb: the keys',
    entries: [
      ['←↑↓→ h j k l', 'Move. The cursor wraps at the edges.'],
      ['Enter, Space', 'Flip. A tile marked only O takes a second press.'],
      ['O 0 1 2 3', 'Put a mark on the tile, or take it off.'],
      ['f', 'Flip every line that has no Voltorbs.'],
      ['r v', 'Mark what is left of the row, or column, as "O or 1".'],
      ['u', 'Take back the last change of marks.'],
      ['c', 'Cash out, after a y.'],
      ['i', 'A hint: the lines, the reason, then the tile to flip.'],
      ['w', 'Why: what is known of the tile, and how.'],
      ['a', 'The coach: off, odds, advice.'],
      ['n r s', 'After a round: deal the next, review it, or share it.'],
      [
        'Mouse',
        'A click flips, and a right click marks O. A click on a hint marks its line, or flips it if it has no Voltorbs. With memo (m) on, a click only picks a tile.',
      ],
      ['Actions', 'Each flip, and each mark put on or taken off, counts one.'],
    ],
  },
  coach,
];

const toque: HelpPage[] = [
  {
    title: 'Toque y Fama: the rules',
    entries: [
      ['Goal', 'Find a secret of three, four or five different digits. It may start with 0.'],
      ['Fama ●', 'A digit of your guess that is in its right place.'],
      ['Toque ○', 'A digit that is in the secret, but in another place.'],
      ['Example', 'Against the secret 23790, the guess 25971 gets 2 Toques (9 and 7) and 1 Fama (2).'],
      [
        'Duels',
        'Each side has a secret. Turns alternate and the first to find the other’s wins. Who starts changes from duel to duel.',
      ],
    ],
  },
  {
    title: 'Toque y Fama: the keys',
    entries: [
      ['Enter', 'Try the digits. A mistake costs no attempt.'],
      ['↑ ↓', 'Scroll a long log.'],
      ['salir', 'Back to the menu, as are Esc and Ctrl-D. The game waits.'],
      ['Tab', 'Go to the notepad and back. There:'],
      ['  0–9', 'Note a digit as in (✓), out (✗) or unknown.'],
      ['  ↑ ↓ j k', 'Pick the row: the whole secret, or one place.'],
      ['  i m', 'In solo, a hint, step by step; the master’s guess.'],
      ['  w', 'In solo, whether your last guess could be the secret.'],
      ['  a', 'In solo, count the secrets that still fit.'],
      ['  g', 'Give up and see the secret.'],
      ['n r s', 'After a game: start another, review it, or share it.'],
    ],
  },
];

const rpsls: HelpPage[] = [
  {
    title: 'Rock, paper, scissors, lizard, Spock',
    entries: [
      ['0 Rock', 'crushes lizard and scissors.'],
      ['1 Spock', 'smashes scissors and vaporizes rock.'],
      ['2 Paper', 'covers rock and disproves Spock.'],
      ['3 Lizard', 'poisons Spock and eats paper.'],
      ['4 Scissors', 'cuts paper and decapitates lizard.'],
      ['Keys', 'A number plays its hand at once. Or choose with ← → and play with Enter. n starts the score over.'],
      [
        'Opponents',
        'The random one picks each hand with the same chance. The adaptive one looks for habits in past rounds; it never sees the hand you are about to play.',
      ],
    ],
  },
];

const assistant: HelpPage[] = [
  {
    title: 'Assistant: Giravoltorb',
    entries: [
      [
        'Session',
        '+ and - change the level. s corrects your coins and streak, and sets a target. n carries them to the next board.',
      ],
      [
        'Hints',
        'Type each as the cartridge shows it: two digits of sum, then the Voltorbs, as in 061. For a sum from 2 to 9, 61 will do. Rows first, then columns.',
      ],
      [
        'Tiles',
        'The cursor goes to the advised tile: press what turned up, 1, 2, 3 or O. Enter goes back to it. f fills in every number that is certain. c says that you cashed out.',
      ],
      ['Slips', 'u takes back the last tile, Delete clears the one under the cursor, and Tab goes back to the hints.'],
    ],
  },
  coach,
];

const toqueAssistant: HelpPage[] = [
  {
    title: 'Assistant: Toque y Fama',
    entries: [
      [
        'Answers',
        'Try the suggested guess on your friend, then type the Toques and the Famas that it got, as in 21 or 2/1.',
      ],
      ['Your guess', 'If you tried another, type it first: 12345 2/1.'],
      ['Slips', '↑ ↓ pick an earlier answer. Type the right one over it, or press Delete to remove it.'],
      ['Starting over', 'Ctrl-N clears all the answers.'],
    ],
  },
];

const voltorbReview: HelpPage[] = [
  {
    title: 'Reviewing a round',
    entries: [
      ['Moves', '← → go through them, each on the board as you saw it then. ★ was the best.'],
      [
        'Cost',
        'What a move gave away beside the best one. In the long run that counts the level and the streak, so it can be more than the round’s coins.',
      ],
      ['n', 'The next mistake, and after the last, the verdict.'],
      ['w', 'Why the better tile was safer, and what could be deduced about yours.'],
      ['v', 'The verdict: your worst move, and how lucky you were.'],
      ['t', 'Try the worst positions again, with the answer hidden.'],
    ],
  },
  coach,
];

const toqueReview: HelpPage[] = [
  {
    title: 'Reviewing a game',
    entries: [
      ['Guesses', '← → go through them, each with the secrets that were left and the master’s choice.'],
      ['Skill', 'How much your guesses could expect to tell you, beside the master’s.'],
      ['Luck', 'What the answers told you beyond that.'],
      ['n', 'The next weak guess, and after the last, the verdict.'],
      ['v', 'The verdict.'],
      ['t', 'Try the weakest guesses again.'],
    ],
  },
];

export const help = { general, voltorb, voltorbReview, toque, toqueReview, rpsls, assistant, toqueAssistant };
