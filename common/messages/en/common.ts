import { ENGLISH } from '../formats.ts';

const { counted, number } = ENGLISH;

export const common = {
  ...ENGLISH,
  languageName: 'English',
  yesKey: 'y',
  press: 'press',
  type: 'type',
  keysTitle: 'The keys that work here, or a click',
  /** Where a keyboard in this language prints another name. */
  keyNames: {} as Readonly<Record<string, string>>,
  victory: 'VICTORY!',
  helpTitle: 'Help',
  position: (index: number, total: number) => `${number(index)} of ${number(total)}`,
  games: { voltorb: 'Giravoltorb', toque: 'Toque y Fama', rpsls: 'Rock, paper, scissors, lizard, Spock' },
  tooSmall: {
    needs: (columns: number, rows: number) => `Trigal needs ${columns}×${rows}.`,
    has: (columns: number, rows: number) => `Enlarge this ${columns}×${rows} window.`,
    quit: 'Ctrl-C quits.',
  },
  main: {
    title: 'Main menu',
    entries: {
      voltorb: { label: 'Giravoltorb', aside: 'Voltorb Flip: find every 2 and 3' },
      toque: { label: 'Toque y Fama', aside: 'Bulls and Cows: find the secret digits' },
      rpsls: { label: 'Rock, paper, scissors…', aside: '…lizard, Spock: outguess the computer' },
      daily: { label: 'Daily games', aside: 'Both played: come back tomorrow' },
      puzzles: { label: 'Puzzles', aside: 'Raise your rating; friends’ codes' },
      course: { label: 'Learn', aside: 'Lessons, from the rules to the guess' },
      prizes: { label: 'Prizes', aside: 'Spend your coins, and claim what you earn' },
      history: { label: 'History', aside: 'Review, share and replay your games' },
      assistant: { label: 'Assistant', aside: 'The coach, for a game played elsewhere' },
      statistics: { label: 'Statistics', aside: 'Your numbers and the ranking' },
      settings: { label: 'Settings', aside: 'Language, theme and animations' },
      changePlayer: { label: 'Change player', aside: 'Back to the first screen' },
      quit: { label: 'Quit', aside: 'Your games will wait for you' },
    },
    levelAndCoins: (level: number, coins: number) =>
      `Level ${level} · ${ENGLISH.numberWithin(coins, 11)} ${coins === 1 ? 'coin' : 'coins'} won`,
    secretsFound: (secrets: number) => `${counted(secrets, 'secret', 'secrets')} found`,
    found: (secrets: number) => counted(secrets, 'secret', 'secrets'),
    nextLesson: (done: string, lesson: string) => `${done} · Next: ${lesson}`,
    roundWaiting: (level: number, coins: number) => `Continue: level ${level}, ${counted(coins, 'coin', 'coins')}`,
    gamesWaiting: (games: number) => `Continue: ${counted(games, 'game', 'games')}`,
  },
  settings: {
    title: 'Settings',
    labels: { language: 'Language', theme: 'Theme', animations: 'Animations', drawing: 'Drawing', mouse: 'Mouse' },
    details: {
      language: 'Español or English.',
      animations: 'Flips, explosions, coins and hands.',
      mouse: 'Turn it off to select text in the terminal.',
      drawing: 'ASCII is for when the board looks broken or uneven.',
    },
    themeDetails: {
      dark: 'Made for a black terminal; reads well on white too.',
      light: 'Deeper colours, for a white terminal.',
      colourBlind: 'Nothing depends on telling red from green.',
      none: 'Shapes and bold type only.',
    },
    themes: { dark: 'Dark', light: 'Light', colourBlind: 'Colour-blind safe', none: 'No colour' },
    drawings: { unicode: 'Lines and blocks', ascii: 'ASCII' },
    on: 'On',
    off: 'Off',
    sample: 'Sample',
  },
};
