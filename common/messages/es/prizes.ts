import { PRIZES, type Prize } from '../../../engines/players/prizes.ts';
import type * as english from '../en/prizes.ts';
import { SPANISH } from '../formats.ts';
import { coins } from './voltorb.ts';

const NAMES: Record<Prize, string> = {
  ears: 'Espigas',
  midnight: 'Azul noche',
  sower: 'As del surco',
  bunting: 'Banderines',
  waves: 'Olas',
  plum: 'Ciruela',
  miller: 'As del molino',
  sunrise: 'Amanecer',
  lattice: 'Celosía',
  walnut: 'Nogal',
  trophy: 'Trofeo',
  legend: 'Leyenda',
};

export const prizes: typeof english.prizes = {
  title: 'Premios',
  names: NAMES,
  kinds: { back: 'dorso', table: 'mesa', title: 'título', flourish: 'imagen' },
  about: {
    back: 'Un dibujo para el dorso de las casillas.',
    table: 'Un color para las casillas y las líneas. Requiere un tema con colores.',
    title: 'Un título junto a tu nombre.',
    flourish: 'Una imagen para cada victoria, en los tres juegos.',
  },
  owned: 'tuyo',
  inUse: 'en uso',
  areSeen: 'Los premios solo se ven en la pantalla completa.',
  nextTitle: 'Próximo premio',
  sample: 'Así se ve',
  toSpend: (amount) => `${coins(amount)} para gastar`,
  toGo: (short) => (short > 0 ? `Falta${short > 1 ? 'n' : ''} ${SPANISH.number(short)}` : 'Cómpralo con {key, prizes}'),
  toGoInBrief: (short) => (short > 0 ? `A ${SPANISH.number(short)} del premio` : 'Premio listo'),
  next: (prize, short) =>
    `Próximo premio: ${NAMES[prize]}. ${short > 0 ? `Te falta${short > 1 ? 'n' : ''} ${coins(short)}.` : 'Escribe premios para comprarlo.'}`,
};

export const prizeSayings: typeof english.prizeSayings = {
  aboutPrize: (prize) => prizes.about[PRIZES[prize].kind],
  askBuy: (prize) => `¿Comprar ${NAMES[prize]} por ${coins(PRIZES[prize].price)}? Tu total no baja.`,
  tooDear: (amount) => `Necesitas ${coins(amount)} más. Se ganan en Giravoltorb.`,
  prizeUsed: (prize, on) => `${NAMES[prize]}: ${on ? 'en uso' : 'ya no está en uso'}.`,
};
