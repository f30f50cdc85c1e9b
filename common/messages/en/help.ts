import type { HelpEntry, HelpPage } from '../help-page.ts';
import { voltorb as board } from './voltorb.ts';

const choosing: HelpEntry = ['↑ ↓ j k', 'Choose an entry. Enter opens it, as does the key beside it.'];
const everywhere: HelpEntry = [
  'Everywhere',
  '? explains the screen you are on, Esc goes back, Ctrl-C quits and Ctrl-Z suspends.',
];
const jumping: HelpEntry = ['PgUp PgDn', 'Ten up or down. Home and End go to the ends.'];
const goingOn: HelpEntry = ['n p', 'Once solved: the next exercise; after the last, the drill.'];
const skipping: HelpEntry = ['n', 'The next position, once you have tried this one.'];
const boardKeys: HelpEntry[] = [
  ['←↑↓→ h j k l', 'Move the cursor.'],
  ['Enter, Space', 'Flip the tile.'],
  ['O 0 1 2 3', 'Put a mark on the tile, or take it off.'],
  ['r v', 'Mark the rest of the row, or column, as "Voltorb or 1".'],
  ['f u', 'Flip the lines with no Voltorbs, where allowed; take back marks.'],
  ['c', 'Cash out, where that is one of the choices.'],
  ['i w', 'A hint; what is known of the tile, and why.'],
  ['m', 'Memo: a click only picks a tile.'],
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
      '★ is the best move. The panel says how the round goes if you follow it, and how much worse the tile under the cursor is.',
    ],
    [
      'Goals',
      'g changes the goal: the long run, where levels and streaks count as the coins they bring; winning the round; its coins; the level; the streak.',
    ],
    ['Proof', '"Proven" means that no play does better. ≈ marks a figure that is not proven yet.'],
    ['Fair play', 'It sees only what you see. Using it counts as playing with help.'],
  ],
};

const voltorb: HelpPage[] = [
  {
    title: 'Giravoltorb: the rules',
    entries: [
      ['Goal', 'Each tile hides a 1, a 2, a 3 or a Voltorb (O). Flip every 2 and 3 to win. The 1s can stay down.'],
      [
        'Clues',
        'Beside each row and below each column, Σ is the sum of its numbers and (O) its count of Voltorbs; a small window writes them as 6/1. A line turns grey when it hides no more 2s or 3s.',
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
      ['Streak', board.streakRule],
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
      ['r v', 'Mark what is left of the row, or column, as "Voltorb or 1".'],
      ['u', 'Take back the last change of marks.'],
      ['c', 'Cash out. y confirms it.'],
      ['i', 'A hint: the lines, the reason, then the tile to flip.'],
      ['w', 'Why: what is known of the tile, and how.'],
      ['a', 'The coach: off, odds, advice.'],
      ['n r s', 'After a round: deal the next, review it, or share it.'],
      [
        'Mouse, m',
        'A click flips, and a right click marks O. A click on a clue marks its line, or flips it if it has no Voltorbs. With memo (m) on, a click only picks a tile.',
      ],
      ['Actions', 'Each flip, and each mark put on or taken off, counts one.'],
    ],
  },
  coach,
];

const toqueRules: HelpPage = {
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
};

const toque: HelpPage[] = [
  toqueRules,
  {
    title: 'Toque y Fama: the keys',
    entries: [
      ['Enter', 'Try the digits. A typo costs no guess.'],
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
      ['← → Enter', 'Choose a hand and play it. Its number plays it at once.'],
      ['n', 'Start the score over.'],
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
        'Clues',
        'Type each as your console shows it: two digits of sum, then the Voltorbs, as in 061. For a sum from 2 to 9, 61 will do. Rows first, then columns.',
      ],
      ['O 1 2 3', 'The cursor goes to the advised tile: press what turned up there.'],
      ['←↑↓→ Enter', 'Move; go back to the advised tile.'],
      ['f', 'Fill in every number that is certain.'],
      ['c', 'Say that you cashed out.'],
      ['u, Delete', 'Take back the last entry; clear the one under the cursor.'],
      ['Tab', 'Go between the clues and the tiles.'],
      ['w g', 'What is known of the tile, and why; the coach’s goal.'],
      ['+ - a', 'Change the level; any level, for another game’s board.'],
      ['s', 'Correct your coins and streak, and set a target.'],
      ['n', 'A new board, with the same session.'],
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
      ['Typos', '↑ ↓ pick an earlier answer. Type the right one over it, or press Delete to remove it.'],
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
        'What you lost by not making the best move. In the long run that counts the level and the streak, so it can be more than the round’s coins.',
      ],
      ['n', 'The next mistake, and after the last, the verdict.'],
      ['w', 'Why the better tile was safer, and what could be deduced about yours.'],
      ['v', 'The verdict: your worst move, and how lucky you were.'],
      ['g', 'Judge the moves by another goal.'],
      ['Home', 'Back to the start.'],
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
      ['Skill', 'How good your guesses were, next to the master’s.'],
      ['Luck', 'Whether the answers ruled out more secrets than usual, or fewer.'],
      ['n', 'The next weak guess, and after the last, the verdict.'],
      ['v', 'The verdict.'],
      ['Home', 'Back to the start.'],
      ['t', 'Try the weakest guesses again.'],
    ],
  },
];

