import type { Messages } from '../../common/messages/index.ts';
import { type Clue, cluesOf, isLeaveWord } from '../../engines/toque-fama/digits.ts';
import { type Game, resultOfGame } from '../../engines/toque-fama/game.ts';
import { lastClue } from '../../engines/toque-fama/hunt.ts';
import { playGame } from '../../engines/toque-fama/play.ts';
import { print, warnInTurn } from '../cli/output.ts';
import type { Typed } from './conversation.ts';

/** Plays a solo game, after reading out the guesses that it has. `keep` hears of each move. */
export async function playToque(
  { toque, cli }: Messages,
  typed: Typed,
  start: Game,
  keep?: (game: Game) => void,
): Promise<void> {
  const { lines } = toque;
  const [{ secret, guesses }] = start.hunts;
  const answerTo = (clue: Clue): string => `${lines.entered(clue.guess)}\n${lines.result(clue)}`;
  await print(
    [lines.welcome(start.length), ...cluesOf(secret, guesses).map(answerTo), lines.prompt(start.length)].join('\n\n'),
  );
  let game = start;
  for await (const line of typed) {
    if (line !== null && isLeaveWord(line)) return;
    const played = line === null ? null : playGame(game, { type: 'guess', digits: line });
    if (played?.ok) {
      game = played.value;
      keep?.(game);
      const [hunt] = game.hunts;
      await print(answerTo(lastClue(hunt)));
      if (resultOfGame(game)) return print(`\n${lines.won(hunt.attempts, secret)}`);
    } else {
      await print(lines.error);
      await warnInTurn(played ? toque.digitsProblem(played.error) : cli.lineTooLong);
    }
    await print(`\n${lines.prompt(start.length)}`);
  }
}
