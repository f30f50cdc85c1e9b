/**
 * A font of only the block characters. In the system's fonts they stop short of their cell, which leaves seams in every
 * picture. These reach beyond it, and xterm.js cuts them to the row.
 */

import opentype from 'opentype.js';

const EM = 1000;
const ADVANCE = 600;
/** Where a row of a monospaced font starts, and how tall it is. */
const ROW = { bottom: -240, height: 1170 };
const OVERLAP = { across: 8, along: 300 };

/** Each block's left, bottom, right and top, in shares of a cell. */
const BLOCKS = {
  '▀': [0, 0.5, 1, 1],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 1, 1],
  ...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((block, index) => [block, [0, 0, 1, (index + 1) / 8]])),
};

/** An edge that is the cell's own goes beyond it. */
function edgeAt(share, start, length, overlap) {
  const beyond = { 0: -overlap, 1: overlap }[share] ?? 0;
  return Math.round(start + share * length + beyond);
}

function glyphOf([block, [left, bottom, right, top]]) {
  const x = (share) => edgeAt(share, 0, ADVANCE, OVERLAP.across);
  const y = (share) => edgeAt(share, ROW.bottom, ROW.height, OVERLAP.along);
  const path = new opentype.Path();
  path.moveTo(x(left), y(bottom));
  path.lineTo(x(right), y(bottom));
  path.lineTo(x(right), y(top));
  path.lineTo(x(left), y(top));
  path.close();
  const unicode = block.codePointAt(0);
  return new opentype.Glyph({ name: `uni${unicode.toString(16)}`, unicode, advanceWidth: ADVANCE, path });
}

export function blockFontRule() {
  const blank = new opentype.Glyph({ name: '.notdef', advanceWidth: ADVANCE, path: new opentype.Path() });
  const font = new opentype.Font({
    familyName: 'Blocks',
    styleName: 'Regular',
    unitsPerEm: EM,
    ascender: ROW.bottom + ROW.height,
    descender: ROW.bottom,
    glyphs: [blank, ...Object.entries(BLOCKS).map(glyphOf)],
  });
  const data = Buffer.from(font.toArrayBuffer()).toString('base64');
  return `@font-face{font-family:Blocks;font-weight:1 999;unicode-range:U+2580-2590;src:url(data:font/otf;base64,${data})}`;
}
