/** The pictures that prizes put on a win. */

import type { PrizeOf } from '../engines/players/prizes.ts';
import type { Bitmap } from './PixelArt.tsx';
import type { ColourName } from './theme.ts';

export interface Scene {
  /** The colour of its clear pixels, and of the plate around it. */
  readonly sky: ColourName;
  /** For the plate's title. */
  readonly ink: ColourName;
  readonly bitmap: Bitmap;
}

/** The colour of each letter of a scene. */
export const SCENE_COLOURS = {
  y: 'best',
  o: 'wheat',
  a: 'wheatShade',
  r: 'voltorb',
  c: 'line0',
  g: 'grass',
  b: 'line3',
  p: 'line4',
  w: 'onAlert',
  k: 'onColour',
  n: 'bark',
} as const satisfies Record<string, ColourName>;

export const FLOURISHES: Readonly<Record<PrizeOf<'flourish'>, Scene>> = {
  bunting: {
    sky: 'day',
    ink: 'onColour',
    bitmap: [
      'nn.....................nn',
      'rrnnn...............nnnpp',
      'rrrrrnnnnn.....nnnnnppppp',
      '.rrr.ooooonnnnnbbbbb.ppp.',
      '.rrr.ooooogggggbbbbb.ppp.',
      '..r...ooo.ggggg.bbb...p..',
      '......ooo..ggg..bbb......',
      '.......o...ggg...b.......',
      '.w..........g.........w..',
      '....p..............r.....',
      '.........b.....o.........',
      '..o...................g..',
    ],
  },
  sunrise: {
    sky: 'dusk',
    ink: 'onAlert',
    bitmap: [
      '....c.......c.......c....',
      '.....c......c......c.....',
      '......c...ooooo...c......',
      'cc......ooyyyyyoo......cc',
      '..ccc..oyyyyyyyyyo..ccc..',
      '......oyyyyyyyyyyyo......',
      '......oyyyyyyyyyyyo......',
      'ccccccoyyyyyyyyyyyocccccc',
      'aoaoaoaoaoaoaoaoaoaoaoaoa',
      'aoaoaoaoaoaoaoaoaoaoaoaoa',
      'nanananananananananananan',
      'nnnnnnnnnnnnnnnnnnnnnnnnn',
    ],
  },
  trophy: {
    sky: 'night',
    ink: 'best',
    bitmap: [
      '..w....yyyyyyyyyoo....w..',
      '.www.oooywyyyyyoaaoo.www.',
      '..w.o..oywyyyyyoaa..o.w..',
      '....o..oywyyryyoaa..o....',
      '.....oooyyyrrryoaaoo.....',
      '........oyyyryoaa........',
      '.p.......oyyyoaa.......b.',
      '...........yoa...........',
      '....b......yoa......p....',
      '.........oyyyoaa.........',
      '........nnnnnnnnn........',
      '........nnnyyynnn........',
    ],
  },
  scarecrow: {
    sky: 'day',
    ink: 'onColour',
    bitmap: [
      '..........nnnnn....k.k...',
      '.www.....nrrrrrn....k....',
      'wwwww..nnnnnnnnnnn.......',
      '.........oykykyo.........',
      '..........yyyyy......www.',
      '...........ykyo.....wwwww',
      '..oarrrrrrrbrbrrrrrrrao..',
      '...orrrrrrbbbbbrrrrrro...',
      '..........bbbbb..........',
      'o.o.o.o.o.o.n.o.o.o.o.o.o',
      'oaoaoaoaoaoanaoaoaoaoaoao',
      'aaaaaaaaaaaanaaaaaaaaaaaa',
    ],
  },
  bullseye: {
    sky: 'grass',
    ink: 'onAlert',
    bitmap: [
      '.....wwwwww..............',
      '...wwbbbbbbww............',
      '..wbbbrrrrbbbw...........',
      '..wbbrrrrrrbbw...........',
      '.wbbrryyyyrrbbw.....cc.cc',
      '.wbbrryykkkkkkkkkkkkkccc.',
      '.wbbrryyyyrrbbw.....cc.cc',
      '.wbbrryyyyrrbbw..........',
      '..wbbrrrrrrbbw...........',
      '..wbbbrrrrbbbw...........',
      '...wwbbbbbbww............',
      '...nnwwwwwwnn............',
    ],
  },
  moon: {
    sky: 'night',
    ink: 'best',
    bitmap: [
      '..w.......ooooo......w...',
      '........ooyyyyyoo........',
      '.....w.oyyyoyyyyyo.....w.',
      '.......oyyooyyyyyo.......',
      'w......oyyyyyyoyyo..w....',
      '.......oyyyyyooyyo.......',
      '...w....ooyyyyyoo........',
      '..........ooooo.......o..',
      '..o....o...........o.ooa.',
      '.ooa..ooa.........ooaooa.',
      'noaannoaannnnnnnnnoaaoaan',
      'nnnnnnnnnnnnnnnnnnnnnnnnn',
    ],
  },
};
