import type { Fault } from '../../../engines/course/board-task.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import type * as english from '../en/course.ts';
import { SPANISH } from '../formats.ts';
import { lineName } from './voltorb.ts';

export const course: typeof english.course = {
  title: 'Aprender',
  lessons: {
    safeLines: {
      name: 'Líneas seguras',
      about: 'Lee las pistas y empieza sin riesgo',
      text: 'Voltea todos los 2 y los 3, y ningún Voltorb. Cada línea tiene una pista: Σ es la suma de sus números y (O), cuántos Voltorb hay. Empieza siempre por una con (O)×0.',
    },
    marks: {
      name: 'Marcas',
      about: 'Anota lo que sabes',
      text: 'Con O, 1, 2 y 3 anotas en una casilla lo que puede esconder. Si las demás casillas de una línea son números, las que quedan son sus Voltorb.',
    },
    deadLines: {
      name: 'Líneas agotadas',
      about: 'Descarta lo que no da monedas',
      text: 'Cuenta cada número oculto como un 1. Si con eso ya sale la suma, la línea no tiene más 2 ni 3: está agotada. Márcala con r (fila) o v (columna) y déjala.',
    },
    noThrees: {
      name: 'Sin treses',
      about: 'Cuando sobra un solo punto',
      text: 'Cuenta cada número oculto como un 1. Si a la suma solo le falta un punto, la línea esconde un 2 y ningún 3. Eso ayuda con las líneas que la cruzan.',
    },
    crossing: {
      name: 'Cruzar dos líneas',
      about: 'Una casilla segura entre Voltorb',
      text: 'Tus marcas dicen qué casillas aún pueden pagar. Si una línea no llega a su suma sin una de ellas, esa es un 2 o un 3, así que es segura.',
    },
    bestGuess: {
      name: 'El mejor riesgo',
      about: 'Cuando nada es seguro',
      text: 'A veces ninguna línea dice más. Descarta las casillas que no pagan y elige una con pocos Voltorb por descubrir en su fila y en su columna.',
    },
    keepLevel: {
      name: 'Conservar el nivel',
      about: 'Cuando un 1 vale un riesgo',
      text: 'Si pierdes con menos casillas volteadas que tu nivel, bajas a esa cifra. Si te falta una, elige la más segura, aunque no pague.',
    },
    cashOut: {
      name: 'Cobrar a tiempo',
      about: 'La racha y el nivel 8',
      text: 'Cinco rondas seguidas con 8 casillas y sin Voltorb abren el nivel 8. Si llevas cuatro, cobra (c). Sin racha, conviene arriesgar.',
    },
    digits: {
      name: 'Qué dígitos están',
      about: 'Toque y Fama: compara dos intentos',
      text: 'La suma de Toques y Famas dice cuántos de tus dígitos están. Cambia uno: si el total sube, el nuevo está y el anterior no. Si baja, es al revés.',
    },
    places: {
      name: 'En qué lugar',
      about: 'Toque y Fama: ubica un dígito',
      text: 'Cambia un dígito y mira las Famas. Si hay una más, el nuevo está en su lugar. Si hay una menos, lo estaba el anterior.',
    },
  },
  drill: 'Práctica',
  drilled: (clean, tried) => `${SPANISH.number(clean)} de ${SPANISH.number(tried)} a la primera`,
  notice: 'Empieza por una línea sin Voltorb: (O)×0.',
  stuck: '¿Sin ideas? i da una pista y w explica una casilla.',
};

const FAULTS: Record<Fault, string> = {
  shouldCashOut: 'arriesga más de lo que puede dar. Cobrar lo asegura todo',
  cannotPay: 'no puede ser un 2 ni un 3: es arriesgar a cambio de nada',
  safeOneLeft: 'tiene riesgo, y todavía queda una casilla segura',
  riskier: 'tiene más riesgo que otra casilla igual de útil',
  leadsNowhere: 'deja para después peores riesgos que otra casilla',
};

export const courseSayings: typeof english.courseSayings = {
  offerCourse: () => '¿No conoces estos juegos? Pulsa l: hay lecciones de uno o dos minutos.',
  chooseLesson: () => 'Cada lección dura uno o dos minutos, y luego puedes practicar sin límite.',
  lessonTask: (lesson, tile) =>
    ({
      safeLines: 'Busca la línea sin Voltorb y voltea todas sus casillas.',
      marks: 'Busca dónde tiene que haber un Voltorb y márcalo solo con O.',
      deadLines: 'Busca una línea agotada que esté sin marcar y márcala con O y 1.',
      noThrees: `Marca ${tileName(tile)} con todo lo que puede esconder.`,
      crossing: 'Se puede demostrar que una casilla es segura. Voltéala.',
      bestGuess: 'Nada es seguro. Voltea la casilla que más convenga.',
      keepLevel: 'Con una casilla más conservas el nivel. ¿Cuál es la más segura?',
      cashOut: '¿Cobras con c, o volteas la mejor casilla?',
      digits: 'Anota un dígito que seguro está (✓) o no está (✗), y pulsa Enter.',
      places: 'Ve a un lugar con ↑ ↓, anota qué dígito va ahí (✓) y pulsa Enter.',
    })[lesson],
  slip: (slip) => {
    switch (slip.kind) {
      case 'notProven':
        return `No cuenta: nada demuestra que ${tileName(slip.tile)} sea segura. Fíjate en ${lineName(slip.line)}.`;
      case 'ruledOut':
        return `No cuenta: ${tileName(slip.tile)} no puede ser un ${slip.mark === 0 ? 'Voltorb' : slip.mark}. Pulsa i para ver por qué.`;
      case 'noCashOut':
        return 'No cuenta: no hace falta cobrar mientras una línea diga algo más.';
      case 'worse':
        return slip.move === 'cash-out'
          ? 'No cuenta: aquí seguir jugando promete más de lo que arriesga.'
          : `No cuenta: ${tileName(slip.move)} ${FAULTS[slip.fault]}.`;
    }
  },
  oddsShown: () => 'El % es el riesgo de Voltorb; las casillas con + pueden ser un 2 o un 3.',
  bestIs: (best) => (best === 'cash-out' ? 'Lo mejor es cobrar, con c.' : `Lo mejor es voltear ${tileName(best)}.`),
  solvedExercise: () => '¡Correcto! Pulsa n para seguir.',
  lessonDone: () => '¡Lección superada! Con n pasas a la siguiente y con p practicas esta.',
  nothingNoted: () => 'Todavía falta lo que se pide. Compara los dos intentos, o pulsa i.',
};
