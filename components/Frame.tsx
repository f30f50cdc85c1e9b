import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Animation } from '../common/animation.ts';
import { excerpt, firstWords, padEnd } from '../common/fit-text.ts';
import type { KeyHelp } from '../common/keys.ts';
import { type Message, type Saying, speak } from '../common/messages/index.ts';
import { BAR_ROWS, bodyOf, LEAST_TEXT_ROWS, rowsLentToReasons } from '../common/stage.ts';
import type { Day } from '../engines/daily/dates.ts';
import { clamp } from '../engines/lists.ts';
import { MAX_NAME_COLUMNS } from '../engines/players/names.ts';
import { ofKind } from '../engines/players/prizes.ts';
import type { Profile } from '../engines/players/profile.ts';
import { Column, Rule } from './Column.tsx';
import { KeyBar } from './KeyBar.tsx';
import { useKeyNames, useLook } from './look.ts';
import type { MenuControl } from './Menu.tsx';
import { Victory } from './Plate.tsx';
import type { PromptControl } from './Prompt.tsx';

/** What every screen shows around its own content. */
export interface Chrome {
  readonly player: string | null;
  /** The message is a question that waits for yes or no. */
  readonly asking: boolean;
  /** A problem with the disk. It replaces the header while it lasts. */
  readonly alert: Saying | null;
  readonly message: Message | null;
  readonly keys: readonly KeyHelp[];
  /** The frame of a victory that is being shown. */
  readonly victory?: number;
}

/** What every view is given, besides its screen's own state. */
export interface ScreenProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly prompt: PromptControl;
  readonly title: string;
  readonly question?: string;
  readonly today: Day;
  readonly animation: Animation | null;
}

export interface PlayerProps extends ScreenProps {
  readonly profile: Profile;
}

interface FrameProps {
  readonly chrome: Chrome;
  /** Shown while there is no message. */
  readonly status?: Message | null;
  readonly title: string;
  /** Under the message's row: a tip, or the coach's reason. */
  readonly aside?: Saying | null;
  /** The screen can show the longest reasons, so they may borrow the last row of its body. */
  readonly longReasons?: boolean;
  readonly children: ReactNode;
}

const Header = memo(({ title, player }: { readonly title: string; readonly player: string | null }): ReactElement => {
  const { t, theme, stage, prizes } = useLook();
  const columns = bodyOf(stage).columns - ' TRIGAL '.length;
  const honour = ofKind(prizes, 'title');
  const nameColumns = stage.small ? MAX_NAME_COLUMNS / 2 : MAX_NAME_COLUMNS;
  const honoured = honour ? ` ★ ${t.prizes.names[honour]}` : '';
  const plain = player === null ? '' : ` ${excerpt(player, nameColumns)}`;
  // The screen's name matters more than the player's title.
  const name = stringWidth(` ${title}${plain}${honoured}`) + 2 <= columns ? plain + honoured : plain;
  return (
    <Column flexDirection="row" width={columns} minWidth={bodyOf(stage).columns}>
      <Text bold inverse={!theme.coloured} color={theme.onColour} backgroundColor={theme.wheat}>
        {' TRIGAL '}
      </Text>
      <Rule title={firstWords(` ${title}`, columns - stringWidth(name) - 2)} end={name} />
    </Column>
  );
});

function Alert({ saying }: { readonly saying: Saying }): ReactElement {
  const { t, theme, stage } = useLook();
  const { columns } = bodyOf(stage);
  return (
    <Text bold inverse={!theme.coloured} color={theme.onAlert} backgroundColor={theme.alert}>
      {padEnd(excerpt(` ! ${speak(t, saying)}`, columns), columns)}
    </Text>
  );
}

/** An alert that the header must cut is also given whole, in place of a message that tells nothing new. */
function useMessage({ alert, message }: Chrome): Message | null {
  const { t, stage } = useLook();
  const isCut = alert !== null && stringWidth(` ! ${speak(t, alert)}`) > bodyOf(stage).columns;
  const hasNews = message !== null && message.tone !== 'plain';
  return isCut && !hasNews ? { tone: 'bad', saying: alert } : message;
}

/** The rows under the body: the message on the first, and a reason from the second. */
function useTextLines(
  { message, asking }: Chrome,
  aside: FrameProps['aside'],
  room: number,
): Record<'said' | 'reason', string[]> {
  const { t, stage } = useLook();
  const named = useKeyNames();
  const wrapped = (saying: Saying, margin = 0): string[] =>
    wrapAnsi(named(speak(t, saying)), bodyOf(stage).columns - margin, { hard: true }).split('\n');
  if (message && asking) return { said: wrapped(message.saying, 2).map((line) => ` ${line} `), reason: [] };
  // With few text rows, a long page needs the message's row too. All pages then start there, so paging doesn't jump.
  if (message?.tone === 'info')
    return { said: stage.textRows > LEAST_TEXT_ROWS ? [' '] : [], reason: wrapped(message.saying) };

  const said = message ? wrapped(message.saying) : [' '];
  const reason = aside ? wrapped(aside) : [];
  if (said.length + reason.length <= room) return { said, reason };
  // Only one of the two fits. On a small stage a plain message is dropped, as it only confirms what is on screen.
  const dropsMessage = !message || (stage.small && message.tone === 'plain' && reason.length > 0);
  return dropsMessage ? { said: [], reason } : { said, reason: [] };
}

export function Frame({ chrome, status, title, aside, longReasons, children }: FrameProps): ReactElement {
  const { theme, stage, isGuest } = useLook();
  const { alert, asking, keys } = chrome;
  const message = useMessage(chrome) ?? status ?? null;
  const borrowedRows = longReasons ? rowsLentToReasons(stage) : 0;
  const textRows = stage.textRows + borrowedRows;
  // On a small stage, text may cover the key bar's rule. If it covers the keys too, they replace the header.
  const { said, reason } = useTextLines({ ...chrome, message }, aside, textRows + Number(stage.small));
  const footRows = textRows + BAR_ROWS;
  const barRows = clamp(footRows - said.length - reason.length, 0, BAR_ROWS);
  const tone = message?.tone ?? 'plain';
  const style = asking
    ? { bold: true, inverse: !theme.coloured, color: theme.onColour, backgroundColor: theme.best }
    : { bold: tone !== 'plain', color: tone === 'plain' ? undefined : theme[tone] };
  // A guest has no name of their own, and a phone has little room for the title.
  const player = isGuest ? null : chrome.player;
  const top = alert ? <Alert saying={alert} /> : <Header title={title} player={player} />;
  return (
    <Column width={bodyOf(stage).columns} height={stage.rows} marginX={1}>
      {barRows > 0 ? top : <KeyBar keys={keys} rows={1} />}
      <Box
        height={bodyOf(stage).rows - borrowedRows}
        flexShrink={0}
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
      >
        {/* Centred as one block: Yoga rounds a half row up for a box and down for a text, and they would overlap. */}
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          {children}
        </Box>
        {chrome.victory !== undefined && <Victory frame={chrome.victory} />}
      </Box>
      <Box height={footRows - barRows} flexShrink={0} flexDirection="column">
        {said.length > 0 && <Text {...style}>{said.slice(0, footRows).join('\n')}</Text>}
        {reason.length > 0 && <Text color={theme.info}>{reason.slice(0, footRows).join('\n')}</Text>}
      </Box>
      {barRows > 0 && <KeyBar keys={keys} rows={barRows} />}
    </Column>
  );
}
