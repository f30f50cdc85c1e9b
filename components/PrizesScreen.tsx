import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { USUAL_TILE } from '../common/stage.ts';
import { coinsShort, coinsToSpend, PRIZE_NAMES, PRIZES, type Prize } from '../engines/players/prizes.ts';
import type { Profile } from '../engines/players/profile.ts';
import { Column, Paragraph, useWidth } from './Column.tsx';
import { Frame, type PlayerProps } from './Frame.tsx';
import { useLook } from './look.ts';
import { Menu, type MenuEntry } from './Menu.tsx';
import { Plate, winPicture } from './Plate.tsx';
import { Bar } from './statistics/charts.tsx';
import { Tile } from './voltorb/Tile.tsx';

const LIST_COLUMNS = 38;
const SAMPLE_COLUMNS = 34;

/** The list of prizes, beside a piece of a board as the highlighted one would have it. */
export function PrizesScreen({ chrome, menu, title, profile }: PlayerProps): ReactElement {
  const { t, theme, stage, prizes } = useLook();
  const prize = PRIZE_NAMES[menu.highlighted];
  const entryAt = (index: number): MenuEntry => {
    const { label, aside = '' } = menu.entryAt(index);
    const each = PRIZE_NAMES[index];
    const toneOfPrice = coinsShort(profile, each) > 0 ? 'muted' : 'accent';
    const tone = profile.prizes.owned.includes(each) ? 'good' : toneOfPrice;
    const kind = <Text color={theme.muted}>{t.prizes.kinds[PRIZES[each].kind].padEnd(10)}</Text>;
    return {
      label,
      aside: (
        <Text color={theme[tone]}>
          {kind}
          {aside.padStart(8)}
        </Text>
      ),
    };
  };
  const size = stage.small ? stage.tile : USUAL_TILE;
  const tiles = (
    <Box columnGap={2} justifyContent="center">
      <Tile size={size} side="down" />
      <Tile size={size} side="down" lit />
      <Tile size={size} side="down" marks="O1  " />
      <Tile size={size} side="up" value={3} />
    </Box>
  );
  return (
    <Frame chrome={chrome} title={title} status={{ tone: 'plain', saying: ['aboutPrize', prize] }}>
      <Box columnGap={3}>
        <Column width={LIST_COLUMNS} title={t.prizes.toSpend(coinsToSpend(profile))} colour={theme.accent}>
          <Menu control={menu} entryAt={entryAt} labelColumns={16} />
          {stage.small && tiles}
        </Column>
        {!stage.small && (
          <Column width={SAMPLE_COLUMNS} title={t.prizes.sample} rowGap={1}>
            {tiles}
            <Plate
              title={t.victory}
              picture={winPicture(prizes, 1)}
              scale={1}
              paper={theme.safe}
              columns={SAMPLE_COLUMNS - 2}
              rows={6}
            />
          </Column>
        )}
      </Box>
    </Frame>
  );
}

/** At the end of a round: the next prize, and how near it is. */
export function NextPrize({ profile, prize }: { readonly profile: Profile; readonly prize: Prize }): ReactElement {
  const { t, theme } = useLook();
  const short = coinsShort(profile, prize);
  const { price } = PRIZES[prize];
  return (
    <Column title={t.prizes.nextTitle}>
      <Text>
        {`${t.prizes.names[prize]} `}
        <Bar
          share={Math.max(0, price - short) / price}
          columns={useWidth() - t.prizes.names[prize].length - 1}
          colour={theme.wheat}
        />
      </Text>
      <Paragraph text={t.prizes.toGo(short)} colour={short > 0 ? theme.muted : theme.good} />
    </Column>
  );
}
