import type { AnswerProblem } from '../../../engines/toque/answer-text.ts';
import type { Length, Score } from '../../../engines/toque/digits.ts';
import type { GameRefusal } from '../../../engines/toque/play.ts';
import type { Contradiction } from '../../../engines/toque/secrets.ts';
import { excerpt } from '../../fit-text.ts';
import type * as english from '../en/toque.ts';
import { EXAMPLES, listOfDigits, SPANISH, underlined } from '../formats.ts';
import { playerOf } from '../toque-cases.ts';

const { counted } = SPANISH;
const LENGTHS: Record<Length, string> = { 3: 'tres', 4: 'cuatro', 5: 'cinco' };
const inWords = (length: Length): string => LENGTHS[length];
const guestCalled = (guest: string | undefined): string => (guest ? excerpt(guest, 14) : 'el invitado');
const attempts = (count: number): string => counted(count, 'intento', 'intentos');
export const scored = ({ toques, famas }: Score): string =>
  `${counted(toques, 'Toque', 'Toques')} y ${counted(famas, 'Fama', 'Famas')}`;

function digitsProblem(problem: AnswerProblem | GameRefusal): string {
  switch (problem.kind) {
    case 'gameOver':
      return 'La partida ya terminó.';
    case 'ruledOut': {
      const { index, entry, wouldBe } = problem.clash;
      if (entry.guess === problem.guess)
        return `Ya probaste ${entry.guess} en el intento ${index + 1}: ${scored(entry)}.`;
      return `${problem.guess} no puede ser el secreto: el intento ${index + 1}, ${entry.guess}, daría ${scored(wouldBe)}, pero dio ${scored(entry)}.`;
    }
    case 'secretNeeded':
      return 'Primero hay que elegir los dos secretos.';
    case 'secretsChosen':
      return 'Los dos secretos ya están elegidos.';

    case 'empty':
      return `Escribe ${inWords(problem.wanted)} dígitos distintos.`;
    case 'notDigits':
      return 'Solo sirven los dígitos del 0 al 9.';
    case 'length':
      return `Tienen que ser ${problem.wanted} dígitos, y escribiste ${problem.length}.`;
    case 'repeated':
      return `El ${problem.digit} está repetido: los ${inWords(problem.wanted)} dígitos deben ser distintos.`;
    case 'notAnAnswer':
      return `Escribe el intento y luego sus Toques y Famas, como ${'12345'.slice(0, problem.wanted)}=2/1.`;
    case 'unclearLetters':
      return `«${excerpt(problem.letters, 12)}» no aclara qué son Toques y qué Famas. Escribe 2T1F.`;
    case 'scoreTooHigh':
      return `Los Toques y las Famas no pueden sumar más de ${problem.wanted}.`;
  }
}

function contradiction({ index, entry, alone }: Contradiction): string {
  const why = alone ? `ningún secreto da ${scored(entry)}` : 'ningún secreto cuadra con ella y con las anteriores';
  return `El registro deja de ser posible en la respuesta ${index + 1} (${entry.guess}=${entry.toques}/${entry.famas}): ${why}.`;
}

export const toque: typeof english.toque = {
  modes: {
    solo: { label: 'Solitario', detail: 'Descubre un secreto al azar en pocos intentos.' },
    easy: { label: 'Duelo fácil', detail: 'La máquina solo recuerda sus tres últimos intentos.' },
    normal: { label: 'Duelo normal', detail: 'La máquina prueba cualquier secreto que aún sea posible.' },
    master: { label: 'Duelo maestro', detail: 'La máquina promedia menos de 6 intentos.' },
    friend: { label: 'Duelo entre dos', detail: 'Un solo teclado; los secretos se escriben ocultos.' },
  },
  againstComputer: {
    label: 'Duelo con la máquina',
    detail: 'Cada uno oculta un secreto. Gana quien descubra el otro.',
  },
  strengths: { easy: 'Fácil', normal: 'Normal', master: 'Maestro' },
  length: 'Dígitos',
  lengthDetail: (secrets) => `${SPANISH.number(secrets)} secretos posibles.`,
  strict: { label: 'Estricto', detail: 'En partidas nuevas a solas, hay que respetar cada respuesta.' },
  par: 'Par (el maestro)',
  yourGuesses: 'Tus intentos',
  againstPar: (over) => {
    if (over === 0) return 'Al par';
    return over > 0 ? `${over} sobre el par` : `${-over} bajo el par`;
  },
  ofLength: (length) => `${length} dígitos`,
  waiting: (count) => `Continuar: ${attempts(count)}`,
  you: 'Tú',
  computer: 'Máquina',
  guest: 'Invitado',
  rulesTitle: 'Las reglas',
  rules: (length) => `Descubre ${inWords(length)} dígitos distintos. El primero puede ser 0.`,
  famaRule: 'Fama: está, y en su lugar',
  toqueRule: 'Toque: está, pero en otro lugar',
  example: {
    secret: 'Secreto',
    guess: 'Intento',
    note: '2 Toques y 1 Fama. Verás cuántos son, pero no cuáles.',
  },
  notepad: 'Libreta',
  presses: '1 vez ✗ · 2 veces ✓',
  inSecret: '¿va?',
  places: ['1.º', '2.º', '3.º', '4.º', '5.º'],
  secretIs: (secret) => `secreto: ${secret}`,
  yourSecret: (secret) => `tu secreto: ${secret}`,
  guestName: 'Nombre del invitado',
  send: { label: 'Retar a distancia', detail: 'Elige un secreto y envía su código a otra persona.' },
  howToSend: 'Recibirás un código que no revela el secreto. La otra persona lo escribe en Retos.',
  invitation: (length) => `¿Puedes descubrir mis ${length} dígitos?`,
  askSecret: 'Tu secreto',
  secretsLeft: (count) =>
    `${count === 1 ? 'Queda' : 'Quedan'} ${counted(count, 'secreto posible', 'secretos posibles')}.`,
  digitsProblem,
  contradiction,
  badEntry: (index, text, problem) => `Respuesta ${index + 1} («${excerpt(text, 24)}»): ${digitsProblem(problem)}`,
  badLog: '«log» debe ser una lista como [["12345", 1, 1]]: intento, Toques, Famas.',
  lines: {
    welcome: (length) =>
      [
        underlined('Bienvenido a Toque y Fama.'),
        `Elegí un secreto de ${length} dígitos distintos; puede empezar por 0.`,
        'Cada dígito tuyo que esté en su lugar es una Fama. Si está en el secreto,',
        `pero en otro lugar, es un Toque. Ganas con ${inWords(length)} Famas.`,
        `Por ejemplo, si el secreto es ${EXAMPLES[length].secret}, el intento ${EXAMPLES[length].guess} da 2 Toques y 1 Fama.`,
      ].join('\n'),
    prompt: (length) => `Ingresa una secuencia de ${length} dígitos distintos (o escribe salir):`,
    entered: (guess) => `tu ingresaste ${listOfDigits(guess)}`,
    result: ({ toques, famas }) => `resultado: ${toques} Toques ${famas} Famas`,
    error: 'error!',
    won: (attempt, secret) => `Ganaste! Acertaste al intento ${attempt}! La secuencia era ${listOfDigits(secret)}.`,
    cracked: ({ remaining, guess }) => `Secretos posibles: ${remaining}\nPróximo intento: ${guess}`,
  },
};

