import type { help as english } from '../en/help.ts';
import type { HelpEntry, HelpPage } from '../help-page.ts';
import { voltorb as board } from './voltorb.ts';

const choosing: HelpEntry = ['↑ ↓ j k', 'Elige una opción. Se abre con Enter o con la tecla que tiene al lado.'];
const everywhere: HelpEntry = [
  'Siempre',
  '? explica la pantalla en la que estás, Esc vuelve atrás, Ctrl-C sale y Ctrl-Z suspende.',
];
const jumping: HelpEntry = ['RePág AvPág', 'Sube o baja de diez en diez. Inicio y Fin van a los extremos.'];
const goingOn: HelpEntry = ['n p', 'Al resolverlo: el siguiente ejercicio; tras el último, practicar.'];
const skipping: HelpEntry = ['n', 'La siguiente posición, después de intentar esta.'];
const boardKeys: HelpEntry[] = [
  ['←↑↓→ h j k l', 'Mover el cursor.'],
  ['Enter/Espacio', 'Voltear la casilla.'],
  ['O 0 1 2 3', 'Poner o quitar una marca en la casilla.'],
  ['r v', 'Marcar el resto de la fila, o columna, como «Voltorb o 1».'],
  ['f u', 'Voltear las líneas sin Voltorb, si se permite; deshacer marcas.'],
  ['c', 'Cobrar, cuando es una de las opciones.'],
  ['i w', 'Una pista; qué se sabe de la casilla, y por qué.'],
  ['m', 'Notas: el clic solo elige la casilla.'],
];

const coach: HelpPage = {
  title: 'El entrenador',
  entries: [
    [
      'Riesgo',
      'Cada casilla muestra la probabilidad de ser un Voltorb. ✓ es segura y + puede esconder un 2 o un 3; las grises, sin +, no.',
    ],
    [
      'Consejo',
      '★ es la mejor jugada. El panel dice cómo irá la ronda si la sigues, y cuánto peor es la casilla del cursor.',
    ],
    [
      'Objetivos',
      'g cambia el objetivo: ganar más a la larga, contando niveles y rachas; ganar la ronda; sus monedas; el nivel; la racha.',
    ],
    ['Garantía', '«No hay otra mejor» está demostrado. ≈ marca una cifra que todavía no lo está.'],
    ['Sin trampas', 'Solo ve lo que tú ves. Usarlo es jugar con ayuda.'],
  ],
};

const voltorb: HelpPage[] = [
  {
    title: 'Giravoltorb: las reglas',
    entries: [
      [
        'Objetivo',
        'Cada casilla esconde un 1, un 2, un 3 o un Voltorb (O). Ganas al voltear todos los 2 y los 3; los 1 no hacen falta.',
      ],
      [
        'Indicadores',
        'Junto a cada fila y bajo cada columna, Σ es la suma de sus números y (O), cuántos Voltorb tiene (en una ventana pequeña, 6/1). La línea se pone gris cuando ya no esconde ningún 2 ni 3.',
      ],
      [
        'Monedas',
        'El primer número te da esas monedas y los siguientes las multiplican. Un Voltorb te las quita todas.',
      ],
      ['Cobrar', 'Termina la ronda y conserva sus monedas. Salir de la pantalla no termina nada: la ronda te espera.'],
    ],
  },
  {
    title: 'Giravoltorb: los niveles',
    entries: [
      ['Subir', 'Cada victoria te sube un nivel, hasta el 7.'],
      [
        'Bajar',
        'Si pierdes o cobras con menos números volteados que tu nivel, esa cantidad es tu nuevo nivel (1 como mínimo).',
      ],
      ['Racha', board.streakRule],
      ['Nivel 8', 'Lo conservas si ganas o si mantienes la racha.'],
    ],
  },
  {
    title: 'Giravoltorb: las teclas',
    entries: [
      ['←↑↓→ h j k l', 'Mover. En los bordes, el cursor da la vuelta.'],
      ['Enter/Espacio', 'Voltear. Si la única marca es O, hay que pulsar dos veces.'],
      ['O 0 1 2 3', 'Poner o quitar una marca en la casilla.'],
      ['f', 'Voltear todas las líneas sin Voltorb.'],
      ['r v', 'Marcar el resto de la fila, o columna, como «Voltorb o 1».'],
      ['u', 'Deshacer el último cambio de marcas.'],
      ['c', 'Cobrar, tras confirmar con s.'],
      ['i', 'Una pista: las líneas, el porqué y la casilla que voltear.'],
      ['w', 'Por qué: qué se sabe de la casilla, y cómo.'],
      ['a', 'El entrenador: apagado, riesgo, consejo.'],
      ['n r s', 'Al terminar: otra ronda, repasarla o compartirla.'],
      [
        'Ratón, m',
        'El clic voltea y el clic derecho marca O. Un clic en un indicador marca su línea, o la voltea si no tiene Voltorb. Con notas (m), el clic solo elige la casilla.',
      ],
      ['Acciones', 'Voltear, poner una marca o quitarla cuenta como una.'],
    ],
  },
  coach,
];

