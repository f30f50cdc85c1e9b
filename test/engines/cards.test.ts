import { describe, expect, test } from 'vitest';
import { asPasted } from '../../engines/characters.ts';
import { enter, withTimeSpent } from '../../engines/players/ledgers.ts';
import { openGame } from '../../engines/players/openings.ts';
import { newProfile } from '../../engines/players/profile.ts';
import { cardOf, invitationIn, isLineOfCard } from '../../engines/sharing/cards.ts';
import { codeOf } from '../../engines/sharing/game-codes.ts';
import { parOf } from '../../engines/toque/master.ts';
import { playRound, recordOfRound, replayRound } from '../../engines/voltorb/play.ts';
import { APP } from '../../src/app.ts';
import { share } from '../../src/features/after-game/sharing.ts';
import { BOARD, boardOf, must, seeded, TODAY } from '../support/boards.ts';
import { roundAfter, soloAfter, WINNING_FLIPS } from './games.ts';

const BY_CODE = { kind: 'code' };
const round = (moves, more = {}) => ({ game: 'voltorb', played: roundAfter(moves), countsToward: BY_CODE, ...more });
const THE_BOARD = { game: 'voltorb', board: boardOf(BOARD), level: 1 };

test('a card counts the flips that were not proven safe when they were made', () => {
  expect(['E5 A3 cash', 'B1 A1', 'E5 B1 A1'].map((moves) => cardOf(round(moves)).risks)).toEqual([0, 2, 1]);
});

test('hints are counted apart from other help, and a record keeps their count', () => {
  const hinted = ['hint', 'assist', 'hint'].reduce((each, type) => must(playRound(each, { type })), roundAfter());
  expect([hinted.hints, hinted.assisted, roundAfter('help').hints]).toEqual([2, true, undefined]);
  expect(must(replayRound(recordOfRound(hinted)))).toEqual(hinted);
});

test('the master finds its own opening at once, and needs more for any other secret', () => {
  expect(['01234', '012', '0123'].map(parOf)).toEqual([1, 1, 1]);
  expect(parOf('91765')).toBeGreaterThan(1);
});

test('a grade’s best time is the least of its wins with no help', () => {
  const easy = { kind: 'noGuess', grade: 'easy' };
  const games = [
    [WINNING_FLIPS, 9000],
    [WINNING_FLIPS, 7000],
    [`help ${WINNING_FLIPS}`, 1],
    ['A1', 1],
    [WINNING_FLIPS, 8000],
    [WINNING_FLIPS],
  ];
  const profile = games.reduce(
    (each, [moves, ms]) => enter(each, round(moves, { countsToward: easy, ms }), TODAY),
    newProfile(''),
  );
  expect(profile.noGuess.easy.bestMs).toBe(7000);
});

test('time adds up from move to move, but not in the career, nor in a game that was begun before it was kept', () => {
  const timeAfter = ({ profile, entry }) => {
    const moved = { game: entry.game, played: entry.played, countsToward: entry.countsToward };
    return withTimeSpent(enter(withTimeSpent(profile, entry, 1000), moved, TODAY), entry, 500).waiting[0].ms;
  };
  const opened = (choice) =>
    seeded(1, (dice) => openGame(newProfile(''), choice, dice, { today: TODAY, latestDay: TODAY }));
  const old = { profile: enter(newProfile(''), round(''), TODAY), entry: round('') };
  const openings = [
    opened({ kind: 'code', challenge: THE_BOARD }),
    opened({ kind: 'career', game: 'toque', format: { mode: 'solo', length: 5 } }),
    old,
  ];
  expect(openings.map(timeAfter)).toEqual([1500, undefined, undefined]);
});

describe('a friend’s message', () => {
  test.each(['en', 'es'])('in %s gives back the card’s game and figures', (language) => {
    const secret = { game: 'toque', played: { ...soloAfter('help 13579 01234'), hints: 3 }, ms: 3_725_000 };
    const daily = { kind: 'daily', day: TODAY, onTime: true };
    for (const [finished, named] of [
      [round(WINNING_FLIPS, { ms: 83_000 }), { challenge: THE_BOARD }],
      [round('B1 A1'), { challenge: THE_BOARD }],
      [
        { ...secret, countsToward: daily },
        { day: TODAY, game: 'toque' },
      ],
    ]) {
      const message = `[2026-12-24 10:15] Luis: ¡a ver!\r\n${share({ app: APP, settings: { language }, screen: { kind: 'main' }, profile: newProfile('Ana') }, finished).effects[0].text}\n10:16 ✓✓`;
      expect(must(invitationIn(message))).toEqual({ ...named, friend: cardOf(finished) });
    }
  });

  test.each([
    [
      'Trigal · Giravoltorb · KV5C-SQTZ-4RS4\nLevel 1: lost · no help\n■ ✗',
      { challenge: THE_BOARD, friend: { won: false, assisted: false } },
    ],
    [
      'Trigal · Giravoltorb · 2026-12-25\nNivel 6: ganada · con ayuda\n■ ■',
      { day: TODAY, game: 'voltorb', friend: { won: true, assisted: true } },
    ],
    [
      'Trigal - Toque y Fama - EPX-9B8 Ganada en 6 intentos - sin ayuda',
      { challenge: { game: 'toque', secret: '01234' }, friend: { won: true, assisted: false, guesses: 6 } },
    ],
    ['On 2026-12-01 I played "kv5c–sqtz–4rs4", yes, KV5CSQTZ4RS4.', { challenge: THE_BOARD }],
    ['did you try 2026-12-25?', { day: TODAY }],
  ])('%j is read', (text, invitation) => {
    expect(must(invitationIn(text))).toEqual(invitation);
  });

  test.each([
    ['congratulations, unbelievable effort', 'none'],
    ['try KV5C-SQTZ-4RS5', 'none'],
    ['KV5C-SQTZ-4RS4 or EPX-9B8', 'several'],
  ])('%j is refused: %s', (text, error) => {
    expect(invitationIn(text).error).toBe(error);
  });
});

test('a link names its game, whatever else in its address reads as a code', () => {
  expect(must(invitationIn('see https://example.org/KJB-5AV/trigal.html#EPX-9B8 !')).challenge.secret).toBe('01234');
});

test('a paste keeps its line breaks and tabs, and no other control', () => {
  expect(asPasted('a\r\nb\rc\t\x1b[2J\x9b')).toBe('a\nb\nc\t[2J');
});

test('a card’s own lines are told from what a player might type after it', () => {
  const own = [
    '',
    '■ ■ ? ★',
    '...',
    'Level 6: cleared · with help',
    '3 days in a row',
    '1 día seguido',
    'https://a.test/#KJB-5AV',
  ];
  const typed = ['?', 'A1', '12345', 'hint', '3 days in a row now', 'see https://a.test'];
  expect(own.filter((line) => !isLineOfCard(line))).toEqual([]);
  expect(typed.filter(isLineOfCard)).toEqual([]);
});

test('a board’s code is found in a message without its hyphens, wherever its first digit is', () => {
  for (const code of ['HYMF-C672-ZU53', '4VXU-29HY-YZBP'])
    expect(codeOf(must(invitationIn(`try ${code.replaceAll('-', '')} now`)).challenge)).toBe(code);
});
