import type { Messages } from '../../common/messages/index.ts';
import { COMMON_OPTIONS, NAMED_SUBCOMMANDS, OPTIONS, SUBCOMMANDS, type SubcommandName } from './grammar.ts';

function section(title: string, rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return [`${title}:`, ...rows.map(([term, text]) => `  ${term.padEnd(width)}  ${text}`.trimEnd())].join('\n');
}

export function helpFor(subcommand: SubcommandName, { cli }: Messages): string {
  const whole = subcommand === 'play';
  const usages = (whole ? Object.values(SUBCOMMANDS) : [SUBCOMMANDS[subcommand]]).flatMap(({ usage }) => usage);
  const options = [...SUBCOMMANDS[subcommand].options, ...COMMON_OPTIONS];
  const sections = [
    whole ? cli.about : `trigal ${subcommand}: ${cli.summaries[subcommand]}`,
    section(
      cli.usage,
      usages.map((usage) => [`trigal ${usage}`, '']),
    ),
    whole &&
      section(cli.commands, [
        ['trigal', cli.summaries.play],
        ...NAMED_SUBCOMMANDS.map((name) => [name, cli.summaries[name]] as const),
      ]),
    section(
      cli.options,
      options.map((name) => [`--${name} ${OPTIONS[name]}`, cli.optionHelp[name]]),
    ),
    whole && cli.moreHelp,
  ];
  return sections.filter(Boolean).join('\n\n');
}
