import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Animation } from '../../common/animation.ts';
import { columnOf, rowOf, SIDE, TILES } from '../../engines/voltorb/board.ts';
import type { RoundResult } from '../../engines/voltorb/career.ts';
import type { Scene } from '../flourishes.ts';
import { useLook } from '../look.ts';
import { type Bitmap, bitmapOfNumber } from '../PixelArt.tsx';
import { entranceProgress, Plate, scaleToFit, winScene } from '../Plate.tsx';
import { lineColour } from '../theme.ts';
import { At, cornerOf } from './geometry.tsx';

interface FanfareProps {
  readonly result: RoundResult;
  readonly animation: Animation;
}

const CROWN: Bitmap = ['.......', '#..#..#', '#.###.#', '#######', '#######', '.......'];
/** The steps of a sparkle, each shown for two frames. */
const TWINKLE = ['·', '+', '★', '★', '+', ' '];
/** The tiles with a sparkle at their lower right corner. The plate would cover the other tiles' corners. */
const SPARKLING = TILES.filter((tile) => rowOf(tile) === SIDE - 1 || columnOf(tile) === SIDE - 1);

/** The old level rolls up and away, as on a counter, with the new one under it. */
function rolling(from: number, to: number, progress: number): Bitmap {
  const strip = [from, to].flatMap((level) => bitmapOfNumber(String(level)));
  const height = strip.length / 2;
  const top = Math.round(progress * height);
  return strip.slice(top, top + height);
}

/** Drawn where the gaps between tiles cross, so that it covers no tile. */
const Sparkle = memo(({ tile, step }: { readonly tile: number; readonly step: number }): ReactElement => {
  const { theme, stage } = useLook();
  const row = rowOf(tile);
  const column = columnOf(tile);
  const { left, top } = cornerOf(stage.tile, [row + 1, column + 1]);
  return (
    <At left={left - 1} top={top - 1}>
      <Text bold color={lineColour(theme, (row + 2 * column) % SIDE)}>
        {TWINKLE[step % TWINKLE.length]}
      </Text>
    </At>
  );
});

/** Celebrates a cleared board, a record or a new level, with a plate over the board. */
export function Fanfare({ result, animation: { kind, frame } }: FanfareProps): ReactElement | null {
  const { t, theme, stage, prizes } = useLook();
  if (kind !== 'cleared' && kind !== 'record' && kind !== 'newLevel' && kind !== 'topLevel') return null;
  const progress = entranceProgress(frame);
  const level = rolling(result.round.level, result.next.level, progress);
  const figure = (sky: Scene['sky'], bitmap: Bitmap): Scene => ({ sky, ink: 'onColour', bitmap });
  const crowned = level.map((row, index) => `${CROWN[index]}..${row}..${CROWN[index]}`);
  const { title, sceneAt } = {
    cleared: { title: t.voltorb.endings.won, sceneAt: (share: number) => winScene(prizes, share) },
    record: {
      title: t.voltorb.newRecord,
      sceneAt: (share: number) => figure('best', bitmapOfNumber(String(Math.round(result.banked * share)))),
    },
    newLevel: { title: t.voltorb.newLevel, sceneAt: () => figure('safe', level) },
    topLevel: { title: t.voltorb.topLevel, sceneAt: () => figure('best', crowned) },
  }[kind];

  // The plate takes the place of whole tiles: three rows of three, or of five if its picture needs them.
  const first = cornerOf(stage.tile, [0, 0]);
  const second = cornerOf(stage.tile, [1, 1]);
  const fifth = cornerOf(stage.tile, [SIDE - 1, SIDE - 1]);
  const clue = cornerOf(stage.tile, [SIDE, SIDE]);
  const narrow = fifth.left - second.left - 2;
  const wide = clue.left - first.left - 2;
  const rows = fifth.top - second.top - 1;
  const whole = sceneAt(1);
  // A number too wide for five tiles gets a scale of 0 and is not drawn. The message still gives it.
  const scale = scaleToFit(whole, { columns: wide, rows });
  const isWide = whole.bitmap[0].length * scale > narrow;
  const corner = isWide ? first : second;
  const columns = isWide ? wide : narrow;
  return (
    <>
      {SPARKLING.map((tile, index) => (
        <Sparkle key={tile} tile={tile} step={(frame + 5 * index) >> 1} />
      ))}
      <At left={corner.left - 1} top={second.top - 1}>
        <Plate
          title={title}
          scene={sceneAt(progress)}
          scale={scale}
          border={kind === 'topLevel' ? lineColour(theme, (frame >> 1) % SIDE) : undefined}
          columns={columns}
          rows={rows}
        />
      </At>
    </>
  );
}
