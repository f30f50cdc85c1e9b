import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { logRowsOn } from '../../common/stage.ts';
import { averagesOf, gameReviewReport, reviewing, skillInGuessing } from '../../common/wording/reviews.ts';
import { sideName } from '../../common/wording/titles.ts';
import { entriesOf } from '../../engines/toque/digits.ts';
import type { Game, Side } from '../../engines/toque/game.ts';
import type { GameReview, GuessReview } from '../../engines/toque/review.ts';
import { Column, drawFigures, Figure } from '../Column.tsx';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { SkillAndLuck } from '../SkillAndLuck.tsx';
import { GuessLog, LOG_COLUMNS, scrollToShow } from './GuessLog.tsx';

interface ToqueReviewProps extends ScreenProps {
  readonly game: Game;
  readonly side: Side;
  /** The guess on show; one past the last is the verdict. */
  readonly step: number;
  readonly review: GameReview | undefined;
}

function GuessFigures(guess: GuessReview): ReactElement {
  const { t, theme } = useLook();
  return (
    <>
      <Column>
        <Figure label={t.review.secretsBefore} value={guess.before} />
        <Figure label={t.review.secretsAfter} value={guess.after} colour={theme.accent} />
      </Column>
      <Column>
        <Text>{t.review.leavesOnAverage}</Text>
        {drawFigures(averagesOf(t, guess))}
      </Column>
    </>
  );
}

export function ToqueReviewScreen({ chrome, game, side, step, review }: ToqueReviewProps): ReactElement {
  const { t, theme, stage } = useLook();
  const hunt = game.hunts[side];
  const { length } = hunt.guesses;
  const rows = logRowsOn(stage, length);

  const guess = review?.guesses.at(step);
  const verdict = step === length ? review?.verdict : undefined;
  const { message, remark: aside } = gameReviewReport(review, step, hunt) ?? reviewing(0, length);
  return (
    <Frame chrome={chrome} status={message} title={`${t.games.toque} · ${t.review.title}`} aside={aside}>
      <Box columnGap={2}>
        <GuessLog
          title={sideName(t, game, side, chrome.player)}
          end={t.toque.secretIs(hunt.secret)}
          log={entriesOf(hunt.secret, hunt.guesses)}
          rows={rows}
          marked={step}
          lit={chrome.message?.spot?.answers}
          scroll={scrollToShow(step, length, rows)}
        />
        <Column
          width={LOG_COLUMNS}
          rowGap={1}
          title={step === length ? t.review.verdict : t.review.move(step + 1, length)}
          colour={theme.accent}
        >
          {guess && <GuessFigures {...guess} />}
          {verdict && <SkillAndLuck skill={skillInGuessing(t, verdict, hunt)} luck={t.review.guessLuck(verdict)} />}
        </Column>
      </Box>
    </Frame>
  );
}
