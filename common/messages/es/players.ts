import { MAX_NAME_COLUMNS } from '../../../engines/players/names.ts';
import type { StorageNotice } from '../../../engines/players/problems.ts';
import { excerpt } from '../../fit-text.ts';
import type * as english from '../en/players.ts';
import { shownKey } from '../en/players.ts';
import { SPANISH } from '../formats.ts';
import { prizes } from './prizes.ts';
import { causeOf, lostParts, problem } from './problems.ts';

const short = (name: string): string => excerpt(name, MAX_NAME_COLUMNS);
const games = (count: number): string => SPANISH.counted(count, 'partida', 'partidas');

export const players: typeof english.players = {
  welcome: {
    title: 'Inicio',
    tagline: 'Tres juegos en una terminal.',
    question: '¿Es tu primera vez o ya jugaste antes?',
    continueAs: (name) => `Seguir como ${excerpt(name, 16)}`,
    entries: {
      newPlayer: { label: 'Jugador nuevo', aside: 'Elige un nombre y a jugar' },
      returning: { label: 'Ya jugué antes', aside: 'Elige en la lista de jugadores' },
      language: { label: 'English', aside: 'Play in English' },
      settings: { label: 'Ajustes', aside: 'Tema y animaciones' },
      quit: { label: 'Salir' },
    },
  },
  newPlayer: {
    title: 'Jugador nuevo',
    question: '¿Cómo te llamas?',
    orDefault: (name) => `Si lo dejas en blanco, serás ${name}.`,
  },
  renaming: {
    title: 'Renombrar',
    question: (name) => `¿Cómo se llamará ${short(name)}?`,
    note: 'Conserva sus monedas y sus partidas.',
  },
  players: {
    title: 'Jugadores',
    trashTitle: 'Papelera',
    name: 'Nombre',
    coins: 'Monedas',
    bestLevel: 'Mejor nivel',
    roundWaiting: 'ronda a medias',
    damaged: 'dañado',
    unclaimed: (count) => `sin dueño, ${games(count)}`,
    filter: 'Filtro',
    file: (file) => `Archivo: ${file}`,
    nobody: 'Todavía no hay jugadores. {Press, newPlayer} para crear uno.',
    emptyTrash: 'La papelera está vacía.',
    noMatch: 'Ningún nombre coincide.',
  },
};

const ifAny = (count: number): string => (count > 0 ? `: ${games(count)}` : '');

function describe(notice: StorageNotice): string {
  switch (notice.kind) {
    case 'lost':
      return `Se perdió por daños: ${lostParts(notice.parts)}. El original queda en la carpeta de datos.`;
    case 'historyBehind':
      return `Al historial le ${notice.games === 1 ? 'falta' : 'faltan'} ${games(notice.games)}. Si sincronizas la carpeta, espera.`;
    case 'copied':
      return `Este jugador recibió una copia de los datos de ${short(notice.name)}.`;
    case 'unclaimed':
      return `Hay datos de ${short(notice.name)} sin dueño en la papelera${ifAny(notice.games)}.`;
    case 'guestDamaged':
      return 'Lo guardado en el navegador estaba dañado. Sigue lo que se pudo leer.';
    case 'historyAlone':
      return 'Se encontró un historial, pero no tu nivel, premios ni estadísticas.';
    case 'changedElsewhere':
      return 'Tu archivo cambió en otro lado. Vuelve a abrir el jugador para cargarlo.';
    case 'movesInTrash':
      return 'Tu archivo cambió en otro lado. Lo que jugaste aquí está en la papelera.';
    case 'settingsNewer':
      return 'Los ajustes son de un Trigal más nuevo: los cambios no se guardarán.';
    case 'settingsUnreadable':
      return 'No se pueden leer los ajustes: los cambios no se guardarán.';
    case 'settingsDamaged':
      return `settings.json, línea ${notice.line}: no es JSON válido. Los cambios no se guardarán.`;
    case 'settingUnknown':
      return `El ajuste "${shownKey(notice.key)}" no existe, y se ignora.`;
    case 'settingWrong':
      return `El ajuste "${notice.key}" debe ser ${SPANISH.listed(notice.choices, 'o')}.`;
    case 'keysNotPairs':
      return 'Se ignora "keys" en los ajustes: debe tener la forma {"w": "up"}.';
    case 'keyUnknown':
      return `Se ignora "keys" en los ajustes: "${shownKey(notice.key)}" no es una tecla.`;
    case 'keyReserved':
      return `Se ignora "keys" en los ajustes: "${shownKey(notice.key)}" no se puede usar.`;
    case 'editedElsewhere':
      return 'Tu archivo cambió mientras jugabas. Esa versión está en la papelera.';
  }
}

export const playerSayings: typeof english.playerSayings = {
  problem: (what) => problem(what, 24),
  notice: describe,
  notSaving: (what) => `Sin guardar: ${causeOf(what)}. Sigue; se reintentará.`,
  settingsNotSaved: (what) => `El cambio vale por ahora, pero no se guardó: ${causeOf(what)}.`,
  savingAgain: () => 'Ya se puede guardar otra vez. No se perdió nada.',
  askLeaveUnsaved: () => 'Se perderá lo que no se pudo guardar. ¿Salir de todos modos?',
  hello: (name, title) => `¡Hola, ${short(name)}${title ? `, ${prizes.names[title]}` : ''}!`,
  atMainMenu: () => 'Este es el menú principal. Para dejarlo, elige Cambiar jugador o Salir.',
  askDelete: (name) => `¿Enviar a ${short(name)} a la papelera?`,
  deleted: (name) => `${short(name)} está en la papelera. {Press, trash} para verla.`,
  renamed: (oldName, name) => `${short(oldName)} ahora se llama ${short(name)}.`,
  restored: (name) => `${short(name)} está de vuelta.`,
  madeOfCopy: (name) => `${short(name)} tiene una copia de esos datos, con totales en cero.`,
  nobodySelected: () => 'No hay ningún jugador que elegir.',
  unknownKey: () => 'Esa tecla no hace nada aquí. Las teclas están abajo, y {key, help} explica más.',
  pasteIgnored: () => 'Aquí no se puede pegar texto.',
  pasteTooLong: (most) => `El texto pegado tiene más de ${SPANISH.number(most)} caracteres, así que no se usó.`,
  openedByPaste: () => 'Al pegar ya se abrió el juego. El próximo Enter es una jugada.',
  enterHeld: () => 'Ese Enter era el que abrió el juego. Suéltalo y vuelve a pulsarlo.',
  noColour: () => 'No hay color porque NO_COLOR lo pide o porque la terminal no lo admite.',
};
