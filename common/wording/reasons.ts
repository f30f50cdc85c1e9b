import type { Reason } from '../../engines/toque/reasons.ts';
import type { Saying } from '../messages/index.ts';

/** A step of Toque y Fama in words. A supposition takes one saying to make it, and one for each count that follows. */
export function sayingsOf(reason: Reason): Saying[] {
  if (reason.rule === 'listing') return [['onlyByListing', reason.facts[0], reason.secrets]];
  if (reason.rule !== 'suppose') return [['counted', reason]];
  const [fact] = reason.facts;
  const steps = reason.chain.map((link): Saying => {
    const isContradiction = link.facts.length === 0;
    return isContradiction ? ['cannotBe', link, fact] : ['wouldFollow', link];
  });
  return [['suppose', fact], ...steps];
}
