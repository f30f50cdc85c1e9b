import { CATALOGUES, type Messages } from '../common/messages/index.ts';
import { LANGUAGES } from '../common/settings.ts';
import { version } from '../package.json';
import { chooseLanguage, randomFor, type Subcommand } from './cli/context.ts';
import { DataError, UsageError } from './cli/errors.ts';
import { type CommandLine, checkCommandLine, type SubcommandName, splitCommandLine } from './cli/grammar.ts';
import { helpFor } from './cli/help.ts';
import { print, warn } from './cli/output.ts';
import { oneOf } from './cli/values.ts';
import { dataFolder } from './persistence/data-folder.ts';
import { refusalIn } from './persistence/refusals.ts';
import { runCrack } from './subcommands/crack.ts';
import { runDaily } from './subcommands/daily.ts';
import { runDeal } from './subcommands/deal.ts';
import { runPlay } from './subcommands/play.ts';
import { runRpsls } from './subcommands/rpsls.ts';
import { runSolve } from './subcommands/solve.ts';
import { runToque } from './subcommands/toque.ts';
import { runVoltorb } from './subcommands/voltorb.ts';
import { guardAgainstClosedTerminal } from './system.ts';

const SUBCOMMANDS: Record<SubcommandName, Subcommand> = {
  play: runPlay,
  voltorb: runVoltorb,
  toque: runToque,
  rpsls: runRpsls,
  deal: runDeal,
  daily: runDaily,
  // Only this one loads all the code for saves, which would slow the others.
  players: async (context) => (await import('./subcommands/players.ts')).runPlayers(context),
  solve: runSolve,
  crack: runCrack,
};

function onOutputError(error: NodeJS.ErrnoException, t: Messages): never {
  const code = refusalIn(error) ?? error.code;
  // The reader has seen enough, as with `| head`.
  if (code === 'EPIPE') process.exit(0);
  warn(t.cli.outputFailed(String(code)));
  process.exit(1);
}

/** Returns the exit status. */
async function run(commandLine: CommandLine): Promise<number> {
  const { subcommand, args, options } = commandLine;
  const folder = dataFolder(options['data-dir']);
  const language = chooseLanguage(options, folder);
  const t = CATALOGUES[language];
  if (subcommand !== 'play' || !process.stdout.isTTY) process.stdout.on('error', (error) => onOutputError(error, t));
  process.stderr.on('error', () => {});
  try {
    checkCommandLine(commandLine, t);
    if (options.lang !== undefined) oneOf(t, '--lang', options.lang, LANGUAGES);
    if ('help' in options || 'version' in options) {
      await print('help' in options ? helpFor(subcommand, t) : version);
      return 0;
    }
    const context = { args, options, language, t, folder, random: randomFor(options, t) };
    return await SUBCOMMANDS[subcommand](context);
  } catch (error) {
    warn(error instanceof DataError ? error.message : t.cli.internalError(String(error)));
    if (error instanceof UsageError) warn(t.cli.seeHelp(subcommand === 'play' ? 'trigal' : `trigal ${subcommand}`));
    return error instanceof DataError ? error.status : 1;
  }
}

guardAgainstClosedTerminal();
run(splitCommandLine(process.argv.slice(2))).then((status) => {
  process.exitCode = status;
});
