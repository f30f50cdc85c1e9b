/** What only a match on the ladder draws. */

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { OUTCOME_SIGNS } from '../../common/messages/formats.ts';
import { range } from '../../engines/lists.ts';
import { type Match, matchOutcome } from '../../engines/rpsls/match.ts';
import { type Outcome, rpsls } from '../../engines/rpsls/moves.ts';
import { habitKept, LADDER, type Rival, type RivalName } from '../../engines/rpsls/rivals.ts';
import { SIDE } from '../../engines/voltorb/board.ts';
import { Column, useWidth } from '../Column.tsx';
import type { PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { MenuScreen } from '../MenuScreen.tsx';
import { bitmapOf, PixelArt } from '../PixelArt.tsx';
import { lineColour, type Theme } from '../theme.ts';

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

export function colourOfOutcome(theme: Theme, outcome: Outcome): string | undefined {
  return { won: theme.good, lost: theme.bad, tied: theme.accent }[outcome];
}

export function Portrait({ name, isLocked }: { readonly name: RivalName; readonly isLocked?: boolean }): ReactElement {
  const { theme, stage } = useLook();
  return (
    <Box justifyContent="center" marginBottom={stage.small ? 0 : 1}>
      <PixelArt
        bitmap={bitmapOf(FACES[name])}
        colour={isLocked ? theme.rule : lineColour(theme, LADDER.indexOf(name) % SIDE)}
      />
    </Box>
  );
}

const LABEL_COLUMNS = 8;

/** The latest rounds side by side, by their hands' numbers. After a win it marks where the rival kept to its habit. */
export function Tape({ match, rival }: { readonly match: Match; readonly rival: Rival }): ReactElement {
  const { t, theme } = useLook();
  const { history } = match;
  const rounds = range(history.length).slice(-((useWidth() - LABEL_COLUMNS) >> 1));
  const kept = matchOutcome(match) === 'won' ? habitKept(rival, history) : [];
  const row = (label: string, cellOf: (round: number) => [text: string | number, colour?: string]): ReactElement => (
    <Text>
      <Text color={theme.muted}>{label.padEnd(LABEL_COLUMNS)}</Text>
      {rounds.map((round) => (
        <Text key={round} bold color={cellOf(round)[1]}>{` ${cellOf(round)[0]}`}</Text>
      ))}
    </Text>
  );
  const outcomeOf = (round: number): Outcome => rpsls(history[round].player, history[round].computer);
  return (
    <Column>
      {row(t.rpsls.you, (round) => [history[round].player])}
      {row(t.rpsls.opponent, (round) => [history[round].computer, kept[round] ? theme.info : undefined])}
      {kept.includes(true) && row(t.rpsls.habitRow, (round) => [kept[round] ? '↑' : ' ', theme.info])}
      {row('', (round) => [OUTCOME_SIGNS[outcomeOf(round)], colourOfOutcome(theme, outcomeOf(round))])}
    </Column>
  );
}

export function LadderScreen(props: PlayerProps): ReactElement {
  const { stage } = useLook();
  const rung = props.menu.highlighted;
  const portrait = <Portrait name={LADDER[rung]} isLocked={rung > props.profile.rpsls.beaten} />;
  return <MenuScreen {...props} above={portrait} question={stage.small ? undefined : props.question} />;
}