const toqueRules: HelpPage = {
  title: 'Toque y Fama: las reglas',
  entries: [
    ['Objetivo', 'Descubre un secreto de tres, cuatro o cinco dígitos distintos. Puede empezar con 0.'],
    ['Fama ●', 'Un dígito de tu intento que está en su lugar.'],
    ['Toque ○', 'Un dígito que está en el secreto, pero en otro lugar.'],
    ['Ejemplo', 'Si el secreto es 23790, el intento 25971 tiene 2 Toques (el 9 y el 7) y 1 Fama (el 2).'],
    [
      'Duelos',
      'Cada lado tiene su secreto. Se juega por turnos y gana quien descubra antes el del otro. El primer turno se alterna.',
    ],
  ],
};

const toque: HelpPage[] = [
  toqueRules,
  {
    title: 'Toque y Fama: las teclas',
    entries: [
      ['Enter', 'Probar los dígitos. Un error no gasta el intento.'],
      ['↑ ↓', 'Desplazar un registro largo.'],
      ['salir', 'Volver al menú, como Esc y Ctrl-D. La partida te espera.'],
      ['Tab', 'Ir a la libreta y volver. En ella:'],
      ['  0–9', 'Anotar que un dígito está (✓), no está (✗) o no se sabe.'],
      ['  ↑ ↓ j k', 'Elegir la fila: todo el secreto, o un solo lugar.'],
      ['  i m', 'En solitario, una pista paso a paso; el intento del maestro.'],
      ['  w', 'En solitario, si tu último intento podía ser el secreto.'],
      ['  a', 'En solitario, contar los secretos que aún son posibles.'],
      ['  g', 'Rendirse y ver el secreto.'],
      ['n r s', 'Al terminar: otra partida, repasarla o compartirla.'],
    ],
  },
];

const rpsls: HelpPage[] = [
  {
    title: 'Piedra, papel, tijeras, lagarto, Spock',
    entries: [
      ['0 Piedra', 'aplasta al lagarto y aplasta las tijeras.'],
      ['1 Spock', 'rompe las tijeras y vaporiza la piedra.'],
      ['2 Papel', 'tapa la piedra y desautoriza a Spock.'],
      ['3 Lagarto', 'envenena a Spock y devora el papel.'],
      ['4 Tijeras', 'cortan el papel y decapitan al lagarto.'],
      ['← → Enter', 'Elegir una mano y jugarla. Con su número la juegas al instante.'],
      ['n', 'Poner el marcador en cero.'],
      [
        'Rivales',
        'El aleatorio elige cualquier mano con igual probabilidad. El adaptativo busca tus costumbres en las rondas pasadas; nunca ve la mano que vas a jugar.',
      ],
    ],
  },
];

const assistant: HelpPage[] = [
  {
    title: 'Asistente: Giravoltorb',
    entries: [
      [
        'Indicadores',
        'Escríbelos como en tu consola: dos dígitos de suma y luego los Voltorb, como 061. Si la suma va de 2 a 9, basta con 61. Primero las filas, después las columnas.',
      ],
      ['O 1 2 3', 'El cursor va a la casilla aconsejada: pulsa lo que salió en ella.'],
      ['←↑↓→ Enter', 'Mover; volver a la casilla aconsejada.'],
      ['f', 'Rellenar todos los números seguros.'],
      ['c', 'Avisar que cobraste.'],
      ['u, Supr', 'Deshacer lo último; borrar lo que está bajo el cursor.'],
      ['Tab', 'Pasar de los indicadores a las casillas, y al revés.'],
      ['w g', 'Qué se sabe de la casilla, y por qué; cambiar el objetivo.'],
      ['+ - a', 'Cambiar el nivel; cualquiera, si es de otro juego.'],
      ['s', 'Corregir las monedas y la racha, y fijar una meta.'],
      ['n', 'Otro tablero, en la misma sesión.'],
    ],
  },
  coach,
];

