import type { Card } from '../../../engines/game.ts';
import type * as english from '../en/cards.ts';
import { clockTime, SPANISH } from '../formats.ts';

const { counted } = SPANISH;

const brief = ({ won, ms, guesses }: Card): string =>
  won
    ? [guesses && counted(guesses, 'intento', 'intentos'), ms !== undefined && clockTime(ms)]
        .filter(Boolean)
        .join(', ') || 'resuelta'
    : 'sin resolver';

export const cards: typeof english.cards = {
  hintsTaken: (count) => counted(count, 'pista', 'pistas'),
  riskyFlips: (count) => counted(count, 'jugada con riesgo', 'jugadas con riesgo'),
  masterTakes: (count) => `el maestro necesita ${count}`,
  you: 'Tú',
  friend: 'Rival',
  rows: { won: 'Resuelta', guesses: 'Intentos', ms: 'Tiempo', hints: 'Pistas', risks: 'Con riesgo' },
  bestTime: 'Mejor tiempo',
};

export const cardSayings: typeof english.cardSayings = {
  yourFigures: (own, friend) => `Tú: ${brief(own)}.${friend ? ` Rival: ${brief(friend)}.` : ''}`,
  playedBefore: (own, friend) => `Ya la jugaste. ${cardSayings.yourFigures(own, friend)}`,
  friendToBeat: (theirs) => `Resultado de tu rival: ${brief(theirs)}. Al final verás los dos.`,
  daysInARow: (days, otherGame) =>
    [
      days > 0 && `${counted(days, 'día seguido', 'días seguidos')}.`,
      otherGame ? `{Press, otherDaily} para el ${otherGame} del día.` : 'Ya jugaste las dos partidas.',
    ]
      .filter(Boolean)
      .join(' '),
  noGameInText: (lack) =>
    lack === 'none'
      ? 'Ese texto no trae un código ni una fecha, o el código está mal escrito.'
      : 'Ese texto trae varias partidas. Pega solo una.',
};
