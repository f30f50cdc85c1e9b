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
import { guardAgainstClosedTerminal } from './system.ts';

/** Each is loaded only when it is called, so the line commands never load React. */
const LOADERS: Record<SubcommandName, () => Promise<{ run: Subcommand }>> = {
  play: () => import('./subcommands/play.ts'),
  voltorb: () => import('./subcommands/voltorb.ts'),
  toque: () => import('./subcommands/toque.ts'),
  rpsls: () => import('./subcommands/rpsls.ts'),
  deal: () => import('./subcommands/deal.ts'),
  daily: () => import('./subcommands/daily.ts'),
  players: () => import('./subcommands/players.ts'),
  solve: () => import('./subcommands/solve.ts'),
  crack: () => import('./subcommands/crack.ts'),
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
  const language = await chooseLanguage(options, folder);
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
    return await (await LOADERS[subcommand]()).run(context);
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
