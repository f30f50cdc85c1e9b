import { GOALS } from '../../../engines/voltorb/coach/goals.ts';
import type { cli as english } from '../en/cli.ts';
import { SPANISH } from '../formats.ts';

const { counted } = SPANISH;

export const cli: typeof english = {
  about: 'Trigal: Giravoltorb, Toque y Fama y Piedra, papel, tijeras, lagarto, Spock.',
  usage: 'Uso',
  commands: 'Comandos',
  options: 'Opciones',
  moreHelp: '«trigal COMANDO --help» explica cada uno.',
  summaries: {
    play: 'la sala de juegos a pantalla completa',
    toque: 'jugar a Toque y Fama línea a línea',
    rpsls: 'jugar una ronda por cada mano, o por cada línea de entrada',
    deal: 'imprimir tableros de Giravoltorb, uno por línea',
    players: 'listar, mostrar, importar, exportar, borrar y restaurar jugadores',
    solve: 'probabilidades y mejor jugada de un tablero de Giravoltorb',
    crack: 'secretos posibles y próximo intento en Toque y Fama (Toques/Famas)',
  },
  optionHelp: {
    player: 'abrir este jugador, por su nombre o el de su archivo',
    game: 'entrar directamente en este juego',
    secret: 'el secreto, en vez de uno al azar',
    opponent: 'cómo juega la máquina (por defecto: random)',
    level: 'el nivel, del 1 al 8',
    count: 'cuántos tableros (por defecto: 1)',
    json: 'imprimir JSON',
    trash: 'listar la papelera',
    rows: 'cinco pistas suma/Voltorb: 6/1,3/2,5/0,5/1,5/2',
    cols: 'lo mismo para las columnas',
    known: 'casillas volteadas: ....1-....1-11111-....1-....3',
    goal: `${GOALS.join(', ')} (por defecto: win)`,
    streak: 'rondas seguidas con 8 casillas y sin Voltorb (por defecto: 0)',
    budget: 'tiempo de búsqueda; 0 es sin límite (por defecto: 1000)',
    batch: 'responder a un objeto JSON por línea de entrada',
    'data-dir': 'dónde se guardan jugadores y ajustes (o TRIGAL_DATA_DIR)',
    seed: 'misma semilla y misma entrada, misma partida',
    lang: 'el idioma',
    help: 'mostrar esta ayuda',
    version: 'mostrar la versión',
  },
  seeHelp: (command) => `«${command} --help» explica cómo se usa.`,
  unknownCommand: (word, known) => `Comando desconocido: «${word}». Los comandos son: ${known}.`,
  unknownOption: (option) => `Opción desconocida: ${option}.`,
  needsValue: (option) => `${option} necesita un valor.`,
  takesNoValue: (option) => `${option} no lleva valor.`,
  missing: (what) => `Falta ${what}.`,
  unexpected: (word) => `Sobra el argumento «${word}».`,
  notOneOf: (option, value, choices) => `${option} es «${value}», pero debe ser uno de estos: ${choices}.`,
  notWhole: (option, value) => `${option} es «${value}», pero debe ser un número entero.`,
  outOfRange: (option, value, least, most) =>
    `${option} es «${value}», pero debe ser un número entero de ${least} ${most === null ? 'en adelante' : `a ${most}`}.`,
  needs: (option, other) => `${option} necesita ${other}.`,
  conflict: (option, other) => `${option} no se puede usar con ${other}.`,
  lineTooLong: 'La línea ocupa más de 4 KiB.',
  notJsonObject: 'La línea no es un objeto JSON.',
  unknownKey: (key, known) => `La clave «${key}» no existe y se ignora. Las claves son: ${known}.`,
  keyTwice: (key) => `La línea repite la clave «${key}».`,
  noTerminal:
    'La sala de juegos necesita una terminal. Sin ella, usa los modos de línea: «trigal toque» o «trigal rpsls» («trigal --help» muestra el resto).',
  internalError: (error) => `Trigal se detuvo por un error interno: ${error}`,
  outputFailed: (errno) => `No se pudo escribir la salida (${errno}).`,
  quitUnsaved: (why) => `Tus últimas jugadas no se guardaron. ${why}`,
  noPlayers: 'No hay jugadores.',
  playerLine: (coins, level, waiting) =>
    `${counted(coins, 'moneda', 'monedas')}, mejor nivel ${level}${waiting ? ', ronda a medias' : ''}`,
  damagedLine: (why) => `dañado: ${why}`,
  imported: (name, file) => `Se importó a ${name} como ${file}.`,
  importTaken: (name) =>
    `Ya hay un jugador llamado «${name}», así que no se importó nada. Cambia el nombre en la línea 1 o borra antes a ese jugador.`,
  deleted: (name) => `${name} está en la papelera.`,
  restored: (name, file) => `Se restauró a ${name} como ${file}.`,
  exportNote:
    'El formato de guardado deja fuera el nivel actual, el contador de acciones, la racha, los otros juegos y las estadísticas.',
};
