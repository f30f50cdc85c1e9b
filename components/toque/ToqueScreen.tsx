import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Saying } from '../../common/messages/index.ts';
import { bodyOf, LOG_HEADER_ROWS, logRowsOn, NOTEPAD_PLACE_ROWS } from '../../common/stage.ts';
import { endingRemark, finishedChallenge } from '../../common/wording/endings.ts';
import { spreadOf } from '../../common/wording/figures.ts';
import { sideName, titleOf } from '../../common/wording/titles.ts';
import type { CountsToward } from '../../engines/game.ts';
import type { Finished } from '../../engines/history/history.ts';
import { entriesOf } from '../../engines/toque/digits.ts';
import {
  type Game,
  isChoosing,
  isChoosingHidden,
  mayGoOn,
  otherSide,
  resultOfGame,
  SIDES,
  type Side,
  turnOf,
} from '../../engines/toque/game.ts';
import { impliedNotes, isLogWhole } from '../../engines/toque/hunt.ts';
import type { Crack } from '../../engines/toque/master.ts';
import { Column, Rule } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Prompt } from '../Prompt.tsx';
import { Scoreboard } from '../sharing/Scoreboard.tsx';
import { GuessLog, LOG_COLUMNS } from './GuessLog.tsx';
import { KEYPAD_COLUMNS, Keypad } from './Keypad.tsx';
import { Notepad } from './Notepad.tsx';
import { Par } from './Par.tsx';
import { Rules } from './Rules.tsx';

interface ToqueProps extends PlayerProps {
  readonly game: Game;
  readonly focus: 'prompt' | 'notepad' | 'guestName';
  readonly goingOn: boolean;
  readonly countsToward: CountsToward;
  readonly ended?: Finished;
  readonly row: number;
  readonly scroll: number;
  readonly counting: boolean;
  readonly suggestedAt: number | null;
  readonly crack: Crack | undefined;
}

/** Enough for the rules, their example and the whole notepad. */
const ROWS_WITH_EXAMPLE = 24;

export function ToqueScreen(props: ToqueProps): ReactElement {
  const { chrome, prompt, profile, today, game, countsToward, crack } = props;
  const { focus, goingOn, row, scroll, counting, suggestedAt } = props;
  const { t, theme, stage, hasPointer } = useLook();
  const result = goingOn ? null : resultOfGame(game);
  const turn = result ? 0 : turnOf(game);
  const choosing = isChoosing(game);
  const withFriend = game.mode === 'friend';
  const names = SIDES.map((side) => sideName(t, game, side, chrome.player));

  const notesShown = game.hunts.map((hunt) => impliedNotes(hunt, game.length).notes);
  const logRows = logRowsOn(stage, game.hunts[0]?.guesses.length ?? 0);
  const drawLog = (side: Side, rows = logRows - side * NOTEPAD_PLACE_ROWS): ReactElement => {
    const hunt = game.hunts.at(side);
    const isOwnSecret = side === 1 && !withFriend;
    const isOver = resultOfGame(game) !== null && !(mayGoOn(game) && side === turnOf(game));
    return (
      <GuessLog
        title={names[side]}
        end={
          hunt && (isOwnSecret || isOver) ? t.toque[isOwnSecret ? 'yourSecret' : 'secretIs'](hunt.secret) : undefined
        }
        active={result ? result.side === side && !result.gaveUp : turn === side}
        log={hunt ? entriesOf(hunt.secret, hunt.guesses) : []}
        length={game.length}
        attempts={hunt?.attempts}
        notes={notesShown[side]}
        lit={side === 0 ? chrome.message?.spot?.answers : undefined}
        rows={rows}
        scroll={scroll}
      />
    );
  };

  const question = choosing ? t.toque.askSecret : t.toque.askGuess(game.hunts[turn].attempts + 1);
  const namedQuestion = withFriend ? `${names[turn]} · ${question}` : question;
  const showsSuggestion = suggestedAt === game.hunts[0]?.attempts;
  const aside: Saying | undefined = crack && [
    'coaching',
    counting ? crack.remaining : null,
    showsSuggestion ? crack.guess : null,
    isLogWhole(game.hunts[0]),
  ];
  const finished = result ? finishedChallenge(profile, props.ended) : undefined;
  const typing = focus !== 'notepad';
  const naming = focus === 'guestName';
  // The grid of places can push out the rules' example, so in a solo game it waits until the player has begun.
  const withPlaces = game.mode !== 'solo' || !typing || game.hunts[0].attempts > 0;
  const hasKeypad = hasPointer && !naming;
  const par = result && game.mode === 'solo' && <Par game={game} spread={spreadOf(profile, game, countsToward)} />;
  const asked = naming ? t.toque.guestName : namedQuestion;
  const asking = !result && (
    <>
      <Rule title={asked} colour={typing ? theme.accent : undefined} />
      <Box>
        <Column width={LOG_COLUMNS - (hasKeypad ? KEYPAD_COLUMNS : 0)}>
          <Prompt control={prompt} hidden={isChoosingHidden(game) && !naming} focused={typing} />
        </Column>
        {hasKeypad && <Keypad enter={choosing ? 'accept' : 'guess'} />}
      </Box>
    </>
  );
  const notepad = !choosing && (
    <Notepad
      notepad={game.hunts[turn]}
      row={result || typing ? null : row}
      withPlaces={withPlaces}
      pencilled={chrome.message?.spot?.facts}
      length={game.length}
    />
  );
  const rowsOverPrompt = typing || result ? logRows : logRows - 3;
  const isBrief = !choosing && withPlaces && bodyOf(stage).rows < ROWS_WITH_EXAMPLE;
  const beside = game.mode === 'solo' || choosing ? <Rules length={game.length} brief={isBrief} /> : drawLog(1);
  // For a small stage. Under the current side's log goes the notepad, or the other side's last guess and the prompt.
  const stacked = (
    <Column width={LOG_COLUMNS}>
      {drawLog(turn, par ? logRows - 2 : rowsOverPrompt)}
      {par}
      {!par &&
        (typing || result) &&
        (game.mode === 'solo' ? (
          <Text color={theme.muted}>{`● ${t.toque.famaRule}\n○ ${t.toque.toqueRule}\n`}</Text>
        ) : (
          drawLog(otherSide(turn), LOG_HEADER_ROWS + 1)
        ))}
      {typing || result ? asking : notepad}
    </Column>
  );
  const title =
    countsToward.kind === 'career'
      ? `${t.games.toque} · ${t.toque.modes[game.mode].label}`
      : titleOf(t, 'toque', countsToward);
  return (
    <Frame
      chrome={chrome}
      title={game.strict ? `${t.toque.strict.label} · ${title}` : title}
      aside={finished ? endingRemark(t, profile, finished, today, stage.small) : aside}
      longReasons
    >
      {stage.small ? (
        stacked
      ) : (
        <Box columnGap={stage.panelGap} height={logRows + 4}>
          <Column width={LOG_COLUMNS} rowGap={1}>
            {drawLog(0)}
            {asking}
          </Column>
          <Column width={LOG_COLUMNS} justifyContent="space-between">
            {par ? (
              <Column rowGap={1}>
                {par}
                {finished && <Scoreboard finished={finished} />}
              </Column>
            ) : (
              beside
            )}
            {!par && notepad}
          </Column>
        </Box>
      )}
    </Frame>
  );
}
