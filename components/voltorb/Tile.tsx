import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import { type Size, USUAL_TILE } from '../../common/stage.ts';
import { riskText } from '../../common/wording/odds.ts';
import { range } from '../../engines/lists.ts';
import { ofKind, type PrizeOf } from '../../engines/players/prizes.ts';
import { VOLTORB } from '../../engines/voltorb/board.ts';
import { useLook } from '../look.ts';
import { type Bitmap, halfBlocks, withLargeDigits } from '../PixelArt.tsx';
import type { Theme } from '../theme.ts';
import type { Face } from './faces.ts';
import { centredInTile, middleRowOf } from './geometry.tsx';
import { hasRoomForBall, VoltorbPicture } from './VoltorbPicture.tsx';

interface TileProps extends Face {
  readonly size: Size;
  /** In the cursor's row or column. */
  readonly lit?: boolean;
}

interface Stroke {
  readonly text: string;
  readonly colour?: string;
  readonly faint?: boolean;
}

interface Drawing {
  readonly background?: string;
  readonly lines: readonly Stroke[];
}

/** The prizes' patterns, for even and odd rows. They are ASCII, and hold nothing that looks like a mark. */
const BACKS: Readonly<Record<PrizeOf<'back'>, readonly string[]>> = {
  ears: ['\\|/ ', ' |  '],
  waves: ['~^~-', '~-~^'],
  tracks: ['.Y..', '...Y'],
  riddles: ['.?..', '...?'],
  stars: ['+...', '..+.'],
  lattice: ['/\\', '\\/'],
};
/** Too narrow for spaces between its signs. */
const isNarrow = ({ columns }: Size): boolean => columns < USUAL_TILE.columns;
/** Tall enough for large digits. */
const isTall = ({ rows }: Size): boolean => rows >= 4;
const HIGH_RISK = 0.3;
const CLEAR_ROW = '.......';
/** 1, 2 and 3. */
const LARGE_NUMBERS: readonly Bitmap[] = [
  ['...##..', '.####..', '...##..', '...##..', '...##..', '.######'],
  ['.#####.', '##...##', '....##.', '..###..', '.##....', '#######'],
  ['######.', '.....##', '..####.', '.....##', '.....##', '######.'],
].map((rows) => [CLEAR_ROW, ...rows, CLEAR_ROW]);

/** The risk, with `sign` before it and `pays` after. Tall tiles use large digits if those fit, or else add a gauge. */
function oddsLines(size: Size, risk: number, sign: string, pays: string): string[] {
  const text = riskText(risk);
  if (isNarrow(size)) return [`${text.padStart(4)}${sign === '★' ? sign : pays}`];
  const large = withLargeDigits(`${sign.trim()}${text}${pays.trim()}`);
  if (isTall(size) && large[0].length <= size.columns) return large;
  const line = `${sign}${text.padStart(4)} ${pays}`;
  const length = size.columns - 2;
  return size.rows === 2 ? [line] : ['▄'.repeat(Math.ceil(risk * length)).padEnd(length), line];
}

interface Inks {
  readonly background?: string;
  readonly ink?: string;
  readonly markInk?: string;
}

function inksFaceDown({ risk, mayPay, best, lit, flash }: TileProps, theme: Theme): Inks {
  if (best || flash) return { background: theme.best, ink: theme.onColour, markInk: theme.onColour };
  if (risk === undefined) return { background: lit ? theme.faceDownLit : theme.faceDown, markInk: theme.mark };
  if (!mayPay) {
    const ink = risk === 0 ? theme.safeOnWorthless : theme.onWorthless;
    return { background: theme.worthless, ink, markInk: theme.onWorthless };
  }
  if (risk === 0) return { background: theme.safe, ink: theme.onColour, markInk: theme.onColour };
  return { background: theme.faceDown, ink: risk >= HIGH_RISK ? theme.risky : theme.onFaceDown, markInk: theme.mark };
}

/** A tile's back. In colour, one that shows its risk is left blank. */
function backOf({ size, risk, lit }: TileProps, theme: Theme, prize?: PrizeOf<'back'>): Stroke[] {
  const isBlank = theme.coloured && risk !== undefined;
  const texture = lit ? theme.textureLit : theme.texture;
  return range(size.rows).map((row) => {
    const pattern = prize ? BACKS[prize][row % 2] : '░';
    const text = ''.padEnd(size.columns, isBlank ? ' ' : pattern);
    return { text, colour: prize ? theme.pattern : texture, faint: true };
  });
}

