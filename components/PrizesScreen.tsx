import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { centred, excerpt } from '../common/fit-text.ts';
import { bodyOf, listRowsOn, USUAL_TILE } from '../common/stage.ts';
import { range } from '../engines/lists.ts';
import { MAX_NAME_COLUMNS } from '../engines/players/names.ts';
import {
  coinsToSpend,
  isForSale,
  PRIZE_NAMES,
  PRIZES,
  type Prize,
  progressTo,
  shortOf,
} from '../engines/players/prizes.ts';
import type { Profile } from '../engines/players/profile.ts';
import { Column, Paragraph, useWidth } from './Column.tsx';
import { Drawing } from './Drawing.tsx';
import { Frame, type PlayerProps } from './Frame.tsx';
import { useLook } from './look.ts';
import { Menu, type MenuEntry } from './Menu.tsx';
import { entranceProgress, Plate, winScene } from './Plate.tsx';
import { type Picture, written } from './picture.ts';
import { Bar } from './statistics/charts.tsx';
import { lineColour } from './theme.ts';
import { Tile } from './voltorb/Tile.tsx';

const LIST_COLUMNS = 40;
const SAMPLE_COLUMNS = 34;
const NAME_COLUMNS = 16;
const TWINKLE = ['·', '+', '★', '+'];

function SampleTiles(): ReactElement {
  const { stage } = useLook();
  const size = stage.small ? stage.tile : USUAL_TILE;
  return (
    <Box columnGap={2} justifyContent="center">
      <Tile size={size} side="down" />
      <Tile size={size} side="down" lit />
      <Tile size={size} side="down" marks="O1  " />
      <Tile size={size} side="up" value={3} />
    </Box>
  );
}

/** The prize as it looks in use. `share` is how much of a picture has been drawn. */
function Sample({
  prize,
  player,
  share = 1,
}: {
  readonly prize: Prize;
  readonly player: string;
  readonly share?: number;
}): ReactElement {
  const { t, theme, prizes } = useLook();
  const { kind } = PRIZES[prize];
  if (kind === 'flourish')
    return <Plate title={t.victory} scene={winScene(prizes, share)} scale={1} columns={SAMPLE_COLUMNS - 2} rows={7} />;
  if (kind !== 'title') return <SampleTiles />;
  const style = { bold: true, inverse: !theme.coloured, colour: theme.onColour, background: theme.best };
  const lines = [excerpt(player, MAX_NAME_COLUMNS), `★ ${t.prizes.names[prize]} ★`];
  return (
    <Drawing
      picture={written(
        lines.map((line) => centred(line, SAMPLE_COLUMNS)),
        style,
      )}
    />
  );
}

/** The moment at which a prize is bought or claimed. */
function Handover({
  prize,
  player,
  frame,
}: {
  readonly prize: Prize;
  readonly player: string;
  readonly frame: number;
}): ReactElement {
  const { t, theme } = useLook();
  const columns = SAMPLE_COLUMNS + 4;
  const sparkles = (shift: number): Picture => [
    range(columns / 2).map((index) => {
      const step = 3 * index + shift + (frame >> 1);
      return { text: `${TWINKLE[step % TWINKLE.length]} `, colour: lineColour(theme, step % 5), bold: true };
    }),
  ];
  const heading = written(centred(`${t.prizes.names[prize]} · ${t.prizes.yours}`, columns), {
    bold: true,
    colour: theme.accent,
  });
  const isPicture = PRIZES[prize].kind === 'flourish';
  return (
    <Column alignItems="center" borderStyle="double" borderColor={theme.accent} rowGap={isPicture ? 0 : 1}>
      <Drawing picture={[...sparkles(0), ...heading]} />
      <Sample prize={prize} player={player} share={entranceProgress(frame)} />
      <Drawing picture={sparkles(2)} />
    </Column>
  );
}

function toneOf(profile: Profile, prize: Prize): 'good' | 'accent' | 'muted' {
  if (profile.prizes.owned.includes(prize)) return 'good';
  return shortOf(profile, prize) > 0 ? 'muted' : 'accent';
}

/** The list of prizes, beside the highlighted one as it would look. */
export function PrizesScreen({ chrome, menu, title, profile, animation }: PlayerProps): ReactElement {
  const { t, theme, stage } = useLook();
  const prize = PRIZE_NAMES[menu.highlighted];
  const entryAt = (index: number): MenuEntry => {
    const { label, aside = '' } = menu.entryAt(index);
    const each = PRIZE_NAMES[index];
    const kind = { text: t.prizes.kinds[PRIZES[each].kind].padEnd(8), colour: theme.muted };
    return { label, drawn: [[kind, { text: aside.padStart(11), colour: theme[toneOf(profile, each)] }]] };
  };
  const isOwned = profile.prizes.owned.includes(prize);
  const isPicture = PRIZES[prize].kind === 'flourish';
  // On a small stage the sample goes under the list, and a picture leaves that only a few rows.
  const smallRows = bodyOf(stage).rows - 1 - (isPicture ? 9 : 1 + stage.tile.rows + 1);
  const sample = <Sample prize={prize} player={profile.name} />;
  const counter = (
    <Box columnGap={3}>
      <Column
        width={LIST_COLUMNS}
        title={t.prizes.toSpend(coinsToSpend(profile))}
        end={` ★ ${t.position(profile.prizes.owned.length, menu.length)}`}
        colour={theme.accent}
      >
        <Menu
          control={menu}
          entryAt={entryAt}
          labelColumns={NAME_COLUMNS}
          rows={stage.small ? smallRows : listRowsOn(stage)}
        />
        {stage.small && (
          <Box justifyContent="center" marginTop={isPicture ? 0 : 1}>
            {sample}
          </Box>
        )}
      </Column>
      {!stage.small && (
        <Column width={SAMPLE_COLUMNS} title={t.prizes.sample} rowGap={1}>
          {sample}
          {!isOwned && <Bar share={progressTo(profile, prize)} columns={SAMPLE_COLUMNS} colour={theme.wheat} />}
        </Column>
      )}
    </Box>
  );
  return (
    <Frame
      chrome={chrome}
      title={title}
      status={{ tone: 'plain', saying: ['aboutPrize', prize] }}
      aside={isOwned || isForSale(prize) || chrome.message ? undefined : ['howToEarn', prize]}
    >
      {animation ? <Handover prize={prize} player={profile.name} frame={animation.frame} /> : counter}
    </Frame>
  );
}

/** At the end of a round: the next prize, and how near it is. */
export function NextPrize({ profile, prize }: { readonly profile: Profile; readonly prize: Prize }): ReactElement {
  const { t, theme } = useLook();
  const short = shortOf(profile, prize);
  return (
    <Column title={t.prizes.nextTitle}>
      <Text>
        {`${t.prizes.names[prize]} `}
        <Bar
          share={progressTo(profile, prize)}
          columns={useWidth() - t.prizes.names[prize].length - 1}
          colour={theme.wheat}
        />
      </Text>
      <Paragraph text={t.prizes.toGo(short)} colour={short > 0 ? theme.muted : theme.good} />
    </Column>
  );
}
