import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Messages } from '../../common/messages/index.ts';
import { assistantReport } from '../../common/wording/assistant.ts';
import { range } from '../../engines/lists.ts';
import { SIDE } from '../../engines/voltorb/board.ts';
import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import type { Outlook } from '../../engines/voltorb/coach/outlook.ts';
import { roundsToEarn } from '../../engines/voltorb/coach/worths.ts';
import {
  type BoardResult,
  coinsOnBoard,
  knownOf,
  type Notebook,
  nextBoard,
  reachesTarget,
  resultOfBoard,
  sightOfNotebook,
} from '../../engines/voltorb/notebook.ts';
import { Column, Figure, Paragraph, Rule } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Board } from './Board.tsx';
import { BoardLayout } from './BoardLayout.tsx';
import { CoachPanel, coachedFaces } from './CoachPanel.tsx';
import { type ClueFace, clueFacesOf, type Face, facesOfKnown } from './faces.ts';
import { Banner, Streak } from './panel-parts.tsx';

interface AssistantProps extends PlayerProps {
  readonly notebook: Notebook;
  /** The clue being typed, or `null` while the cursor is on the tiles. */
  readonly clue: number | null;
  readonly typed: string;
  readonly cursor: number;
  readonly goal: Goal;
  readonly outlook: Outlook | undefined;
}

function clueFaces({ notebook, clue, typed }: AssistantProps): ClueFace[] {
  const sight = sightOfNotebook(notebook);
  if (sight && clue === null) return clueFacesOf(sight);
  return notebook.clues.map((written, line) => {
    if (line === clue && (typed !== '' || !written))
      return {
        sum: /^[01]?$/.test(typed) ? typed.padEnd(2, '_') : typed.replace('/', '').padStart(2, '0'),
        voltorbs: '_',
        finished: false,
      };
    return { sum: String(written?.sum ?? '·'), voltorbs: String(written?.voltorbs ?? '·'), finished: !written };
  });
}

/** The digits in two rows, and under them a key that erases. */
const KEYPAD: Readonly<Record<number, Face>> = {
  ...Object.fromEntries(
    range(10).map((digit) => [SIDE + digit, { side: 'down', button: String(digit), command: 'typeClue' }]),
  ),
  [4 * SIDE - 1]: { side: 'down', button: '←', command: 'undoEntry' },
};

/** The tiles have nothing to show while a clue is typed, so they serve the pointer as a keypad. */
function withKeypad(faces: readonly Face[]): Face[] {
  return faces.map((face, tile) => KEYPAD[tile] ?? face);
}

interface FiguresProps {
  readonly notebook: Notebook;
  readonly result: BoardResult | null;
}

function levelName(t: Messages, { foreign, level }: Notebook): string {
  return foreign ? t.assistant.anyLevel : t.voltorb.level(level);
}

/** What a small stage has room for. */
function Summary({ notebook, result }: FiguresProps): ReactElement {
  const { t, theme } = useLook();
  const coins = t.number(result?.banked ?? coinsOnBoard(notebook));
  return <Rule title={levelName(t, notebook)} end={` ${t.assistant.thisBoard} ${coins}`} colour={theme.accent} />;
}

function SessionFigures({ notebook, result }: FiguresProps): ReactElement {
  const { t, theme } = useLook();
  const { coins, streak, level } = result ? nextBoard(notebook) : notebook;
  const { target, foreign } = notebook;
  return (
    <Column title={levelName(t, notebook)} end=" +/-" colour={theme.accent}>
      <Figure label={t.assistant.thisBoard} value={result?.banked ?? coinsOnBoard(notebook)} colour={theme.accent} />
      <Figure label={t.voltorb.total} value={coins} />
      {!foreign && <Streak streak={streak} />}
      {target !== null && !foreign && (
        <Figure
          label={`→ ${t.number(target)}`}
          value={
            coins >= target
              ? t.assistant.reached
              : t.assistant.rounds(Math.ceil(roundsToEarn(target - coins, { level, streak })))
          }
          colour={coins >= target ? theme.good : undefined}
        />
      )}
    </Column>
  );
}

export function VoltorbAssistantScreen(props: AssistantProps): ReactElement {
  const { chrome, notebook, clue, cursor, goal } = props;
  const { t, theme, hasPointer } = useLook();
  const { coaching, status, remark: aside } = assistantReport(notebook, clue, cursor, goal, props.outlook);
  const result = resultOfBoard(notebook);
  const faces = coachedFaces(facesOfKnown(knownOf(notebook)), coaching);
  const keepsStatus = status.tone !== 'plain' && chrome.message?.isMinor;
  return (
    <Frame
      chrome={{ ...chrome, message: keepsStatus ? status : (chrome.message ?? status) }}
      title={`${t.assistant.title} · ${t.games.voltorb}`}
      aside={aside}
    >
      <BoardLayout
        summary={<Summary notebook={notebook} result={result} />}
        board={
          <Board
            clicksPlay={false}
            faces={hasPointer && clue !== null ? withKeypad(faces) : faces}
            pad={result ? undefined : { command: 'enterTile' }}
            clues={clueFaces(props)}
            cursor={clue === null ? { tile: cursor } : { clue }}
            spot={chrome.message?.spot}
          />
        }
      >
        <SessionFigures notebook={notebook} result={result} />
        {result && <Banner {...result} hasLevels={!notebook.foreign} />}
        {coaching && reachesTarget(notebook) && (
          <Text bold color={theme.accent}>{`★ ${t.coach.move('cash-out')}`}</Text>
        )}
        {coaching && !reachesTarget(notebook) && <CoachPanel {...coaching} cursor={cursor} />}
        {!result && !coaching && (
          <Paragraph text={clue === null ? t.assistant.howToCorrect : t.assistant.howToType} colour={theme.muted} />
        )}
      </BoardLayout>
    </Frame>
  );
}
