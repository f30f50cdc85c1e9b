import type { Messages } from '../../../common/messages/index.ts';
import { complaintAboutHand, roundText } from '../../../common/wording/line-games.ts';
import { readHabits } from '../../../engines/rpsls/habits.ts';
import { FREE_PLAY, lastRound, type Match, matchOutcome, roundsOf } from '../../../engines/rpsls/match.ts';
import { MOVES, parseMove, rotate, rpsls } from '../../../engines/rpsls/moves.ts';
import type { RpslsScreen } from '../../state/features/rpsls/moves.ts';
import { asSentence, numbered, PAGE_LENGTH } from '../lists.ts';
import type { Session } from '../session.ts';
import { command, joined, type Reply, type Voice } from '../voice.ts';

/** Programs read free play against the random opponent, so it keeps the three lines of `trigal rpsls`. */
function lastRoundText(t: Messages, match: Match): string {
  const round = lastRound(match);
  if (match.target === FREE_PLAY && match.opponent === 'random') return roundText(t, round);
  const { player, computer } = round;
  const outcome = rpsls(player, computer);
  const [winner, loser] = outcome === 'won' ? [player, computer] : [computer, player];
  return `${t.rpsls.outcomes[outcome]}. ${outcome === 'tied' ? t.rpsls.sameHand : t.rpsls.sentence(winner, loser)}.`;
}

function throwHand(session: Session, line: string): Reply {
  const { t } = session;
  const move = parseMove(line);
  if (move === undefined) return [{ complaint: complaintAboutHand(t, line) }];
  const { match } = session.press(String(move)).on('rpsls');
  const ending = matchOutcome(match) && joined(...session.news(), t.spoken.afterMatch);
  return [lastRoundText(t, match), ending || t.spoken.score(match.tally)];
}

export function rpslsVoice(session: Session, { match }: RpslsScreen): Voice {
  const { t } = session;
  const { history, tally } = match;
  const outcome = matchOutcome(match);
  const format = t.spoken.matchFormat(t.rpsls.format(match.target), t.rpsls.opponents[match.opponent]);
  const latest = history.slice(-PAGE_LENGTH);
  const log = (): Reply =>
    latest.length === 0
      ? [t.rpsls.noRounds]
      : numbered(
          latest.map(({ player, computer }) =>
            t.spoken.roundPlayed(
              t.rpsls.names[player],
              t.rpsls.names[computer],
              t.rpsls.outcomes[rpsls(player, computer)],
            ),
          ),
          roundsOf(tally) - latest.length,
        );
  const announce = (): Reply => {
    // The score says more than the message on a habit does.
    session.takeMessage();
    if (outcome) return [format, joined(session.say(['matchOver', outcome, tally]), t.spoken.afterMatch)];
    return [
      `${t.rpsls.lines.validMoves} ${t.spoken.toLeave}`,
      joined(format, history.length > 0 && t.spoken.score(tally), t.spoken.typeAHand),
    ];
  };
  return {
    announce,
    help: outcome ? undefined : t.rpsls.lines.validMoves,
    otherwise: (line) => (outcome ? [t.spoken.matchIsOver] : throwHand(session, line)),
    afterYes: () => [t.spoken.matchStarts],
    commands: [
      command('score', () => [
        joined(format, t.spoken.score(tally), asSentence(t.rpsls.tally(roundsOf(tally), tally.tied))),
      ]),
      command('roundLog', log),
      command('habit', () => [session.say(['habit', readHabits(match)])]),
      session.pressing('newMatch', 'n', () => (outcome ? [t.spoken.matchStarts] : session.done())),
      command('rules', () =>
        MOVES.map(
          (move) => `${t.rpsls.sentence(move, rotate(move, -1))}. ${t.rpsls.sentence(move, rotate(move, -2))}.`,
        ),
      ),
    ],
  };
}
