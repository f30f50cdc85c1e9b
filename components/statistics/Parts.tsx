import { Box } from 'ink';
import { Fragment, type ReactElement } from 'react';
import { bodyOf } from '../../common/stage.ts';
import { range } from '../../engines/lists.ts';
import { Column } from '../Column.tsx';
import { useLook } from '../look.ts';

export interface PageProps {
  /** The one that a small stage shows. */
  readonly part: number;
}

const PAGE_COLUMNS = 74;
const GAP = 4;

/** A page's parts in one or two columns or, on a small stage, one at a time. */
export function Parts({
  part,
  columns,
}: PageProps & { readonly columns: readonly (readonly ReactElement[])[] }): ReactElement {
  const { stage } = useLook();
  if (stage.small) return <Column width={Math.min(PAGE_COLUMNS, bodyOf(stage).columns)}>{columns.flat()[part]}</Column>;
  const width = (PAGE_COLUMNS + GAP) / columns.length - GAP;
  return (
    <Box columnGap={GAP}>
      {range(columns.length).map((column) => (
        <Column key={column} width={width} rowGap={1}>
          {range(columns[column].length).map((index) => (
            <Fragment key={index}>{columns[column][index]}</Fragment>
          ))}
        </Column>
      ))}
    </Box>
  );
}
