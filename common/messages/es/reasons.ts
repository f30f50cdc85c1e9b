import type { Answer, Count, OfOneAnswer, OfTwoAnswers } from '../../../engines/toque/counting.ts';
import { ALL_DIGITS, type DigitSet, digitsIn, digitsNoted, type Fact, opposite } from '../../../engines/toque/facts.ts';
import { digitSetOf, pack } from '../../../engines/toque/secrets.ts';
import type * as english from '../en/reasons.ts';
import { capitalised, SPANISH } from '../formats.ts';

const { listed } = SPANISH;

const AMOUNTS = ['ninguno', 'uno', 'dos', 'tres', 'cuatro', 'cinco'];
const PLACES = ['primero', 'segundo', 'tercero', 'cuarto', 'quinto'];

const named = (digits: readonly number[], last?: string): string =>
  listed(digits.length > 2 ? digits : digits.map((digit) => `el ${digit}`), last);
/** `verb` is in the singular. */
const are = (digits: readonly number[], verb: string, rest = ''): string =>
  digits.length === 0 ? '' : `${named(digits)} ${verb}${digits.length === 1 ? '' : 'n'}${rest}`;
const hasFamas = (amount: number): string =>
  ['no tiene Famas', 'tiene una Fama'][amount] ?? `tiene ${AMOUNTS[amount]} Famas`;
const hasToques = (amount: number): string =>
  ['no tiene Toques', 'tiene un Toque'][amount] ?? `tiene ${AMOUNTS[amount]} Toques`;
const held = ({ toques, famas }: Answer): number => toques + famas;

function clauses(...all: string[]): string {
  const said = all.filter(Boolean);
  return said.length < 2 ? said.join('') : `${said.slice(0, -1).join(', ')}, y ${said.at(-1)}`;
}

export function claim(facts: readonly Fact[]): string {
  const places = (note: Fact['note'], verb: string): string[] =>
    facts
      .filter((fact) => fact.place !== undefined && fact.note === note)
      .map(({ digit, place = 0 }, index) => `el ${digit} ${index === 0 ? verb : ''}${PLACES[place]}`);
  return clauses(
    are(digitsNoted(facts, 'in'), 'está'),
    listed(places('in', 'va ')),
    are(digitsNoted(facts, 'out'), 'no está'),
    places('out', 'no va ').join(', ni '),
  );
}

function hasDigits(answer: Answer): string {
  const amount = held(answer);
  if (amount === 0) return `${answer.guess} no acierta ningún dígito`;
  return `${answer.guess} acierta ${amount === answer.guess.length ? 'los ' : ''}${amount === 1 ? 'un dígito' : `${AMOUNTS[amount]} dígitos`}`;
}

function ofOneAnswer({ rule, found, digits, facts }: OfOneAnswer & Count, answer: Answer): string {
  const { guess, famas, toques } = answer;
  const own = digitSetOf(pack(guess));
  const list = digitsIn(digits);
  const settled = (among: DigitSet): string => (found ? are(list, 'está') : are(digitsIn(among & ~digits), 'no está'));
  const only = list.length === 0 ? 'ninguno de sus dígitos puede serlo' : `solo ${are(list, 'puede', ' serlo')}`;
  switch (rule) {
    case 'digits':
      return clauses(hasDigits(answer), settled(own));
    case 'other-digits': {
      const rest = guess.length - held(answer);
      const others = ALL_DIGITS & ~own;
      if (rest === 0) return clauses(hasDigits(answer), settled(others));
      const among = `${hasDigits(answer)}: ${rest === 1 ? 'queda' : 'quedan'} ${AMOUNTS[rest]} entre ${listed(digitsIn(others))}`;
      return clauses(among, settled(others));
    }
    case 'no-famas':
    case 'famas': {
      const placed = list.map((digit): Fact => ({ digit, place: guess.indexOf(String(digit)), note: 'in' }));
      return clauses(`${guess} ${hasFamas(famas)}`, found ? claim(placed) : only);
    }
    case 'toques':
    case 'fama-or-out': {
      const head = `${guess} ${hasToques(toques)}`;
      if (!found) return clauses(head, only);
      if (list.length > toques) return clauses(head, are(list, 'está', ' en otro lugar'));
      const all = toques === 0 ? head : `${head} (${named(list)})`;
      if (rule === 'fama-or-out') return `${all}: ${toques === 0 ? 'sus dígitos' : 'los demás'} son Fama o no están`;
      const placed = facts.filter(({ note }) => note === 'in').map(({ digit }) => digit);
      const out = digitsNoted(facts, 'out');
      return clauses(all, are(placed, 'está'), are(out, 'no puede', ' ser Fama'));
    }
  }
}

