/** What `?` explains before the keys, which come from the screen's commands. */

import { type HelpPage, PAYOUTS } from '../formats.ts';
import { voltorb as board } from './voltorb.ts';

const coach: HelpPage = {
  title: 'The coach',
  entries: {
    Odds: 'Each tile shows its chance of being a Voltorb. ✓ is safe for certain, and + may hide a 2 or 3. Grey tiles, without +, can’t.',
    Advice:
      '★ is the best move. The panel says how the round goes if you follow it, and how much worse the tile under the cursor is.',
    Goals:
      'With advice on, {key, goal} changes the goal: the long run, where levels and streaks count as the coins they bring; winning the round; its coins; the level; the streak.',
    Proof: '"Proven" means that no play does better. ≈ marks a figure that is not proven yet.',
    'Fair play': 'It sees only what you see. Using it counts as playing with help.',
  },
};

const toqueRules: HelpPage = {
  title: 'Toque y Fama: the rules',
  entries: {
    Goal: 'Find a secret of three, four or five different digits. It may start with 0.',
    'Fama ●': 'A digit of your guess that is in its right place.',
    'Toque ○': 'A digit that is in the secret, but in another place.',
    Example: 'Against the secret 23790, the guess 25971 gets 2 Toques (9 and 7) and 1 Fama (2).',
    Par: 'The guesses that the master needs for the same secret.',
    Strict: 'A guess that an earlier answer rules out is refused, at no cost. Choose it before your first guess.',
    Duels:
      'Each side has a secret. Turns alternate and the first to find the other’s wins. Who starts changes from duel to duel.',
  },
};

const voltorbRules: HelpPage = {
  title: 'Giravoltorb: the rules',
  entries: {
    Goal: 'Each tile hides a 1, a 2, a 3 or a Voltorb (O). Flip every 2 and 3 to win. The 1s can stay down.',
    Clues:
      'Beside each row and below each column, Σ is the sum of its numbers and (O) its count of Voltorbs; a small window writes them as 6/1. A line turns grey when it hides no more 2s or 3s.',
    Coins: 'The first number sets your coins, and each later one multiplies them. A Voltorb takes them all.',
    'Cashing out': 'Ends the round and keeps its coins. Leaving the screen ends nothing: the round waits.',
    Mouse:
      'A click flips, and a right click marks O. A click on a clue marks its line, or flips it if it has no Voltorbs.',
  },
};

const levels: HelpPage = {
  title: 'Giravoltorb: the levels',
  entries: {
    Up: 'A win takes you one level up, as far as level 7.',
    Down: 'If you lose or cash out having flipped fewer numbers than your level, that count is your new level, and at least 1.',
    Streak: board.streakRule,
    'Boards pay': PAYOUTS,
    'Level 8': 'A win, or keeping up the streak, keeps you there.',
  },
};

const page = (title: string, entries: HelpPage['entries']): HelpPage[] => [{ title, entries }];

export const help = {
  voltorb: [voltorbRules, levels, coach],
  toque: [toqueRules],
  rpsls: page('Rock, paper, scissors, lizard, Spock', {
    Rock: 'crushes lizard and scissors.',
    Spock: 'smashes scissors and vaporizes rock.',
    Paper: 'covers rock and disproves Spock.',
    Lizard: 'poisons Spock and eats paper.',
    Scissors: 'cuts paper and decapitates lizard.',
    'The ladder':
      'Each rival has a habit, whose details change with each match. Each leaves you fewer rounds than the last.',
    Opponents:
      'The random one picks each hand with the same chance. The adaptive one looks for habits in past rounds; it never sees the hand you are about to play.',
  }),
  voltorbReview: [
    ...page('Reviewing a round', {
      Moves: 'Each is on the board as you saw it then, with each tile’s risk. ★ is the better move.',
      Mistakes: 'Only what a deduction, counting the ways or your streak would have shown. A hint’s move is never one.',
    }),
    coach,
  ],
  toqueReview: page('Reviewing a game', {
    Skill: 'A guess is a mistake if an answer had ruled it out, and one that fitted was clearly quicker.',
    Luck: 'Whether the answers ruled out more secrets than usual, or fewer.',
  }),
  assistant: [
    ...page('Assistant: Giravoltorb', {
      Clues:
        'Type each as your console shows it: two digits of sum, then the Voltorbs, as in 061. For a sum from 2 to 9, 61 will do. Rows first, then columns.',
      Tiles: 'The cursor goes to the advised tile. Flip it on your console, and say what turned up.',
    }),
    coach,
  ],
  toqueAssistant: page('Assistant: Toque y Fama', {
    Answers: 'Try the suggested guess on your friend, then type the Toques and the Famas that it got, as in 21 or 2/1.',
    'Your guess': 'If you tried another, type it first: 12345 2/1.',
  }),
  room: page('Trigal', {
    Players: 'Each player has their own coins, games and history.',
    Strips:
      'On the main menu: your level, the guesses that your latest secrets took, the rivals, and the last eight days.',
    Saving: 'Every move is saved as you make it. Leave whenever you like. ● marks a game that waits for you.',
    Everywhere: '{key, help} explains the screen you are on, {key, back} goes back, Ctrl-C quits and Ctrl-Z suspends.',
    Window: 'Every screen fits from 46×19, and the games grow with the window.',
  }),
  daily: page('Daily games', {
    'Every day':
      'One board and one secret, the same for everyone. The board needs no guess, and is easiest on Monday and hardest on Sunday.',
    'One try': 'Only the first counts. If you leave, it waits for you.',
    'Days in a row': 'A day counts if you begin either game before it ends, make a move and finish, won or not.',
  }),
  puzzles: page('Puzzles and codes', {
    Rating: 'A puzzle solved at the first try raises it, and a miss or a hint lowers it. Puzzles come near it.',
    'Coming back': 'A miss comes back a few puzzles later. So do the mistakes of your own games, after two days.',
    'No guessing': 'Logic alone clears these boards. Easy, medium and hard say how much of it they take.',
    'Your coins': 'Nothing here changes your coins or your level.',
    Codes: 'A friend’s code opens the same board or secret that they played. Case, spaces and hyphens don’t matter.',
    Pasting: 'Paste a friend’s whole message, and its game opens. Your ending shows their result.',
  }),
  prizes: page('Prizes', {
    Coins: 'You win them in Giravoltorb. Spending them never lowers your total.',
    Feats: 'Rivals beaten, secrets found on par and days in a row earn prizes that coins can’t buy.',
    Trying: 'The screen shows the prize that you point at. One of each kind can be in use.',
  }),
  share: page('Sharing a game', {
    'The text': 'It spoils nothing. A friend types its code under Puzzles, and plays the same game.',
    Copying:
      'Some terminals refuse to copy it. Then select it with the mouse, here or after you quit, when it is printed again.',
  }),
  figures: page('Your figures', {
    Accuracy: 'The share of your decisions that the reviews find no mistake in. A hint’s move is never one.',
    '1000 → 1067': 'Your rating 30 puzzles ago, and now. For accuracy, ten earlier games and your last ten.',
    Luck: 'The coins that you won, less those that your moves would win on average.',
  }),
  course: page('Learn', {
    Lessons: 'Each teaches one idea in a few exercises. Take them in order, or any that you like.',
    Exercises: 'Do what the highlighted text asks. A wrong move is explained and taken back, and costs no coins.',
    Drills: 'Puzzles on one lesson, for practice.',
  }),
};
