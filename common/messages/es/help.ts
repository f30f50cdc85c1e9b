import type { help as english } from '../en/help.ts';
import { type HelpPage, PAYOUTS } from '../formats.ts';
import { voltorb as board } from './voltorb.ts';

const coach: HelpPage = {
  title: 'El entrenador',
  entries: {
    Riesgo:
      'Cada casilla muestra la probabilidad de ser un Voltorb. ✓ es segura y + puede esconder un 2 o un 3; las grises, sin +, no.',
    Consejo:
      '★ es la mejor jugada. El panel dice cómo irá la ronda si la sigues, y cuánto peor es la casilla del cursor.',
    Objetivos:
      'Con el consejo activado, {key, goal} cambia el objetivo: ganar más a la larga, contando niveles y rachas; ganar la ronda; sus monedas; el nivel; la racha.',
    Garantía: '«No hay otra mejor» está demostrado. ≈ marca una cifra que todavía no lo está.',
    'Sin trampas': 'Solo ve lo que tú ves. Usarlo es jugar con ayuda.',
  },
};

const toqueRules: HelpPage = {
  title: 'Toque y Fama: las reglas',
  entries: {
    Objetivo: 'Descubre un secreto de tres, cuatro o cinco dígitos distintos. Puede empezar con 0.',
    'Fama ●': 'Un dígito de tu intento que está en su lugar.',
    'Toque ○': 'Un dígito que está en el secreto, pero en otro lugar.',
    Ejemplo: 'Si el secreto es 23790, el intento 25971 tiene 2 Toques (el 9 y el 7) y 1 Fama (el 2).',
    Par: 'Los intentos que necesita el maestro para el mismo secreto.',
    Estricto: 'Rechaza, sin costo, los intentos que una respuesta ya descarta. Elígelo antes del primer intento.',
    Duelos:
      'Cada lado tiene su secreto. Se juega por turnos y gana quien descubra antes el del otro. El primer turno se alterna.',
  },
};

const voltorbRules: HelpPage = {
  title: 'Giravoltorb: las reglas',
  entries: {
    Objetivo:
      'Cada casilla esconde un 1, un 2, un 3 o un Voltorb (O). Ganas al voltear todos los 2 y los 3; los 1 no hacen falta.',
    Indicadores:
      'Junto a cada fila y bajo cada columna, Σ es la suma de sus números y (O), cuántos Voltorb tiene (en una ventana pequeña, 6/1). La línea se pone gris cuando ya no esconde ningún 2 ni 3.',
    Monedas: 'El primer número te da esas monedas y los siguientes las multiplican. Un Voltorb te las quita todas.',
    Cobrar: 'Termina la ronda y conserva sus monedas. Salir de la pantalla no termina nada: la ronda te espera.',
    Ratón:
      'El clic voltea y el clic derecho marca O. Un clic en un indicador marca su línea, o la voltea si no tiene Voltorb.',
  },
};

const levels: HelpPage = {
  title: 'Giravoltorb: los niveles',
  entries: {
    Subir: 'Cada victoria te sube un nivel, hasta el 7.',
    Bajar:
      'Si pierdes o cobras con menos números volteados que tu nivel, esa cantidad es tu nuevo nivel (1 como mínimo).',
    Racha: board.streakRule,
    Pagan: PAYOUTS,
    'Nivel 8': 'Lo conservas si ganas o si mantienes la racha.',
  },
};

const page = (title: string, entries: HelpPage['entries']): HelpPage[] => [{ title, entries }];

