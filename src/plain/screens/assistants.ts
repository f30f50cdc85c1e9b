/** The assistants, for a board on a console and for Toque y Fama against someone else. */

import { SESSION_FIELDS } from '../../../common/menus.ts';
import type { CommandName } from '../../../common/messages/index.ts';
import { assistantReport, targetRemark, toqueAssistantStatus } from '../../../common/wording/assistant.ts';
import { forecastText } from '../../../common/wording/coach.ts';
import { range } from '../../../engines/lists.ts';
import { type Clue, LENGTHS } from '../../../engines/toque-fama/digits.ts';
import { answersToCorrect } from '../../../engines/toque-fama/secrets.ts';
import { TOP_LEVEL } from '../../../engines/voltorb/kinds.ts';
import { coinsOnBoard, PRICES, resultOfBoard, sightOfNotebook } from '../../../engines/voltorb/notebook.ts';
import { parseHintList } from '../../../engines/voltorb/position-text.ts';
import { notebookOf, type VoltorbAssistantScreen } from '../../state/features/assistant/giravoltorb.ts';
import { lengthInAssistant } from '../../state/features/assistant/toque-y-fama.ts';
import type { State } from '../../state/state.ts';
import { profileOf } from '../../state/steps.ts';
import { figuresText, numberedCommand, settingCommand } from '../lists.ts';
import type { Session } from '../session.ts';
import { type Command, command, joined, type Reply, type Voice } from '../voice.ts';
import { hasDigit, onlyTileIn, quoted, tileIn, valuesIn, wordsOf } from '../words.ts';
import { lineCommands, lineText, numbersText, oddsCommand, readBoard, whyCommands } from './board.ts';
import { coachedOdds } from './giravoltorb.ts';
import { readLog } from './log.ts';

/** The advice is told only once it will no longer change, since the cursor then goes to its tile. */
function hasSettled({ question, answer: { outlook } }: State): boolean {
  return question === null || (outlook !== undefined && (!outlook.ok || outlook.value.searchingMs === null));
}

/** The message, and then what to do next. */
function nextStep(session: Session): Reply {
  const news = session.news();
  if (session.state.confirming) return news;
  const step = session.once(hasSettled, () => {
    const { t, state } = session;
    const { hint } = session.on('voltorbAssistant');
    const { goal } = state.settings;
    const { status, remark, coaching } = assistantReport(notebookOf(state), hint, null, goal, state.answer.outlook);
    const mustCorrect =
      status.saying[0] === 'positionProblem' && remark?.[0] !== 'acceptLevel' && remark?.[0] !== 'acceptAnyLevel';
    if (!coaching?.outlook?.ok)
      return [session.say(status.saying), session.say(remark), mustCorrect && t.spoken.howToCorrect];
    const isRoutine = status.saying[0] === 'enterTile';
    return [
      joined(session.say(remark), forecastText(t, coaching.goal ?? goal, coaching.outlook.value, t.spoken.about)),
      (!isRoutine || session.isDue('enterTile')) && session.say(status.saying),
    ];
  });
  return [...news, step];
}

function sessionText(session: Session): string {
  const { t } = session;
  const notebook = notebookOf(session.state);
  const figures = SESSION_FIELDS.map(
    (field) => [t.assistant.fields[field], notebook[field] ?? t.assistant.noTarget] as const,
  );
  return joined(figuresText(t, figures), session.say(targetRemark(notebook)));
}

export function voltorbAssistantVoice(session: Session, { hint }: VoltorbAssistantScreen): Voice {
  const { t } = session;
  const notebook = notebookOf(session.state);
  const sight = sightOfNotebook(notebook);
  const result = resultOfBoard(notebook);
  const changing = (name: CommandName, key: string): Command => session.pressing(name, key, () => nextStep(session));

  const enterTile = (words: string): Reply | null => {
    const { outlook } = session.state.answer;
    // Not the cursor's tile, which `why` may have moved.
    const advised = hint === null && outlook?.ok ? outlook.value.advice?.best : undefined;
    const [tile, rest] = tileIn(words) ?? [advised, words];
    const [value] = (rest.length === 1 || rest === 'voltorb' ? valuesIn(rest) : null) ?? [];
    if (value === undefined || typeof tile !== 'number' || result) return null;
    if (!sight) return [session.say(['hintsMissing'])];
    const isAsking = session.press(String(value), { tile }).state.confirming;
    return [!isAsking && `${t.spoken.faceUp(tile, value)}.`, ...nextStep(session)];
  };
  /** Clues are read back, since a slip in one spoils the advice. */
  const writeClues = (text: string): Reply => {
    const { hints } = notebookOf(session.paste(text).state);
    const written = hints.map((each, line) => each && each !== notebook.hints[line] && t.spoken.line(line, each));
    return [...written, ...nextStep(session)];
  };
  const enterClues = (line: string): Reply | null => {
    if (!hasDigit(line)) return null;
    return hint === null && !result ? [{ complaint: t.spoken.notATileAndValue(quoted(line)) }] : writeClues(line);
  };
  const clueCommand = (line: number, clue: string): Reply | null => {
    const written = notebook.hints[line];
    if (clue === '')
      return [sight ? lineText(t, { sight }, line) : written ? t.spoken.line(line, written) : t.spoken.noClueYet];
    if (parseHintList(clue)?.length !== 1) return null;
    session.pointAt({ line });
    return writeClues(clue);
  };
  const readClues = (): Reply => {
    const typed = notebook.hints.flatMap((written, line) => (written ? t.spoken.line(line, written) : []));
    return sight ? readBoard(t, { sight }) : [...typed, session.say(['hintsMissing'])];
  };
  const setLevel = (index: number): Reply => {
    if (notebook.foreign) session.press('a');
    for (const _ of range(Math.abs(index + 1 - notebook.level))) session.press(index < notebook.level ? '-' : '+');
    return nextStep(session);
  };
  const erase = (rest: string): Reply | null => {
    const tile = onlyTileIn(rest);
    return tile === null ? null : nextStep(session.press('delete', { tile }));
  };
  const undo = (): Reply => {
    const isUndone = notebookOf(session.press('u').state) !== notebook;
    return [isUndone && t.spoken.takenBack, ...nextStep(session)];
  };
  const fill = (): Reply => {
    const filled = notebookOf(session.press('f').state).turned.slice(notebook.turned.length);
    return [numbersText(t, filled), ...nextStep(session)];
  };
  const onTiles: Command[] = [
    command('fill', fill, 'f'),
    changing('cashedOut', 'c'),
    { name: 'eraseTile', key: 'delete', run: erase },
    ...whyCommands(session),
    ...(sight && session.hasKey('w')
      ? [oddsCommand(t, sight, (tell, tile) => [coachedOdds(session, tell, tile)])]
      : []),
    changing('goal', 'g'),
  ];
  return {
    announce: () => [
      `${t.assistant.title}: ${t.games.voltorb}. ${notebook.foreign ? t.assistant.anyLevel : t.voltorb.level(notebook.level)}.`,
      session.isDue('assistant') && t.spoken.howToCopy,
      ...nextStep(session),
    ],
    help: hint === null && !result ? t.spoken.howToEnter : t.spoken.howToCopy,
    otherwise: (line) => enterTile(wordsOf(line)) ?? enterClues(line),
    afterYes: () => nextStep(session),
    commands: [
      ...(hint === null ? onTiles : []),
      command('undoEntry', undo, 'u'),
      ...lineCommands(['rowClue', 'columnClue'], clueCommand),
      command('board', readClues),
      numberedCommand(t, 'level', TOP_LEVEL, setLevel, '+'),
      command('anyLevel', () => nextStep(notebook.foreign ? session : session.press('a'))),
      command('assistantStatus', () => [
        joined(
          sessionText(session),
          figuresText(t, [[t.assistant.thisBoard, result?.banked ?? coinsOnBoard(notebook)]]),
        ),
      ]),
      session.pressing('session', 's'),
      changing('newBoard', 'n'),
    ],
  };
}

