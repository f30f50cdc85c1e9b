import type { common as english } from '../en/common.ts';
import { SPANISH } from '../formats.ts';

const { counted, number } = SPANISH;

export const common: typeof english = {
  ...SPANISH,
  languageName: 'Español',
  yesKey: 's',
  press: 'pulsa',
  type: 'escribe',
  keysTitle: 'Las teclas que sirven aquí, o un clic',
  keyNames: { PgUp: 'RePág', PgDn: 'AvPág', Home: 'Inicio', End: 'Fin', Del: 'Supr', Space: 'Espacio' },
  victory: '¡VICTORIA!',
  helpTitle: 'Ayuda',
  position: (index, total) => `${number(index)} de ${number(total)}`,
  games: { voltorb: 'Giravoltorb', toque: 'Toque y Fama', rpsls: 'Piedra, papel, tijeras, lagarto, Spock' },
  tooSmall: {
    needs: (columns, rows) => `Trigal necesita ${columns}×${rows}.`,
    has: (columns, rows) => `Agranda esta ventana de ${columns}×${rows}.`,
    quit: 'Ctrl-C para salir.',
  },
  main: {
    title: 'Menú principal',
    entries: {
      voltorb: { label: 'Giravoltorb', aside: 'Encuentra todos los 2 y los 3' },
      toque: { label: 'Toque y Fama', aside: 'Descubre los dígitos secretos' },
      rpsls: { label: 'Piedra, papel, tijeras…', aside: '…lagarto, Spock: gánale a la máquina' },
      daily: { label: 'Partidas del día', aside: 'Ya jugaste las dos: vuelve mañana' },
      puzzles: { label: 'Retos', aside: 'Sube tu puntaje; códigos de amigos' },
      course: { label: 'Aprender', aside: 'Lecciones breves, desde cero' },
      prizes: { label: 'Premios', aside: 'Gasta tus monedas y recoge lo que ganes' },
      history: { label: 'Historial', aside: 'Repasa, comparte y repite tus partidas' },
      assistant: { label: 'Asistente', aside: 'Ayuda para partidas fuera de Trigal' },
      statistics: { label: 'Estadísticas', aside: 'Tus números y la clasificación' },
      settings: { label: 'Ajustes', aside: 'Idioma, tema y animaciones' },
      changePlayer: { label: 'Cambiar jugador', aside: 'Volver a la primera pantalla' },
      quit: { label: 'Salir', aside: 'Tus partidas te esperarán' },
    },
    levelAndCoins: (level, coins) =>
      `Nivel ${level} · ${SPANISH.numberWithin(coins, 11)} ${coins === 1 ? 'moneda ganada' : 'monedas ganadas'}`,
    secretsFound: (secrets) => counted(secrets, 'secreto hallado', 'secretos hallados'),
    found: (secrets) => counted(secrets, 'secreto', 'secretos'),
    nextLesson: (done, lesson) => `${done} · Sigue: ${lesson}`,
    roundWaiting: (level, coins) => `Continuar: nivel ${level}, ${counted(coins, 'moneda', 'monedas')}`,
    gamesWaiting: (games) => `Continuar: ${counted(games, 'partida', 'partidas')}`,
  },
  settings: {
    title: 'Ajustes',
    labels: { language: 'Idioma', theme: 'Tema', animations: 'Animaciones', drawing: 'Dibujo', mouse: 'Ratón' },
    details: {
      mouse: 'Desactívalo para seleccionar texto en la terminal.',
      language: 'Español o English.',
      animations: 'Giros, explosiones, monedas y manos.',
      drawing: 'Elige ASCII si el tablero se ve roto o descuadrado.',
    },
    themeDetails: {
      dark: 'Pensado para fondo negro; también se lee sobre blanco.',
      light: 'Colores más intensos, para fondo blanco.',
      colourBlind: 'Nada depende de distinguir el rojo del verde.',
      none: 'Solo formas y negrita.',
    },
    themes: { dark: 'Oscuro', light: 'Claro', colourBlind: 'Para daltonismo', none: 'Sin color' },
    drawings: { unicode: 'Líneas y bloques', ascii: 'ASCII' },
    on: 'Sí',
    off: 'No',
    sample: 'Muestra',
  },
};