export const help: typeof english = {
  voltorb: [voltorbRules, levels, coach],
  toque: [toqueRules],
  rpsls: page('Piedra, papel, tijeras, lagarto, Spock', {
    Piedra: 'aplasta al lagarto y aplasta las tijeras.',
    Spock: 'rompe las tijeras y vaporiza la piedra.',
    Papel: 'tapa la piedra y desautoriza a Spock.',
    Lagarto: 'envenena a Spock y devora el papel.',
    Tijeras: 'cortan el papel y decapitan al lagarto.',
    'La escalera':
      'Cada rival tiene una costumbre, cuyos detalles cambian en cada partida. Cada uno te deja menos rondas que el anterior.',
    Rivales:
      'El aleatorio elige cualquier mano con igual probabilidad. El adaptativo busca tus costumbres en las rondas pasadas; nunca ve la mano que vas a jugar.',
  }),
  voltorbReview: [
    ...page('El repaso de una ronda', {
      Jugadas: 'En cada una ves el tablero tal como estaba, con el riesgo de cada casilla. ★ señala la mejor.',
      Errores: 'Solo lo que podías ver al deducir, contar los casos o mirar tu racha. Seguir una pista nunca lo es.',
    }),
    coach,
  ],
  toqueReview: page('El repaso de una partida', {
    Habilidad: 'Un intento es un error si una respuesta ya lo descartaba, y otro que cuadraba era más rápido.',
    Suerte: 'Si las respuestas descartaron más o menos secretos de lo normal.',
  }),
  assistant: [
    ...page('Asistente: Giravoltorb', {
      Indicadores:
        'Escríbelos como en tu consola: dos dígitos de suma y luego los Voltorb, como 061. Si la suma va de 2 a 9, basta con 61. Primero las filas, después las columnas.',
      Casillas: 'El cursor va a la casilla aconsejada. Voltéala en la consola y di qué salió.',
    }),
    coach,
  ],
  toqueAssistant: page('Asistente: Toque y Fama', {
    Respuestas: 'Prueba el intento sugerido con tu rival y escribe los Toques y las Famas que obtuvo, como 21 o 2/1.',
    'Otro intento': 'Si probaste otro, escríbelo antes: 12345 2/1.',
  }),
  room: page('Trigal', {
    Jugadores: 'Cada jugador tiene sus monedas, sus partidas y su historial.',
    Tiras: 'Las del menú muestran tu nivel, tus intentos en los últimos secretos, los rivales y los últimos ocho días.',
    Guardado: 'Cada jugada se guarda al instante. Sal cuando quieras. ● señala una partida que te espera.',
    Siempre:
      '{key, help} explica la pantalla en la que estás, {key, back} vuelve atrás, Ctrl-C sale y Ctrl-Z suspende.',
    Ventana: 'Todas las pantallas caben desde 46×19, y los juegos crecen con la ventana.',
  }),
  daily: page('Las partidas del día', {
    'Cada día':
      'Un tablero y un secreto, iguales para todos. El tablero se resuelve sin adivinar; el más fácil es el del lunes y el más difícil, el del domingo.',
    'Una sola vez': 'Solo cuenta la primera. Si sales, la partida te espera.',
    'Días seguidos': 'Un día cuenta si empiezas una partida antes de que acabe, juegas y la terminas, ganes o no.',
  }),
  puzzles: page('Retos y códigos', {
    Puntaje: 'Sube si resuelves un reto a la primera, y baja si fallas o pides una pista. Los retos se ajustan a él.',
    Repetidos: 'Lo que fallas vuelve unos retos después. Los errores de tus partidas también, a los dos días.',
    'Sin azar': 'Estos tableros se resuelven solo con lógica. Fácil, medio y difícil indican cuánta hace falta.',
    'Tus monedas': 'Nada de esto cambia tus monedas ni tu nivel.',
    Códigos:
      'El código de un amigo abre el mismo tablero o secreto que jugó. Dan igual las mayúsculas, los espacios y los guiones.',
    'Al pegar': 'Pega el mensaje entero de un amigo y se abre su partida. Al terminar verás su resultado.',
  }),
  prizes: page('Premios', {
    Monedas: 'Se ganan en Giravoltorb. Gastarlas nunca baja tu total.',
    Logros: 'Los rivales vencidos, los secretos al par y los días seguidos dan premios que no se compran.',
    Probar: 'La pantalla muestra el premio que señalas. Puedes usar uno de cada tipo.',
  }),
  share: page('Compartir una partida', {
    'El texto': 'No revela nada. Un amigo escribe su código en Retos y juega la misma partida.',
    Copiar:
      'Algunas terminales no dejan copiarlo. En ese caso selecciónalo con el ratón, aquí o al salir, cuando se vuelve a mostrar.',
  }),
  figures: page('Tus cifras', {
    Precisión: 'La parte de tus decisiones en que el repaso no halla error. Seguir una pista nunca lo es.',
    '1000 → 1067':
      'Tu puntaje hace 30 retos, y el de ahora. En la precisión, diez partidas anteriores y las diez últimas.',
    Suerte: 'Las monedas que ganaste, menos las que tus jugadas darían en promedio.',
  }),
  course: page('Aprender', {
    Lecciones: 'Cada una enseña una idea con unos pocos ejercicios. Hazlas en orden o como prefieras.',
    Ejercicios: 'Haz lo que pide el texto resaltado. Si te equivocas, se explica y se deshace, sin perder monedas.',
    Práctica: 'Retos sobre una sola lección, para ejercitarla.',
  }),
};
