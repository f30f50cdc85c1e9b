import type { Note, Square } from '../../../engines/toque/hunt.ts';
import { tileName, VALUES, type Value, VOLTORB } from '../../../engines/voltorb/board.ts';
import { riskText } from '../../wording/odds.ts';
import type * as english from '../en/spoken.ts';
import { capitalised, MOMENT, SPANISH, spelt } from '../formats.ts';
import { linesNamed } from './deductions.ts';
import { claim } from './reasons.ts';
import { scored } from './toque.ts';
import { coins, lineName } from './voltorb.ts';

const { counted, listed, number } = SPANISH;
const nameOf = (value: Value): string => (value === VOLTORB ? 'Voltorb' : String(value));
const chance = (share: number): string => riskText(share).replace('<', 'menos de ').replace('>', 'más de ');
const noted = (notes: readonly (Square & { readonly note: Note })[]): string =>
  claim(notes.flatMap(({ note, ...square }) => (note === 'unknown' ? [] : { ...square, note })));

export const spoken: typeof english.spoken = {
  notACommand: (line) => `«${line}» no es un comando. Escribe ayuda.`,
  notHere: (line) => `«${line}» no se puede usar ahora. Escribe ayuda para saber qué sí.`,
  notAChoice: (line, choices) => `«${line}» no es una opción. Escribe un número del 1 al ${choices}.`,
  misheard: (line, example) => `No se entiende «${line}». Se escribe así: ${example}`,
  chooseByNumber: (choices) => `Un número del 1 al ${choices}: elige de la lista.`,
  heardBefore: 'Escribe un número, o lista.',
  fillerWords: ['y', 'como', 'es', 'un'],
  yesOrNo: 'Escribe sí o no.',
  typeOneOf: (words) => `Escribe ${listed(words, 'o')}.`,
  answerFirst: 'Primero responde.',
  leftAsItWas: 'Todo sigue igual.',
  typeMore: 'Para seguir, escribe la palabra más.',
  hintGoesOn: 'Escribe pista para el paso siguiente.',
  signs: { '+': 'más', '×': 'por', '=': 'igual a' },
  about: 'cerca de ',
  over: 'más de ',
  withHelp: 'Jugada con ayuda.',
  nowWithHelp: 'La partida cuenta como jugada con ayuda.',
  duration: (ms) => {
    const minutes = Math.floor(ms / 60_000);
    const seconds = Math.floor(ms / 1000) % 60;
    const inSeconds = counted(seconds, 'segundo', 'segundos');
    return minutes > 0 ? `${counted(minutes, 'minuto', 'minutos')} y ${inSeconds}` : inSeconds;
  },

  alsoAtWelcome: 'Escribe ayuda en cualquier momento. To play in English, type english.',
  whichPlayer: '¿Quién eres?',
  namesake: (coins, file, deleted) => {
    const inTrash = deleted ? `en la papelera desde el ${deleted.toLocaleString('es', MOMENT)}, ` : '';
    return `${counted(coins, 'moneda', 'monedas')}, ${inTrash}archivo ${file}`;
  },
  whichToRestore: '¿Quién debe volver de la papelera?',
  typeADate: (today) => `Una fecha, como ${today}: va a ese día.`,
  calendar: (played, solved) => {
    if (played.length === 0) return 'Ningún día jugado.';
    const bothSolved = solved.length > 0 ? ` Con las dos partidas resueltas: ${listed(solved)}.` : '';
    return `Días jugados: ${listed(played)}.${bothSolved}`;
  },
  lessonIsDone: 'Superada.',
  nextLesson: (lesson) => `Tu próxima lección es la número ${lesson}.`,
  stakes: {
    daily: 'Partida del día: solo cuenta esta primera vez.',
    code: 'Esta partida no cambia tus totales.',
    noGuess: 'Un reto.',
  },
  needsNoGuess: 'No hace falta adivinar.',
  paysNoCoins: 'No da monedas. Para rendirte, escribe cobrar.',
  typeACode: 'Escribe un código, o pega la tarjeta de un amigo. Para un mensaje largo, escribe antes pegar.',
  pasteNow: 'Pega el mensaje. Luego escribe listo, en otra línea.',
  cardFollows: 'Copia estas líneas para un amigo:',
  cardEnds: 'Eso es todo.',
  codeIs: (code) => `El código de la partida es ${code}. Letra por letra: ${[...code.replaceAll('-', '')].join(' ')}.`,
  typeBack: 'Escribe volver.',

  voltorbRules: [
    'Cada una de las 25 casillas esconde un 1, un 2, un 3 o un Voltorb. Ganas al voltear todos los 2 y los 3.',
    'Cada fila y cada columna tiene un indicador: la suma de sus números, y cuántos Voltorb hay.',
    'El primer número que volteas son tus monedas, y los demás las multiplican.',
    'Un Voltorb termina la ronda y se lleva sus monedas. Si cobras, la terminas y te las quedas.',
    'Al ganar subes un nivel. Si terminas con menos volteadas que tu nivel, bajas a esa cifra.',
  ],
  invitation: 'Voltea todos los 2 y los 3, y ningún Voltorb. Escribe una casilla, como B3, o ayuda.',
  notTiles: (line) => `«${line}» no es un comando ni son casillas de A1 a E5. No se volteó nada. Escribe ayuda.`,
  standing: (level, amount) => `Nivel ${level}${amount === null ? '' : `, ${coins(amount)}`}.`,
  coins: (amount) => `${coins(amount)}.`,
  faceUp: (tile, value) => `${tileName(tile)} es ${nameOf(value)}`,
  faceDown: (tiles, marks) => {
    const names = listed(tiles.map(tileName));
    const plural = tiles.length > 1 ? 's' : '';
    if (marks.length === 0) return `${names} tapada${plural}`;
    return `${names} marcada${plural} como ${listed(marks.map(nameOf), 'o')}`;
  },
  line: (line, { sum, voltorbs }, tiles = '') =>
    `${capitalised(lineName(line).replace('la ', ''))}: suma ${sum}, ${voltorbs} Voltorb.${tiles && ` ${tiles}.`}`,
  deadLines: (lines) =>
    lines.length > 0
      ? `No queda ningún 2 ni 3 en ${linesNamed(lines)}.`
      : 'Todas las líneas esconden todavía algún 2 o 3.',
  flipped: (tile, value, amount) => {
    if (value === VOLTORB) return `¡Voltorb en ${tileName(tile)}!`;
    const found = `${value} en ${tileName(tile)}.`;
    return amount === null ? found : `${found} ${coins(amount)}.`;
  },
  allAlike: (tiles, value) => `${value} en ${listed(tiles.map(tileName))}.`,
  streakNeeds: (flips) =>
    flips > 0 ? `Para la racha hay que voltear ${flips} más.` : 'Ya volteaste suficientes para la racha.',
  endings: {
    won: (amount) => `¡Tablero despejado! Ganas ${coins(amount)}.`,
    lost: () => 'Pierdes esta ronda.',
    cashedOut: (amount) => `Cobraste ${coins(amount)}.`,
  },
  endingsWithoutCoins: { won: '¡Tablero despejado!', lost: '', cashedOut: 'Te rendiste.' },
  newRecord: '¡Nuevo récord!',
  marked: 'Anotado.',
  safe: (tile) => `${tileName(tile)} es segura.`,
  cashOutFirst: 'Cobra ya: así abres el nivel 8. Si no:',
  mustGuess: 'Hay que arriesgar: ninguna línea asegura una casilla útil.',
  tryGuess: (tile) => `Prueba ${tileName(tile)}. Quedó marcado lo que dicen las líneas.`,
  wrongMark: (tile) => `Tu marca en ${tileName(tile)} no puede ser.`,
  cannotPay: (tiles) =>
    `${listed(tiles.map(tileName))} no ${tiles.length === 1 ? 'puede ser 2 ni 3: está' : 'pueden ser 2 ni 3: cada una está'} en una línea agotada.`,
  chance,
  risks: (mayPay, risks) => {
    const title = mayPay ? 'Riesgo de las casillas que pueden esconder un 2 o un 3' : 'Riesgo de las que no';
    const groups = risks.map(([risk, tiles]) => `${capitalised(risk)}: ${listed(tiles)}.`);
    return `${title}. ${groups.join(' ')}`;
  },
  oddsOfTile: (tile, odds) => {
    const possible = VALUES.filter((value) => odds[value] > 0);
    const chances = possible.map((value) => `${chance(odds[value])} un ${nameOf(value)}`);
    return `${tileName(tile)}: ${chances.join(', ')}.`;
  },

  alsoInToque: 'También puedes escribir intentos, pista, rendirse o ayuda.',
  duelRules: 'Cada lado tiene un secreto. Se juega por turnos, y gana quien halle primero el del otro.',
  typeAGuess: (length) => `${length} dígitos distintos, como ${spelt('12345'.slice(0, length))}: los prueba.`,
  turn: (name, attempt) => (name ? `${name}, intento ${attempt}:` : `Tu intento ${attempt}:`),
  tried: (name, entry) => `${name ? `${name} probó` : 'Probaste'} ${spelt(entry.guess)}: ${scored(entry)}.`,
  noGuesses: 'Todavía no hay intentos.',
  notes: (notes) => (notes.length > 0 ? `La libreta dice que ${noted(notes)}.` : 'La libreta está vacía.'),
  noted: (notes) => (noted(notes) ? `Anotado: ${noted(notes)}.` : 'Borrado.'),
  noteWords: {
    in: ['esta', 'estan', 'si', 'dentro'],
    out: ['no', 'ni', 'fuera'],
    blank: ['borrar', 'borra', 'nada'],
    places: [
      ['primero', 'primer', '1o'],
      ['segundo', '2o'],
      ['tercero', 'tercer', '3o'],
      ['cuarto', '4o'],
      ['quinto', '5o'],
    ],
    last: ['ultimo'],
    filler: ['el', 'va', 'es', 'y', 'pero', 'en', 'lugar', 'secreto'],
  },
  theComputer: 'La máquina',
  howToName: 'Para ponerle nombre al invitado, escribe la palabra nombre y luego el suyo.',
  chooseHidden: (name, length) => `${name}, escribe un secreto de ${length} dígitos distintos. No se verá.`,
  secretsAreSet: 'Los dos secretos están listos.',
  personWins: (name, guesses) => `¡Gana ${name} en ${counted(guesses, 'intento', 'intentos')}!`,
  gameIsOver: 'La partida terminó.',

  typeAHand: 'Escribe una mano.',
  rowOfHands:
    'Las manos son 0 piedra, 1 Spock, 2 papel, 3 lagarto y 4 tijeras, y de nuevo 0. Cada una le gana a las dos anteriores.',
  matchFormat: (format, opponent) => `${format}. Rival: ${opponent.toLowerCase()}.`,
  score: ({ won, lost }) => `Marcador: tú ${number(won)}, la máquina ${number(lost)}.`,
  matchStarts: 'El marcador está 0 a 0. Escribe una mano.',

  historyOf: (games) => `Historial: ${counted(games, 'partida', 'partidas')}, de la más nueva a la más antigua.`,
  afterHistory: 'Escribe un número para repasar esa partida.',
  typeAMove: (moves) => `Un número del 1 al ${moves}: va a esa jugada.`,
  hearTheMoves: 'Escribe siguiente para oír cada jugada.',
  movePlayed: (flip) => {
    if (!flip) return 'Te retiraste.';
    const risk = flip.risk > 0 ? `, con un riesgo del ${chance(flip.risk)}` : '';
    return `Volteaste ${tileName(flip.tile)}${risk}: un ${nameOf(flip.value)}.`;
  },
  askWhy: 'Escribe por qué para oír las razones, o jugar para oír cómo seguía la mejor jugada.',
  secretsNarrowed: (before, after) => `Secretos posibles: de ${number(before)} a ${number(after)}.`,
  spread: (title, bars) => {
    const wins = bars.map(
      ([label, games]) => `Con ${label.replace('+', ' o más')}: ${counted(games, 'victoria', 'victorias')}.`,
    );
    return `${title}. ${wins.join(' ')}`;
  },
  otherLengths: (lengths) => {
    const commands = lengths.map((length) => `dígitos ${length}`);
    return `Para otras partidas, escribe ${listed(commands, 'o')}.`;
  },
  matches: 'Partidas',
  tally: ({ won, lost, tied }) =>
    `${counted(won, 'ganada', 'ganadas')}, ${counted(lost, 'perdida', 'perdidas')}${tied ? `, ${counted(tied, 'empatada', 'empatadas')}` : ''}.`,
  trend: (figures) => figures.toReversed().join('; antes, '),
  between: (least, most) => `de ${least} a ${most}`,
  notYetAnalysed: (games) =>
    `Al entrenador le falta repasar ${counted(games, 'partida', 'partidas')}, y ya lo está haciendo.`,

  howToCopy:
    'Escribe los indicadores, primero las filas, uno o varios por línea. 6/1 es una suma de 6 con 1 Voltorb. Escribe nivel 3 si ese es tu nivel.',
  howToEnter: 'O, 1, 2 o 3: dice qué salió en la casilla aconsejada. Si fue en otra, escríbela antes: B3 2.',
  notATileAndValue: (line) => `No se entiende «${line}». Escribe O, 1, 2 o 3, o antes una casilla: B3 2`,
  howToCorrect: 'Escribe tablero para oírlo todo. Luego corrige un indicador, como en fila 3 6/1, o escribe deshacer.',
  noClueYet: 'Esa línea todavía no tiene indicador.',
  takenBack: 'Deshecho.',
  howToSetSession: 'Para corregir un dato, escríbelo con su número, como monedas 1240. Luego escribe volver.',
  tryNext: ({ guess, remaining }) =>
    remaining === 1
      ? `El secreto es ${spelt(guess)}.`
      : `Prueba ${spelt(guess)}. Quedan ${number(remaining)} secretos posibles.`,

  lessonTexts: {
    basics: {
      0: 'El tablero tiene cinco columnas, de la A a la E, y cinco filas, del 1 al 5. Cada casilla esconde un 1, un 2, un 3 o un Voltorb. El primer número que volteas son tus monedas, y los demás las multiplican.',
      1: 'Un Voltorb termina la ronda y se lleva sus monedas. Aquí no pierdes nada: pruébalo una vez.',
      2: 'Ganas al hallar todos los 2 y los 3. Cuando quieras, escribe agotadas para oír a qué líneas ya no les queda ninguno.',
    },
    safeLines: {
      0: 'Cada fila y cada columna tiene un indicador: la suma de sus números, y cuántos Voltorb hay. Con 0 Voltorb, la línea es segura.',
      1: 'Escucha también las columnas: una línea segura puede ser fila o columna.',
    },
    marks: {
      0: 'Una marca anota lo que puede esconder una casilla: 1, 2, 3, o la letra O para un Voltorb. Si una línea tiene tantas casillas tapadas como Voltorb, todas lo son.',
      1: 'Cuenta las casillas tapadas de una línea y compara con sus Voltorb. Una marca es solo una nota: no voltea nada.',
    },
    deadLines: {
      0: 'Tres números ocultos que suman 3 son todos unos. Esa línea está agotada: no esconde 2 ni 3.',
      2: 'En una línea agotada solo quedan unos y Voltorb: por eso se marca como Voltorb o 1. Sirve cualquier línea agotada.',
    },
    noThrees: {
      0: 'Tres números ocultos que suman 4 solo pueden ser 1, 1 y 2. Si sobra un solo punto, la línea esconde un 2 y ningún 3.',
    },
    crossing: {
      0: 'Una casilla paga si es 2 o 3; las marcadas como Voltorb o 1, no. Si a una línea le falta un 2 o un 3 y solo cabe en una casilla, esa es segura.',
      1: 'Busca una línea a la que le falte un 2 o un 3 y tenga casi todo marcado como Voltorb o 1.',
    },
    bestGuess: {
      0: 'Una línea se puede llenar de pocas formas, y algunas ponen un Voltorb en tu casilla. Escribe por qué y una casilla que pueda ser 2 o 3, para oír sus casos. Voltea la de menor proporción de Voltorb.',
      1: 'Si una línea tiene muchos casos, oirás cuántos ponen cada valor en la casilla. Pregunta por cada una que pueda pagar, y voltea la mejor.',
    },
    levelLimits: {
      1: 'Supón que, solo con doses, las sumas darían 64 monedas. Si el nivel paga hasta 48, queda un 3.',
    },
    wholeBoard: {
      0: 'La guía marca lo que dicen las líneas y razona qué casilla es segura. Escribe pista si necesitas su nombre.',
    },
    digits: { 1: 'Busca el dígito que cambió y suma los Toques y las Famas de cada intento.' },
    supposing: {
      0: 'Cuando contar ya no dice más, supón que un dígito está y vuelve a contar. Si una respuesta no cuadra, no está. Escribe pista para seguirlo paso a paso.',
    },
  },
};
