import { printable } from '../../../engines/characters.ts';
import { MAX_NAME_COLUMNS, type NameProblem } from '../../../engines/players/names.ts';
import type { LostPart, PlayerProblem } from '../../../engines/players/problems.ts';
import type { SaveError } from '../../../engines/players/save-text.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import { ending, excerpt } from '../../fit-text.ts';
import { SPANISH } from '../formats.ts';

const { counted } = SPANISH;
const quoted = (text: string): string => `«${excerpt(text, 24)}»`;

const FIELDS = {
  coins: 'monedas',
  played: 'rondas jugadas',
  won: 'rondas ganadas',
  record: 'récord',
  highestLevel: 'nivel más alto',
};

const DISK: Record<string, string> = {
  QuotaExceededError: 'el navegador no tiene espacio',
  SecurityError: 'el navegador no deja guardar',
  ENOSPC: 'el disco está lleno',
  EDQUOT: 'se agotó la cuota de disco',
  EFBIG: 'se alcanzó el límite de tamaño',
  EROFS: 'el disco es de solo lectura',
  EREADONLY: 'el archivo es de solo lectura',
  EACCES: 'permiso denegado',
  EPERM: 'permiso denegado',
  EBUSY: 'otro programa lo tiene abierto',
  ENOENT: 'no existe el archivo o la carpeta',
  EISDIR: 'es una carpeta, no un archivo',
  ENOTDIR: 'hay un archivo en vez de una carpeta',
  EEXIST: 'hay un archivo en vez de una carpeta',
};

const LOST: Record<LostPart, string> = {
  companion: 'nivel, estadísticas, partidas a medias, resultados diarios, lecciones',
  level: 'el nivel y la racha',
  flipOrder: 'el orden de las jugadas de esta ronda',
  statistics: 'algunas estadísticas',
  waiting: 'una partida a medias',
  notes: 'las notas de una partida a medias',
  daily: 'algunos resultados diarios',
  course: 'el avance en lecciones y retos',
  prizes: 'los premios',
  tips: 'qué trucos ya viste',
  assistant: 'las notas del asistente',
  history: 'el historial',
  someHistory: 'parte del historial',
};

export const lostParts = (parts: readonly LostPart[]): string => parts.map((part) => LOST[part]).join(', ');

function saveCause(error: SaveError): string {
  switch (error.kind) {
    case 'empty':
      return 'el archivo está vacío';
    case 'noName':
      return 'falta el nombre';
    case 'controlInName':
      return 'el nombre tiene un carácter de control';
    case 'fieldCount':
      return `hay ${counted(error.count, 'campo', 'campos')} en vez de un nombre y 5 números separados por comas`;
    case 'notANumber':
      return `el campo «${FIELDS[error.field]}» es ${quoted(error.text)}, que no es un entero de 0 en adelante`;
    case 'numberTooLarge':
      return `el campo «${FIELDS[error.field]}» es ${quoted(error.text)}, demasiado grande para ser exacto`;
    case 'noSuchLevel':
      return `el campo «${FIELDS[error.field]}» es ${quoted(error.text)}, pero los niveles van del 1 al 8`;
    case 'noRoundLine':
      return 'falta la línea con True o False';
    case 'notAFlag':
      return `dice ${quoted(error.text)} en vez de True o False`;
    case 'noBoard':
      return 'hay una ronda en curso, pero falta el tablero';
    case 'rowCount':
      return `el tablero tiene ${counted(error.count, 'fila', 'filas')} en vez de 5, separadas por «;»`;
    case 'tileCount':
      return `la fila ${error.row} tiene ${counted(error.count, 'casilla', 'casillas')} en vez de 5`;
    case 'tileParts':
      return `la casilla ${tileName(error.tile)} es ${quoted(error.text)}, y no 6 partes separadas por puntos`;
    case 'tileValue':
      return `la casilla ${tileName(error.tile)} vale ${quoted(error.text)} en vez de O, 1, 2 o 3`;
    case 'tileFlag':
      return `la casilla ${tileName(error.tile)} dice ${quoted(error.text)} en vez de True o False`;
    case 'extraLine':
      return `sobra ${quoted(error.text)} después del final de la partida`;
  }
}

function nameCause(name: string, cause: NameProblem): string {
  return {
    comma: 'El nombre no puede llevar comas.',
    control: 'El nombre no puede llevar caracteres de control.',
    encoding: 'El nombre no llegó en UTF-8. Pon la terminal en UTF-8, o quita las tildes.',
    tooLong: `Ese nombre es demasiado largo: caben ${MAX_NAME_COLUMNS} columnas como máximo.`,
    invisible: 'El nombre debe tener algún carácter visible.',
    taken: `El nombre ${quoted(name)} ya está en uso. Elige otro.`,
  }[cause];
}

export function causeOf(what: PlayerProblem): string {
  if (what.kind === 'disk') return DISK[what.errno] ?? `error del sistema ${what.errno}`;
  return what.kind === 'inUse' ? 'está abierto en otra terminal' : 'el archivo no se puede leer';
}

export function problem(what: PlayerProblem, fileColumns = Number.POSITIVE_INFINITY): string {
  const file = 'file' in what ? excerpt(what.file, fileColumns) : '';
  switch (what.kind) {
    case 'damaged':
      return `${file}, línea ${what.error.line}: ${saveCause(what.error)}.`;
    case 'tooLarge':
      return `${file} pesa más de 64 KiB, demasiado para ser una partida guardada.`;
    case 'tooLargeToImport':
      return `${file} pesa más de 8 MiB, demasiado para ser un jugador exportado.`;
    case 'notJson':
      return `${file} no es un JSON completo. Puede que esté cortado.`;
    case 'notAnExport':
      return `${file} es JSON, pero no el que imprime «trigal players export --all».`;
    case 'damagedExport':
      return `${file} tiene datos dañados: ${lostParts(what.parts)}.`;
    case 'newer':
      return `${file} es de un Trigal más nuevo. Actualiza este primero.`;
    case 'notAFile':
      return `${file} no es un archivo normal.`;
    case 'notText':
      return `${file} no es texto en UTF-8, UTF-16 ni Windows-1252.`;
    case 'disk':
      return `${file}: ${causeOf(what)}.`;
    case 'inUse':
      return `${file} está en uso en otra terminal (proceso ${what.pid}). Ciérralo o, si no es Trigal, vacía ${ending(what.locks, fileColumns)}.`;
    case 'badName':
      return nameCause(what.name, what.cause);
    case 'unknown':
      return `No hay ningún jugador llamado «${printable(what.name)}». «trigal players list» los muestra todos.`;
    case 'notInTrash':
      return `No hay ningún «${printable(what.name)}» en la papelera.`;
    case 'ambiguous':
      return `${quoted(what.name)} coincide con varios archivos: ${what.files.map(printable).join(', ')}. Indica el nombre del archivo.`;
  }
}
