import type { ReactElement } from 'react';
import { signed } from '../../common/messages/formats.ts';
import { accuracyFigures, ratingFigures } from '../../common/wording/figures.ts';
import { progressIn, weakestIn } from '../../engines/course/lessons.ts';
import type { DailyGame } from '../../engines/games.ts';
import { luckIn } from '../../engines/history/progress.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { gameOfLesson } from '../../engines/puzzles/stream.ts';
import { FIRST_RATING, RATINGS_KEPT } from '../../engines/puzzles/training.ts';
import { Column, drawFigures, Figure, Paragraph } from '../Column.tsx';
import { useLook } from '../look.ts';
import { Sparkline } from './charts.tsx';
import { type PageProps, Parts } from './Parts.tsx';

const MOST_BARS = 18;

const withArrow = (figures: readonly string[]): string => figures.join(' → ');

function Skill({ profile, game }: { readonly profile: Profile; readonly game: DailyGame }): ReactElement {
  const { t } = useLook();
  const kept = profile.training[game].ratings;
  const ratings = kept.length > 0 && kept.length < RATINGS_KEPT ? [FIRST_RATING, ...kept] : kept;
  const drawn = ratings.filter((_, at) => (ratings.length - 1 - at) % Math.ceil(ratings.length / MOST_BARS) === 0);
  const least = Math.min(...ratings);
  const most = Math.max(...ratings);
  return (
    <Column title={t.games[game]}>
      <Column marginBottom={1}>{drawFigures(accuracyFigures(t, profile, game, withArrow))}</Column>
      {drawFigures(ratingFigures(t, profile, game, withArrow))}
      <Sparkline values={drawn.map((rating) => rating - least)} />
      <Figure label={t.statistics.ratingRange} value={drawn.length > 0 ? `${least}–${most}` : null} />
    </Column>
  );
}

function Luck({ history }: Profile): ReactElement {
  const { t, theme } = useLook();
  const { rounds, won, deserved } = luckIn(history);
  return (
    <Column title={t.statistics.luck(rounds)}>
      <Figure label={t.statistics.coinsWon} value={won} />
      <Figure label={t.statistics.coinsDeserved} value={deserved} />
      <Figure
        label={t.statistics.luckMade}
        value={signed(won - deserved, t.number)}
        colour={won < deserved ? theme.bad : theme.good}
      />
    </Column>
  );
}

function Weakest({ course }: Profile): ReactElement {
  const { t, theme } = useLook();
  const weakest = weakestIn(course);
  return (
    <Column title={t.statistics.weakest}>
      <Paragraph text={weakest ? t.course.lessons[weakest].name : t.statistics.noWeakest} bold={Boolean(weakest)} />
      {weakest && <Paragraph text={t.games[gameOfLesson(weakest)]} colour={theme.muted} />}
      {weakest && <Paragraph text={t.course.drilled(progressIn(course, weakest))} colour={theme.muted} />}
      {weakest && <Paragraph text={t.statistics.drillIt} colour={theme.info} />}
    </Column>
  );
}

export function Progress({ profile, part }: PageProps & { readonly profile: Profile }): ReactElement {
  const boards = <Skill profile={profile} game="voltorb" />;
  const secrets = <Skill profile={profile} game="toque" />;
  const luck = <Luck {...profile} />;
  const weakest = <Weakest {...profile} />;
  return (
    <Parts
      part={part}
      columns={[
        [boards, luck],
        [secrets, weakest],
      ]}
    />
  );
}
