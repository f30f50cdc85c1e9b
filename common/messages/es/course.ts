import { linesOf, SIDE, tileName, VOLTORB } from '../../../engines/voltorb/board.ts';
import type { Fault } from '../../../engines/voltorb/coach/mistakes.ts';
import type { Need } from '../../../engines/voltorb/sight.ts';
import { type Chosen, chosenCase, worseCase } from '../course-cases.ts';
import type * as english from '../en/course.ts';
import { capitalised, SPANISH } from '../formats.ts';
import { aValue, deductionSayings } from './deductions.ts';
import { coins, lineName } from './voltorb.ts';

export const course: typeof english.course = {
  title: 'Aprender',
  lessons: {
    basics: {
      name: 'Cómo se juega',
      about: 'Casillas, monedas y Voltorb',
      texts: [
        'Cada casilla esconde un 1, un 2, un 3 o un Voltorb. El primer número que volteas son tus monedas, y los demás las multiplican.',
        'Un Voltorb, que se dibuja (O), termina la ronda y se lleva sus monedas. Aquí no pierdes nada: mira qué pasa.',
        'Ganas al hallar todos los 2 y los 3. El indicador al final de una fila o columna se pone gris cuando ya no le queda ninguno.',
      ],
    },
    safeLines: {
      name: 'Líneas seguras',
      about: 'Lee el tablero y empieza sin riesgo',
      texts: [
        'Cada fila y columna termina en un indicador. Σ es la suma de sus números y (O), cuántos Voltorb hay. Con (O)×0, es segura.',
        'Lee también los indicadores de abajo: una línea segura puede ser fila o columna.',
        'Empieza así cada ronda: las líneas seguras dan monedas sin riesgo. Esta vez, búscala tú.',
      ],
    },
    marks: {
      name: 'Marcas',
      about: 'Anota lo que sabes',
      texts: [
        'Con O, 1, 2 y 3 anotas lo que puede esconder una casilla. Si una línea tiene tantas ocultas como Voltorb, todas lo son.',
        'Cuenta las casillas ocultas de una línea y compara con su (O). Una marca es solo una nota: no voltea nada.',
        'Un Voltorb marcado es uno que no voltearás por error. Esta vez, búscalo tú.',
      ],
    },
    deadLines: {
      name: 'Líneas agotadas',
      about: 'Descarta lo que no da monedas',
      texts: [
        'Tres números ocultos que suman 3 son 1+1+1. Esa línea está agotada: no esconde 2 ni 3. Aquí su indicador no se pone gris.',
        'Primero resta de la suma los números volteados. Las casillas que no son Voltorb son números.',
        'En una línea agotada solo quedan unos y Voltorb: por eso se marca O 1. Sirve cualquier línea agotada.',
      ],
    },
    noThrees: {
      name: 'Sin treses',
      about: 'Cuando sobra un solo punto',
      texts: [
        'Tres números ocultos que suman 4 solo pueden ser 1+1+2. Si sobra un solo punto, la línea esconde un 2 y ningún 3.',
        'Un 3 necesita dos puntos de sobra. Con uno solo, la casilla aún puede ser un Voltorb, un 1 o un 2.',
        'Descartar un 3 ayuda con las líneas que cruzan. Revisa la fila y la columna de la casilla.',
      ],
    },
    crossing: {
      name: 'Cruzar dos líneas',
      about: 'Una casilla segura entre Voltorb',
      texts: [
        'Una casilla paga si es 2 o 3; las marcadas O 1, no. Si a una línea le falta un 2 o un 3 y solo cabe en una casilla, esa es segura.',
        'Busca una línea a la que le falte un 2 o un 3 y tenga casi todo marcado O 1.',
        'Las líneas agotadas dejan menos opciones a las que las cruzan. Esta vez, busca tú el lugar.',
      ],
    },
    bestGuess: {
      name: 'Contar los casos',
      about: 'Dónde arriesgar si nada es seguro',
      texts: [
        'Un caso es una forma de llenar una línea. En los rojos, la casilla es Voltorb. Pasa por las otras marcadas con 3, y voltea la más segura.',
        'Si son muchos, se agrupan: ×3 son tres casos que varían donde hay un punto. Mira cada casilla que pueda pagar y voltea la de barra más corta.',
        'Al empezar hay demasiados casos. Busca una fila y una columna con pocos Voltorb y suma alta, y voltea la casilla donde se cruzan.',
      ],
    },
    keepLevel: {
      name: 'Primero los 1',
      about: 'Conserva el nivel y la racha',
      texts: [
        'Si pierdes con menos volteadas que tu nivel, bajas a esa cifra. Un 1 también cuenta: voltea los seguros antes de arriesgar.',
        'Los 1 seguros están en las líneas agotadas. Si ya ubicaste los Voltorb de una línea, el resto es seguro.',
        'Una ronda solo suma a la racha con 8 volteadas. Voltea los 1 seguros antes del último 2 o 3.',
      ],
    },
    cashOut: {
      name: 'Cuándo cobrar',
      about: 'Solo cuando abre el nivel 8',
      texts: [
        'La racha cuenta rondas seguidas con 8 volteadas y sin Voltorb. Desde el nivel 5, la quinta abre el nivel 8, que paga miles.',
        'Cobra solo si abres el nivel 8: racha de 4, nivel 5 o más y 8 volteadas. Si no, rinde más contar los casos y seguir.',
        'Mira el nivel, las volteadas y la racha antes de elegir.',
      ],
    },
    levelLimits: {
      name: 'Lo que paga un nivel',
      about: 'Sus límites delatan los treses',
      texts: [
        'Dos doses suman lo mismo que un 3 y un 1. Pero los doses pagan 4, y el 3, solo 3. Por eso lo que paga un nivel delata sus treses.',
        'Si tienes 8 monedas y faltan 3 puntos, tres doses darían 8×2×2×2 = 64. Si el nivel paga hasta 48, queda un 3.',
        'Si con otro 3 el tablero pagaría 18, y el nivel paga desde 24, no queda ninguno. Luego mira las líneas.',
      ],
    },
    wholeBoard: {
      name: 'Un tablero entero',
      about: 'Con guía, y luego de verdad',
      texts: [
        'La guía marca lo que dicen las líneas y razona qué casilla es segura. {key, why} explica la casilla del cursor.',
      ],
    },
    counting: {
      name: 'Contar dígitos',
      about: 'Toque y Fama: qué dice 12345 de 67890',
      texts: [
        '1 Toque y 1 Fama quieren decir que dos dígitos del intento están en el secreto. Si la libreta ya tiene esos dos, los otros tres no están.',
        'Ahora la libreta tiene dígitos descartados. Si tres dígitos de un intento están y ya descartaste dos, están los tres que quedan.',
        'Si de 12345 están dos dígitos, los otros tres son de 67890, así que jugar 67890 revela poco. Haz esa cuenta aquí, sin él.',
      ],
    },
    digits: {
      name: 'Qué dígitos están',
      about: 'Toque y Fama: compara dos intentos',
      texts: [
        'La suma de Toques y Famas dice cuántos de tus dígitos están. Cambia uno: si el total sube, el nuevo está y el anterior no. Si baja, es al revés.',
        'Busca el dígito que cambió y suma los Toques y las Famas de cada intento. Pulsa un dígito otra vez para cambiar su nota.',
        'Ahora cambiaron dos dígitos. Si el total cambia en dos, están los dos de un intento y ninguno de los del otro.',
      ],
    },
    places: {
      name: 'En qué lugar',
      about: 'Toque y Fama: ubica un dígito',
      texts: [
        'Cambia un dígito y mira las Famas. Si hay una más, el nuevo está en su lugar. Si hay una menos, lo estaba el anterior.',
        'Un dígito que no está no puede ser Fama. Si quedan justo tantos como Famas tiene el intento, están en su lugar.',
        'Este intento no tiene Toques. Así que, si uno de sus dígitos está, tiene que ser Fama.',
      ],
    },
    supposing: {
      name: 'Suponer',
      about: 'Toque y Fama: cuando contar no basta',
      texts: [
        'Cuando contar ya no dice más, supón que un dígito está y vuelve a contar. Si una respuesta no cuadra, no está. {Press, hint} para seguirlo paso a paso.',
        'Empieza por un intento que tenga ese dígito. ¿Cuáles no estarían entonces? ¿Siguen cuadrando los otros intentos?',
        'Supón, cuenta y busca la respuesta que no cuadra.',
      ],
    },
  },
  guide: 'Guía',
  pays: 'Paga',
  drilled: ({ clean, tried }) =>
    `Retos resueltos al primer intento: ${SPANISH.number(clean)} de ${SPANISH.number(tried)}`,
  notice: 'Empieza por una línea sin Voltorb: (O)×0.',
  stuck: '¿Sin ideas? {key, hint} da una pista y {key, why} explica una casilla.',
};

