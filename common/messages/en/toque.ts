import type { AnswerProblem } from '../../../engines/toque/answer-text.ts';
import type { Digits, Length, Score } from '../../../engines/toque/digits.ts';
import type { Mode, Side } from '../../../engines/toque/game.ts';
import type { Crack } from '../../../engines/toque/master.ts';
import type { GameRefusal } from '../../../engines/toque/play.ts';
import type { Contradiction } from '../../../engines/toque/secrets.ts';
import { excerpt } from '../../fit-text.ts';
import { capitalised, ENGLISH, EXAMPLES, listOfDigits, underlined } from '../formats.ts';
import { playerOf } from '../toque-cases.ts';

const { counted } = ENGLISH;
const LENGTHS: Record<Length, string> = { 3: 'three', 4: 'four', 5: 'five' };
const inWords = (length: Length): string => LENGTHS[length];
const guestCalled = (guest: string | undefined): string => (guest ? excerpt(guest, 14) : 'The guest');
const guesses = (count: number): string => counted(count, 'guess', 'guesses');
export const scored = ({ toques, famas }: Score): string =>
  `${counted(toques, 'Toque', 'Toques')} and ${counted(famas, 'Fama', 'Famas')}`;

function digitsProblem(problem: AnswerProblem | GameRefusal): string {
  switch (problem.kind) {
    case 'gameOver':
      return 'The game is over.';
    case 'ruledOut': {
      const { index, entry, wouldBe } = problem.clash;
      if (entry.guess === problem.guess) return `You tried ${entry.guess} as guess ${index + 1}: ${scored(entry)}.`;
      return `${problem.guess} can’t be the secret: guess ${index + 1}, ${entry.guess}, would get ${scored(wouldBe)}, but it got ${scored(entry)}.`;
    }
    case 'secretNeeded':
      return 'Both secrets must be chosen first.';
    case 'secretsChosen':
      return 'Both secrets are already chosen.';

    case 'empty':
      return `Type ${inWords(problem.wanted)} different digits.`;
    case 'notDigits':
      return 'Only the digits 0 to 9 can be used.';
    case 'length':
      return `Type ${problem.wanted} digits, not ${problem.length}.`;
    case 'repeated':
      return `The ${problem.digit} is repeated: all ${inWords(problem.wanted)} digits must differ.`;
    case 'notAnAnswer':
      return `Write the guess, then its Toques and Famas, as in ${'12345'.slice(0, problem.wanted)}=2/1.`;
    case 'unclearLetters':
      return `"${excerpt(problem.letters, 12)}" doesn’t tell Toques from Famas. Write 2T1F.`;
    case 'scoreTooHigh':
      return `Toques and Famas can’t add up to more than ${problem.wanted}.`;
  }
}

function contradiction({ index, entry, alone }: Contradiction): string {
  const why = alone ? `no secret gives ${scored(entry)}` : 'no secret fits it and the ones before it';
  return `The log stops being possible at answer ${index + 1} (${entry.guess}=${entry.toques}/${entry.famas}): ${why}.`;
}

export const toque = {
  modes: {
    solo: { label: 'Solo', detail: 'Find a random secret in as few guesses as you can.' },
    easy: { label: 'Duel: easy', detail: 'The computer remembers only its last three answers.' },
    normal: { label: 'Duel: normal', detail: 'The computer tries any secret that is still possible.' },
    master: { label: 'Duel: master', detail: 'The computer needs under 6 guesses on average.' },
    friend: { label: 'Duel: two people', detail: 'One keyboard, with the secrets typed hidden.' },
  },
  againstComputer: { label: 'Duel: the computer', detail: 'Each hides a secret. The first to find the other’s wins.' },
  strengths: { easy: 'Easy', normal: 'Normal', master: 'Master' },
  length: 'Digits',
  lengthDetail: (secrets: number) => `${ENGLISH.number(secrets)} possible secrets.`,
  strict: { label: 'Strict', detail: 'In new games played alone, guesses must fit every answer.' },
  par: 'Par (the master)',
  yourGuesses: 'Your guesses',
  againstPar: (over: number) => {
    if (over === 0) return 'On par';
    return over > 0 ? `${over} over par` : `${-over} under par`;
  },
  ofLength: (length: Length) => `${length} digits`,
  waiting: (count: number) => `Continue: ${guesses(count)}`,
  you: 'You',
  computer: 'Computer',
  guest: 'Guest',
  rulesTitle: 'The rules',
  rules: (length: Length) => `Find ${inWords(length)} different digits. The first may be 0.`,
  famaRule: 'Fama: right digit, right place',
  toqueRule: 'Toque: right digit, other place',
  example: {
    secret: 'Secret',
    guess: 'Guess',
    note: '2 Toques and 1 Fama. You are told how many, but not which.',
  },
  notepad: 'Notepad',
  presses: 'once ✗ · twice ✓',
  inSecret: 'in?',
  places: ['1st', '2nd', '3rd', '4th', '5th'],
  secretIs: (secret: Digits) => `secret: ${secret}`,
  yourSecret: (secret: Digits) => `your secret: ${secret}`,
  guestName: 'The guest’s name',
  send: { label: 'Secret for a friend', detail: 'Choose one, and send its code to someone far away.' },
  howToSend: 'You get a code that doesn’t give the secret away. Your friend types it under Puzzles.',
  invitation: (length: Length) => `Can you find my ${length} digits?`,
  askSecret: 'Your secret',
  secretsLeft: (count: number) => `${counted(count, 'secret still fits', 'secrets still fit')}.`,
  digitsProblem,
  contradiction,
  badEntry: (index: number, text: string, problem: AnswerProblem) =>
    `Answer ${index + 1} ("${excerpt(text, 24)}"): ${digitsProblem(problem)}`,
  badLog: '"log" must be a list such as [["12345", 1, 1]]: guess, Toques, Famas.',
  lines: {
    welcome: (length: Length) =>
      [
        underlined('Welcome to Toque y Fama.'),
        `I have chosen a secret of ${length} different digits; it may start with 0.`,
        'Each digit of yours in its right place is a Fama. Each that is in the',
        `secret, but elsewhere, is a Toque. ${capitalised(inWords(length))} Famas win.`,
        `For example, against ${EXAMPLES[length].secret} the guess ${EXAMPLES[length].guess} gets 2 Toques and 1 Fama.`,
      ].join('\n'),
    prompt: (length: Length) => `Enter a sequence of ${length} different digits (or type salir to leave):`,
    entered: (guess: Digits) => `you entered ${listOfDigits(guess)}`,
    result: ({ toques, famas }: Score) => `result: ${toques} Toques ${famas} Famas`,
    error: 'error!',
    won: (attempt: number, secret: Digits) =>
      `You won! You got it on attempt ${attempt}! The sequence was ${listOfDigits(secret)}.`,
    cracked: ({ remaining, guess }: Crack) => `Secrets left: ${remaining}\nNext guess: ${guess}`,
  },
};

