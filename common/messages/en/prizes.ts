import { PRIZES, type Prize } from '../../../engines/players/prizes.ts';
import { ENGLISH } from '../formats.ts';
import { coins } from './voltorb.ts';

const NAMES: Record<Prize, string> = {
  ears: 'Ears of wheat',
  midnight: 'Midnight blue',
  sower: 'Sower',
  bunting: 'Bunting',
  waves: 'Waves',
  plum: 'Plum',
  miller: 'Miller',
  sunrise: 'Sunrise',
  lattice: 'Lattice',
  walnut: 'Walnut',
  trophy: 'Trophy',
  legend: 'Legend',
};

export const prizes = {
  title: 'Prizes',
  names: NAMES,
  kinds: { back: 'tiles', table: 'table', title: 'title', flourish: 'picture' },
  about: {
    back: 'A pattern for the backs of the tiles.',
    table: 'A colour for the tiles and lines. It needs a theme with colours.',
    title: 'A title beside your name.',
    flourish: 'A picture for each win, in all three games.',
  },
  owned: 'yours',
  inUse: 'in use',
  areSeen: 'Prizes show only in the full screen.',
  nextTitle: 'Next prize',
  sample: 'How it looks',
  toSpend: (amount: number) => `${coins(amount)} to spend`,
  toGo: (short: number) => (short > 0 ? `${coins(short)} to go` : 'Get it with {key, prizes}'),
  toGoInBrief: (short: number) => (short > 0 ? `${ENGLISH.number(short)} to a prize` : 'Prize ready'),
  next: (prize: Prize, short: number) =>
    `Next prize: ${NAMES[prize]}. ${short > 0 ? `${coins(short)} to go.` : 'Type prizes to get it.'}`,
};

export const prizeSayings = {
  aboutPrize: (prize: Prize) => prizes.about[PRIZES[prize].kind],
  askBuy: (prize: Prize) => `Buy ${NAMES[prize]} for ${coins(PRIZES[prize].price)}? Your ranking won’t change.`,
  tooDear: (amount: number) => `You need ${coins(amount)} more. Win them in Giravoltorb.`,
  prizeUsed: (prize: Prize, on: boolean) => `${NAMES[prize]}: ${on ? 'in use' : 'put away'}.`,
};