const toqueAssistant: HelpPage[] = [
  {
    title: 'Asistente: Toque y Fama',
    entries: [
      [
        'Respuestas',
        'Prueba el intento sugerido con tu rival y escribe los Toques y las Famas que obtuvo, como 21 o 2/1.',
      ],
      ['Otro intento', 'Si probaste otro, escríbelo antes: 12345 2/1.'],
      ['Errores', 'Con ↑ ↓ eliges una respuesta anterior. Escribe la correcta o pulsa Supr para quitarla.'],
      ['De cero', 'Ctrl-N borra todas las respuestas.'],
    ],
  },
];

const voltorbReview: HelpPage[] = [
  {
    title: 'El repaso de una ronda',
    entries: [
      ['Jugadas', 'Recórrelas con ← →: verás el tablero tal como estaba. ★ señala la mejor.'],
      [
        'Costó',
        'Lo que perdiste por no hacer la mejor jugada. A la larga cuentan también el nivel y la racha, así que puede superar las monedas de la ronda.',
      ],
      ['n', 'El siguiente error y, tras el último, el veredicto.'],
      ['w', 'Por qué la mejor casilla era más segura, y qué se sabía de la tuya.'],
      ['v', 'El veredicto: tu peor jugada y cuánta suerte tuviste.'],
      ['g', 'Juzgar las jugadas con otro objetivo.'],
      ['Inicio', 'Volver al principio.'],
      ['t', 'Vuelve a intentar las peores jugadas, sin ver la respuesta.'],
    ],
  },
  coach,
];

const toqueReview: HelpPage[] = [
  {
    title: 'El repaso de una partida',
    entries: [
      ['Intentos', 'Recórrelos con ← →: verás cuántos secretos quedaban y qué habría probado el maestro.'],
      ['Habilidad', 'Cuánto podías averiguar con tus intentos, comparados con los del maestro.'],
      ['Suerte', 'Si las respuestas descartaron más o menos secretos de lo normal.'],
      ['n', 'El siguiente intento débil y, tras el último, el veredicto.'],
      ['v', 'El veredicto.'],
      ['Inicio', 'Volver al principio.'],
      ['t', 'Vuelve a probar donde tus intentos fueron más débiles.'],
    ],
  },
];

const welcome: HelpPage[] = [
  {
    title: 'Te damos la bienvenida a Trigal',
    entries: [
      [
        'Jugadores',
        'Cada jugador tiene sus monedas, sus partidas y su historial. Crea uno nuevo o elige uno de la lista.',
      ],
      choosing,
      everywhere,
      ['Ventana', 'El tablero crece con la ventana. Los juegos caben desde 46×19.'],
    ],
  },
];

const players: HelpPage[] = [
  {
    title: 'Los jugadores',
    entries: [
      ['↑ ↓ j k', 'Elige un jugador. Enter lo abre o, en la papelera, lo restaura.'],
      jumping,
      ['/', 'Filtrar la lista por nombre.'],
      ['n', 'Crear un jugador.'],
      ['r', 'Cambiar el nombre del jugador.'],
      ['d, Supr', 'Enviar al jugador a la papelera, con todas sus partidas.'],
      ['t', 'Abrir la papelera.'],
    ],
  },
];

const main: HelpPage[] = [
  {
    title: 'El menú principal',
    entries: [
      choosing,
      ['1–8', 'También abren opciones: del 1 al 3, los juegos; del 4 al 8, las cinco últimas.'],
      ['●', 'Ahí te espera una partida.'],
      ['Guardado', 'Cada jugada se guarda al instante. Sal cuando quieras: todas tus partidas te esperan.'],
      everywhere,
    ],
  },
];

const settings: HelpPage[] = [
  {
    title: 'Los ajustes',
    entries: [
      ['↑ ↓ j k', 'Elige un ajuste.'],
      ['← → h l', 'Cámbialo. También sirven Enter, Espacio y su número.'],
      ['Guardado', 'Cada cambio se ve al instante, se guarda y vale para todos los jugadores.'],
    ],
  },
];

