import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { BOARD_LESSONS, type Course, keysOf, LESSONS, progressIn } from '../../engines/course/lessons.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Menu, type MenuControl, type MenuEntry } from '../Menu.tsx';

interface LearnProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly course: Course;
}

export function LearnScreen({ chrome, menu, course }: LearnProps): ReactElement {
  const { t, theme } = useLook();
  const entryAt = (index: number): MenuEntry => {
    const lesson = LESSONS[index];
    const { done, tried, clean } = progressIn(course, lesson);
    const { name, about } = t.course.lessons[lesson];
    const aside = (
      <Text>
        <Text color={theme.good}>{done ? '✓ ' : '  '}</Text>
        <Text color={index === menu.highlighted ? undefined : theme.muted}>
          {tried > 0 ? `${t.course.drill}: ${t.course.drilled(clean, tried)}` : about}
        </Text>
      </Text>
    );
    return { label: name, shortcut: keysOf(lesson)[0], aside, gapBefore: index === BOARD_LESSONS.length };
  };
  return (
    <Frame chrome={chrome} title={t.course.title}>
      <Box width={68}>
        <Menu control={menu} length={LESSONS.length} entryAt={entryAt} labelColumns={22} />
      </Box>
    </Frame>
  );
}
