import { type Currency, PRIZES, type Prize } from '../../../engines/players/prizes.ts';
import type * as english from '../en/prizes.ts';
import { SPANISH } from '../formats.ts';
import { coins } from './voltorb.ts';

const { counted } = SPANISH;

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
  tracks: 'Huellas',
  ember: 'Brasa',
  mindReader: 'Telépata',
  scarecrow: 'Espantapájaros',
  riddles: 'Enigmas',
  bullseye: 'Diana',
  codeBreaker: 'Detective',
  stars: 'Estrellas',
  lagoon: 'Laguna',
  earlyBird: 'Alondra',
  moon: 'Luna de cosecha',
};

const CHEERS: typeof english.prizes.cheers = {
  bunting: '¡La plaza se llena de banderines de cinco colores!',
  sunrise: '¡El sol sale sobre el trigal, solo para ti!',
  trophy: '¡Traen una copa de oro con tu nombre!',
  scarecrow: '¡El espantapájaros se quita el sombrero ante ti!',
  bullseye: '¡Zas! Tu flecha vibra en el centro de la diana.',
  moon: 'Una gran luna naranja se alza sobre la cosecha.',
};

function amountOf(currency: Currency, amount: number): string {
  return {
    coins: coins(amount),
    rivals: counted(amount, 'rival', 'rivales'),
    pars: `${amount} al par`,
    days: counted(amount, 'día', 'días'),
  }[currency];
}

function featFor(prize: Prize): string {
  const { currency, price } = PRIZES[prize];
  return {
    coins: `Cuesta ${coins(price)}.`,
    rivals: `Vence a ${counted(price, 'rival', 'rivales')} de la escalera.`,
    pars: `Descubre ${counted(price, 'secreto', 'secretos')} al par o mejor, sin ayuda.`,
    days:
      price === 1 ? 'Termina una partida del día en su día.' : `Termina una partida del día ${price} días seguidos.`,
  }[currency];
}

export const prizes: typeof english.prizes = {
  title: 'Premios',
  names: NAMES,
  cheers: CHEERS,
  kinds: { back: 'dorso', table: 'mesa', title: 'título', flourish: 'imagen' },
  about: {
    back: 'Un dibujo para el dorso de las casillas.',
    table: 'Un color para las casillas y las líneas. Requiere un tema con colores.',
    title: 'Un título junto a tu nombre, en la clasificación y en tus tarjetas.',
    flourish: 'Una imagen para cada victoria, en los tres juegos.',
  },
  amountOf,
  featFor,
  owned: 'tuyo',
  inUse: 'en uso',
  earned: '¡ganado!',
  yours: '¡ES TUYO!',
  areHeard: 'De oído, el título se dice con tu nombre, y la imagen se cuenta tras cada victoria.',
  nextTitle: 'Próximo premio',
  sample: 'Así se ve',
  allOwned: 'Los tienes todos',
  toClaim: (count) => `${counted(count, 'premio', 'premios')} por recoger`,
  toSpend: (amount) => `${coins(amount)} para gastar`,
  toGo: (short) => (short > 0 ? `Falta${short > 1 ? 'n' : ''} ${SPANISH.number(short)}` : 'Cómpralo con {key, prizes}'),
  toGoInBrief: (short) => (short > 0 ? `A ${SPANISH.number(short)} del premio` : 'Premio listo'),
  nextAt: (prize, short) =>
    `${NAMES[prize]}: ${short > 0 ? `a ${amountOf(PRIZES[prize].currency, short)}` : 'ya puedes comprarlo'}`,
  next: (prize, short) =>
    `Próximo premio: ${NAMES[prize]}. ${short > 0 ? `Te falta${short > 1 ? 'n' : ''} ${coins(short)}.` : 'Escribe premios para comprarlo.'}`,
};

export const prizeSayings: typeof english.prizeSayings = {
  aboutPrize: (prize) => prizes.about[PRIZES[prize].kind],
  howToEarn: featFor,
  notEarned: (prize) => `No se compra. ${featFor(prize)}`,
  prizeWon: (prize) => `Ya tienes el premio ${NAMES[prize]}, y está en uso.`,
  prizesEarned: (many) => `¡Te esperan ${many} premios! {Press, prizes} para recogerlos.`,
  prizeEarned: (prize) => `¡Te espera un premio: ${NAMES[prize]}! {Press, prizes} para recogerlo.`,
  askBuy: (prize) => `¿Comprar ${NAMES[prize]} por ${coins(PRIZES[prize].price)}? Tu total no baja.`,
  tooDear: (amount) => `Necesitas ${coins(amount)} más. Se ganan en Giravoltorb.`,
  prizeUsed: (prize, on) => `${NAMES[prize]}: ${on ? 'en uso' : 'ya no está en uso'}.`,
};