const daily: HelpPage[] = [
  {
    title: 'Las partidas del día',
    entries: [
      [
        'Cada día',
        'Un tablero y un secreto, iguales para todos. El tablero se resuelve sin adivinar; el más fácil es el del lunes y el más difícil, el del domingo.',
      ],
      ['Una sola vez', 'Solo cuenta la primera. Si sales, la partida te espera.'],
      ['Días seguidos', 'Un día cuenta si empiezas una partida antes de que acabe, juegas y la terminas, ganes o no.'],
      choosing,
      ['← → h l', 'Otro día. Los anteriores se pueden jugar, pero no suman días seguidos.'],
      ['RePág AvPág', 'Otra semana.'],
      ['Tab', 'Otro día que tenga una partida a medias.'],
    ],
  },
];

const puzzles: HelpPage[] = [
  {
    title: 'Los retos',
    entries: [
      ['Sin azar', 'Estos tableros se resuelven solo con lógica. Fácil, medio y difícil indican cuánta hace falta.'],
      ['Tus monedas', 'Nada de esto cambia tus monedas ni tu nivel.'],
      ['Códigos', 'El código de un amigo abre el mismo tablero o secreto que jugó.'],
      choosing,
      ['← → h l', 'El nivel del próximo tablero nuevo.'],
    ],
  },
];

const gameCode: HelpPage[] = [
  {
    title: 'Escribir un código',
    entries: [
      [
        'De dónde sale',
        'Al terminar una partida, s muestra su código. Quien lo escriba aquí jugará el mismo tablero o secreto.',
      ],
      [
        'Al escribirlo',
        'Dan igual las mayúsculas, los espacios y los guiones. Si te equivocas en un carácter, se te avisa.',
      ],
      ['Al pegar', 'Pega el mensaje entero de un amigo y se abre su partida. Al terminar verás su resultado.'],
      ['Enter', 'Jugar. Sin escribir nada, sigue una partida a medias.'],
      ['↑ ↓ RePág', 'Elegir entre las partidas a medias.'],
    ],
  },
];

const share: HelpPage[] = [
  {
    title: 'Compartir una partida',
    entries: [
      ['El texto', 'No revela nada. Un amigo escribe su código en Retos y juega la misma partida.'],
      [
        'Copiar',
        'Algunas terminales no dejan copiarlo. En ese caso selecciónalo con el ratón, aquí o al salir, cuando se vuelve a mostrar.',
      ],
      ['Enter, s', 'Volver, igual que Esc.'],
    ],
  },
];

const history: HelpPage[] = [
  {
    title: 'El historial',
    entries: [
      ['La lista', 'Tus últimas 200 partidas terminadas, desde la más reciente. * señala las que jugaste con ayuda.'],
      ['Precisión', 'Cuánto se acercaron tus jugadas a las mejores. En una partida muy corta no se calcula.'],
      ['↑ ↓ j k', 'Elige una partida. Con Enter la repasas, jugada a jugada.'],
      jumping,
      ['p', 'Volver a jugarla.'],
      ['s', 'Compartirla.'],
      ['t', 'Volver a intentar tus peores jugadas, sin ver la respuesta.'],
    ],
  },
];

const analysing: HelpPage[] = [
  {
    title: 'En busca de tus errores',
    entries: [
      [
        'La espera',
        'El entrenador está repasando tus partidas. Cuando termine, podrás corregir hasta cinco de tus peores errores.',
      ],
      ['Esc', 'Volver. Lo que ya repasó queda guardado.'],
    ],
  },
];

const boardRetry: HelpPage[] = [
  {
    title: 'Corregir una jugada',
    entries: [
      [
        'La tarea',
        'Así estaba el tablero antes de un error tuyo. Sirve cualquier jugada casi tan buena como la mejor.',
      ],
      ...boardKeys,
      skipping,
    ],
  },
];

const guessRetry: HelpPage[] = [
  {
    title: 'Corregir un intento',
    entries: [
      ['La tarea', 'Estas respuestas tenías antes de un intento débil. Busca uno que revele más.'],
      ['Enter', 'Probar los dígitos que escribiste.'],
      skipping,
    ],
  },
  toqueRules,
];

const learn: HelpPage[] = [
  {
    title: 'Aprender',
    entries: [
      [
        'Lecciones',
        'Cada una enseña una idea con unos pocos ejercicios. Hazlas en orden o como prefieras. ✓ señala las que terminaste.',
      ],
      choosing,
      ['1–8', 'También abren las ocho técnicas.'],
      ['9 0', 'Las lecciones sobre qué dígitos están y en qué lugar.'],
      [
        'p',
        'Practicar la lección elegida con ejercicios nuevos, sin límite. Se cuentan los resueltos sin errores ni pistas.',
      ],
    ],
  },
];

