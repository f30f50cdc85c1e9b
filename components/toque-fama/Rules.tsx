import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Rule } from '../Rule.tsx';
import { LOG_COLUMNS } from './GuessLog.tsx';

const LABEL_COLUMNS = 9;

export const Rules = memo(({ brief = false }: { readonly brief?: boolean }): ReactElement => {
  const { t, theme } = useLook();
  const { example } = t.toque;
  const label = (text: string): ReactElement => <Text color={theme.muted}>{text.padEnd(LABEL_COLUMNS)}</Text>;
  const fama = (text: string): ReactElement => (
    <Text bold color={theme.fama}>
      {text}
    </Text>
  );
  const toque = (text: string): ReactElement => (
    <Text bold color={theme.toque}>
      {text}
    </Text>
  );
  return (
    <Box flexDirection="column" width={LOG_COLUMNS}>
      <Rule title={t.toque.rulesTitle} columns={LOG_COLUMNS} />
      <Paragraph columns={LOG_COLUMNS}>{t.toque.rules}</Paragraph>
      <Box marginY={1} flexDirection="column">
        <Text>
          {fama('● ')}
          {t.toque.famaRule}
        </Text>
        <Text>
          {toque('○ ')}
          {t.toque.toqueRule}
        </Text>
      </Box>
      {!brief && (
        <>
          <Rule title={example.title} columns={LOG_COLUMNS} />
          <Text>{label(example.secret)}2 3 7 9 0</Text>
          <Text>
            {label(example.guess)}
            {fama('2')} 5 {toque('9 7')} 1
          </Text>
          <Text>
            {label('')}
            {fama('●')}
            {toque('   ○ ○')}
            {`     ${example.result}`}
          </Text>
          <Box marginTop={1}>
            <Text color={theme.muted}>{example.note}</Text>
          </Box>
        </>
      )}
    </Box>
  );
});
