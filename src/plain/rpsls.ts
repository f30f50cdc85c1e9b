import type { Messages } from '../../common/messages/index.ts';
import { CAREER } from '../../engines/players/played.ts';
import type { Match } from '../../engines/rpsls/match.ts';
import { movesThatFit, parseMove, rpsls } from '../../engines/rpsls/moves.ts';
import { playMatch, throwAgainst } from '../../engines/rpsls/play.ts';
import { print, warnInTurn } from '../cli/output.ts';
import type { Typed } from './conversation.ts';
import type { LinePlayer } from './line-player.ts';

function complaintAbout(word: string | null, { cli, rpsls: { lines } }: Messages): string {
  if (word === null) return `${cli.lineTooLong} ${lines.validMoves}`;
  const moves = movesThatFit(word);
  return moves.length > 0
    ? lines.unclearMove(word.trim(), moves)
    : `${lines.unknownMove(word.trim())} ${lines.validMoves}`;
}

/** Plays a round for each word. Returns whether all of them were hands. */
export async function playRpsls(
  player: LinePlayer,
  t: Messages,
  words: Typed | readonly string[],
  start: Match,
): Promise<boolean> {
  const { lines } = t.rpsls;
  let [match, allRead] = [start, true];
  for await (const word of words) {
    const move = word === null ? undefined : parseMove(word);
    if (move === undefined) {
      await warnInTurn(complaintAbout(word, t));
      allRead = false;
      continue;
    }
    const gap = match === start ? '' : '\n';
    const round = player.roll((dice) => throwAgainst(match, move, dice));
    const played = playMatch(match, round);
    if (!played.ok) break;
    match = played.value;
    player.keep({ game: 'rpsls', played: match, countsToward: CAREER });
    await print(
      `${gap}${lines.playerChooses(move)}\n${lines.computerChooses(round.computer)}\n${lines.endings[rpsls(move, round.computer)]}`,
    );
  }
  return allRead;
}
