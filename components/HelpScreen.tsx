import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { HelpTopic } from '../common/messages/index.ts';
import { type Chrome, Frame } from './Frame.tsx';
import { useLook } from './look.ts';
import { Paragraph } from './Paragraph.tsx';
import { Rule } from './Rule.tsx';

interface HelpProps {
  readonly chrome: Chrome;
  readonly topic: HelpTopic;
  readonly page: number;
}

const COLUMNS = 74;
const TERM_COLUMNS = 14;

export function HelpScreen({ chrome, topic, page }: HelpProps): ReactElement {
  const { t, theme } = useLook();
  const pages = t.help[topic];
  const { title, entries } = pages[page];
  return (
    <Frame chrome={chrome} title={t.helpTitle}>
      <Box flexDirection="column" width={COLUMNS}>
        <Rule
          title={title}
          end={pages.length > 1 ? ` ${page + 1}/${pages.length}` : ''}
          columns={COLUMNS}
          colour={theme.accent}
        />
        {entries.map(([term, text], index) => (
          <Box key={text} marginTop={index === 0 || entries.length <= 5 ? 1 : 0} flexShrink={0}>
            <Box width={TERM_COLUMNS} flexShrink={0}>
              <Text bold>{term}</Text>
            </Box>
            <Paragraph columns={COLUMNS - TERM_COLUMNS}>{text}</Paragraph>
          </Box>
        ))}
      </Box>
    </Frame>
  );
}
