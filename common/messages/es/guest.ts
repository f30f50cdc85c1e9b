import type * as english from '../en/guest.ts';
import { type HelpPage, without } from '../formats.ts';
import { help } from './help.ts';

const room: HelpPage = {
  title: 'Trigal',
  entries: {
    Guardado: 'Este navegador guarda cada jugada, hasta que borre sus datos. ● señala una partida que te espera.',
    Tiras: 'Las del menú muestran tu nivel, tus intentos en los últimos secretos y los últimos ocho días.',
    'Al tacto':
      'Toca una tecla de la última línea para pulsarla. Mantén el dedo en una casilla para marcar un Voltorb.',
  },
};

export const guest: typeof english.guest = {
  name: 'Visitante',
  puzzles: 'Tableros sin azar y códigos de amigos',
  help: {
    room: [room],
    rpsls: without(help.rpsls, 'La escalera'),
    puzzles: without(help.puzzles, 'Puntaje', 'Repetidos'),
    share: without(help.share, 'Copiar'),
  },
};

export const guestSayings: typeof english.guestSayings = {
  offerTerminal: () => 'En la terminal, Trigal guarda tu jugador y funciona con lectores de pantalla.',
  sharedFromPage: () => 'Se pidió al navegador que copie esta tarjeta. Pégala en un mensaje.',
};