export const toqueSayings = {
  typeGuess: (wanted: Length) => `Type ${inWords(wanted)} different digits and press Enter. "salir" leaves.`,
  chooseSecret: (mode: Mode, side: Side, wanted: Length, guest: string | undefined) => {
    if (mode !== 'friend') return `Choose the secret that the computer must find: ${inWords(wanted)} different digits.`;
    const turn = side === 0 ? 'You first' : `${guestCalled(guest)} next`;
    return `${turn}: a secret of ${inWords(wanted)} different digits. It stays hidden.`;
  },
  duelStarts: (mode: Mode, side: Side, guest: string | undefined) => {
    const start = { you: 'You start', guest: `${guestCalled(guest)} starts`, computer: 'The computer has started' };
    return `Both secrets are set. ${start[playerOf(mode, side)]}.`;
  },
  typeGuestName: () => 'Type the guest’s name, or leave it empty.',
  typeSecretToSend: () => 'Type a secret of three, four or five different digits.',
  scored: (guess: Digits, score: Score) => `${guess}: ${scored(score)}.`,
  badDigits: (problem: AnswerProblem | GameRefusal) => `error! ${digitsProblem(problem)}`,
  refusedAsStrict: (problem: GameRefusal) => digitsProblem(problem),
  badHiddenSecret: (wanted: Length) => `error! A secret is ${inWords(wanted)} different digits.`,
  secretFound: (side: Side, count: number, secret: Digits, guest: string | undefined) =>
    `${side === 0 ? 'You win' : `${guestCalled(guest)} wins`} in ${guesses(count)}! The secret was ${secret}.`,
  computerWins: (count: number) => `The computer wins in ${guesses(count)}. You can still finish your search.`,
  goingOn: () => 'The result stands. Go on guessing, to see how close it was.',
  searchFinished: (count: number, more: number) =>
    more > 0
      ? `Found in ${guesses(count)}, ${more} more than the winner.`
      : `Found in ${guesses(count)} too! The duel went to the side that started.`,
  askGiveUp: () => 'End this game, and see the secret?',
  gaveUp: (secret: Digits) => `Given up. The secret was ${secret}.`,
  notepadRow: (place: number | null) =>
    place === null
      ? 'Press a digit to note that it is out (✗), or twice if it is in the secret (✓).'
      : `Press a digit to note that it is not ${toque.places[place]} (✗), or twice if it is (✓).`,
  alreadyTried: (guess: Digits, attempt: number) =>
    `You tried ${guess} as guess ${attempt}. Type another, or press Enter to repeat it.`,
  tooLongToReview: (count: number) => `Only the last ${count} guesses are kept, so this game can’t be reviewed.`,
  nothingToReview: () => 'There were no moves to review.',
  coaching: (remaining: number | null, hinted: Digits | null, whole: boolean) => {
    const said: string[] = [];
    if (remaining !== null) said.push(whole ? toque.secretsLeft(remaining) : `At most ${toque.secretsLeft(remaining)}`);
    if (hinted) said.push(`The master would try ${hinted}.`);
    return said.join(' ');
  },
};
