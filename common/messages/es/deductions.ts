import type { Fact } from '../../../engines/toque-fama/facts.ts';
import { isMultiplier, LINES, symbolOf, tileName } from '../../../engines/voltorb/board.ts';
import { type Candidates, EXPLODES, isSettled, PAYS, valuesIn } from '../../../engines/voltorb/deduction/candidates.ts';
import type { Deduction } from '../../../engines/voltorb/deduction/steps.ts';
import type { Explanation } from '../../../engines/voltorb/deduction/why.ts';
import type * as english from '../en/deductions.ts';
import { capitalised, SPANISH } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { listed } = SPANISH;

const voltorbs = (count: number): string =>
  count === 0 ? 'ningún Voltorb' : count === 1 ? 'un Voltorb' : `${count} Voltorb`;
const either = (candidates: Candidates): string => listed(valuesIn(candidates).map(symbolOf), 'o');

function deduction({ rule, line, hint, left, before, leaves }: Deduction): string {
  const name = capitalised(lineName(line));
  const head = `${name} suma ${hint.sum} ${hint.voltorbs === 0 ? 'sin Voltorb' : `con ${voltorbs(hint.voltorbs)}`}.`;
  const tiles = listed(leaves.map(({ tile }) => tileName(tile)));
  const one = leaves.length === 1;
  const where = (matches: (candidates: Candidates) => boolean): string =>
    listed(LINES[line].filter((_, place) => matches(before[place])).map(tileName));
  const paid = left.found.filter(isMultiplier).map((value) => `un ${value}`);
  switch (rule) {
    case 'no-voltorbs':
      return `${name} no tiene ningún Voltorb, así que todas sus casillas son seguras.`;
    case 'dead-line':
      if (paid.length > 0)
        return `${head} Ya tiene ${listed(paid)}, así que solo le quedan unos${left.voltorbs === 0 ? '' : ' y Voltorb'}.`;
      return `${head} ${hint.sum === 1 ? 'Su único número es un 1' : `Sus ${hint.sum} números tienen que ser unos`}: no esconde ningún 2 ni 3.`;
    case 'voltorbs-found':
      return `${name} tiene ${voltorbs(hint.voltorbs)}, en ${where((candidates) => candidates === EXPLODES)}. Por eso ${tiles} ${one ? 'es segura' : 'son seguras'}.`;
    case 'only-voltorbs':
      return `${name} tiene ${voltorbs(hint.voltorbs)}, y sus demás casillas son números. Por eso ${tiles} ${one ? 'es un' : 'son'} Voltorb.`;
    case 'no-threes':
      return `${head} ${left.numbers === 1 ? 'Su último número vale 2' : `Sus ${left.numbers} números ocultos suman ${left.sum}, solo 1 más que si fueran unos`}: hay un 2 y ningún 3.`;
    case 'last-number':
      return `${head} Falta un solo número, que tiene que ser un ${left.sum}. Lo demás son Voltorb.`;
    case 'no-ones':
      return `${head} Sus ${left.numbers} números ocultos suman ${left.sum}: ${left.sum === 3 * left.numbers ? 'todos son 3' : 'demasiado para que haya un 1'}.`;
    case 'must-pay':
      return `${head} Si fueran todos 1, faltaría${left.extra === 1 ? '' : 'n'} ${left.extra}, que solo cabe${left.extra === 1 ? '' : 'n'} en ${where((candidates) => !isSettled(candidates) && (candidates & PAYS) !== 0)}: en ${tiles} hay un 2 o un 3.`;
    case 'listing':
      return `${head} Se llene como se llene, ${listed(leaves.slice(0, 3).map(({ tile, candidates }) => `${tileName(tile)} es ${either(candidates)}`))}.`;
  }
}

function finding({ tile, finding: found, source, candidates, chain }: Explanation): string {
  const name = tileName(tile);
  const more = chain.length > 0 ? ` Con w ves ${chain.length === 1 ? 'el paso' : `los ${chain.length} pasos`}.` : '';
  if (!found) return `${name} no se puede saber: según las líneas, puede ser ${either(candidates)}.${more}`;
  const claim = `${name} ${{ safe: 'es segura', voltorb: 'es un Voltorb', worthless: 'no es un 2 ni un 3' }[found]}`;
  return {
    steps: `${claim}.${more}`,
    wholeBoard: `${claim}, pero ninguna línea lo dice por sí sola: hacen falta las diez pistas juntas.`,
    dealing: `${claim}, pero no solo por las pistas: este nivel nunca reparte los tableros en que no es así.`,
  }[source];
}

const PLACES = ['primero', 'segundo', 'tercero', 'cuarto', 'último'];

function claim(facts: readonly Fact[]): string {
  const [{ digit, place, note }] = facts;
  const no = note === 'in' ? '' : 'no ';
  if (place === undefined)
    return `${listed(facts.map((fact) => `el ${fact.digit}`))} ${no}${facts.length === 1 ? 'está' : 'están'}`;
  return `el ${digit} ${no}va ${listed(
    facts.map((fact) => PLACES[fact.place ?? 0]),
    'ni',
  )}`;
}

export const deductionSayings: typeof english.deductionSayings = {
  deduction,
  chainStep: (index, length, step) => `${index + 1}/${length} ${deduction(step)}`,
  finding,
  lookAt: (line) => `Fíjate en ${lineName(line)}. Pulsa i otra vez para ver el razonamiento.`,
  wrongMark: (tile, line) =>
    `Tu marca en ${tileName(tile)} no puede ser: fíjate en ${lineName(line)}. Con i ves por qué.`,
  hintMarked: (line) => `Ya está marcado lo que dice ${lineName(line)}. Las marcadas sin O son seguras.`,
  safeNow: (tile) => `${tileName(tile)} es segura, como indican sus marcas. Voltéala.`,
  guessIsDue: () =>
    'Ninguna línea dice nada más: toca arriesgar. Elige una casilla que pueda pagar y que tenga pocos Voltorb en su fila y en su columna.',
  likeliest: (tile) => `Con esa regla, prueba ${tileName(tile)}. O pulsa a para ver el riesgo exacto.`,
  proof: ({ answers, facts }) =>
    `${answers.length === 1 ? 'Intento' : 'Intentos'} ${listed(answers.map((index) => index + 1))}: ${claim(facts)}. Otra pista lo anota y da un intento.`,
  noteNotProven: (fact, secret) =>
    `No cuenta: anotaste que ${claim([fact])}, pero nada lo demuestra. El secreto podría ser ${secret}.`,
  lessonProof: (fact) =>
    `Entre los dos intentos solo cambió un dígito, así que el cambio en la respuesta se debe a él: ${claim([fact])}.`,
  nothingToExplain: () => 'Tras un intento, w dice si las respuestas anteriores ya lo descartaban.',
};