const welcome: HelpPage[] = [
  {
    title: 'Welcome to Trigal',
    entries: [
      [
        'Players',
        'Each player has their own coins, games and history. Make a new one, or come back as one from the list.',
      ],
      choosing,
      everywhere,
      ['Window', 'The board grows with the window. The games themselves fit from 46×19.'],
    ],
  },
];

const players: HelpPage[] = [
  {
    title: 'The players',
    entries: [
      ['↑ ↓ j k', 'Choose a player. Enter opens them or, in the trash, restores them.'],
      jumping,
      ['/', 'Filter the list by name.'],
      ['n', 'Make a new player.'],
      ['r', 'Rename the player.'],
      ['d, Delete', 'Move the player to the trash, with all their games.'],
      ['t', 'Open the trash.'],
    ],
  },
];

const main: HelpPage[] = [
  {
    title: 'The main menu',
    entries: [
      choosing,
      ['1–8', 'These also open entries: 1 to 3 the games, and 4 to 8 the last five.'],
      ['●', 'A game is waiting for you there.'],
      ['Saving', 'Every move is saved as you make it. Leave whenever you like: each game waits for you.'],
      everywhere,
    ],
  },
];

const settings: HelpPage[] = [
  {
    title: 'Settings',
    entries: [
      ['↑ ↓ j k', 'Choose a setting.'],
      ['← → h l', 'Change it. So do Enter, Space and its number.'],
      ['Saving', 'A change shows at once, is saved, and holds for every player.'],
    ],
  },
];

const daily: HelpPage[] = [
  {
    title: 'Daily games',
    entries: [
      [
        'Every day',
        'One board and one secret, the same for everyone. The board needs no guess, and is easiest on Monday and hardest on Sunday.',
      ],
      ['One try', 'Only the first counts. If you leave, it waits for you.'],
      ['Days in a row', 'A day counts if you begin either game before it ends, make a move and finish, won or not.'],
      choosing,
      ['← → h l', 'Another day. Earlier ones can be played, but don’t add to your days in a row.'],
      ['PgUp PgDn', 'Another week.'],
      ['Tab', 'Another day that has an unfinished game.'],
    ],
  },
];

const puzzles: HelpPage[] = [
  {
    title: 'Puzzles',
    entries: [
      ['No guessing', 'Logic alone clears these boards. Easy, medium and hard say how much of it they take.'],
      ['Your coins', 'Nothing here changes your coins or your level.'],
      ['Codes', 'A friend’s code opens the same board or secret that they played.'],
      choosing,
      ['← → h l', 'The level of the next new board.'],
    ],
  },
];

const gameCode: HelpPage[] = [
  {
    title: 'Typing a code',
    entries: [
      ['Getting one', 'After a game, s shows its code. Whoever types it here plays the same board or secret.'],
      ['Typing it', 'Case, spaces and hyphens don’t matter. A typo in one character is noticed.'],
      ['Pasting', 'Paste a friend’s whole message, and its game opens. Your ending shows their result.'],
      ['Enter', 'Play it. With nothing typed, go on with an unfinished game.'],
      ['↑ ↓ PgUp', 'Choose among the unfinished games.'],
    ],
  },
];

const share: HelpPage[] = [
  {
    title: 'Sharing a game',
    entries: [
      ['The text', 'It spoils nothing. A friend types its code under Puzzles, and plays the same game.'],
      [
        'Copying',
        'Some terminals refuse to copy it. Then select it with the mouse, here or after you quit, when it is printed again.',
      ],
      ['Enter, s', 'Go back, like Esc.'],
    ],
  },
];

const history: HelpPage[] = [
  {
    title: 'History',
    entries: [
      ['The list', 'Your last 200 finished games, the newest first. * marks those played with help.'],
      ['Accuracy', 'How near your moves came to the best ones. A very short game has none.'],
      ['↑ ↓ j k', 'Choose a game. Enter reviews it, move by move.'],
      jumping,
      ['p', 'Play it again.'],
      ['s', 'Share it.'],
      ['t', 'Try your worst positions again, with the answer hidden.'],
    ],
  },
];

const analysing: HelpPage[] = [
  {
    title: 'Looking for your mistakes',
    entries: [
      [
        'The wait',
        'The coach is going over your games. When it is done, up to five of your costliest mistakes come back for another try.',
      ],
      ['Esc', 'Go back. The games that it has gone over stay done.'],
    ],
  },
];

