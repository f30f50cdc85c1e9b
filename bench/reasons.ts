import { count } from '../engines/lists.ts';
import { LENGTHS } from '../engines/toque-fama/digits.ts';
import { factsIn, type Known, learn, nothingKnown } from '../engines/toque-fama/facts.ts';
import { evidenceOf, nextReason } from '../engines/toque-fama/reasons.ts';
import { logsAlongPlay } from '../test/support/logs.ts';
import { heading, ms, percent, quantile, report, timed } from './report.ts';

const GAMES = 200;

/** The facts that a digit is in, out, or in a place. */
const mainFacts = (known: Known): number =>
  count(factsIn(known), ({ place, note }) => place === undefined || note === 'in');

export function benchReasons(): void {
  heading(`Teaching: Toque y Fama's reasons after each guess of ${GAMES} seeded games of each length`);
  for (const length of LENGTHS) {
    const facts = { provable: 0, counted: 0, named: 0 };
    const [times, chains]: number[][] = [[], []];
    for (const log of logsAlongPlay(length, GAMES)) {
      let known = nothingKnown(length);
      // What comes after a listing is not credited to the named rules, since it may rest on it.
      let [supposed, listed] = [false, false];
      for (;;) {
        const [reason, time] = timed(() => nextReason(evidenceOf(log), known));
        times.push(time);
        if (!reason) break;
        if (reason.rule === 'suppose') chains.push(reason.chain.length);
        supposed ||= reason.rule === 'suppose';
        listed ||= reason.rule === 'listing';
        const next = learn(known, reason.facts);
        const gained = mainFacts(next) - mainFacts(known);
        facts.provable += gained;
        if (!listed) facts.named += gained;
        if (!listed && !supposed) facts.counted += gained;
        known = next;
      }
    }
    const named = facts.named / facts.provable;
    report(
      `${length} digits: ${facts.provable} provable facts`,
      `${percent(facts.counted / facts.provable)} by counts, ${percent(named)} with suppositions`,
      ['97%', named >= 0.97],
    );
    report(
      `  counts in each of ${chains.length} suppositions`,
      `median ${quantile(chains, 0.5)}, 90th percentile ${quantile(chains, 0.9)}, most ${quantile(chains, 1)}`,
    );
    const slow = quantile(times, 0.999);
    report(
      `  ${times.length} steps`,
      `median ${ms(quantile(times, 0.5))}, 99.9th percentile ${ms(slow)}, worst ${ms(quantile(times, 1))}`,
      ['100 ms', slow < 100],
    );
  }
}
