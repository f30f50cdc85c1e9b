import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { centred, excerpt } from '../common/fit-text.ts';
import type { Entry, Pip } from '../common/menus.ts';
import type { Saying } from '../common/messages/index.ts';
import { bodyOf } from '../common/stage.ts';
import { LESSONS, nextLesson } from '../engines/course/lessons.ts';
import { range } from '../engines/lists.ts';
import { Frame, type PlayerProps } from './Frame.tsx';
import { Logo } from './Logo.tsx';
import { useLook } from './look.ts';
import { MENU_INDENT, Menu, type MenuEntry, waitingSpan } from './Menu.tsx';
import { beside, type Picture, padded, type Span, thickened, written } from './picture.ts';
import type { Theme } from './theme.ts';

/** With the gap after them. */
const PIPS_COLUMNS = { usual: 27, tall: 35 };
const ROWS = { usual: 18, tall: 26, logo: 6 };

function spanOf(theme: Theme, { text, state }: Pip, columns: number): Span {
  // Without colour, what is done is in brackets and the present step is inverse.
  if (!theme.coloured)
    return {
      text: centred(state === 'done' && text.length === 1 ? `[${text}]` : text, columns),
      bold: state !== 'ahead',
      inverse: state === 'now',
    };
  const styles = {
    done: { colour: theme.onColour, background: theme.famaTile, bold: true },
    now: { colour: theme.onColour, background: theme.best, bold: true },
    missed: { colour: theme.leftOverVoltorb, background: theme.worthless },
    ahead: { colour: theme.onWorthless, background: theme.worthless },
  };
  return { text: centred(text, columns), ...styles[state] };
}

function drawPips(theme: Theme, pips: readonly Pip[], isTall: boolean): Picture {
  if (!isTall) return [pips.map((pip) => spanOf(theme, pip, 3))];
  return beside(
    pips.map((pip) => thickened([spanOf(theme, pip, 3)])),
    1,
  );
}

/** The player's home: each entry shows where they stand in it. */
export function MainMenuScreen({ chrome, menu, title, profile }: PlayerProps): ReactElement {
  const { theme, stage, isGuest } = useLook();
  const { columns, rows } = bodyOf(stage);
  const isTall = !stage.small && rows >= ROWS.tall;
  const hasLogo = !stage.small && rows >= (isTall ? ROWS.tall : ROWS.usual) + ROWS.logo;
  // On a phone each entry has three rows: its name, what it is, and a gap.
  const hasRemarksUnder = rows >= 3 * menu.length;
  const longestLabel = Math.max(...range(menu.length).map((index) => stringWidth(menu.entryAt(index).label)));
  const pipsColumns = isTall ? PIPS_COLUMNS.tall : PIPS_COLUMNS.usual;
  const labelColumns = stage.small ? longestLabel + 1 : pipsColumns;
  const room = columns - MENU_INDENT - labelColumns;

  const drawBrief = ({ standing, waiting }: Entry): Picture => [
    [
      { text: waiting ? '● ' : '  ', colour: theme.good },
      { text: excerpt(standing?.brief ?? '', room - 2), colour: theme.muted },
    ],
  ];
  const entryAt = (index: number): MenuEntry => {
    const entry = menu.entryAt(index);
    const { standing, waiting, aside = '' } = entry;
    if (stage.small) {
      const drawnUnder = hasRemarksUnder
        ? written(excerpt(waiting ?? aside, columns - MENU_INDENT), { colour: theme.muted })
        : [];
      return { ...entry, drawn: drawBrief(entry), drawnUnder };
    }
    const remark = waiting
      ? waitingSpan(theme, stage, waiting)
      : { text: aside, colour: index === menu.highlighted ? undefined : theme.muted };
    const text = excerpt(standing?.text ?? '', room);
    if (!standing?.pips) return { ...entry, drawn: text && !waiting ? written(text) : [[remark]] };
    const pips = padded(drawPips(theme, standing.pips, isTall), labelColumns);
    return {
      ...entry,
      drawn: [[remark]],
      drawnUnder: beside([pips, written(isTall ? ['', text] : [text], { bold: true })]),
    };
  };

  const { voltorb, history, course } = profile;
  const isNewcomer = voltorb.totals.played + history.length === 0 && nextLesson(course) === LESSONS[0];
  const offer: Saying | null = isNewcomer ? ['offerCourse'] : null;
  return (
    <Frame chrome={chrome} title={title} aside={isGuest ? ['offerTerminal'] : offer}>
      {hasLogo && (
        <Box marginBottom={1}>
          <Logo />
        </Box>
      )}
      <Menu
        control={menu}
        entryAt={entryAt}
        labelColumns={labelColumns}
        isSpaced={stage.small && rows >= 2 * menu.length}
      />
    </Frame>
  );
}
