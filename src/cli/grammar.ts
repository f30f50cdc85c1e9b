import { parseArgs } from 'node:util';
import type { Messages } from '../../common/messages/index.ts';
import { plainly } from '../../engines/characters.ts';
import { GRADES } from '../../engines/game.ts';
import { isOneOf } from '../../engines/lists.ts';
import { OPPONENTS } from '../../engines/rpsls/opponents.ts';
import { LENGTHS } from '../../engines/toque/digits.ts';
import { UsageError } from './errors.ts';

/** Each option, with what its value is called in the help; a switch has none. */
export const OPTIONS = {
  player: 'NAME',
  game: 'GAME',
  code: 'CODE',
  plain: '',
  date: 'YYYY-MM-DD',
  secret: 'DIGITS',
  digits: LENGTHS.join('|'),
  strict: '',
  opponent: OPPONENTS.join('|'),
  rival: '1-8',
  level: 'L',
  count: 'N',
  'no-guess': '',
  grade: GRADES.join('|'),
  explain: '',
  json: '',
  trash: '',
  all: '',
  rows: 'CLUES',
  cols: 'CLUES',
  known: 'TILES',
  goal: 'GOAL',
  streak: 'N',
  budget: 'MS',
  batch: '',
  'data-dir': 'DIR',
  seed: 'N',
  lang: 'es|en',
  help: '',
  version: '',
} as const;

export type OptionName = keyof typeof OPTIONS;
export type Options = Readonly<Partial<Record<OptionName, string>>>;

export const COMMON_OPTIONS: readonly OptionName[] = ['data-dir', 'seed', 'lang', 'help', 'version'];

interface Grammar {
  readonly usage: readonly string[];
  readonly options: readonly OptionName[];
  readonly takesArguments?: true;
}

/** `play` is the program without a sub-command. */
export const SUBCOMMANDS = {
  play: {
    usage: [`[--player NAME [--game ${OPTIONS.game}]]`, '--player NAME --code CODE', '--plain'],
    options: ['player', 'game', 'code', 'plain'],
  },
  voltorb: { usage: ['voltorb [--player NAME | --level L | --code CODE]'], options: ['player', 'level', 'code'] },
  toque: {
    usage: ['toque [--digits 3|4|5] [--secret DIGITS] [--strict]', 'toque --code CODE [--strict]'],
    options: ['digits', 'secret', 'code', 'strict'],
  },
  rpsls: {
    usage: ['rpsls [MOVE...] [--opponent random|adaptive | --rival N]'],
    options: ['opponent', 'rival'],
    takesArguments: true,
  },
  deal: {
    usage: ['deal --level L [--count N] [--no-guess [--grade GRADE]]', 'deal --code CODE'],
    options: ['level', 'count', 'no-guess', 'grade', 'code'],
  },
  daily: { usage: ['daily [--date YYYY-MM-DD] [--json]'], options: ['date', 'json'] },
  players: {
    usage: [
      'players list [--json] [--trash]',
      'players show|import FILE',
      'players export NAME [--all]',
      'players rename OLD NEW',
      'players delete|restore NAME',
    ],
    options: ['json', 'trash', 'all'],
    takesArguments: true,
  },
  solve: {
    usage: ['solve --level L --rows CLUES --cols CLUES [--known TILES] [--json]', 'solve --batch'],
    options: ['level', 'rows', 'cols', 'known', 'goal', 'streak', 'budget', 'explain', 'json', 'batch'],
  },
  crack: {
    usage: ['crack [GUESS=TOQUES/FAMAS...] [--digits 3|4|5] [--explain] [--json]', 'crack --batch'],
    options: ['digits', 'explain', 'json', 'batch'],
    takesArguments: true,
  },
} as const satisfies Record<string, Grammar>;

export type SubcommandName = keyof typeof SUBCOMMANDS;
export const NAMED_SUBCOMMANDS = Object.keys(SUBCOMMANDS).filter((name): name is SubcommandName => name !== 'play');

export interface CommandLine {
  /** The sub-command, if the first word is one. */
  readonly subcommand: SubcommandName;
  readonly args: readonly string[];
  readonly options: Options;
  readonly given: readonly { readonly name: string; readonly rawName: string; readonly value?: string }[];
}

/**
 * Normalises a known option's name, typed in any width or case. Values and other words are left as typed, since they
 * may be names.
 */
function plainOption(word: string): string {
  const [name, ...value] = word.split('=');
  const plain = plainly(name);
  return plain.startsWith('--') && Object.hasOwn(OPTIONS, plain.slice(2)) ? [plain, ...value].join('=') : word;
}

/** Splits the arguments without checking them, since `--lang` must be read before any error can be worded. */
export function splitCommandLine(argv: readonly string[]): CommandLine {
  const types = Object.entries(OPTIONS).map(([name, value]) => {
    const short = { help: 'h', version: 'V' }[name];
    return [name, { type: value ? 'string' : 'boolean', ...(short && { short }) }];
  });
  const { tokens } = parseArgs({
    args: argv.map(plainOption),
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const words = tokens.flatMap((token) => (token.kind === 'positional' ? [token.value] : []));
  const given = tokens
    .filter((token) => token.kind === 'option')
    // `--player --lang es` lacks a name; it doesn't name a player "--lang".
    .map((token) => ({
      ...token,
      value: !token.inlineValue && token.value?.startsWith('--') ? undefined : token.value,
    }));
  const subcommand = NAMED_SUBCOMMANDS.find((name) => name === plainly(words[0] ?? '')) ?? 'play';
  const options = Object.fromEntries(given.map(({ name, value }) => [name, value ?? '']));
  return { subcommand, args: subcommand === 'play' ? words : words.slice(1), options, given };
}

export function checkCommandLine({ subcommand, args, given }: CommandLine, { cli }: Messages): void {
  const grammar: Grammar = SUBCOMMANDS[subcommand];
  if (args.length > 0 && !grammar.takesArguments) {
    throw new UsageError(
      subcommand === 'play' ? cli.unknownCommand(args[0], NAMED_SUBCOMMANDS.join(', ')) : cli.unexpected(args[0]),
    );
  }
  for (const { name, rawName, value } of given) {
    if (!isOneOf([...grammar.options, ...COMMON_OPTIONS], name)) throw new UsageError(cli.unknownOption(rawName));
    if (OPTIONS[name] && !value) throw new UsageError(cli.needsValue(rawName));
    if (!OPTIONS[name] && value !== undefined) throw new UsageError(cli.takesNoValue(rawName));
  }
}
