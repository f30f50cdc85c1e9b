import type { ReactElement } from 'react';
import { type Draft, rowOf } from '../../common/guess-row.ts';
import type { Saying } from '../../common/messages/index.ts';
import { endingRemark, finishedChallenge, prizeRemark } from '../../common/wording/endings.ts';
import { spreadAround } from '../../common/wording/figures.ts';
import { sideName, titleOf } from '../../common/wording/titles.ts';
import type { CountsToward } from '../../engines/game.ts';
import type { Finished } from '../../engines/history/history.ts';
import { secretsFound } from '../../engines/players/secrets-found.ts';
import { entriesOf } from '../../engines/toque/digits.ts';
import {
  type Game,
  isChoosing,
  isChoosingHidden,
  mayGoOn,
  otherSide,
  resultOfGame,
  type Side,
  turnOf,
} from '../../engines/toque/game.ts';
import { isLogWhole, isSolved, NO_NOTES, placedDigits } from '../../engines/toque/hunt.ts';
import type { Crack } from '../../engines/toque/master.ts';
import { byNotes, bySecret, type StandingOf } from '../../engines/toque/standing.ts';
import { Column, Rule, useWidth } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Prompt, UnseenPrompt } from '../Prompt.tsx';
import { Scoreboard } from '../sharing/Scoreboard.tsx';
import { GuessLog } from './GuessLog.tsx';
import { Notepad, notepadRows } from './Notepad.tsx';
import { Par } from './Par.tsx';
import { Legend, Rules } from './Rules.tsx';
import { roomOnTable, Table } from './Table.tsx';
import { rivalTileSizeIn, tileSizeOn } from './tiles.ts';

interface ToqueProps extends PlayerProps {
  readonly game: Game;
  readonly focus: 'prompt' | 'notepad' | 'guestName';
  readonly draft: Draft;
  readonly goingOn: boolean;
  readonly countsToward: CountsToward;
  readonly ended?: Finished;
  readonly row: number;
  readonly scroll: number;
  readonly counting: boolean;
  readonly suggestedAt: number | null;
  readonly crack: Crack | undefined;
}

/** What stands beside the guesses or, on a small stage, under them. */
type Panel = 'rules' | 'par' | 'notepad' | 'rival' | 'none';

/** A small stage has room for one part. These are the rows that it takes from the guesses. */
const SMALL_PANEL_ROWS = { rules: 8, par: 7, rival: 2, none: 0 };
/** With so many rows for the guesses and the panel together, the rival or the notepad can have more. */
const AMPLE_ROWS = 20;
const TALL_RIVAL_ROWS = 7;
/** With its gap. */
const LEGEND_ROWS = 3;
const RIVAL_ROWS = 12;

const isOver = ({ game, goingOn }: ToqueProps): boolean => !goingOn && resultOfGame(game) !== null;

/** The side whose guesses are drawn large. */
const sideOnShow = (props: ToqueProps): Side => (isOver(props) ? 0 : turnOf(props.game));

/** Whether the player may see the secret that this side is after. */
function isRevealed(game: Game, side: Side): boolean {
  const isOwnSecret = side === 1 && game.mode !== 'friend';
  const mayStillGuess = resultOfGame(game) === null || (mayGoOn(game) && side === turnOf(game));
  return isOwnSecret || !mayStillGuess;
}

function standingsOf(game: Game, side: Side): StandingOf {
  const hunt = game.hunts.at(side);
  return hunt && isRevealed(game, side) ? bySecret(hunt.secret) : byNotes(hunt ?? NO_NOTES, game.length);
}

function panelOf(props: ToqueProps, isSmall: boolean): Panel {
  const { game, focus, profile } = props;
  const isSolo = game.mode === 'solo';
  if (isOver(props)) return isSolo ? 'par' : 'rival';
  if (focus === 'notepad') return 'notepad';
  const hasBegun = game.hunts.some(({ attempts }) => attempts > 0);
  if (!hasBegun && secretsFound(profile) === 0 && (isSolo || !isSmall)) return 'rules';
  if (isChoosing(game)) return 'none';
  if (!isSmall) return 'notepad';
  return isSolo ? 'none' : 'rival';
}

function rowsOfSmallPanel(panel: Panel, { length }: Game, rows: number): number {
  const isAmple = rows >= AMPLE_ROWS;
  if (panel === 'notepad') return notepadRows(length, isAmple ? 2 : 1);
  return panel === 'rival' && isAmple ? TALL_RIVAL_ROWS : SMALL_PANEL_ROWS[panel];
}

function SideTitle({
  game,
  side,
  player,
}: {
  readonly game: Game;
  readonly side: Side;
  readonly player: string | null;
}): ReactElement {
  const { t, theme } = useLook();
  const name = sideName(t, game, side, player);
  if (isChoosing(game))
    return (
      <Rule
        title={game.mode === 'friend' ? `${name} · ${t.toque.askSecret}` : t.toque.askSecret}
        colour={theme.accent}
      />
    );
  const result = resultOfGame(game);
  const isActive = result ? result.side === side && !result.gaveUp : turnOf(game) === side;
  const secretText = side === 1 && game.mode !== 'friend' ? t.toque.yourSecret : t.toque.secretIs;
  const end = isRevealed(game, side) ? ` ${secretText(game.hunts[side].secret)}` : '';
  return <Rule title={name} end={end} colour={isActive ? theme.accent : undefined} />;
}

