import chalk, { type ChalkInstance, type ColorName } from 'chalk';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useClickable } from './look.ts';
import { type Picture, type Span, type Style, spanAt, widthOf } from './picture.ts';

const INDEXED = /^ansi256\((\d+)\)$/;

/** A theme's colour is written as Ink takes it: in hexadecimal, by its index or by its name. */
function withColour(paint: ChalkInstance, colour: string, isBackground: boolean): ChalkInstance {
  if (colour.startsWith('#')) return isBackground ? paint.bgHex(colour) : paint.hex(colour);
  const index = INDEXED.exec(colour)?.[1];
  if (index) return isBackground ? paint.bgAnsi256(Number(index)) : paint.ansi256(Number(index));
  const name = isBackground ? `bg${colour[0].toUpperCase()}${colour.slice(1)}` : colour;
  return paint[name as ColorName];
}

function paintFor(style: Style): ChalkInstance {
  let paint = chalk;
  for (const name of ['bold', 'dim', 'inverse', 'underline'] as const) if (style[name]) paint = paint[name];
  if (style.colour) paint = withColour(paint, style.colour, false);
  return style.background ? withColour(paint, style.background, true) : paint;
}

/** The themes make only a few styles, so this needs no limit. */
const paints = new Map<string, ChalkInstance>();

function painted(span: Span): string {
  const key = [chalk.level, span.colour, span.background, span.bold, span.dim, span.inverse, span.underline].join();
  const paint = paints.get(key) ?? paintFor(span);
  paints.set(key, paint);
  return paint(span.text);
}

/** The whole picture is one text for Ink, which would take far longer over a box or a text for each piece. */
export function Drawing({ picture }: { readonly picture: Picture }): ReactElement {
  const clickable = useClickable();
  const ref = clickable(({ left, top }) => spanAt(picture[top], left)?.target);
  return (
    <Box ref={ref} width={widthOf(picture)} height={picture.length} flexShrink={0}>
      <Text>{picture.map((row) => row.map(painted).join('')).join('\n')}</Text>
    </Box>
  );
}
