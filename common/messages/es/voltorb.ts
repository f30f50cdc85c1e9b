import { COLUMN_LETTERS, SIDE, symbolOf, tileName } from '../../../engines/voltorb/board.ts';
import type { RoundRefusal } from '../../../engines/voltorb/play.ts';
import type { Need } from '../../../engines/voltorb/sight.ts';
import type * as english from '../en/voltorb.ts';
import { capitalised, SPANISH } from '../formats.ts';

const { counted } = SPANISH;
export const coins = (amount: number): string => counted(amount, 'moneda', 'monedas');
export const coinsLost = (amount: number): string => `${SPANISH.cost(amount)} ${amount < 1.5 ? 'moneda' : 'monedas'}`;
export const lineName = (line: number): string =>
  line < SIDE ? `la fila ${line + 1}` : `la columna ${COLUMN_LETTERS[line - SIDE]}`;

export const voltorb: typeof english.voltorb = {
  level: (level) => `Nivel ${level}`,
  nextLevel: (level) => `Sigue: nivel ${level}`,
  name: 'Voltorb',
  coins: 'Monedas',
  actions: 'Acciones',
  flipped: 'Volteadas',
  streak: 'Racha',
  memo: 'notas',
  total: 'Total',
  record: 'Récord',
  played: 'Rondas',
  assisted: 'con ayuda',
  endings: { won: '¡DESPEJADO!', lost: '¡BUM!', cashedOut: 'COBRADO', givenUp: 'ABANDONADO' },
  newRecord: 'NUEVO RÉCORD',
  newLevel: 'SUBES DE NIVEL',
  topLevel: 'NIVEL MÁXIMO',
  won: 'Ganadas',
  highestLevel: 'Nivel más alto',
  streakNeeds: (flips) => (flips > 0 ? `voltea ${flips} más` : 'ya volteaste 8'),
  streakNeedsInBrief: (flips) => `Racha: voltea ${flips} más`,
  streakEnded: (ending) => (ending === 'lost' ? 'la cortó un Voltorb' : 'rota: no volteaste 8'),
  streakRule: '5 rondas seguidas volteando 8 o más casillas sin Voltorb. Desde el nivel 5, lleva al 8.',
};

function moveRefused(why: RoundRefusal): string {
  switch (why.kind) {
    case 'roundOver':
      return 'La ronda ya terminó.';
    case 'alreadyFaceUp':
      return `${tileName(why.tile)} ya está boca arriba.`;
    case 'nothingToMark':
      return `No queda nada por marcar en ${lineName(why.line)}.`;
  }
}

const bareName = (line: number): string => lineName(line).replace('la ', '');

function needText({ line, sum, numbers }: Need): string {
  const name = capitalised(bareName(line));
  if (numbers === 0) return `${name}: no le quedan números.`;
  return `${name}: suma ${sum} más con ${SPANISH.counted(numbers, 'número', 'números')}.`;
}

