import { type Currency, PRIZES, type Prize, type PrizeOf } from '../../../engines/players/prizes.ts';
import { ENGLISH } from '../formats.ts';
import { coins } from './voltorb.ts';

const { counted } = ENGLISH;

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
  tracks: 'Tracks',
  ember: 'Ember',
  mindReader: 'Mind reader',
  scarecrow: 'Scarecrow',
  riddles: 'Riddles',
  bullseye: 'Bullseye',
  codeBreaker: 'Code breaker',
  stars: 'Stars',
  lagoon: 'Lagoon',
  earlyBird: 'Early bird',
  moon: 'Harvest moon',
};

/** A picture, as a listener is told it. */
const CHEERS: Record<PrizeOf<'flourish'>, string> = {
  bunting: 'Bunting goes up across the square, in five colours!',
  sunrise: 'The sun comes up over the wheat, just for you!',
  trophy: 'A golden cup is brought out, with your name on it!',
  scarecrow: 'The scarecrow takes off its hat to you!',
  bullseye: 'Thunk! Your arrow quivers in the bullseye.',
  moon: 'A great orange moon rises over the harvest.',
};

function amountOf(currency: Currency, amount: number): string {
  return {
    coins: coins(amount),
    rivals: counted(amount, 'rival', 'rivals'),
    pars: `${amount} on par`,
    days: counted(amount, 'day', 'days'),
  }[currency];
}

function featFor(prize: Prize): string {
  const { currency, price } = PRIZES[prize];
  return {
    coins: `It costs ${coins(price)}.`,
    rivals: `Beat ${counted(price, 'rival', 'rivals')} of the ladder.`,
    pars: `Find ${counted(price, 'secret', 'secrets')} on par or under, with no help.`,
    days: price === 1 ? 'Finish a daily game on its day.' : `Finish a daily game ${price} days in a row.`,
  }[currency];
}

export const prizes = {
  title: 'Prizes',
  names: NAMES,
  cheers: CHEERS,
  kinds: { back: 'tiles', table: 'table', title: 'title', flourish: 'picture' },
  about: {
    back: 'A pattern for the backs of the tiles.',
    table: 'A colour for the tiles and lines. It needs a theme with colours.',
    title: 'A title beside your name, in the ranking and on your cards.',
    flourish: 'A picture for each win, in all three games.',
  },
  amountOf,
  featFor,
  owned: 'yours',
  inUse: 'in use',
  earned: 'earned!',
  yours: 'IT’S YOURS!',
  areHeard: 'By ear, a title is said with your name, and a picture is told after each win.',
  nextTitle: 'Next prize',
  sample: 'How it looks',
  allOwned: 'You have them all',
  toClaim: (count: number) => `${counted(count, 'prize', 'prizes')} to claim`,
  toSpend: (amount: number) => `${coins(amount)} to spend`,
  toGo: (short: number) => (short > 0 ? `${coins(short)} to go` : 'Get it with {key, prizes}'),
  toGoInBrief: (short: number) => (short > 0 ? `${ENGLISH.number(short)} to a prize` : 'Prize ready'),
  nextAt: (prize: Prize, short: number) =>
    `${NAMES[prize]}: ${short > 0 ? `${amountOf(PRIZES[prize].currency, short)} to go` : 'you can buy it'}`,
  next: (prize: Prize, short: number) =>
    `Next prize: ${NAMES[prize]}. ${short > 0 ? `${coins(short)} to go.` : 'Type prizes to get it.'}`,
};

export const prizeSayings = {
  aboutPrize: (prize: Prize) => prizes.about[PRIZES[prize].kind],
  howToEarn: (prize: Prize) => featFor(prize),
  notEarned: (prize: Prize) => `No coins can buy it. ${featFor(prize)}`,
  askBuy: (prize: Prize) => `Buy ${NAMES[prize]} for ${coins(PRIZES[prize].price)}? Your ranking won’t change.`,
  tooDear: (amount: number) => `You need ${coins(amount)} more. Win them in Giravoltorb.`,
  prizeWon: (prize: Prize) => `${NAMES[prize]} is yours, and in use.`,
  prizeUsed: (prize: Prize, on: boolean) => `${NAMES[prize]}: ${on ? 'in use' : 'put away'}.`,
  prizesEarned: (many: number) => `${many} prizes are waiting for you! {Press, prizes} to claim them.`,
  prizeEarned: (prize: Prize) => `A prize is waiting for you: ${NAMES[prize]}! {Press, prizes} to claim it.`,
};