function worse(fault: Fault): string {
  const why = worseCase(fault);
  switch (why.kind) {
    case 'stoppedEarly':
      return 'rinde más seguir. Cobra solo desde el nivel 5, con 8 volteadas y racha de 4';
    case 'missedCashOut':
      return 'con esta ronda completas la racha, y un Voltorb la cortaría';
    case 'cannotPay':
      return `${tileName(why.tile)} no puede ser un 2 ni un 3`;
    case 'isVoltorb':
      return `${tileName(why.tile)} tiene que ser un Voltorb`;
    case 'countsHigher':
      return `otra casilla tiene menor proporción de casos con Voltorb que ${tileName(why.tile)}`;
    case 'safeMissed':
      return `${tileName(why.tile)} puede ser un Voltorb, y hay otra que es segura`;
  }
}

function merit(chosen: Chosen): string {
  return {
    safe: 'era segura',
    lowest: 'era la que más convenía',
    asGood: `valía casi lo mismo que ${tileName(chosen.best ?? chosen.tile)}, la que más convenía`,
  }[chosenCase(chosen)];
}

function tallied({ line, sum, numbers }: Need): string {
  if (numbers === 0) return `en ${lineName(line)} solo quedan Voltorb: está agotada`;
  const hidden = numbers === 1 ? 'un número oculto' : `${numbers} números ocultos`;
  const so = sum > numbers ? 'así que aún esconde un 2 o un 3' : 'así que no cabe un 2 ni un 3: está agotada';
  return `${lineName(line)} debe sumar ${sum} más con ${hidden}, ${so}`;
}