export const toqueSayings: typeof english.toqueSayings = {
  typeGuess: (wanted) => `Escribe ${inWords(wanted)} dígitos distintos y pulsa Enter. «salir» vuelve al menú.`,
  chooseSecret: (mode, side, wanted, guest) => {
    if (mode !== 'friend') return `Elige el secreto que buscará la máquina: ${inWords(wanted)} dígitos distintos.`;
    const turn = side === 0 ? 'Primero tú' : `Ahora ${guestCalled(guest)}`;
    return `${turn}: un secreto de ${inWords(wanted)} dígitos distintos. No se verá.`;
  },
  duelStarts: (mode, side, guest) => {
    const start = { you: 'Empiezas tú', guest: `Empieza ${guestCalled(guest)}`, computer: 'Empezó la máquina' };
    return `Los dos secretos están listos. ${start[playerOf(mode, side)]}.`;
  },
  typeGuestName: () => 'Escribe el nombre del invitado, o déjalo vacío.',
  typeSecretToSend: () => 'Escribe un secreto de tres, cuatro o cinco dígitos distintos.',
  scored: (guess, score) => `${guess}: ${scored(score)}.`,
  badDigits: (problem) => `error! ${digitsProblem(problem)}`,
  refusedAsStrict: digitsProblem,
  badHiddenSecret: (wanted) => `error! El secreto debe tener ${inWords(wanted)} dígitos distintos.`,
  secretFound: (side, count, secret, guest) =>
    `¡${side === 0 ? 'Ganaste' : `Gana ${guestCalled(guest)}`} en ${attempts(count)}! El secreto era ${secret}.`,
  computerWins: (count) => `La máquina gana en ${attempts(count)}. Aún puedes terminar tu búsqueda.`,
  goingOn: () => 'El resultado no cambia. Sigue probando para ver cuánto faltaba.',
  searchFinished: (count, more) =>
    more > 0
      ? `Descubierto en ${attempts(count)}, ${more} más que quien ganó.`
      : `¡Descubierto también en ${attempts(count)}! Ganó quien empezó el duelo.`,
  askGiveUp: () => '¿Terminar la partida y ver el secreto?',
  gaveUp: (secret) => `Partida abandonada. El secreto era ${secret}.`,
  notepadRow: (place) =>
    place === null
      ? 'Pulsa un dígito para anotar que no está (✗), o dos veces si está (✓).'
      : `Pulsa un dígito para anotar que no va ${toque.places[place]} (✗), o dos veces si va ahí (✓).`,
  alreadyTried: (guess, attempt) =>
    `Ya probaste ${guess} en el intento ${attempt}. Escribe otro, o Enter para repetirlo.`,
  tooLongToReview: (count) => `Solo se guardan los últimos ${count} intentos: no se puede repasar.`,
  nothingToReview: () => 'No hubo jugadas que repasar.',
  coaching: (remaining, hinted, whole) => {
    const said: string[] = [];
    if (remaining !== null) {
      const atMost = `Secretos posibles: ${SPANISH.number(remaining)} como máximo.`;
      said.push(whole ? toque.secretsLeft(remaining) : atMost);
    }
    if (hinted) said.push(`El maestro probaría ${hinted}.`);
    return said.join(' ');
  },
};
