import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { excerpt, padEnd } from '../common/fit-text.ts';
import type { KeyHelp } from '../common/keys.ts';
import { type Message, type Saying, speak } from '../common/messages/index.ts';
import { bodyOf, FOOT_ROWS } from '../common/stage.ts';
import { MAX_NAME_COLUMNS } from '../engines/players/names.ts';
import { KeyBar } from './KeyBar.tsx';
import { useLook } from './look.ts';
import { Rule } from './Rule.tsx';

/** What every screen shows around its own content. */
export interface Chrome {
  readonly player: string | null;
  /** The message is a question that waits for yes or no. */
  readonly asking: boolean;
  /** Trouble with the disk. It takes the header's place for as long as it lasts. */
  readonly alert: Message | null;
  readonly message: Message | null;
  readonly keys: readonly KeyHelp[];
  /** Whether the memo is on, where a board has its pad of marks. */
  readonly memo?: boolean;
}

interface FrameProps {
  readonly chrome: Chrome;
  readonly title: string;
  /** A second line under the message: a tip, or the coach's reason. `null` keeps its place. */
  readonly aside?: Saying | null;
  readonly children: ReactNode;
}

function Header({ title, player }: { readonly title: string; readonly player: string | null }): ReactElement {
  const { theme, stage } = useLook();
  const columns = bodyOf(stage).columns - ' TRIGAL '.length;
  const name = player === null ? '' : ` ${excerpt(player, stage.small ? MAX_NAME_COLUMNS / 2 : MAX_NAME_COLUMNS)}`;
  return (
    <Box width={bodyOf(stage).columns}>
      <Text bold inverse={!theme.coloured} color={theme.onColour} backgroundColor={theme.wheat}>
        {' TRIGAL '}
      </Text>
      <Rule title={excerpt(` ${title}`, columns - stringWidth(name) - 2)} end={name} columns={columns} />
    </Box>
  );
}

export function Frame({ chrome, title, aside, children }: FrameProps): ReactElement {
  const { t, theme, stage } = useLook();
  const body = bodyOf(stage);
  const { alert, message, asking } = chrome;
  const wrapped = (saying: Saying, margin = 0): string[] =>
    wrapAnsi(speak(t, saying), body.columns - margin, { hard: true }).split('\n');
  const lines = message ? wrapped(message.saying, asking ? 2 : 0).slice(0, FOOT_ROWS) : [];
  const asideLines = aside === undefined || asking ? [] : aside ? wrapped(aside) : [' '];
  // On a small stage the same words take more lines, which the keys give up.
  const asideShown =
    lines.length + asideLines.length <= (stage.small ? FOOT_ROWS - 1 : 2)
      ? asideLines
      : stage.small && message?.tone === 'plain'
        ? asideLines
        : [];
  const linesShown = lines.length + asideShown.length < FOOT_ROWS || asideShown.length === 0 ? lines : [];
  const textRows = Math.max(2, linesShown.length + asideShown.length);
  return (
    <Box flexDirection="column" width={stage.columns} height={stage.rows} paddingX={1}>
      {alert ? (
        <Text bold inverse={!theme.coloured} color={theme.onAlert} backgroundColor={theme.alert}>
          {padEnd(excerpt(` ! ${speak(t, alert.saying)}`, body.columns), body.columns)}
        </Text>
      ) : (
        <Header title={title} player={chrome.player} />
      )}
      <Box height={body.rows} flexShrink={0} flexDirection="column" alignItems="center" justifyContent="center">
        {/* Centred as one block: Yoga rounds a half row up for a box and down for a text, and they would overlap. */}
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          {children}
        </Box>
      </Box>
      <Box height={textRows} flexShrink={0} flexDirection="column" alignItems="center" justifyContent="flex-end">
        {message &&
          linesShown.map((line) =>
            asking ? (
              <Text
                key={line}
                bold
                inverse={!theme.coloured}
                color={theme.onColour}
                backgroundColor={theme.best}
              >{` ${line} `}</Text>
            ) : (
              <Text
                key={line}
                bold={message.tone !== 'plain' && message.tone !== 'info'}
                color={message.tone === 'plain' ? undefined : theme[message.tone]}
              >
                {line}
              </Text>
            ),
          )}
        {asideShown.map((line) => (
          <Text key={line} color={message?.tone === 'info' ? undefined : theme.info}>
            {line}
          </Text>
        ))}
      </Box>
      {textRows < FOOT_ROWS && <KeyBar keys={chrome.keys} rows={FOOT_ROWS - textRows} />}
    </Box>
  );
}