function Guesses(props: ToqueProps & { readonly rows: number }): ReactElement {
  const { chrome, prompt, game, focus, draft, scroll, rows } = props;
  const { t, theme, stage } = useLook();
  if (focus === 'guestName')
    return (
      <Column title={t.toque.guestName} colour={theme.accent} rowGap={1}>
        <Prompt control={prompt} />
      </Column>
    );
  const side = sideOnShow(props);
  const hunt = game.hunts.at(side);
  const isDuel = game.mode !== 'solo';
  const entering = {
    row: rowOf(draft, prompt.line, game.length),
    attempt: hunt && hunt.attempts + 1,
    placed: hunt && placedDigits(hunt, game.length),
    isFocused: focus === 'prompt',
    isHidden: isChoosingHidden(game),
  };
  return (
    <>
      {isDuel && <SideTitle game={game} side={side} player={chrome.player} />}
      <GuessLog
        log={hunt ? entriesOf(hunt.secret, hunt.guesses) : []}
        length={game.length}
        attempts={hunt?.attempts}
        standingOf={standingsOf(game, side)}
        size={tileSizeOn(stage, isDuel)}
        rows={isDuel ? rows - 1 : rows}
        entering={isOver(props) ? undefined : entering}
        secret={hunt && isRevealed(game, side) && !isSolved(hunt) ? hunt.secret : undefined}
        hasHoles={hunt !== undefined}
        lit={chrome.message?.spot?.answers}
        scroll={scroll}
        targetOf={(_, digit) => ({ point: { row: 0, digit } })}
      />
      {focus === 'prompt' && !isOver(props) && <UnseenPrompt control={prompt} />}
    </>
  );
}

function Rival(props: ToqueProps & { readonly rows: number }): ReactElement {
  const { chrome, game, scroll, rows } = props;
  const { stage } = useLook();
  const columns = useWidth();
  const side = otherSide(sideOnShow(props));
  const { secret, guesses, attempts } = game.hunts[side];
  return (
    <Column height={rows}>
      <SideTitle game={game} side={side} player={chrome.player} />
      <GuessLog
        log={entriesOf(secret, guesses)}
        length={game.length}
        attempts={attempts}
        standingOf={standingsOf(game, side)}
        size={rivalTileSizeIn({ columns, rows }, tileSizeOn(stage, true))}
        rows={rows - 1}
        scroll={scroll}
      />
    </Column>
  );
}

/** On a stage with room, the notepad has the rival's guesses over it, or else the legend under it. */
function Notes(props: ToqueProps & { readonly rows: number }): ReactElement {
  const { chrome, game, focus, row, rows } = props;
  const { stage } = useLook();
  const isSolo = game.mode === 'solo';
  // In a duel the notepad grows only once the rival's guesses have their room.
  const squareRows = isSolo || rows < notepadRows(game.length, 2) + RIVAL_ROWS ? 1 : 2;
  const ownRows = isSolo && !stage.small ? rows - LEGEND_ROWS : notepadRows(game.length, squareRows);
  return (
    <>
      {!stage.small && !isSolo && <Rival {...props} rows={rows - ownRows - 2} />}
      <Notepad
        notepad={game.hunts[turnOf(game)]}
        row={focus === 'notepad' ? row : null}
        rows={stage.small ? rowsOfSmallPanel('notepad', game, rows) : ownRows}
        pencilled={chrome.message?.spot?.facts}
        length={game.length}
      />
      {!stage.small && isSolo && <Legend />}
    </>
  );
}

function coachingOf({ game, crack, counting, suggestedAt }: ToqueProps): Saying | undefined {
  if (!crack) return undefined;
  const [hunt] = game.hunts;
  const remaining = counting ? crack.remaining : null;
  const suggestion = suggestedAt === hunt.attempts ? crack.guess : null;
  return ['coaching', remaining, suggestion, isLogWhole(hunt)];
}

export function ToqueScreen(props: ToqueProps): ReactElement {
  const { chrome, profile, today, game, countsToward, focus } = props;
  const { t, stage, isGuest } = useLook();
  const panel = panelOf(props, stage.small);
  const finished = isOver(props) ? finishedChallenge(profile, props.ended) : undefined;
  const hasKeypad = !isOver(props) && (focus === 'prompt' || (focus === 'notepad' && !stage.small));
  const keypad = { standingOf: standingsOf(game, turnOf(game)), enter: isChoosing(game) ? 'accept' : 'guess' } as const;
  const isDuel = game.mode !== 'solo';
  const { rows } = roomOnTable(stage, { hasKeypad, isDuel });
  const rowsUnder = rowsOfSmallPanel(panel, game, rows);
  const panels = {
    rules: () => <Rules length={game.length} />,
    notepad: () => <Notes {...props} rows={rows} />,
    rival: () => <Rival {...props} rows={stage.small ? rowsUnder : rows} />,
    par: () => (
      <>
        <Par game={game} spread={spreadAround(profile, game, countsToward)} isDaily={countsToward.kind === 'daily'} />
        {finished && !stage.small && <Scoreboard finished={finished} />}
      </>
    ),
    none: () => null,
  };
  const earned = isGuest ? undefined : prizeRemark(profile);
  const remark = (finished && endingRemark(t, profile, finished, today, stage.small)) ?? earned;
  const title =
    countsToward.kind === 'career'
      ? `${t.games.toque} · ${t.toque.modes[game.mode].label}`
      : titleOf(t, 'toque', countsToward);
  return (
    <Frame
      chrome={chrome}
      title={game.strict ? `${t.toque.strict.label} · ${title}` : title}
      aside={isOver(props) ? remark : coachingOf(props)}
      longReasons
    >
      <Table
        guesses={<Guesses {...props} rows={stage.small ? rows - rowsUnder : rows} />}
        panel={panels[panel]()}
        keypad={hasKeypad ? keypad : undefined}
        isDuel={isDuel}
      />
    </Frame>
  );
}
