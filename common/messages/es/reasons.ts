import type { Answer, Count } from '../../../engines/toque/counting.ts';
import { type Fact, opposite } from '../../../engines/toque/facts.ts';
import type * as english from '../en/reasons.ts';
import { capitalised, SPANISH } from '../formats.ts';
import {
  type Added,
  claimOf,
  type DigitList,
  type DigitsCompared,
  digitsOf,
  type FamasCompared,
  groundsCase,
  held,
  type PlaceFact,
  type Settled,
} from '../reason-cases.ts';
import { agreeing } from './grammar.ts';

const { listed, clauses } = SPANISH;

const AMOUNTS = ['ninguno', 'uno', 'dos', 'tres', 'cuatro', 'cinco'];
const FEMININE_AMOUNTS = ['ninguna', 'una', 'dos', 'tres', 'cuatro', 'cinco'];
const PLACES = ['primero', 'segundo', 'tercero', 'cuarto', 'quinto'];

function named(digits: DigitList, last?: string): string {
  const names = digits.length > 2 ? digits : digits.map((digit) => `el ${digit}`);
  return listed(names, last);
}

/** Empty if there are no digits. */
function are(digits: DigitList, verb: string, rest = ''): string {
  if (digits.length === 0) return '';
  return `${named(digits)} ${agreeing(verb, digits.length)}${rest}`;
}

const inAndOut = (settled: Settled): string => clauses(are(settled.in, 'está'), are(settled.out, 'no está'));

/** Only the first has the verb: `el 1 va primero`, `el 2 tercero`. */
function inPlaces(facts: readonly PlaceFact[], verb: string): string[] {
  return facts.map(({ digit, place }, index) =>
    index === 0 ? `el ${digit} ${verb} ${PLACES[place]}` : `el ${digit} ${PLACES[place]}`,
  );
}

export function claim(facts: readonly Fact[]): string {
  const claimed = claimOf(facts);
  return clauses(
    are(claimed.in, 'está'),
    listed(inPlaces(claimed.placed, 'va')),
    are(claimed.out, 'no está'),
    inPlaces(claimed.notPlaced, 'no va').join(', ni '),
  );
}

function hasFamas({ guess, famas }: Answer): string {
  if (famas === 0) return `${guess} no tiene Famas`;
  return famas === 1 ? `${guess} tiene una Fama` : `${guess} tiene ${AMOUNTS[famas]} Famas`;
}

function hasToques({ guess, toques }: Answer): string {
  if (toques === 0) return `${guess} no tiene Toques`;
  return toques === 1 ? `${guess} tiene un Toque` : `${guess} tiene ${AMOUNTS[toques]} Toques`;
}

function hasDigits(answer: Answer): string {
  const { guess } = answer;
  const amount = held(answer);
  if (amount === 0) return `${guess} no acierta ningún dígito`;
  if (amount === 1) return `${guess} acierta un dígito`;
  if (amount === guess.length) return `${guess} acierta los ${AMOUNTS[amount]} dígitos`;
  return `${guess} acierta ${AMOUNTS[amount]} dígitos`;
}

function hasTheseToques(answer: Answer, toques: DigitList): string {
  return toques.length === 0 ? hasToques(answer) : `${hasToques(answer)} (${named(toques)})`;
}

function onlyCanBe(digits: DigitList): string {
  return digits.length === 0 ? 'ninguno de sus dígitos puede serlo' : `solo ${are(digits, 'puede', ' serlo')}`;
}

const whereTheyDiffer = (known: string): string => (known ? `; donde difieren, ${known}` : '');

function famasCompared({ first, second, firstCanHave, secondHas }: FamasCompared): string {
  const known: string[] = [];
  if (firstCanHave) {
    const limit = firstCanHave.length === 0 ? 'no tiene' : `solo puede tener ${named(firstCanHave)}`;
    known.push(`${first.guess} ${limit}`);
  }
  if (secondHas.length > 0) known.push(`${second.guess} tiene ${named(secondHas)}`);
  const amount = FEMININE_AMOUNTS[second.famas];
  return `${hasFamas(first)}, y ${second.guess} ${amount}${whereTheyDiffer(clauses(...known))}`;
}

function digitsCompared({ first, second, isFewer, settled }: DigitsCompared): string {
  const only = isFewer ? 'solo ' : '';
  return `${hasDigits(first)}, y ${second.guess} ${only}${AMOUNTS[held(second)]}${whereTheyDiffer(inAndOut(settled))}`;
}

const bothHave = ({ first, second }: Added): string => `${hasDigits(first)} y ${second.guess} ${AMOUNTS[held(second)]}`;

function addedAtMost(added: Added): string {
  const { length, shared, others, isBroken } = added;
  const sharing = shared.length === 0 ? '' : `, con ${named(shared)} en común`;
  const rest =
    others.length === 0 ? 'no queda otro' : `aparte solo ${agreeing('queda', others.length)} ${named(others)}`;
  const makes = isBroken ? 'no llegan a' : 'son justo';
  return `${bothHave(added)}${sharing}; ${rest}: ${makes} ${AMOUNTS[length]}`;
}

