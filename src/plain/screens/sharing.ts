/** Codes: typing one, making one for a friend, and a finished game's card. */

import { LONGEST_PASTE } from '../../../common/keys.ts';
import { CARD_ROWS, endingRemark, justEnded } from '../../../common/wording/endings.ts';
import { codeEntry } from '../../../common/wording/entries.ts';
import type { Card } from '../../../engines/game.ts';
import { waitingByCode } from '../../../engines/players/waiting.ts';
import { cardOf } from '../../../engines/sharing/cards.ts';
import type { ShareScreen } from '../../state/features/history/sharing.ts';
import { profileOf } from '../../state/steps.ts';
import { figuresText, numbered, PAGE_LENGTH, pageStart, pagingCommands } from '../lists.ts';
import type { Session } from '../session.ts';
import { command, joined, type Reply, type Voice } from '../voice.ts';
import { hasDigit, isCommand } from '../words.ts';

/** A pasted message arrives as lines, so its end must be told. */
function readMessage(session: Session): Reply {
  let message = '';
  session.reader = (line) => {
    if (isCommand(line, 'help')) return [session.t.spoken.pasteNow];
    if (isCommand(line, 'back') || isCommand(line, 'quit')) {
      session.reader = null;
      return [joined(session.t.spoken.leftAsItWas, session.t.spoken.typeACode)];
    }
    if (!isCommand(line, 'done')) {
      // One character over the limit is enough to be refused.
      message = `${message}${line}\n`.slice(0, LONGEST_PASTE + 1);
      return session.done();
    }
    session.reader = null;
    // A code that was refused is still at the prompt.
    return session.input({ type: 'type', before: '' }).paste(`${message.trim()}\n`).done();
  };
  return [session.t.spoken.pasteNow];
}

export function gameCodeVoice(session: Session): Voice {
  const { t } = session;
  const entries = waitingByCode(profileOf(session.state).waiting).map((each) => codeEntry(t, each));
  const readPage = (): Reply => {
    const first = pageStart(session.state.highlighted);
    const page = entries.slice(first, first + PAGE_LENGTH).map(({ label, aside }) => `${label}. ${aside}.`);
    return [`${t.puzzles.codesWaiting}: ${entries.length}.`, ...numbered(page, first)];
  };
  return {
    announce: () => [t.spoken.typeACode, ...(entries.length > 0 ? readPage() : [])],
    help: t.spoken.typeACode,
    otherwise: (line) => session.submit(line).done(),
    takesAnyText: true,
    choices: entries.map(({ label }, index) => ({ label, choose: () => session.select(index).done() })),
    commands: [
      command('paste', () => readMessage(session)),
      ...pagingCommands(session, session.state.highlighted, entries.length, readPage),
    ],
  };
}

export function secretToSendVoice(session: Session): Voice {
  const question = session.say(['typeSecretToSend']);
  return {
    announce: () => (session.repeating ? [question] : []),
    help: question,
    otherwise: (line) => (hasDigit(line) ? session.submit(line).done() : null),
  };
}

export function shareVoice(session: Session, { text, code }: ShareScreen): Voice {
  const { spoken } = session.t;
  // The card's grid is a drawing, and a friend's Trigal doesn't need it.
  const lines = text.split('\n').filter((line) => /\p{L}/u.test(line));
  return { announce: () => [spoken.cardFollows, ...lines, spoken.afterCard(code)] };
}

/** What a daily, no-guess or coded game that has just ended has to tell. */
export function scoreboardOf(session: Session): Reply {
  const { t, state } = session;
  const finished = justEnded(profileOf(state));
  if (!finished) return [];
  const figuresOf = (card: Card): string =>
    figuresText(
      t,
      CARD_ROWS.map((row) => {
        const value = card[row] ?? null;
        if (typeof value === 'boolean')
          return [t.cards.rows[row], finished.friend ? t.keys[value ? 'yes' : 'no'] : null];
        return [t.cards.rows[row], row === 'ms' && value !== null ? t.spoken.duration(value) : value];
      }),
    );
  const own = figuresOf(cardOf(finished));
  const { friend } = finished;
  return [
    friend ? `${t.cards.you}. ${own}\n${t.cards.friend}. ${figuresOf(friend)}` : own,
    session.say(endingRemark(t, profileOf(state), state.today, false)),
  ];
}
