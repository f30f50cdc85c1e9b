import type { ClueProblem } from '../../../engines/toque-fama/clue-text.ts';
import type { Score } from '../../../engines/toque-fama/digits.ts';
import type { GameRefusal } from '../../../engines/toque-fama/play.ts';
import type { Contradiction } from '../../../engines/toque-fama/secrets.ts';
import { excerpt } from '../../fit-text.ts';
import type * as english from '../en/toque.ts';
import { listOfDigits, SPANISH, underlined } from '../formats.ts';

const { counted } = SPANISH;
const attempts = (count: number): string => counted(count, 'intento', 'intentos');
export const scored = ({ toques, famas }: Score): string =>
  `${counted(toques, 'Toque', 'Toques')} y ${counted(famas, 'Fama', 'Famas')}`;

function digitsProblem(problem: ClueProblem | GameRefusal): string {
  switch (problem.kind) {
    case 'gameOver':
      return 'La partida ya terminó.';
    case 'secretNeeded':
      return 'Primero hay que elegir los dos secretos.';
    case 'secretsChosen':
      return 'Los dos secretos ya están elegidos.';

    case 'empty':
      return 'Escribe cinco dígitos distintos.';
    case 'notDigits':
      return 'Solo valen los dígitos del 0 al 9.';
    case 'length':
      return `Tienen que ser 5 dígitos, y escribiste ${problem.length}.`;
    case 'repeated':
      return `El ${problem.digit} está repetido: los cinco dígitos deben ser distintos.`;
    case 'notAClue':
      return 'Escribe el intento y luego sus Toques y Famas, como 12345=2/1.';
    case 'unclearLetters':
      return `«${excerpt(problem.letters, 12)}» no aclara qué son Toques y qué Famas. Escribe 2T1F.`;
    case 'scoreTooHigh':
      return 'Los Toques y las Famas no pueden sumar más de 5.';
  }
}

function contradiction({ index, clue, alone }: Contradiction): string {
  const why = alone ? `ningún secreto da ${scored(clue)}` : 'ningún secreto cuadra con ella y con las anteriores';
  return `El registro deja de ser posible en la respuesta ${index + 1} (${clue.guess}=${clue.toques}/${clue.famas}): ${why}.`;
}

export const toque: typeof english.toque = {
  modes: {
    solo: { label: 'Solitario', detail: 'Descubre un secreto al azar en pocos intentos.' },
    easy: { label: 'Duelo fácil', detail: 'La máquina solo recuerda sus tres últimos intentos.' },
    normal: { label: 'Duelo normal', detail: 'La máquina prueba cualquier secreto que aún sea posible.' },
    master: { label: 'Duelo maestro', detail: 'La máquina promedia menos de 6 intentos y no pasa de 8.' },
    friend: { label: 'Duelo entre dos', detail: 'Un solo teclado; los secretos se escriben ocultos.' },
  },
  waiting: (count) => `Continuar: ${attempts(count)}`,
  you: 'Tú',
  computer: 'Máquina',
  guest: 'Invitado',
  attempt: '#',
  scoreColumns: 'Toques Famas',
  guess: 'Intento',
  rulesTitle: 'Las reglas',
  rules: 'Descubre cinco dígitos distintos. El primero puede ser 0.',
  famaRule: 'Fama: está, y en su lugar',
  toqueRule: 'Toque: está, pero en otro lugar',
  example: {
    title: 'Ejemplo',
    secret: 'Secreto',
    guess: 'Intento',
    result: '2 Toques, 1 Fama',
    note: 'Solo sabrás cuántos, no cuáles.',
  },
  notepad: 'Libreta',
  inSecret: '¿está?',
  places: ['1.º', '2.º', '3.º', '4.º', '5.º'],
  secretIs: (secret) => `secreto: ${secret}`,
  askGuess: (attempt) => `Intento ${attempt}`,
  askSecret: 'Tu secreto',
  secretsLeft: (count) =>
    `${count === 1 ? 'Queda' : 'Quedan'} ${counted(count, 'secreto posible', 'secretos posibles')}.`,
  digitsProblem,
  contradiction,
  badClue: (index, text, problem) => `Respuesta ${index + 1} («${excerpt(text, 24)}»): ${digitsProblem(problem)}`,
  badLog: '«log» debe ser una lista como [["12345", 1, 1]]: intento, Toques, Famas.',
  lines: {
    welcome: [
      underlined('Bienvenido a Toque y Fama.'),
      'Elegí un secreto de 5 dígitos distintos; puede empezar por 0.',
      'Cada dígito tuyo que esté en su lugar es una Fama. Si está en el secreto,',
      'pero en otro lugar, es un Toque. Ganas con cinco Famas.',
      'Por ejemplo, si el secreto es 23790, el intento 25971 da 2 Toques y 1 Fama.',
    ].join('\n'),
    prompt: 'Ingresa una secuencia de 5 dígitos distintos (o escribe salir):',
    entered: (guess) => `tu ingresaste ${listOfDigits(guess)}`,
    result: ({ toques, famas }) => `resultado: ${toques} Toques ${famas} Famas`,
    error: 'error!',
    won: (attempt, secret) => `Ganaste! Acertaste al intento ${attempt}! La secuencia era ${listOfDigits(secret)}.`,
    cracked: ({ remaining, guess }) => `Secretos posibles: ${remaining}\nPróximo intento: ${guess}`,
  },
};

export const toqueSayings: typeof english.toqueSayings = {
  typeGuess: () => 'Escribe cinco dígitos distintos y pulsa Enter. Con «salir» vuelves al menú.',
  chooseSecret: (mode, side) =>
    mode === 'friend'
      ? `${side === 0 ? 'Primero tú' : 'Ahora el invitado'}: un secreto de cinco dígitos distintos. Nadie lo verá.`
      : 'Elige el secreto que buscará la máquina: cinco dígitos distintos.',
  duelStarts: (mode, side) =>
    `Los dos secretos están listos. ${side === 0 ? 'Empiezas tú' : mode === 'friend' ? 'Empieza el invitado' : 'Empezó la máquina'}.`,
  scored: (guess, score) => `${guess}: ${scored(score)}.`,
  badDigits: (problem) => `error! ${digitsProblem(problem)}`,
  badHiddenSecret: () => 'error! El secreto debe tener cinco dígitos distintos.',
  secretFound: (mode, side, count, secret) =>
    side === 1 && mode !== 'friend'
      ? `La máquina gana en ${attempts(count)}. Su secreto era ${secret}.`
      : `¡${side === 0 ? 'Ganaste' : 'Gana el invitado'} en ${attempts(count)}! El secreto era ${secret}.`,
  askGiveUp: () => '¿Rendirte y ver el secreto?',
  gaveUp: (secret) => `Partida abandonada. El secreto era ${secret}.`,
  notepadOpen: () => 'Pulsa un dígito para anotar ✓ o ✗. Con ↑ ↓ eliges si está o en qué lugar.',
  tooLongToReview: (count) => `Solo se guardan los últimos ${count} intentos: no se puede repasar.`,
  nothingToReview: () => 'No hubo jugadas que repasar.',
  coaching: (remaining, hinted, whole) =>
    [
      remaining !== null &&
        (whole ? toque.secretsLeft(remaining) : `Secretos posibles: ${SPANISH.number(remaining)} como mucho.`),
      hinted && `El maestro probaría ${hinted}.`,
    ]
      .filter(Boolean)
      .join(' '),
};