function addedAtLeast(added: Added): string {
  const { length, shared, others, isBroken } = added;
  const sharing = shared.length === 0 ? 'sin aciertos en común' : `con solo ${named(shared)} en común`;
  const rest = others.length === 0 ? '' : `; también ${agreeing('está', others.length)} ${named(others)}`;
  const makes = isBroken ? 'pasan de' : 'ya son';
  return `${bothHave(added)}, ${sharing}${rest}: ${makes} ${AMOUNTS[length]}`;
}

function grounds(count: Count): string {
  const why = groundsCase(count);
  switch (why.kind) {
    case 'secretFound':
      return `el secreto tiene ${AMOUNTS[why.length]} dígitos, y ${are(why.digits, 'está')}`;
    case 'secretLeft':
      return `el secreto tiene ${AMOUNTS[why.length]} dígitos, y solo ${are(why.digits, 'puede', ' estar')}`;
    case 'oneDigitFits':
      return `solo un dígito puede ir ${PLACES[why.place]}`;
    case 'noDigitFits':
      return `ningún dígito puede ir ${PLACES[why.place]}`;
    case 'onePlaceLeft':
      return `el ${why.digit} está, y solo le queda un lugar`;
    case 'noPlaceLeft':
      return `el ${why.digit} está, y no le queda ningún lugar`;
    case 'fitNowhere':
      return `no queda lugar para ${named(why.digits, 'ni')}`;

    case 'digits':
      return clauses(hasDigits(why.answer), inAndOut(why.settled));
    case 'otherDigits': {
      const among = `${agreeing('queda', why.rest)} ${AMOUNTS[why.rest]} entre ${listed(why.others)}`;
      return clauses(`${hasDigits(why.answer)}: ${among}`, inAndOut(why.settled));
    }
    case 'famasFound':
      return clauses(hasFamas(why.answer), claim(why.famas));
    case 'famasLeft':
      return clauses(hasFamas(why.answer), onlyCanBe(why.digits));
    case 'toquesLeft':
      return clauses(hasToques(why.answer), onlyCanBe(why.digits));
    case 'tooManyToques':
      return clauses(hasToques(why.answer), are(why.toques, 'está', ' en otro lugar'));
    case 'famaOrOut': {
      const rest = why.toques.length === 0 ? 'sus dígitos' : 'los demás';
      return `${hasTheseToques(why.answer, why.toques)}: ${rest} son Fama o no están`;
    }
    case 'toquesFound':
      return clauses(
        hasTheseToques(why.answer, why.toques),
        are(why.rest.in, 'está'),
        are(why.rest.out, 'no puede', ' ser Fama'),
      );

    case 'famasCompared':
      return famasCompared(why);
    case 'digitsCompared':
      return digitsCompared(why);
    case 'addedAtMost':
      return addedAtMost(why);
    case 'addedAtLeast':
      return addedAtLeast(why);
  }
}

function outcome({ rule, facts }: Count): string {
  return rule === 'fama-or-out' ? are(digitsOf(facts), 'no puede', ' ir en otro lugar') : claim(facts);
}

export function guessesOrNotepad(tries: readonly number[]): string {
  if (tries.length === 0) return 'la libreta';
  return `${tries.length === 1 ? 'el intento' : 'los intentos'} ${listed(tries)}`;
}

export const reasons: typeof english.reasons = {
  noMore: 'De estas respuestas no se deduce nada más.',
};

export const reasonSayings: typeof english.reasonSayings = {
  counted: (link) => `${capitalised(grounds(link))}. Así que ${outcome(link)}.`,
  suppose: (fact) => `Supón que ${claim([opposite(fact)])}.`,
  wouldFollow: (link) => `${capitalised(grounds(link))}. Entonces ${outcome(link)}…`,
  cannotBe: (link, fact) => `Pero ${grounds(link)}. Imposible, así que ${claim([fact])}.`,
  supposedInVain: (fact) =>
    `Si supones que ${claim([opposite(fact)])}, una respuesta no cuadra. Así que ${claim([fact])}.`,
  lookAtAnswers: (tries) => `Fíjate en ${guessesOrNotepad(tries)}. {Press, hint} otra vez para ver el razonamiento.`,
  wrongNote: (fact) => `Anotaste que ${claim([fact])}, pero no puede ser. Con {key, hint} ves por qué.`,
  notesDisagree: (fact) => `Anotaste que ${claim([fact])}, contra tus otras notas. Con {key, hint} se borra.`,
  hintNoted: () => 'Ya quedó en la libreta. Con {key, hint} tienes otra pista, y {key, suggest} sugiere un intento.',
  nothingToDeduce: () => 'No se deduce nada más: {press, toPrompt} para escribir un intento.',
  guessAsked: () => '{Press, toPrompt} para escribir un intento.',
  noteNotProven: (fact, secret) =>
    `No cuenta: anotaste que ${claim([fact])}, pero nada lo demuestra. El secreto podría ser ${secret}.`,
  onlyByListing: (fact, secrets) =>
    secrets === 1
      ? `No hay un razonamiento corto, pero solo queda un secreto posible, y en él ${claim([fact])}.`
      : `No hay un razonamiento corto, pero en los ${SPANISH.number(secrets)} secretos que quedan, ${claim([fact])}.`,
};