const boardLesson: HelpPage[] = [
  {
    title: 'Un ejercicio en el tablero',
    entries: [
      ['La tarea', 'Haz lo que pide el texto resaltado. Si te equivocas, se explica y se deshace, sin perder monedas.'],
      ...boardKeys,
      goingOn,
    ],
  },
];

const toqueLesson: HelpPage[] = [
  {
    title: 'Un ejercicio de Toque y Fama',
    entries: [
      [
        'La tarea',
        'Deduce lo que demuestran las respuestas y anótalo en la libreta. Si una nota no está demostrada, se explica y se borra.',
      ],
      ['0–9', 'Anotar un dígito. Púlsalo otra vez para cambiar la nota: ✓ es sí y ✗ es no.'],
      ['↑ ↓ j k', 'Elegir la fila: todo el secreto, o un solo lugar.'],
      ['Enter', 'Comprobar tus notas.'],
      ['i', 'Una pista, paso a paso.'],
      goingOn,
    ],
  },
];

const statistics: HelpPage[] = [
  {
    title: 'Las estadísticas',
    entries: [
      ['← → Tab', 'Cambiar de página: una por juego, tu progreso y la clasificación de los jugadores por monedas.'],
      ['↑ ↓ j k', 'En Toque y Fama, secretos de otro largo. En la clasificación, desplazarla.'],
      ['Precisión', 'Cuánto se acercaron tus jugadas a las mejores, en tus últimas diez partidas sin ayuda.'],
      ['Suerte', 'Las monedas que ganaste, menos las que tus jugadas darían en promedio.'],
      ['p t', 'En Progreso: practicar tu error más frecuente; corregir tus peores jugadas.'],
    ],
  },
];

const toqueMenu: HelpPage[] = [
  {
    title: 'Toque y Fama: formas de jugar',
    entries: [
      ['Solitario', 'Descubre un secreto en la menor cantidad de intentos.'],
      ['Duelos', 'Compite con la máquina, o con alguien en tu teclado: cada lado busca el secreto del otro.'],
      ['Para un amigo', 'Elige un secreto y recibe un código para enviarlo.'],
      choosing,
      ['← → h l', 'Secretos de tres, cuatro o cinco dígitos.'],
    ],
  },
  toqueRules,
];

const secretToSend: HelpPage[] = [
  {
    title: 'Un secreto para un amigo',
    entries: [
      ['El secreto', 'Tres, cuatro o cinco dígitos distintos. Puede empezar con 0.'],
      ['Enter', 'Convertirlo en un código. Tu amigo lo escribe en Retos y empieza a buscar.'],
    ],
  },
];

const rpslsMenu: HelpPage[] = [
  {
    title: 'Elegir una partida',
    entries: [
      ['Partidas', 'El juego libre no tiene final. Las demás terminan cuando un lado gana suficientes rondas.'],
      choosing,
      [
        '← → h l',
        'El rival. El aleatorio elige cualquier mano con igual probabilidad; el adaptativo busca tus costumbres.',
      ],
    ],
  },
];

const assistantMenu: HelpPage[] = [
  {
    title: 'El asistente',
    entries: [
      ['Giravoltorb', 'Para un tablero de tu consola: escribe sus indicadores y el entrenador te dice qué voltear.'],
      [
        'Toque y Fama',
        'Para una partida contra otra persona: escribe las respuestas que te den y te sugiere cada intento.',
      ],
      choosing,
    ],
  },
];

const assistantSession: HelpPage[] = [
  {
    title: 'Tu sesión en la consola',
    entries: [
      [
        'Los datos',
        'Pon las monedas, el nivel y la racha que tienes en la consola. Si fijas una meta, verás más o menos cuántas rondas faltan.',
      ],
      ['↑ ↓ Tab', 'Elegir un dato.'],
      ['← →', 'Cambiarlo. En la meta, recorrer los premios.'],
      ['Enter', 'Aceptar el número que escribiste o, si no hay ninguno, volver.'],
    ],
  },
];

export const help: typeof english = {
  voltorb,
  voltorbReview,
  toque,
  toqueReview,
  rpsls,
  assistant,
  toqueAssistant,
  welcome,
  players,
  main,
  settings,
  daily,
  puzzles,
  gameCode,
  share,
  history,
  analysing,
  boardRetry,
  guessRetry,
  learn,
  boardLesson,
  toqueLesson,
  statistics,
  toqueMenu,
  secretToSend,
  rpslsMenu,
  assistantMenu,
  assistantSession,
};
