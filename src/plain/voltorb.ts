import { excerpt } from '../../common/fit-text.ts';
import type { Messages } from '../../common/messages/index.ts';
import { streakFor } from '../../engines/players/ledgers.ts';
import { USUAL_CHOICES } from '../../engines/players/openings.ts';
import { CAREER, type CountsToward } from '../../engines/players/played.ts';
import { playAll } from '../../engines/record.ts';
import { codeOf } from '../../engines/sharing/game-codes.ts';
import { LINES, SIDE } from '../../engines/voltorb/board.ts';
import { resultOf } from '../../engines/voltorb/career.ts';
import { knownAfter, markingOf, nextNudge } from '../../engines/voltorb/deduction/hint.ts';
import type { Narrowed } from '../../engines/voltorb/deduction/steps.ts';
import { playRound, type RoundMove } from '../../engines/voltorb/play.ts';
import { coinsOf, endingOf, numbersFlipped, type Round } from '../../engines/voltorb/round.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { parseSpokenCommand, type SpokenCommand } from '../../engines/voltorb/spoken-command.ts';
import { print, warnInTurn } from '../cli/output.ts';
import { filledLines, type Typed } from './conversation.ts';
import type { LinePlayer } from './line-player.ts';

/** Giravoltorb in words, each reply with its news first. */
class SpokenGame {
  private readonly t: Messages;

  constructor(
    private readonly player: LinePlayer,
    private round: Round,
    private countsToward: CountsToward,
  ) {
    this.t = player.context.t;
  }

  open(): string {
    const stakes = this.inCareer ? '' : `${this.t.spoken.stakes('voltorb', this.countsToward.kind === 'daily')}\n`;
    return stakes + this.readBoard();
  }

  answer(command: SpokenCommand): string {
    const { spoken } = this.t;
    switch (command.verb) {
      case 'flip':
        return this.play([{ type: 'flip', tile: command.tile }], (round) =>
          spoken.flipped(command.tile, round.board[command.tile], coinsOf(round)),
        );
      case 'mark':
        return this.play(
          command.marks.map((mark) => ({ type: 'mark', tile: command.tile, mark })),
          (round) => `${spoken.tile(round, command.tile)}.`,
        );
      case 'row':
      case 'column':
        return spoken.line(this.round, command.line, LINES[command.line]);
      case 'board':
        return this.readBoard();
      case 'hint':
        return this.hint();
      case 'cash':
        return this.play([{ type: 'cashOut' }]);
      case 'new':
        if (!endingOf(this.round)) return spoken.roundNotOver;
        return this.openCareer();
      case 'help':
      case 'quit':
        return spoken.help(this.inCareer);
    }
  }

  private get inCareer(): boolean {
    return this.countsToward.kind === 'career';
  }

  private openCareer(): string {
    const change = this.inCareer ? '' : `${this.t.spoken.backToCoins}\n`;
    const { game, played } = this.player.open(USUAL_CHOICES.voltorb);
    if (game === 'voltorb') [this.round, this.countsToward] = [played, CAREER];
    return change + this.open();
  }

  /** A row names only the tiles of which something is known, since every word takes time to hear. */
  private readBoard(): string {
    const { round, t } = this;
    const isTelling = (tile: number): boolean => round.faceUp[tile] || round.marks[tile].includes(true);
    const lines = LINES.map((tiles, line) => t.spoken.line(round, line, line < SIDE ? tiles.filter(isTelling) : []));
    return [t.spoken.standing(round.level, coinsOf(round)), ...lines].join('\n');
  }

  /** Its marks are put on, so that the next hint goes further. */
  private hint(): string {
    const { spoken, say } = this.t;
    if (endingOf(this.round)) return spoken.roundIsOver;
    const { marks } = this.round;
    const nudge = nextNudge(sightOf(this.round), marks);
    const tell = (text: string, known: readonly Narrowed[] = []): string =>
      this.play([{ type: 'hint' }, ...markingOf(known, marks)], () => text);
    const [wrong] = nudge.wrongMarks;
    if (wrong)
      return tell(`${spoken.wrongMark(wrong.tile)} ${say.deduction(wrong.step)} ${spoken.marked}`, wrong.step.leaves);
    const [stride] = nudge.strides;
    if (!stride) return tell(spoken[nudge.isGuess ? 'guess' : 'safe'](nudge.tile));
    const sentences = [
      nudge.shown.length > 0 ? spoken.cannotPay(nudge.shown.map(({ tile }) => tile)) : '',
      say.hintStride(0, 1, stride),
      spoken.marked,
    ];
    return tell(sentences.filter(Boolean).join(' '), knownAfter(nudge, 1));
  }

  private play(moves: readonly RoundMove[], news: (round: Round) => string = () => ''): string {
    const { player, countsToward, inCareer, t } = this;
    const played = playAll(this.round, moves, playRound);
    if (!played.ok) return played.error.kind === 'roundOver' ? t.spoken.roundIsOver : t.say.moveRefused(played.error);
    const round = played.value;
    const streak = streakFor(player.profile, countsToward);
    this.round = round;
    player.keep({ game: 'voltorb', played: round, countsToward });
    const ending = endingOf(round);
    if (!ending) return news(round);
    const { banked, next } = resultOf(round, ending, streak);
    const sentences = [
      news(round),
      inCareer ? t.spoken.endings[ending](banked) : t.spoken.endingsWithoutCoins[ending],
      inCareer ? t.say.nextLevel(next, numbersFlipped(round).length) : '',
      t.spoken.afterRound(codeOf({ game: 'voltorb', board: round.board, level: round.level })),
    ];
    return sentences.filter(Boolean).join(' ');
  }
}

export async function playVoltorb(
  player: LinePlayer,
  typed: Typed,
  round: Round,
  countsToward: CountsToward,
): Promise<void> {
  const { spoken, cli } = player.context.t;
  const game = new SpokenGame(player, round, countsToward);
  await print(`${game.open()}\n${spoken.invitation}`);
  for await (const line of filledLines(typed)) {
    const command = line === null ? null : parseSpokenCommand(line);
    if (!command?.ok)
      await warnInTurn(
        command ? spoken.misheard(excerpt(line?.trim() ?? '', 40), command.error.verb) : cli.lineTooLong,
      );
    else if (command.value.verb === 'quit') return;
    else await print(game.answer(command.value));
  }
}
