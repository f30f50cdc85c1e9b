import { Text } from 'ink';
import type { ReactElement } from 'react';
import { averagesOf, gameReviewReport, reviewing, skillInGuessing } from '../../common/wording/reviews.ts';
import { sideName } from '../../common/wording/titles.ts';
import { entriesOf } from '../../engines/toque/digits.ts';
import type { Game, Side } from '../../engines/toque/game.ts';
import type { GameReview, GuessReview } from '../../engines/toque/review.ts';
import { bySecret } from '../../engines/toque/standing.ts';
import { Column, drawFigures, Figure } from '../Column.tsx';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { SkillAndLuck } from '../SkillAndLuck.tsx';
import { GuessLog } from './GuessLog.tsx';
import { roomOnTable, Table } from './Table.tsx';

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
        <Text>{t.review.guessesToFinish}</Text>
        {drawFigures(averagesOf(t, guess))}
      </Column>
    </>
  );
}

/** What the figures take from the guesses on a small stage. */
const PANEL_ROWS = 8;

export function ToqueReviewScreen({ chrome, game, side, step, review }: ToqueReviewProps): ReactElement {
  const { t, theme, stage } = useLook();
  const hunt = game.hunts[side];
  const { length } = hunt.guesses;
  const { tile, rows } = roomOnTable(stage, { hasKeypad: false });
  const guess = review?.guesses.at(step);
  const judged = step === length ? review : undefined;
  const { message, remark: aside } = gameReviewReport(review, step) ?? reviewing(0, length);
  const guesses = (
    <Column title={sideName(t, game, side, chrome.player)} end={` ${t.toque.secretIs(hunt.secret)}`}>
      <GuessLog
        log={entriesOf(hunt.secret, hunt.guesses)}
        length={game.length}
        standingOf={bySecret(hunt.secret)}
        size={tile}
        rows={rows - 1 - (stage.small ? PANEL_ROWS : 0)}
        hasHoles={!stage.small}
        marked={step}
        lit={chrome.message?.spot?.answers}
        targetOf={(row) => ({ point: { row } })}
      />
    </Column>
  );
  const panel = (
    <Column
      rowGap={stage.small ? 0 : 1}
      title={step === length ? t.review.verdict : t.review.move(step + 1, length)}
      colour={theme.accent}
    >
      {guess && <GuessFigures {...guess} />}
      {judged && <SkillAndLuck skill={skillInGuessing(t, judged)} luck={t.review.guessLuck(judged.verdict)} />}
    </Column>
  );
  return (
    <Frame chrome={chrome} status={message} title={`${t.games.toque} · ${t.review.title}`} aside={aside} longReasons>
      <Table guesses={guesses} panel={panel} />
    </Frame>
  );
}