export const voltorbSayings: typeof english.voltorbSayings = {
  dealt: (level) => `Nivel ${level}. Voltea todos los 2 y los 3, y ningún Voltorb.`,
  dealtAssisted: () => 'El entrenador sigue encendido: esta ronda es con ayuda.',
  resumed: () => 'Tu ronda está tal como la dejaste.',
  flipped: (value, amount) => `${value > 1 ? `¡×${value}!` : 'Salió un 1.'} Llevas ${coins(amount)}.`,
  flippedUnpaid: (value) => `Salió un ${value}.`,
  safeLinesUnpaid: (flips) => `Volteaste ${counted(flips, 'casilla segura', 'casillas seguras')}.`,
  marked: (tile, mark, on) => `Marca ${symbolOf(mark)} ${on ? 'puesta en' : 'quitada de'} ${tileName(tile)}.`,
  allMarked: () => 'Trigal mantiene las marcas al día hasta que marques a mano o deshagas.',
  linesNeed: (needs, isNarrow) => needs.map(needText).join(isNarrow ? '\n' : ' '),
  linesNeedBriefly: (row, column) =>
    `${capitalised(bareName(row.line))}: suma ${row.sum} con ${row.numbers}; ${bareName(column.line)}, ${column.sum} con ${column.numbers}.`,
  lineMarked: (line) => `Lo que queda de ${lineName(line)} se marcó como Voltorb o 1. Con {key, undoMarks} lo quitas.`,
  marksTakenBack: (tiles) =>
    `Las marcas de ${tiles.length === 1 ? tileName(tiles[0]) : `${tiles.length} casillas`} están como antes.`,
  noMarksToTakeBack: () => 'No hay ningún cambio de marcas que deshacer.',
  safeLinesFlipped: (flips, amount) =>
    `Volteaste ${counted(flips, 'casilla segura', 'casillas seguras')} y llevas ${coins(amount)}.`,
  noSafeLines: () => 'No queda nada por voltear en líneas sin Voltorb.',
  couldBreakStreak: () => 'Podrías ganar sin voltear 8 y perder la racha. {Press, safeLines} otra vez para hacerlo.',
  chooseTilesYourself: () => 'En este ejercicio eliges tú cada casilla.',
  moveRefused,
  memo: (on) =>
    on
      ? 'Notas: ahora el clic elige una casilla, y la marcas con O, 1, 2 y 3.'
      : 'Notas cerradas: el clic vuelve a voltear.',
  pressAgain: (tile) => `Marcaste ${tileName(tile)} como Voltorb. Pulsa otra vez para voltearla de todos modos.`,
  askCashOut: (amount, level) => `¿Cobrar ${coins(amount)}? La próxima ronda sería de nivel ${level}.`,
  won: (amount) => `¡Tablero despejado! Ganas ${coins(amount)}.`,
  lost: (tile, amount) =>
    `¡Bum! Un Voltorb en ${tileName(tile)}. ${amount > 0 ? `Pierdes lo que llevabas: ${coins(amount)}.` : 'Esta ronda no deja monedas.'}`,
  cashedOut: (amount) => `Cobraste ${coins(amount)}.`,
  newRecord: (ending, amount) => `${ending === 'won' ? '¡Despejado! Ganas' : 'Cobraste'} ${coins(amount)}. ¡Récord!`,
  roundOver: (ending, amount) => {
    const result = {
      won: `Ganaste ${coins(amount)}`,
      lost: 'Perdiste esta ronda',
      cashedOut: `Cobraste ${coins(amount)}`,
    }[ending];
    return `${result}. {Press, nextRound} para jugar la siguiente.`;
  },
  roundNotOver: () => 'La ronda sigue en juego. Gánala, o cobra con {key, cashOut}, para pasar a otra.',
  nextLevel: ({ level, reason, streak }, flipped) =>
    ({
      wonAtTop: 'Sigues en el nivel 8: ganar en lo más alto te mantiene ahí.',
      streak: '¡Al nivel 8! Cinco rondas seguidas volteando 8 o más casillas sin Voltorb.',
      promoted: `Subes al nivel ${level}: cada victoria te sube uno.`,
      needsStreak: `Sigues en el nivel 7: el 8 exige una racha de 5 rondas, y llevas ${streak}.`,
      kept:
        flipped === 0
          ? 'Sigues en el nivel 1: no hay otro más bajo.'
          : `Sigues en el nivel ${level}: volteaste ${counted(flipped, 'número', 'números')}, y con eso basta.`,
      fewFlips: `Bajas al nivel ${level}: ${flipped === 0 ? 'no volteaste ningún número' : `solo volteaste ${counted(flipped, 'número', 'números')}`}.`,
      leftTop: 'Bajas al nivel 7: el 8 solo se conserva ganando o con la racha.',
    })[reason],
  tip: (tip, line) =>
    ({
      hints: 'Truco: cada indicador da la suma de su línea, y luego cuántos Voltorb tiene.',
      safeLine: `Truco: ${lineName(line)} no tiene Voltorb. Con {key, safeLines} volteas todas las líneas así.`,
      finishedLine: `Truco: ${lineName(line)} está en gris: ya no tiene 2 ni 3. Márcala con {key, ${line < SIDE ? 'markRow' : 'markColumn'}}.`,
      marks: 'Truco: con {keys, mark} anotas en una casilla lo que podría esconder.',
      cashOut: 'Truco: un Voltorb te quita las monedas de la ronda. Con {key, cashOut} las cobras ya.',
    })[tip],
};
