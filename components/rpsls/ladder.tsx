/** The rivals' faces, and their list. */

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { spareRowsOn } from '../../common/stage.ts';
import { MOVES } from '../../engines/rpsls/moves.ts';
import { LADDER, type RivalName } from '../../engines/rpsls/rivals.ts';
import { Drawing } from '../Drawing.tsx';
import type { PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { MenuScreen } from '../MenuScreen.tsx';
import { bitmapOf, enlarged, halfBlocks } from '../PixelArt.tsx';
import { type Picture, written } from '../picture.ts';
import type { Theme } from '../theme.ts';
import { handColour } from './chips.ts';

const ROWS_OF_A_FACE = 6;
const FACES: Readonly<Record<RivalName, string>> = {
  ox: `#..........# ##........## .##########. ..########.. .##.####.##. ..########..
    ..########.. ..########.. .##########. .##.####.##. .##########. ..########..`,
  hen: `....#.#.#... ....#####... ...######... ..########.. ..##.#####.. ##########..
    .#########.. ...#.#####.. ...#.######. .....####### ....######## ....########`,
  hare: `..##....##.. ..##....##.. ..##....##.. ..##....##.. ..########.. .##########.
    .##.####.##. .##########. #####..##### .##########. ..###..###.. ....####....`,
  mule: `.#........#. .##......##. ..##.##.##.. ..########.. ..#.####.#.. ..########..
    ...######... ...######... ...######... ..########.. ..#.####.#.. ...######...`,
  parrot: `.....####.#. ...#######.. ..#########. .#.###.####. ##.########. ##.########.
    ##..#######. #...#######. ....######## ....###.#### ....####.### .....####.##`,
  owl: `#..........# ############ #....##....# #.##.##.##.# #.##.##.##.# #....##....#
    #####..##### .##########. .#.#.##.#.#. .##########. ..########.. ...#....#...`,
  fox: `#..........# ##........## ###......### ############ ############ ##..####..##
    ###.####.### .##########. ..########.. ...######... ....#..#.... .....##.....`,
  scarecrow: `....####.... ...######... ############ ............ ..########.. .##.####.##.
    .##########. .#.#.##.#.#. ..########.. #...####...# ############ #..######..#`,
};

export function portraitOf(theme: Theme, name: RivalName, scale: number, isLocked = false): Picture {
  const colour = isLocked ? theme.rule : handColour(theme, LADDER.indexOf(name) % MOVES.length);
  return written(halfBlocks(enlarged(bitmapOf(FACES[name]), scale)), { colour });
}

export function LadderScreen(props: PlayerProps): ReactElement {
  const { theme, stage } = useLook();
  const rung = props.menu.highlighted;
  const scale = spareRowsOn(stage, ROWS_OF_A_FACE) === ROWS_OF_A_FACE ? 2 : 1;
  const portrait = (
    <Box marginBottom={stage.small ? 0 : 1}>
      <Drawing picture={portraitOf(theme, LADDER[rung], scale, rung > props.profile.rpsls.beaten)} />
    </Box>
  );
  return <MenuScreen {...props} above={portrait} question={stage.small ? undefined : props.question} />;
}