export const courseSayings: typeof english.courseSayings = {
  lessonScore: (progress) => `${course.drilled(progress)}.`,
  offerCourse: () => '¿No conoces estos juegos? {Press, course}: hay lecciones de uno o dos minutos.',
  chooseLesson: () => 'Cada lección dura uno o dos minutos, y tiene retos para practicarla.',
  lessonOnWays: (exercise) => course.lessons.bestGuess.texts[exercise],
  lessonTask: (lesson, tile) =>
    ({
      basics: 'Queda uno, donde ni la fila ni la columna están grises. Voltéalo.',
      safeLines: 'Voltea todas las casillas de la línea sin Voltorb.',
      marks: 'Ve a una casilla que tenga que ser un Voltorb y {press, mark}.',
      deadLines: 'Ve a una línea agotada. {Press, markRow} si es fila, o {key, markColumn} si es columna.',
      noThrees: `Marca ${tileName(tile)} con todo lo que puede esconder.`,
      crossing: 'Demuestra que una casilla es segura, y voltéala.',
      wholeBoard: 'Voltea solo casillas seguras, hasta hallar todos los 2 y los 3.',
      bestGuess: 'Nada es seguro. Voltea la mejor. {key, why} dibuja los casos de una casilla.',
      keepLevel: 'Voltea una casilla que tenga que ser un 1.',
      cashOut: 'Nada es seguro. ¿Cobras con {key, cashOut}, o volteas la mejor casilla?',
      levelLimits: 'Las líneas no aseguran ninguna, pero lo que paga el nivel sí. Voltéala.',
      counting: 'Anota un dígito que no está (púlsalo una vez) o que sí (dos), y {press, check}.',
      supposing: `Supón que el ${tile} está. Anota lo que descubras y {press, check}.`,
      digits: 'Anota un dígito que seguro está (✓) o no está (✗), y {press, check}.',
      places: 'Halla el lugar de un dígito. Ve allí con {keys, noteRow}, púlsalo dos veces y luego {key, check}.',
    })[lesson],
  slip: (slip) => {
    switch (slip.kind) {
      case 'notFramed':
        return `No cuenta: ${tileName(slip.tile)} está fuera del marco. {keys, move} mueven el cursor.`;
      case 'greyLine':
        return `No cuenta: ${tileName(slip.tile)} está en ${lineName(slip.line)}, y su indicador gris dice que no le quedan 2 ni 3.`;
      case 'notSafeLine':
        return `No cuenta: ${linesOf(slip.tile).map(lineName).join(' y ')} tienen Voltorb. Busca (O)×0.`;
      case 'notVoltorb':
        return `No cuenta: ninguna línea demuestra que ${tileName(slip.tile)} sea un Voltorb.`;
      case 'notDead':
        return `No cuenta: ${linesOf(slip.tile).map(lineName).join(' y ')} aún esconden algún 2 o 3.`;
      case 'otherTile':
        return `No cuenta: la casilla que hay que marcar es ${tileName(slip.tile)}.`;
      case 'liveLine':
        return `No cuenta: ${tallied(slip)}.`;
      case 'noFlip':
        return 'No cuenta: {key, flip} voltea la casilla, y este ejercicio pide una marca.';
      case 'notProven':
        return `No cuenta: ninguna línea demuestra que ${tileName(slip.tile)} sea segura. Mira ${lineName(slip.line)}.`;
      case 'ruledOut':
        return `No cuenta: ${tileName(slip.tile)} no puede ser ${aValue(slip.mark)}. {key, why} dice por qué.`;
      case 'noCashOut':
        return 'No cuenta: no hace falta cobrar mientras una línea diga algo más.';
      case 'worse':
        return `Fallo, y se deshace: ${worse(slip.fault)}. {Press, hint} para ver cómo elegir.`;
    }
  },
  praise: (praise) => {
    switch (praise.kind) {
      case 'multiplied':
        return `Son ${coins(praise.coins)}: un 2 las duplica, un 3 las triplica y un 1 no agrega nada.`;
      case 'exploded':
        return `¡Un Voltorb! Se pierde la ronda, con sus ${coins(praise.coins)}. Las de rondas anteriores no se pierden.`;
      case 'cleared':
        return `Era el último 2 o 3: tablero despejado. En una ronda de verdad ganarías sus ${coins(praise.coins)} y subirías de nivel.`;
      case 'cashedOut':
        return `Cobrar asegura ${coins(praise.coins)}${praise.opensTop ? ', completa la racha y abre el nivel 8' : ', y ninguna casilla vale claramente más'}.`;
      case 'chosen': {
        const { tile, value } = praise;
        const luck = value === VOLTORB ? 'Era un Voltorb: mala suerte, pero buena elección.' : `Era un ${value}.`;
        return `${tileName(tile)} ${merit(praise)}. ${luck}`;
      }
    }
  },
  lastOfSteps: (deduced) => `Último paso: ${deductionSayings.deduction(deduced)}`,
  lineTally: (lineTally) => `${capitalised(tallied(lineTally))}.`,
  besideThePoint: (line) => `Sí, ${lineName(line)} está agotada, pero este ejercicio pide otra marca.`,
  flipFramed: (tiles) =>
    `Muévete con {keys, move} y voltea con {key, flip} ${tiles.length === 1 ? 'la' : 'cada'} casilla del marco.`,
  numberFlipped: (tile, mark, amount) =>
    `${tileName(tile)} es un ${mark}: tienes ${coins(amount)}. Voltea el resto de la fila.`,
  keepMarking: (tile) => `${tileName(tile)} puede esconder algo más. Agrega las marcas que faltan.`,
  lookAtLine: (line) => `Fíjate en ${lineName(line)}. {Press, hint} para saber más.`,
  flipNow: (tile) => `Ve a ${tileName(tile)} y {press, flip}.`,
  markVoltorbNow: (tile) => `Ve a ${tileName(tile)} y {press, mark}.`,
  markNoThreeNow: (tile) => `${tileName(tile)} necesita las marcas O, 1 y 2.`,
  markLineNow: (line) => `Ve a ${lineName(line)} y ${line < SIDE ? '{press, markRow}' : '{press, markColumn}'}.`,
  noteHolds: () => 'Todo secreto que cuadra con las respuestas cumple tu nota.',
  cashOutNow: () => 'Tienes el nivel, la racha y las volteadas: {press, cashOut}.',
  askCashOutAsAnswer: () => '¿Tu respuesta es cobrar?',
  findBestGuess: () => 'Nada es seguro. Voltea la casilla que más convenga.',
  findSecret: () => 'Escribe un intento que cuadre con todas las respuestas.',
  couldBeSecret: (secret) => `${secret} cuadra con todas las respuestas.`,
  puzzleSolved: (lesson, difficulty, helped) =>
    `${helped ? 'Es un fallo, y volverá.' : '¡Correcto!'} ${course.lessons[lesson].name}, dificultad ${difficulty}. {Press, solution} para ver los pasos, o {key, nextExercise} para otro.`,
  solvedExercise: () => '¡Correcto! {Press, nextExercise} para continuar.',
  lessonDone: () => '¡Lección superada! {Press, nextExercise} para la próxima, o {key, drill} para ejercitar esta.',
  lastLessonDone: () =>
    '¡Lección superada! {Press, nextExercise} para ver las demás, o {key, drill} para ejercitar esta.',
  courseDone: () => '¡Ya sabes jugar! {Press, nextExercise} para una ronda de verdad, con monedas.',
  nothingNoted: (aboutPlace) =>
    aboutPlace
      ? 'Aún no pusiste un ✓ en un lugar. Elige el lugar con {keys, noteRow}, o {press, hint}.'
      : 'Aún no anotaste otro dígito en la fila de arriba. Con {key, hint} tienes una pista.',
  noteIsGiven: () => 'Esa casilla viene dada y no se cambia. Deduce otra a partir de ella.',
  onePressShort: (fact) => `Ahí, una pulsación anota ✗. Pulsa ${fact.digit} otra vez para ✓, y luego {key, check}.`,
};