function drawFaceDown(props: TileProps, theme: Theme, prize?: PrizeOf<'back'>): Drawing {
  const { size, marks = '    ', risk, mayPay, best } = props;
  const { background, ink, markInk } = inksFaceDown(props, theme);
  const lines = backOf(props, theme, prize);
  if (risk !== undefined) {
    const tick = risk === 0 ? '✓' : ' ';
    const sign = best ? '★' : tick;
    const odds = oddsLines(size, risk, sign, mayPay ? '+' : ' ');
    const top = Math.max(0, middleRowOf(size) - 1);
    lines.splice(top, odds.length, ...odds.map((text) => ({ text, colour: ink })));
  }
  // A tile of one row has room for its risk or its marks.
  if (marks.trim() !== '' && (size.rows > 1 || risk === undefined)) {
    lines[size.rows - 1] = { text: [...marks].join(isNarrow(size) ? '' : ' '), colour: markInk };
  }
  return { background, lines };
}

function inksFaceUp({ side, value = 1, flash, golden }: TileProps, theme: Theme): Inks {
  if (flash) return { ink: theme.onAlert, background: theme.alert };
  if (side === 'leftOver') {
    const byValue = [theme.leftOverVoltorb, theme.onWorthless, theme.leftOverMultiplier, theme.leftOverMultiplier];
    return { ink: byValue[value], background: theme.worthless };
  }
  if (value === VOLTORB) return { ink: theme.voltorb, background: theme.voltorbTile };
  return { ink: theme.onColour, background: golden ? theme.best : theme.faceUp };
}

/** A bare O looks like a zero, so it is drawn inside a ball, with its name. */
function voltorbTexts({ size, side, flash }: TileProps, name: string): string[] {
  const sparks = flash ? '**' : '\\/';
  const [left, right] = side === 'leftOver' ? '  ' : sparks;
  if (isTall(size)) return [`${left} ╭───╮ ${right}`, '( O )', `${right} ╰───╯ ${left}`, name];
  return isNarrow(size) ? [`${left}(O)${right}`] : [`${left} (O) ${right}`, name];
}

/** Without colour, dots or round brackets show a tile that was never flipped. */
function numberTexts({ size, side, value = 1 }: TileProps, theme: Theme): string[] {
  if (isTall(size)) {
    const isDotted = (row: number): boolean => side === 'leftOver' && !theme.coloured && (row === 1 || row === 2);
    return halfBlocks(LARGE_NUMBERS[value - 1]).map((text, row) => (isDotted(row) ? `· ${text} ·` : text));
  }
  const bracketed = side === 'up' ? `[ ${value} ]` : `( ${value} )`;
  const pips = ['', '• •', '• • •'][value - 1];
  return [theme.coloured ? String(value) : bracketed, pips];
}

function drawFaceUp(props: TileProps, theme: Theme, name: string): Drawing {
  const { ink: colour, background } = inksFaceUp(props, theme);
  const texts = props.value === VOLTORB ? voltorbTexts(props, name) : numberTexts(props, theme);
  return { background, lines: centredInTile(props.size, texts).map((text) => ({ text, colour })) };
}

function drawButton(size: Size, label: string, theme: Theme): Drawing {
  const lines = centredInTile(size, [theme.coloured ? label : `[ ${label} ]`, '']);
  return { background: theme.wheat, lines: lines.map((text) => ({ text, colour: theme.onColour })) };
}

/** For speed, lines of one ink share a Text, and Texts are not nested: Ink repaints nested ones in every frame. */
function joinedByInk(lines: readonly Stroke[]): Stroke[] {
  const joined: Stroke[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    if (last && last.colour === line.colour && last.faint === line.faint)
      joined[joined.length - 1] = { ...last, text: `${last.text}\n${line.text}` };
    else joined.push(line);
  }
  return joined;
}

/** The columns that a turning tile loses on each side. It leans to rounding down, so that some of the tile is left. */
function columnsHidden({ size, widthShare = 1 }: TileProps): number {
  return Math.floor((size.columns * (1 - widthShare)) / 2 + 0.25);
}

export function Tile(props: TileProps): ReactElement {
  const { t, theme, prizes } = useLook();
  const { size, side, value, flash } = props;
  const hidden = columnsHidden(props);
  if (value === VOLTORB && side !== 'down' && theme.coloured && hasRoomForBall(size)) {
    const atRest = side === 'up' ? theme.wheatShade : theme.worthless;
    const paper = flash ? theme.best : atRest;
    return <VoltorbPicture size={size} paper={paper} sparks={side === 'up'} hidden={hidden} />;
  }
  const drawSide = (): Drawing =>
    side === 'down' ? drawFaceDown(props, theme, ofKind(prizes, 'back')) : drawFaceUp(props, theme, t.voltorb.name);
  const { background, lines } = props.button ? drawButton(size, props.button, theme) : drawSide();
  const visible = lines.map((line) => ({
    ...line,
    text: centred(line.text, size.columns).slice(hidden, size.columns - hidden),
  }));
  return (
    <Box flexDirection="column" marginX={hidden} flexShrink={0}>
      {joinedByInk(visible).map(({ text, colour, faint }, index) => (
        <Text key={index} bold={!faint} color={colour} backgroundColor={background}>
          {text}
        </Text>
      ))}
    </Box>
  );
}
