/** The game room as numbered prompts, for a screen reader. */

import { excerpt } from '../../common/fit-text.ts';
import { plainly, printable } from '../../engines/characters.ts';
import { resultOn } from '../../engines/daily/diary.ts';
import { DAILY_GAMES } from '../../engines/daily/games.ts';
import { GAMES } from '../../engines/games.ts';
import { type Choice, USUAL_CHOICES } from '../../engines/players/openings.ts';
import type { Context } from '../cli/context.ts';
import { orThrow } from '../cli/errors.ts';
import { print, warnInTurn } from '../cli/output.ts';
import { listPlayers } from '../persistence/save-files.ts';
import type { StorageRequest } from '../state/actions.ts';
import { localDay } from '../system.ts';
import { type Conversation, converse, filledLines, isQuitWord } from './conversation.ts';
import { LinePlayer } from './line-player.ts';
import { playRpsls } from './rpsls.ts';
import { playToque } from './toque.ts';
import { playVoltorb } from './voltorb.ts';

/** The index of the choice; `null` for the last, which leaves, and at the end of the input. */
async function choose(
  { t }: Context,
  typed: Conversation,
  question: string,
  choices: readonly string[],
): Promise<number | null> {
  if (typed.ended) return null;
  const all = [...choices, t.welcome.entries.quit.label];
  await print([question, ...all.map((choice, index) => `${index + 1}. ${choice}`)].join('\n'));
  for await (const line of filledLines(typed, isQuitWord)) {
    const said = plainly(line ?? '').replace(/\.$/, '');
    const index = /^\d+$/.test(said) ? Number(said) - 1 : all.findIndex((choice) => plainly(choice) === said);
    if (index >= 0 && index < all.length) return index < choices.length ? index : null;
    await warnInTurn(line === null ? t.cli.lineTooLong : t.spoken.notAChoice(excerpt(line.trim(), 40), all.length));
  }
  return null;
}

/** Each gives what opens a player; `null` to go back. */
async function askName({ t }: Context, typed: Conversation): Promise<StorageRequest | null> {
  await print(t.newPlayer.question);
  for await (const name of typed) {
    if (name !== null) return { type: 'create', name };
    await warnInTurn(t.cli.lineTooLong);
  }
  return null;
}

async function askWho(context: Context, typed: Conversation): Promise<StorageRequest | null> {
  const { t, folder } = context;
  const players = orThrow(listPlayers(folder), t.problem);
  const names = players.map(({ name }) => printable(name));
  const index = await choose(context, typed, players.length > 0 ? t.spoken.whichPlayer : t.cli.noPlayers, names);
  return index === null ? null : { type: 'open', file: players[index].file };
}

async function welcome(context: Context, typed: Conversation): Promise<LinePlayer | null> {
  const { question, entries } = context.t.welcome;
  for (;;) {
    const choice = await choose(context, typed, question, [entries.newPlayer.label, entries.returning.label]);
    if (choice === null) return null;
    const request = await [askName, askWho][choice](context, typed);
    const player = request && (await LinePlayer.take(context, request));
    if (player?.ok) return player.value;
    if (player) await warnInTurn(context.t.problem(player.error));
  }
}

async function play(player: LinePlayer, typed: Conversation, choice: Choice): Promise<void> {
  const { t } = player.context;
  const { game, played, countsToward } = player.open(choice);
  if (game === 'voltorb') return playVoltorb(player, typed, played, countsToward);
  const lines = filledLines(typed, isQuitWord);
  if (game === 'rpsls') {
    await print(`${t.rpsls.lines.validMoves} ${t.spoken.toLeave}`);
    await playRpsls(player, t, lines, played);
    return;
  }
  if (countsToward.kind !== 'career') await print(t.spoken.stakes(game, countsToward.kind === 'daily'));
  return playToque(t, lines, played, (next) => player.keep({ game, played: next, countsToward }));
}

async function mainMenu(player: LinePlayer, typed: Conversation): Promise<void> {
  const { context } = player;
  const { t } = context;
  for (;;) {
    player.pause();
    const daily = DAILY_GAMES.map((game) =>
      t.spoken.daily(t.games[game], resultOn(player.profile.daily, game, localDay()) !== null),
    );
    const choice = await choose(context, typed, t.spoken.whichGame, [...GAMES.map((game) => t.games[game]), ...daily]);
    if (choice === null) return;
    const game = DAILY_GAMES[choice - GAMES.length];
    await play(player, typed, game ? { kind: 'daily', game, day: localDay() } : USUAL_CHOICES[GAMES[choice]]);
  }
}

/** Returns the exit status. */
export function runPlainRoom(context: Context, first?: Choice): Promise<number> {
  return converse(async (typed) => {
    const player = 'player' in context.options ? await LinePlayer.named(context) : await welcome(context, typed);
    if (!player) return 0;
    await print(context.t.say.hello(player.profile.name));
    if (first) await play(player, typed, first);
    await mainMenu(player, typed);
    return player.leave();
  });
}
