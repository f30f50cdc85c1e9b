import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { EXAMPLES } from '../../common/messages/formats.ts';
import { type Length, USUAL_LENGTH } from '../../engines/toque/digits.ts';
import { Column, Paragraph, Rule } from '../Column.tsx';
import { useLook } from '../look.ts';
import { LOG_COLUMNS } from './GuessLog.tsx';

const LABEL_COLUMNS = 9;

interface RulesProps {
  readonly brief?: boolean;
  readonly length?: Length;
}

export const Rules = memo(({ brief = false, length = USUAL_LENGTH }: RulesProps): ReactElement => {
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
  const { secret, guess } = EXAMPLES[length];
  const pegOf = (digit: string, place: number): { colour?: string; sign: string } => {
    if (secret[place] === digit) return { colour: theme.fama, sign: '●' };
    return secret.includes(digit) ? { colour: theme.toque, sign: '○' } : { sign: ' ' };
  };
  const byPlace = (draw: (digit: string, sign: string) => string): ReactElement[] =>
    [...guess].map((digit, place) => {
      const { colour, sign } = pegOf(digit, place);
      return <Text key={digit} bold={colour !== undefined} color={colour}>{`${draw(digit, sign)} `}</Text>;
    });
  return (
    <Column width={LOG_COLUMNS} title={t.toque.rulesTitle}>
      <Paragraph text={t.toque.rules(length)} />
      <Column marginY={1}>
        <Text>
          {fama('● ')}
          {t.toque.famaRule}
        </Text>
        <Text>
          {toque('○ ')}
          {t.toque.toqueRule}
        </Text>
      </Column>
      {!brief && (
        <>
          <Rule title={example.title} />
          <Text>
            {label(example.secret)}
            {[...secret].join(' ')}
          </Text>
          <Text>
            {label(example.guess)}
            {byPlace((digit) => digit)}
          </Text>
          <Text>
            {label('')}
            {byPlace((_, sign) => sign)}
            {`  ${example.result}`}
          </Text>
          <Box marginTop={1}>
            <Text color={theme.muted}>{example.note}</Text>
          </Box>
        </>
      )}
    </Column>
  );
});