export function assistantSessionVoice(session: Session): Voice {
  const { t } = session;
  const { payouts } = notebookOf(session.state);
  const names = { coins: 'setCoins', level: 'level', streak: 'setStreak', target: 'setTarget' } as const;
  const fields = SESSION_FIELDS.map(
    (field, row): Command => ({
      name: names[field],
      run: (rest) => {
        if (rest === '') return null;
        const refusal = session.pointAt({ row }).submit(rest).news();
        return refusal.length > 0 ? refusal : [sessionText(session)];
      },
    }),
  );
  return {
    announce: () => [
      joined(`${t.assistant.session}.`, sessionText(session)),
      payouts.length > 0 && `${t.assistant.payouts}: ${payouts.map(t.number).join('; ')}.`,
      t.spoken.howToSetSession,
    ],
    commands: [...fields, command('prices', () => [`${PRICES.map(t.number).join('; ')}.`])],
  };
}

function nextGuess(session: Session): Reply {
  const step = session.once(
    ({ answer }) => answer.crack,
    () => {
      const { crack } = session.state.answer;
      const log = profileOf(session.state).assistant.toque;
      const status = toqueAssistantStatus(log, log.length, crack, crack?.ok ? [] : answersToCorrect(log));
      return [
        crack?.ok && status.saying[0] === 'typeAnswer'
          ? session.t.spoken.tryNext(crack.value)
          : session.say(status.saying),
      ];
    },
  );
  return [...session.news(), step];
}

export function toqueAssistantVoice(session: Session): Voice {
  const { t } = session;
  const logNow = (): readonly Clue[] => profileOf(session.state).assistant.toque;
  const log = logNow();
  const pick = (index: number): Session => {
    while (session.on('toqueAssistant').selected !== index) session.press('up');
    return session;
  };
  const enter = (index: number, text: string): Reply => {
    const news = pick(index).submit(text).news();
    if (logNow() !== log) return [readLog(session, logNow())[index], ...nextGuess(session)];
    return news.length > 0 ? news : nextGuess(session);
  };
  const correct = (rest: string, line: string): Reply | null => {
    const [number, ...answer] = rest.split(' ');
    const ofNumber = numberedCommand(t, 'correctAnswer', log.length, (index) => enter(index, answer.join(' ')));
    return answer.length > 0 ? ofNumber.run(number, line) : null;
  };
  const remove = (index: number): Reply => [t.spoken.takenBack, ...nextGuess(pick(index).press('delete'))];
  const ofLog: Command[] = [
    command('log', () => readLog(session, log)),
    { name: 'correctAnswer', run: correct },
    command('undoEntry', () => remove(log.length - 1)),
    numberedCommand(t, 'removeAnswer', log.length, remove),
    command('newGame', () => pick(log.length).press('ctrl-n').done()),
  ];
  return {
    announce: () => [
      `${t.assistant.title}: ${t.games.toque}.`,
      session.isDue('toqueAssistant') && t.assistant.howToAnswer,
      ...readLog(session, log),
      ...nextGuess(session),
    ],
    help: t.assistant.howToAnswer,
    otherwise: (line) => enter(log.length, line),
    afterYes: () => nextGuess(session),
    commands:
      log.length > 0
        ? ofLog
        : [
            settingCommand(
              session,
              'digits',
              LENGTHS,
              () => lengthInAssistant(session.state),
              () => nextGuess(session),
              'tab',
            ),
          ],
  };
}
