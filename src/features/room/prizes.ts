import { capitalised } from '../../../common/messages/formats.ts';
import type { Messages } from '../../../common/messages/index.ts';
import {
  choosePrize,
  coinsToSpend,
  isForSale,
  nextToWin,
  PRIZE_NAMES,
  PRIZES,
  type Prize,
  shortOf,
  using,
} from '../../../engines/players/prizes.ts';
import type { Profile } from '../../../engines/players/profile.ts';
import { animate } from '../../core/animating.ts';
import { menuOf, type Option, on } from '../../core/commands.ts';
import type { Controls, Next, Return, Screen, State } from '../../core/state.ts';
import { confirm, goBack, goTo, here, profileOf, refuse, say, textsOf, withProfile } from '../../core/steps.ts';
import { asSentence, joined } from '../../core/voice.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    prizes: { readonly from: Return };
  }
}

export function openPrizes(state: State): State {
  return goTo(
    state,
    { kind: 'prizes', from: here(state) },
    PRIZE_NAMES.indexOf(nextToWin(profileOf(state)) ?? PRIZE_NAMES[0]),
  );
}

/** At the counter, the whole screen tries the highlighted prize. */
export function prizesOnShow({ profile, screen, highlighted }: State): readonly Prize[] {
  const inUse = profile?.prizes.inUse ?? [];
  return screen.kind === 'prizes' ? using(inUse, PRIZE_NAMES[highlighted]) : inUse;
}

function choose(state: State, prize: Prize): Next {
  const profile = profileOf(state);
  const chosen = choosePrize(profile, prize);
  if (!chosen.ok) return isForSale(prize) ? refuse(state, 'tooDear', chosen.error) : refuse(state, 'notEarned', prize);
  const withChosen = (each: State): State => withProfile(each, { prizes: chosen.value });
  if (profile.prizes.owned.includes(prize))
    return say(withChosen(state), 'good', 'prizeUsed', prize, chosen.value.inUse.includes(prize));
  const win = (each: State): State => animate(say(withChosen(each), 'good', 'prizeWon', prize), ['prize']);
  return isForSale(prize) ? confirm(state, win, 'askBuy', prize) : win(state);
}

/** `null` for a prize that is yet to be bought or earned. */
function statusOf({ prizes: t }: Messages, profile: Profile, prize: Prize): string | null {
  const { owned, inUse } = profile.prizes;
  if (inUse.includes(prize)) return t.inUse;
  if (owned.includes(prize)) return t.owned;
  return !isForSale(prize) && shortOf(profile, prize) === 0 ? t.earned : null;
}

function labelFor({ labels }: Messages, profile: Profile, prize: Prize): string {
  const { owned, inUse } = profile.prizes;
  if (inUse.includes(prize)) return labels.putAway;
  if (owned.includes(prize)) return labels.use;
  if (isForSale(prize)) return labels.buy;
  return shortOf(profile, prize) > 0 ? labels.howToEarn : labels.claim;
}

export function prizesControls(state: State, { from }: Screen<'prizes'>): Controls {
  const t = textsOf(state);
  const profile = profileOf(state);
  const options = PRIZE_NAMES.map((prize): Option => {
    const { currency, price } = PRIZES[prize];
    const cost = isForSale(prize) ? t.number(price) : t.prizes.amountOf(currency, price);
    return {
      label: t.prizes.names[prize],
      aside: statusOf(t, profile, prize) ?? cost,
      run: (each) => choose(each, prize),
    };
  });
  const read = (index: number): string => {
    const prize = PRIZE_NAMES[index];
    const status = statusOf(t, profile, prize);
    const standing = status ? asSentence(capitalised(status)) : t.prizes.featFor(prize);
    return joined(`${t.prizes.names[prize]}.`, standing, t.say.aboutPrize(prize));
  };
  return {
    title: t.prizes.title,
    topic: 'prizes',
    question: joined(asSentence(t.prizes.toSpend(coinsToSpend(profile))), t.prizes.areHeard),
    menu: { ...menuOf(options, labelFor(t, profile, PRIZE_NAMES[state.highlighted])), read, isLong: true },
    commands: [on('back', () => goBack(state, from))],
  };
}