const boardRetry: HelpPage[] = [
  {
    title: 'Trying a move again',
    entries: [
      [
        'The task',
        'This is a board as you saw it before a mistake. Any move that is nearly as good as the best passes.',
      ],
      ...boardKeys,
      skipping,
    ],
  },
];

const guessRetry: HelpPage[] = [
  {
    title: 'Trying a guess again',
    entries: [
      ['The task', 'These are the answers that you had before a weak guess. Find one that tells more.'],
      ['Enter', 'Try the digits that you typed.'],
      skipping,
    ],
  },
  toqueRules,
];

const learn: HelpPage[] = [
  {
    title: 'Learn',
    entries: [
      [
        'Lessons',
        'Each teaches one idea in a few exercises. Take them in order, or any that you like. ✓ marks those that you finished.',
      ],
      choosing,
      ['1–8', 'These also open the eight techniques.'],
      ['9 0', 'The lessons on which digits are in, and on places.'],
      ['p', 'Drill the chosen lesson: new exercises without end. It counts those solved with no mistake and no hint.'],
    ],
  },
];

const boardLesson: HelpPage[] = [
  {
    title: 'An exercise on the board',
    entries: [
      ['The task', 'Do what the highlighted text asks. A wrong move is explained and taken back, and costs no coins.'],
      ...boardKeys,
      goingOn,
    ],
  },
];

const toqueLesson: HelpPage[] = [
  {
    title: 'An exercise of Toque y Fama',
    entries: [
      [
        'The task',
        'Work out what the answers prove, and put it in the notepad. A note that they don’t prove is explained and taken back.',
      ],
      ['0–9', 'Note a digit. Press it again to change the note: ✓ is yes, ✗ is no.'],
      ['↑ ↓ j k', 'Pick the row: the whole secret, or one place.'],
      ['Enter', 'Check your notes.'],
      ['i', 'A hint, step by step.'],
      goingOn,
    ],
  },
];

const statistics: HelpPage[] = [
  {
    title: 'Statistics',
    entries: [
      ['← → Tab', 'Turn the page: one for each game, your progress, and the ranking of all players by coins.'],
      ['↑ ↓ j k', 'In Toque y Fama, secrets of another length. In the ranking, scroll.'],
      ['Accuracy', 'How near your moves came to the best ones, in your last ten games without help.'],
      ['Luck', 'The coins that you won, less those that your moves would win on average.'],
      ['p t', 'In Progress: drill your most common mistake; try your worst positions again.'],
    ],
  },
];

const toqueMenu: HelpPage[] = [
  {
    title: 'Toque y Fama: ways to play',
    entries: [
      ['Solo', 'Find a secret in as few guesses as you can.'],
      ['Duels', 'Race the computer, or someone at your keyboard, each after the other’s secret.'],
      ['For a friend', 'Choose a secret, and get a code to send.'],
      choosing,
      ['← → h l', 'Secrets of three, four or five digits.'],
    ],
  },
  toqueRules,
];

const secretToSend: HelpPage[] = [
  {
    title: 'A secret for a friend',
    entries: [
      ['The secret', 'Three, four or five different digits. It may start with 0.'],
      ['Enter', 'Turn it into a code. Your friend types that under Puzzles, and starts guessing.'],
    ],
  },
];

const rpslsMenu: HelpPage[] = [
  {
    title: 'Choosing a match',
    entries: [
      ['Matches', 'Free play has no end. The others end when one side has won enough rounds.'],
      choosing,
      [
        '← → h l',
        'The opponent. The random one picks each hand with the same chance; the adaptive one looks for your habits.',
      ],
    ],
  },
];

const assistantMenu: HelpPage[] = [
  {
    title: 'The assistant',
    entries: [
      ['Giravoltorb', 'For a board on your console: type its clues, and the coach says what to flip.'],
      ['Toque y Fama', 'For a game against someone else: type the answers that you get, and it suggests each guess.'],
      choosing,
    ],
  },
];

const assistantSession: HelpPage[] = [
  {
    title: 'Your session on the console',
    entries: [
      [
        'The figures',
        'Make the coins, level and streak match your console’s. With a target, you are told about how many rounds it will take.',
      ],
      ['↑ ↓ Tab', 'Choose a figure.'],
      ['← →', 'Change it. For the target, go through the prizes.'],
      ['Enter', 'Accept the number that you typed or, with none, go back.'],
    ],
  },
];

export const help = {
  voltorb,
  voltorbReview,
  toque,
  toqueReview,
  rpsls,
  assistant,
  toqueAssistant,
  welcome,
  players,
  main,
  settings,
  daily,
  puzzles,
  gameCode,
  share,
  history,
  analysing,
  boardRetry,
  guessRetry,
  learn,
  boardLesson,
  toqueLesson,
  statistics,
  toqueMenu,
  secretToSend,
  rpslsMenu,
  assistantMenu,
  assistantSession,
};
