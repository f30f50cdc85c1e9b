import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import wrapAnsi from 'wrap-ansi';
import { excerpt, padEnd } from '../common/fit-text.ts';
import type { KeyHelp } from '../common/keys.ts';
import { type Message, type Saying, speak } from '../common/messages/index.ts';
import { bodyOf } from '../common/stage.ts';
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
  const name = player === null ? '' : ` ${excerpt(player, MAX_NAME_COLUMNS)}`;
  return (
    <Box width={bodyOf(stage).columns}>
      <Text bold inverse={!theme.coloured} color={theme.onColour} backgroundColor={theme.wheat}>
        {' TRIGAL '}
      </Text>
      <Rule title={` ${title}`} end={name} columns={bodyOf(stage).columns - ' TRIGAL '.length} />
    </Box>
  );
}

export function Frame({ chrome, title, aside, children }: FrameProps): ReactElement {
  const { t, theme, stage } = useLook();
  const body = bodyOf(stage);
  const { alert, message, asking } = chrome;
  const lines = message ? wrapAnsi(speak(t, message.saying), body.columns).split('\n') : [];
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
      <Box height={2} flexShrink={0} flexDirection="column" alignItems="center" justifyContent="flex-end">
        {message && asking && (
          <Text
            bold
            inverse={!theme.coloured}
            color={theme.onColour}
            backgroundColor={theme.best}
          >{` ${speak(t, message.saying)} `}</Text>
        )}
        {message &&
          !asking &&
          lines.map((line) => (
            <Text
              key={line}
              bold={message.tone !== 'plain' && message.tone !== 'info'}
              color={message.tone === 'plain' ? undefined : theme[message.tone]}
            >
              {line}
            </Text>
          ))}
        {aside !== undefined && !asking && lines.length < 2 && (
          <Text color={message?.tone === 'info' ? undefined : theme.info}>{aside ? speak(t, aside) : ' '}</Text>
        )}
      </Box>
      <KeyBar keys={chrome.keys} />
    </Box>
  );
}
