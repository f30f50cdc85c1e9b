import type { Messages } from '../../common/messages/index.ts';
import { LANGUAGES, type Language } from '../../common/settings.ts';
import { plainly } from '../../engines/characters.ts';
import { isOneOf } from '../../engines/lists.ts';
import { type RandomState, seedRandom } from '../../engines/random.ts';
import type { DataFolder } from '../persistence/data-folder.ts';
import { readSettings } from '../persistence/settings.ts';
import { UsageError } from './errors.ts';
import type { Options } from './grammar.ts';

/** What every command starts from. */
export interface Context {
  readonly args: readonly string[];
  readonly options: Options;
  readonly language: Language;
  readonly t: Messages;
  readonly folder: DataFolder;
  readonly random: RandomState;
}

/** Returns the exit status. */
export type Subcommand = (context: Context) => Promise<number>;

function localeLanguage(env: NodeJS.ProcessEnv): Language {
  // Windows has no locale variables, and asking Intl costs milliseconds, so that comes last.
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  // As in gettext, LANGUAGE lists the player's languages in order, and counts unless the locale is plain C.
  const wanted = [...(/^(C|POSIX)$/.test(locale) ? [] : (env.LANGUAGE?.split(':') ?? [])), locale];
  return wanted.map((each) => each.toLowerCase().split(/[-_.@]/)[0]).find((each) => isOneOf(LANGUAGES, each)) ?? 'en';
}

/** `--lang`, else the saved setting, else the locale's, else English. */
export function chooseLanguage(options: Options, folder: DataFolder): Language {
  const asked = plainly(options.lang ?? '');
  if (isOneOf(LANGUAGES, asked)) return asked;
  return readSettings(folder).settings.language ?? localeLanguage(process.env);
}

export function randomFor({ seed }: Options, { cli }: Messages): RandomState {
  // Math.random is seeded by the system too, and Node's crypto would add 7 ms to every start.
  const word = (): bigint => BigInt(Math.floor(Math.random() * 2 ** 32));
  if (seed === undefined) return seedRandom((word() << 64n) | (word() << 32n) | word());
  if (!/^-?\d+$/.test(plainly(seed))) throw new UsageError(cli.notWhole('--seed', seed));
  return seedRandom(BigInt(plainly(seed)));
}