function ofTwoAnswers({ rule, possible, missing, present, facts, answers }: OfTwoAnswers & Count): string {
  const [first, second] = answers;
  const whereTheyDiffer = (known: string): string => known && `; donde difieren, ${known}`;
  if (rule === 'compare-famas') {
    const known = clauses(
      missing ? `${first.guess} ${possible ? `solo puede tener ${named(digitsIn(possible))}` : 'no tiene'}` : '',
      present ? `${second.guess} tiene ${named(digitsIn(present))}` : '',
    );
    const amount = ['ninguna', 'una'][second.famas] ?? AMOUNTS[second.famas];
    return `${first.guess} ${hasFamas(first.famas)}, y ${second.guess} ${amount}${whereTheyDiffer(known)}`;
  }
  const known = clauses(are(digitsIn(present), 'está'), are(digitsIn(missing), 'no está'));
  const only = held(second) > 0 && held(second) < held(first) ? 'solo ' : '';
  if (rule === 'compare-digits')
    return `${hasDigits(first)}, y ${second.guess} ${only}${AMOUNTS[held(second)]}${whereTheyDiffer(known)}`;
  const both = `${hasDigits(first)} y ${second.guess} ${AMOUNTS[held(second)]}`;
  const length = AMOUNTS[first.guess.length];
  const left = digitsIn(possible);
  const found = digitsIn(present);
  if ((possible | missing) & ~digitSetOf(pack(first.guess))) {
    const others =
      left.length === 0 ? 'no queda otro' : `aparte solo ${left.length === 1 ? 'queda' : 'quedan'} ${named(left)}`;
    return `${both}${present ? `, con ${named(found)} en común` : ''}; ${others}: ${facts.length === 0 ? 'no llegan a' : 'son justo'} ${length}`;
  }
  const shared = left.length === 0 ? 'sin aciertos en común' : `con solo ${named(left)} en común`;
  return `${both}, ${shared}${present ? `; también ${found.length === 1 ? 'está' : 'están'} ${named(found)}` : ''}: ${facts.length === 0 ? 'pasan de' : 'ya son'} ${length}`;
}

function grounds(count: Count): string {
  const broken = count.facts.length === 0;
  switch (count.rule) {
    case 'whole-secret':
      return `el secreto tiene ${AMOUNTS[count.length]} dígitos, y ${count.found ? are(digitsIn(count.digits), 'está') : `solo ${are(digitsIn(count.digits), 'puede', ' estar')}`}`;
    case 'last-digit':
      return `${broken ? 'ningún dígito' : 'solo un dígito'} puede ir ${PLACES[count.place]}`;
    case 'last-place':
      return `el ${count.digit} está, y ${broken ? 'no le queda ningún' : 'solo le queda un'} lugar`;
    case 'no-place':
      return `no queda lugar para ${named(digitsNoted(count.facts, 'out'), 'ni')}`;
    case 'compare-digits':
    case 'add-digits':
    case 'compare-famas':
      return ofTwoAnswers(count);
    default:
      return ofOneAnswer(count, count.answers[0]);
  }
}

function outcome({ rule, facts }: Count): string {
  return rule === 'fama-or-out'
    ? are([...new Set(facts.map(({ digit }) => digit))], 'no puede', ' ir en otro lugar')
    : claim(facts);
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
  lookAtAnswers: (tries) =>
    `Fíjate en ${tries.length === 0 ? 'la libreta' : `${tries.length === 1 ? 'el intento' : 'los intentos'} ${listed(tries)}`}. {Press, hint} otra vez para ver el razonamiento.`,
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
