import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Message } from '../../common/messages/index.ts';
import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import type { Outlook } from '../../engines/voltorb/coach/outlook.ts';
import { knownOf, levelAfter, type Notebook, sightOfNotebook } from '../../engines/voltorb/notebook.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Rule } from '../Rule.tsx';
import { Board, type HintFace, hintFacesOf } from './Board.tsx';
import { BoardLayout, usePanelColumns } from './BoardLayout.tsx';
import { CoachPanel, coachedFaces, coachRemark, Legend } from './CoachPanel.tsx';
import { facesOfKnown } from './faces.ts';

interface AssistantProps {
  readonly chrome: Chrome;
  readonly notebook: Notebook;
  /** The hint being typed, or `null` while the cursor is on the tiles. */
  readonly hint: number | null;
  readonly typed: string;
  readonly cursor: number;
  readonly goal: Goal;
  readonly outlook: Outlook | undefined;
}

function hintFaces({ notebook, hint, typed }: AssistantProps): HintFace[] {
  const sight = sightOfNotebook(notebook);
  if (sight && hint === null) return hintFacesOf(sight);
  return notebook.hints.map((written, line) => {
    if (line === hint && (typed !== '' || !written))
      return {
        sum: /^[01]?$/.test(typed) ? typed.padEnd(2, '_') : typed.replace('/', '').padStart(2, '0'),
        voltorbs: '_',
        finished: false,
      };
    return { sum: String(written?.sum ?? '·'), voltorbs: String(written?.voltorbs ?? '·'), finished: !written };
  });
}

function statusOf({ notebook, hint, outlook }: AssistantProps): Message {
  if (!outlook || outlook.ok) return { tone: 'plain', saying: hint === null ? ['enterTile'] : ['typeHint', hint] };
  const { code } = outlook.error;
  const next = levelAfter(notebook);
  if (next === null || (code !== 'cleared' && code !== 'exploded'))
    return { tone: 'bad', saying: ['positionProblem', outlook.error] };
  return { tone: code === 'cleared' ? 'good' : 'bad', saying: ['boardOver', code, next] };
}

export function VoltorbAssistantScreen(props: AssistantProps): ReactElement {
  const { chrome, notebook, hint, cursor, goal, outlook } = props;
  const { t, theme } = useLook();
  const columns = usePanelColumns();
  const coaching = { goal, outlook, foreign: false };
  const known = knownOf(notebook);
  const status = statusOf(props);
  const advising = hint === null && outlook?.ok !== false;
  return (
    <Frame
      chrome={{
        ...chrome,
        message:
          status.tone !== 'plain' && chrome.message?.saying[0] === 'levelSet' ? status : (chrome.message ?? status),
      }}
      title={`${t.assistant.title} · ${t.games.voltorb}`}
      aside={coachRemark(coaching, known)}
    >
      <BoardLayout
        board={
          <Board
            faces={coachedFaces(facesOfKnown(known), coaching)}
            hints={hintFaces(props)}
            cursor={hint === null ? { tile: cursor } : { hint }}
          />
        }
      >
        <Rule title={t.voltorb.level(notebook.level)} end=" +/-" columns={columns} colour={theme.accent} />
        {advising ? (
          <>
            <Box height={6} flexDirection="column">
              <CoachPanel {...coaching} />
            </Box>
            <Legend />
          </>
        ) : (
          <Paragraph columns={columns} colour={theme.muted}>
            {hint === null ? t.assistant.howToCorrect : t.assistant.howToType}
          </Paragraph>
        )}
      </BoardLayout>
    </Frame>
  );
}
