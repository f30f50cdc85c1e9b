import type { Messages } from '../../common/messages/index.ts';
import { COMMANDS, COMMON_OPTIONS, type CommandName, OPTIONS, SUB_COMMANDS } from './grammar.ts';

function section(title: string, rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return [`${title}:`, ...rows.map(([term, text]) => `  ${term.padEnd(width)}  ${text}`.trimEnd())].join('\n');
}

export function helpFor(command: CommandName, { cli }: Messages): string {
  const whole = command === 'play';
  const usages = (whole ? Object.values(COMMANDS) : [COMMANDS[command]]).flatMap(({ usage }) => usage);
  const options = [...COMMANDS[command].options, ...COMMON_OPTIONS];
  const sections = [
    whole ? cli.about : `trigal ${command}: ${cli.summaries[command]}`,
    section(
      cli.usage,
      usages.map((usage) => [`trigal ${usage}`, '']),
    ),
    whole &&
      section(cli.commands, [
        ['trigal', cli.summaries.play],
        ...SUB_COMMANDS.map((name) => [name, cli.summaries[name]] as const),
      ]),
    section(
      cli.options,
      options.map((name) => [`--${name} ${OPTIONS[name]}`, cli.optionHelp[name]]),
    ),
    whole && cli.moreHelp,
  ];
  return sections.filter(Boolean).join('\n\n');
}
