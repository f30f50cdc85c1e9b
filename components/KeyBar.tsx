import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { KeyHelp } from '../common/keys.ts';
import { bodyOf } from '../common/stage.ts';
import { useLook } from './look.ts';
import { Rule } from './Rule.tsx';

const SEPARATOR = ' · ';

/** Two lines: a rule and the keys, or the keys alone when one line can't hold them. */
export function KeyBar({ keys }: { readonly keys: readonly KeyHelp[] }): ReactElement {
  const { t, theme, stage } = useLook();
  const { columns } = bodyOf(stage);
  const items = keys.map(({ cap, label }) => ({ cap: cap === 'yes' ? t.yesKey : cap, label: t.keys[label] }));
  const oneLine = stringWidth(items.map(({ cap, label }) => `${cap} ${label}`).join(SEPARATOR)) <= columns;
  const half = Math.floor(items.length / 2);
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {oneLine && <Rule columns={columns} />}
      {(oneLine ? [items] : [items.slice(0, half), items.slice(half)]).map((line) => (
        <Text key={line[0].cap}>
          {line.map(({ cap, label }, index) => (
            <Text key={cap}>
              {index > 0 && <Text color={theme.rule}>{SEPARATOR}</Text>}
              <Text bold color={theme.accent}>
                {cap}
              </Text>
              {` ${label}`}
            </Text>
          ))}
        </Text>
      ))}
    </Box>
  );
}
