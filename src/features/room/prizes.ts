import {
  choosePrize,
  coinsToSpend,
  nextPrize,
  PRIZE_NAMES,
  PRIZES,
  type Prize,
  using,
} from '../../../engines/players/prizes.ts';
import { menuOf, type Option, on } from '../../core/commands.ts';
import type { Controls, Next, Return, Screen, State } from '../../core/state.ts';
import { confirm, goBack, goTo, here, profileOf, refuse, say, textsOf, withProfile } from '../../core/steps.ts';
import { asSentence, entryText, joined } from '../../core/voice.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    prizes: { readonly from: Return };
  }
}

export function openPrizes(state: State): State {
  return goTo(
    state,
    { kind: 'prizes', from: here(state) },
    PRIZE_NAMES.indexOf(nextPrize(profileOf(state).prizes) ?? PRIZE_NAMES[0]),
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
  if (!chosen.ok) return refuse(state, 'tooDear', chosen.error);
  const take = (each: State): State =>
    say(withProfile(each, { prizes: chosen.value }), 'good', 'prizeUsed', prize, chosen.value.inUse.includes(prize));
  return profile.prizes.owned.includes(prize) ? take(state) : confirm(state, take, 'askBuy', prize);
}

export function prizesControls(state: State, { from }: Screen<'prizes'>): Controls {
  const t = textsOf(state);
  const profile = profileOf(state);
  const { owned, inUse } = profile.prizes;
  const optionOf = (prize: Prize, price = t.number): Option => ({
    label: t.prizes.names[prize],
    aside: owned.includes(prize) ? t.prizes[inUse.includes(prize) ? 'inUse' : 'owned'] : price(PRIZES[prize].price),
    run: (each) => choose(each, prize),
  });
  const options = PRIZE_NAMES.map((prize) => optionOf(prize));
  const pointed = PRIZE_NAMES[state.highlighted];
  const read = (index: number): string =>
    joined(entryText(optionOf(PRIZE_NAMES[index], t.spoken.coins)), t.say.aboutPrize(PRIZE_NAMES[index]));
  const celebrate = (): State => ({ ...state, animation: { kind: 'victory', frame: 0, next: [] } });
  return {
    title: t.prizes.title,
    topic: 'prizes',
    question: joined(asSentence(t.prizes.toSpend(coinsToSpend(profile))), t.prizes.areSeen),
    menu: { ...menuOf(options, t.labels[inUse.includes(pointed) ? 'putAway' : 'prize']), read },
    commands: [PRIZES[pointed].kind === 'flourish' && on('tryPrize', celebrate), on('back', () => goBack(state, from))],
  };
}
