import type * as english from '../en/nim.ts';

export const nim: typeof english.nim = {
  detail: 'Toma el último palito.',
  sticksLeft: (sticks) => `Palitos que quedan: ${sticks}.`,
  take: (sticks) => `Tomar ${sticks}`,
  won: 'Tomaste el último palito.',
  lost: 'La computadora tomó el último palito.',
};

export const nimSayings: typeof english.nimSayings = {
  nimTurn: (yours, its) => `Tomas ${yours}, y la computadora toma ${its}.`,
};
