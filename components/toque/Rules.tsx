import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { EXAMPLES } from '../../common/messages/formats.ts';
import { type Digits, type Length, score } from '../../engines/toque/digits.ts';
import { bySecret, type StandingOf } from '../../engines/toque/standing.ts';
import { Column, Paragraph } from '../Column.tsx';
import { Drawing } from '../Drawing.tsx';
import { useLook } from '../look.ts';
import { beside, type Picture, padded, stacked, written } from '../picture.ts';
import { NARROW, pegsOf, tileOf } from './tiles.ts';

const LABEL_COLUMNS = 8;

/** What the two pegs mean. */
export const Legend = memo((): ReactElement => {
  const { t, theme } = useLook();
  return (
    <Text>
      <Text bold color={theme.toque}>
        ○
      </Text>
      <Text color={theme.muted}>{` ${t.toque.toqueRule}\n`}</Text>
      <Text bold color={theme.fama}>
        ●
      </Text>
      <Text color={theme.muted}>{` ${t.toque.famaRule}`}</Text>
    </Text>
  );
});

export const Rules = memo(({ length }: { readonly length: Length }): ReactElement => {
  const { t, theme, stage } = useLook();
  const { example } = t.toque;
  const { secret, guess } = EXAMPLES[length];
  const gap = stage.small ? 0 : 1;
  const row = (label: string, digits: Digits, standingOf: StandingOf): Picture =>
    beside([
      padded(written(label, { colour: theme.muted }), LABEL_COLUMNS),
      ...[...digits].map((digit, place) => tileOf(theme, NARROW, digit, standingOf(Number(digit), place))),
    ]);
  const answered = beside([row(example.guess, guess, bySecret(secret)), pegsOf(theme, NARROW, score(secret, guess))]);
  return (
    <Column title={stage.small ? undefined : t.toque.rulesTitle} rowGap={gap}>
      <Paragraph text={t.toque.rules(length)} />
      <Legend />
      <Drawing picture={stacked([row(example.secret, secret, () => 'unknown'), answered], gap)} />
      <Paragraph text={example.note} />
    </Column>
  );
});
