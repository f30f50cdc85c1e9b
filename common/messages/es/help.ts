import type { help as english } from '../en/help.ts';
import type { HelpPage } from '../help-page.ts';

const general: HelpPage[] = [
  {
    title: 'Trigal',
    entries: [
      ['Menús', 'Muévete con ↑ ↓ o j k y abre con Enter, o pulsa el número que acompaña a cada opción.'],
      ['Siempre', '? explica la pantalla en la que estás, Esc vuelve atrás, Ctrl-C sale y Ctrl-Z suspende.'],
      ['Guardado', 'Cada jugada se guarda al instante. Vete cuando quieras: todas tus partidas te esperan.'],
      ['Jugadores', 'En la lista, / filtra, d envía un jugador a la papelera y t abre la papelera para restaurarlo.'],
      ['Ventana', 'El tablero crece con la ventana. Los juegos caben desde 46×19.'],
    ],
  },
  {
    title: 'Para volver',
    entries: [
      [
        'Del día',
        'Un tablero y un secreto al día, iguales para todos. El tablero más fácil es el del lunes; el más difícil, el del domingo.',
      ],
      ['Retos', 'Tableros que se resuelven sin adivinar, y las partidas de tus amigos, con su código.'],
      ['Aprender', 'Lecciones breves sobre el tablero, cada una con ejercicios sin límite.'],
      ['Compartir', 'Al terminar una partida, s te da su código y unas líneas que no revelan nada.'],
      ['Historial', 'Tus últimas 200 partidas. Con t vuelves a las posiciones en las que más te equivocaste.'],
    ],
  },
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
      'g cambia el objetivo: ganar más a la larga, contando niveles y rachas; despejar el tablero; sus monedas; el nivel; la racha.',
    ],
    ['Garantía', '«Demostrado» significa que nada es mejor. ≈ marca lo que logra la mejor estrategia hallada.'],
    ['Sin trampas', 'Solo ve lo que tú ves. Usarlo cuenta como ayuda.'],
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
        'Pistas',
        'Junto a cada fila y bajo cada columna, Σ es la suma de sus números y (O), cuántos Voltorb tiene (en una ventana pequeña, 6/1). La línea se apaga cuando ya no esconde ningún 2 ni 3.',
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
      [
        'Racha',
        'Cinco rondas seguidas, cada una con 8 números volteados o más y sin Voltorb, te llevan al nivel 8, siempre que la última sea de nivel 5 o superior.',
      ],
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
        'Ratón',
        'El clic voltea y el clic derecho marca O. Un clic en una pista marca su línea, o la voltea si no tiene Voltorb. Con notas (m), el clic solo elige la casilla.',
      ],
      ['Acciones', 'Voltear, poner una marca o quitarla cuenta como una.'],
    ],
  },
  coach,
];

const toque: HelpPage[] = [
  {
    title: 'Toque y Fama: las reglas',
    entries: [
      ['Objetivo', 'Descubre un secreto de tres, cuatro o cinco dígitos distintos. Puede empezar por 0.'],
      ['Fama ●', 'Un dígito de tu intento que está en su lugar.'],
      ['Toque ○', 'Un dígito que está en el secreto, pero en otro lugar.'],
      ['Ejemplo', 'Si el secreto es 23790, el intento 25971 tiene 2 Toques (el 9 y el 7) y 1 Fama (el 2).'],
      [
        'Duelos',
        'Cada lado tiene su secreto. Se juega por turnos y gana quien descubra antes el del otro. El primer turno se alterna.',
      ],
    ],
  },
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
      [
        'Teclas',
        'Cada número juega su mano al instante. También puedes elegir con ← → y jugar con Enter. n pone el marcador a cero.',
      ],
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
        'Sesión',
        '+ y - cambian el nivel. Con s corriges las monedas y la racha, y fijas una meta. n lo lleva todo al tablero siguiente.',
      ],
      [
        'Pistas',
        'Escríbelas como en el cartucho: dos dígitos de suma y luego los Voltorb, como 061. Si la suma va de 2 a 9, basta con 61. Primero las filas, después las columnas.',
      ],
      [
        'Casillas',
        'El cursor va a la casilla aconsejada: pulsa lo que salió, 1, 2, 3 u O. Enter vuelve a ella. f rellena los números seguros. Con c avisas que cobraste.',
      ],
      ['Errores', 'u deshace la última casilla, Supr borra la del cursor y Tab vuelve a las pistas.'],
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
      ['Otro intento', 'Si probaste otro, escríbelo delante: 12345 2/1.'],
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
      ['Suerte', 'Lo que las respuestas te revelaron de más o de menos.'],
      ['n', 'El siguiente intento flojo y, tras el último, el veredicto.'],
      ['v', 'El veredicto.'],
      ['t', 'Vuelve a probar donde tus intentos fueron más flojos.'],
    ],
  },
];

export const help: typeof english = {
  general,
  voltorb,
  voltorbReview,
  toque,
  toqueReview,
  rpsls,
  assistant,
  toqueAssistant,
};
