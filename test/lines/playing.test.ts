import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { spelt } from '../../common/messages/formats.ts';
import { CATALOGUES } from '../../common/messages/index.ts';
import { LESSONS } from '../../engines/course/lessons.ts';
import { range } from '../../engines/lists.ts';
import { codeOf, dailyChallenge } from '../../engines/sharing/game-codes.ts';
import { TILES, tileName } from '../../engines/voltorb/board.ts';
import { exampleOf } from '../../src/core/words.ts';
import { BOARD, boardOf, saveText, seeded, TODAY, WINNING_TILES } from '../support/boards.ts';
import { openLines } from '../support/lines.ts';

const asAna = (options = {}) =>
  openLines({ saves: { 'Ana.txt': saveText('Ana,1240,12,7,288,4', BOARD) }, player: 'Ana.txt', ...options });
const MENU = 'Main menu.';
const SOLO = ['duel', '1'];

describe('Giravoltorb', () => {
  test.each([
    [/^2 on B1\./, ['B1', 'b 1', '1b', '1, B.', 'Ｂ１', 'flip B1', 'voltea b1', 'girar  1 b']],
    [/^B3 marked Voltorb or 1/, ['mark B3 O 1', 'marca b3 01', 'marcar 3b voltorb, 1, 1']],
    [/^Row 3: sum/, ['row 3', 'fila 3']],
    [/^Column B: sum/, ['column B', 'col b', 'columna b']],
    [/Row 1: .*Column E: /s, ['board', 'tablero', '. board']],
    [/Column E has no Voltorbs/, ['hint', 'pista']],
    [/^Cashed out/, ['cash', 'cash out', 'cashout', 'cobrar']],
    [/Flips a tile/, ['help', 'ayuda', '?']],
    [/^Main menu/, ['quit', 'exit', 'SALIR']],
  ])('%s answers each of %j', async (reply, lines) => {
    for (const line of lines) expect(await (await asAna()).say('1', line), line).toMatch(reply);
  });

  test.each([
    [/^! .* Type help\.$/, ['dance', 'f3', 'b6', 'b33', 'xb3', 'b3 x']],
    [/^! .* as: B3, or A3 B3 C3, or flip row 3$/, ['flip', 'flip z9', 'flip b3 now']],
    [/^! .* as: mark B3 O 1$/, ['mark', 'mark b3', 'mark b3 4', 'mark b3 1 x', 'mark b31', 'mark o']],
    [/^! .* as: row 3$/, ['row', 'row 6', 'row 12', 'row b']],
    [/^! .* as: column B$/, ['column', 'column f', 'column ab', 'column 2']],
    [/^! .* as: cash$/, ['cash in']],
    [/^! .* as: quit$/, ['quit out']],
  ])('%s refuses each of %j', async (reply, lines) => {
    const talk = await asAna();
    await talk.say('1');
    const { screen } = talk.state;
    for (const line of lines) expect(await talk.say(line), line).toMatch(reply);
    expect(talk.state.screen).toEqual(screen);
  });

  test('status tells the round and the player’s totals', async () => {
    expect(await (await asAna()).say('1', 'B1', 'mark A1 O', 'status')).toBe(
      'Level 1, 2 coins. Actions: 2. Flipped: 1. Streak: 0 of 5.\nTotal: 1,240. Record: 288. Rounds: 12. Won: 7. Highest level: 4.',
    );
  });

  test('several tiles are flipped in order until the round ends, and none if one is not a tile', async () => {
    const talk = await asAna();
    expect(await talk.say('1', 'B1 F9 C1')).toMatch(/^! "B1 F9 C1" .* Nothing was flipped/);
    expect(await talk.say('B1 B1 A1 C1')).toMatch(
      /^2 on B1\. 2 coins\.\nB1 is already face up\.\nVoltorb on A1!\nYou lose/,
    );
    expect(talk.state.screen.round.flips).toEqual([1, 0]);
    expect(await talk.say('C1')).toBe('The game is over.\nType new, review, share, prizes or back.');
  });

  test('a tile marked as a Voltorb flips when it is named', async () => {
    expect(await (await asAna()).say('1', 'mark B1 O', 'B1')).toBe('2 on B1. 2 coins.');
  });

  test('a line is marked, and undo takes it back', async () => {
    const talk = await asAna();
    await talk.say('1', 'mark column A');
    expect(await talk.say('row 2')).toContain('A2 marked Voltorb or 1. B2, C2, D2 and E2 hidden');
    expect(await talk.say('undo', 'row 2')).toContain('A2, B2, C2, D2 and E2 hidden');
  });

  test('free flips the lines with no Voltorbs, and names the highest numbers first', async () => {
    expect(await (await asAna()).say('1', 'free')).toBe('3 on E5. 1 on E1, E2, A3, B3, C3, D3, E3 and E4. 3 coins.');
  });

  test('the daily board counts no coins, at a flip or anywhere else', async () => {
    const { board } = dailyChallenge('voltorb', TODAY);
    const talk = await asAna();
    const paying = TILES.filter((tile) => board[tile] > 1).map(tileName);
    await talk.say('daily', '1');
    for (const line of [paying[0], 'board', paying.slice(1).join(' ')])
      expect(await talk.say(line)).not.toMatch(/coin/i);
    expect(talk.heard).toMatch(
      /Board cleared!\n.*Risky flips: \d+\.\n1 day in a row\..*\nA prize is waiting for you: Stars! Type prizes to claim it\.\nType next, review, share, prizes or back\./,
    );
    expect(await talk.say('next')).toContain('only this first try counts');
  });

  test('a code from share can be typed at the menu', async () => {
    const code = codeOf({ game: 'voltorb', board: boardOf(BOARD), level: 1 });
    const talk = await asAna();
    expect(await talk.say('1', 'A1')).not.toContain(code);
    expect(await talk.say('share')).toContain(code);
    expect(await talk.say('quit', `code ${code}`)).toContain('This game changes no totals');
    expect(await talk.say(WINNING_TILES.join(' '), 'quit', `código ${code.toLowerCase()}`)).toContain('Row 1: sum 6');
  });

  test('the coach advises after a flip, and not after a mark', async () => {
    const talk = await asAna();
    await talk.say('1', 'coach');
    expect(await talk.say('A3')).toMatch(/^1 on A3\. 1 coin\.\nFlip \w\d/);
    expect(await talk.say('mark A1 O')).toBe('A1 marked Voltorb.');
    expect(await talk.say('coach', 'B3')).toBe('1 on B3. 1 coin.');
  });
});

describe('Toque y Fama', () => {
  test('help, log and hint cost no guess, and a win can be reviewed', async () => {
    const talk = await asAna();
    await talk.say(SOLO, '12345', 'ayuda', 'hint');
    expect(await talk.say('log')).toMatch(/^1\. 1 2 3 4 5: \d Toques? and \d Famas?\.$/);
    expect(await talk.say(talk.state.screen.game.hunts[0].secret)).toMatch(
      /You win in 2 guesses! .*\nPar \(the master\): \d\. \d under par\.\n.*With 2: 1 win\.\nType new, review, share or back\.$/,
    );
    expect(await talk.say('review')).toContain('Luck:');
    expect(await talk.say('back', 'back')).toBe(`${MENU} Type a number, or list.`);
  });

  test.each([
    ['note 3 in', 'the 3 is in'],
    ['anotar 4 y 5 no están', '4 and 5 are out'],
    ['note the 3 is not second', 'the 3 is not second'],
    ['anotar el 7 va en 3.º lugar', 'the 7 is third'],
    ['3 in but not first', 'the 3 is in, and the 3 is not first'],
    ['7 isn’t in the secret', 'the 7 is out'],
    ['el 1 es el último', 'the 1 is fifth'],
    ['note 3 in and 4 out', 'the 3 is in, and the 4 is out'],
    ['anotar el 3 va primero y el 4 segundo', 'the 3 is first and the 4 second'],
  ])('%j notes that %s, however often it is typed', async (line, claim) => {
    expect(await (await asAna()).say(SOLO, line, line, 'notes')).toBe(`The notepad says that ${claim}.`);
  });

  test.each([
    'note 3 first not second',
    'note in 3 out 4',
    'note 3 in 4',
    '3 first and second',
    '3 in out',
    '3 or 4 is in',
  ])('%j is unclear, and notes nothing', async (line) => {
    const talk = await asAna();
    expect(await talk.say(SOLO, line)).toContain('is not understood');
    expect(await talk.say('notes')).toBe('The notepad is empty.');
  });

  test('erasing a digit erases its places too, and erasing a place only that', async () => {
    const talk = await asAna();
    await talk.say(SOLO, '3 in', '3 not first', '3 not third', 'erase 3 third');
    expect(await talk.say('notes')).toBe('The notepad says that the 3 is in, and the 3 is not first.');
    expect(await talk.say('borra el 3', 'notes')).toBe('The notepad is empty.');
  });

  test('a note can be erased, and one that names no place of the secret is refused', async () => {
    const talk = await asAna();
    expect(await talk.say('duel', 'digits 3', '1', 'note 3 fourth')).toMatch(/^! "note 3 fourth" is not understood/);
    expect(await talk.say('note 3 out', 'note 3 erase', 'notes')).toBe('The notepad is empty.');
    expect(await talk.say('012')).toContain('You tried 0 1 2:');
  });

  test('a duel tells each side’s guess in turn, and the loser may go on', async () => {
    const talk = await asAna();
    expect(await talk.say('duel', '4', '4', '2', '01234', '12345')).toMatch(
      /^You tried 1 2 3 4 5: .*\nThe computer tried 0 1 2 3 4: 0 Toques and 5 Famas\.\nThe computer wins in 1 guess/,
    );
    const { secret } = talk.state.screen.game.hunts[0];
    expect(talk.heard).not.toContain(spelt(secret));
    expect(await talk.say('continue', secret)).toContain('Found in 2 guesses, 1 more than the winner.');
  });

  test.each([[SOLO], [['duel', '2', '9 1 7 6 5']]])(
    'after %j, digits may be spaced, and a slip or a repeat costs nothing',
    async (way) => {
      const talk = await asAna();
      expect(await talk.say(way, '1, 2, 3, 4, 5')).toMatch(/^You tried 1 2 3 4 5: .*Your guess 2:$/s);
      expect(await talk.say('11234')).toBe('! The 1 is repeated: all five digits must differ.');
      expect(await talk.say('1 2 3 4 5')).toBe('You tried 1 2 3 4 5 as guess 1. Type it again to repeat it.');
      expect(await talk.say('12345')).toMatch(/Your guess 3:$/);
    },
  );

  test('a duel’s log reminds the player of their own secret', async () => {
    expect(await (await asAna()).say('duel', '2', '91765', '12345', 'status')).toMatch(/Your secret: 9 1 7 6 5\.$/);
  });

  test('a note needs no word before it, as in the lessons', async () => {
    expect(await (await asAna()).say(SOLO, '4 no está')).toBe('Noted: the 4 is out.');
  });

  test('two people are called by name, from the secrets to the result', async () => {
    const talk = await asAna();
    expect(await talk.say('duel', '3', 'name María José', '91765')).toMatch(/^María José, type a secret/);
    await talk.say('08642');
    if (talk.heard.includes('María José, guess')) await talk.say('12345');
    expect(await talk.say('08642')).toMatch(/\nAna wins in 1 guess!\nType continue, secret/);
  });

  test('two people are told whose turn it is, and neither secret', async () => {
    const talk = await asAna();
    const heard = [await talk.say('duel', '3', 'name Luz'), await talk.say('91765'), await talk.say('08642')];
    expect(heard.join()).not.toMatch(/9 ?1 ?7 ?6 ?5|0 ?8 ?6 ?4 ?2/);
    expect(await talk.say('12345')).toMatch(/^Ana tried 1 2 3 4 5: .*\nLuz, guess 1:$/);
  });
});

test('a match says who won each round and why, the score, and its end', async () => {
  const talk = await asAna();
  await talk.say('match', '3');
  for (const _ of range(50)) {
    const [first, last] = (await talk.say('rock')).split('\n');
    expect(first).toMatch(/^(You win\. Rock crushes \w+|You lose\. \w+ \w+ rock|A tie\. Both played rock)\.$/);
    const { won, lost } = talk.state.screen.match.tally;
    if (Math.max(won, lost) === 3) return expect(last).toMatch(/wins? the match, 3 to \d/);
    expect(last).toBe(`Score: you ${won}, computer ${lost}.`);
  }
  expect.unreachable('The match never ended.');
});

/** What a listener would type on hearing an exercise's last hint. */
function answerIn(hint) {
  const [, typed] = /Type (mark \w+ \w|\w\d)\.$/.exec(hint) ?? /so type (cash)\.$/.exec(hint) ?? [];
  const [, marked] = /(\w\d) needs the marks/.exec(hint) ?? [];
  const [, digit, note] =
    /(?:So|so) (?:the )?(\d)[^.]*? (?:is|are) (in|out|first|second|third|fourth|fifth)\b[^.]*\.$/.exec(hint) ?? [];
  if (/has no Voltorbs, so all/.test(hint) && !typed) {
    const [, kind, name] = /^(Row|Column) (\w)/.exec(hint);
    return [...(kind === 'Row' ? 'ABCDE' : '12345')].map((each) => each + name).join(' ');
  }
  return typed ?? (marked ? `mark ${marked} O 1 2` : `${digit} ${note}`);
}

test.each(LESSONS)('the lesson %s can be finished by ear', async (lesson) => {
  const talk = await asAna();
  await talk.say('learn', String(LESSONS.indexOf(lesson) + 1));
  for (const _ of range(40)) {
    if (talk.state.profile.course[lesson]?.done) return expect(talk.heard).toMatch(/(done|ready)! Type next/);
    if (talk.heard.endsWith('Type next to go on.')) await talk.say('next');
    await talk.say('hint');
    while (talk.heard.endsWith('Type more to go on.')) await talk.say('more');
    expect(await talk.say(answerIn(talk.heard))).not.toMatch(/^(!|Taken back)/);
  }
  expect.unreachable(`Stuck at: ${talk.heard}`);
});

describe('players', () => {
  test('a taken name is asked for again', async () => {
    const talk = await asAna({ player: null });
    expect(await talk.say('1', 'ana')).toMatch(/^! .*already in use/);
    expect(await talk.say('repeat')).toMatch(/^What is your name\?/);
    expect(await talk.say('Help Desk')).toContain('Hello, Help Desk!');
  });

  test('deleting asks first, and the trash gives the player back', async () => {
    const talk = await asAna({ player: null });
    expect(await talk.say('2', 'delete 1', '1')).toBe('First answer this. Move Ana to the trash?\nType yes or no.');
    expect(await talk.say('sí')).toContain('No players yet. Type new to make one.');
    expect(await talk.say('trash', '1')).toBe('Ana is back.\nThe trash is empty.');
    expect(await talk.say('back')).toBe('Who are you?\n1. Ana');
  });

  test('a save that fails is told once, beside the move, and so is its recovery', async () => {
    const talk = await asAna();
    const saves = path.join(talk.folder.root, 'saves');
    await talk.say('1');
    fs.renameSync(saves, `${saves}.away`);
    fs.writeFileSync(saves, '');
    expect(await talk.say('B1')).toMatch(/^! Not saved: .*\n2 on B1/);
    expect(await talk.say('C1')).toBe('2 on C1. 4 coins.');
    fs.rmSync(saves);
    fs.renameSync(`${saves}.away`, saves);
    expect(await talk.say('mark row 1')).toMatch(/^! Saving works again.*\nWhat is left of row 1/);
  });
});

describe('words that come naturally', () => {
  test.each([
    [['1', 'b1, c1 and b4'], '2 on B4. 8 coins.'],
    [['1', 'voltea b1 y c1'], '2 on C1. 4 coins.'],
    [['1', 'E1', 'flip column E'], /^1 on E2.*3 on E5/s],
    [['1', 'voltear la fila 3', 'flip row 3'], 'A3 is already face up.'],
    [['1', 'marcar a2 como un voltorb'], 'A2 marked Voltorb.'],
    [['1', 'marcar la fila 4'], 'What is left of row 4'],
    [['1', 'cash', 'otra ronda'], 'Row 1: sum'],
    [['1', 'cash', 'quit', 'history', 'review 1'], 'Luck:'],
    [['rock', 'free'], 'The moves are'],
    [['duel', 'the computer'], 'Duel: easy.'],
    [['player', 'new'], 'What is your name?'],
  ])('%j', async (lines, reply) => {
    expect(await (await asAna()).say(lines)).toMatch(reply);
  });

  test('part of a name is enough only if it fits one player', async () => {
    const saves = Object.fromEntries(
      ['Ana Luz', 'Ana Sol'].map((name) => [`${name}.txt`, saveText(`${name},0,0,0,0,1`)]),
    );
    const talk = await openLines({ saves });
    expect(await talk.say('returning', 'ana')).toMatch(/^! "ana" is not a choice/);
    expect(await talk.say('delete sol')).toContain('Move Ana Sol to the trash?');
    expect(await talk.say('no', 'luz')).toContain('Hello, Ana Luz!');
  });
});

test('odds are told once, and leave the next round without help', async () => {
  const talk = await asAna();
  expect(await talk.say('1', 'odds')).toMatch(/^This game now counts as played with help\.\nRisk of /);
  expect(await talk.say('odds B3')).toMatch(/^B3: [^\n]*$/);
  await talk.say('cash', 'new');
  expect(talk.state.screen.round.assisted).toBe(false);
  expect(await talk.say('why A1')).toContain('now counts as played with help');
});

test('the menu tells a returning player what is unfinished, once', async () => {
  const talk = await asAna();
  await talk.say('duel', '2', '91765', '12345', 'quit', 'player');
  const back = await openLines({ folder: talk.folder, player: 'Ana.txt' });
  expect(back.heard).toMatch(
    /\n1\. Giravoltorb\. Level 1, 1,240 coins won\. Continue: .*\n2\. Toque y Fama\. Continue: 1 game\./,
  );
  expect(await back.say('statistics', 'back')).toBe(`${MENU} Type a number, or list.`);
});

test('a finished daily secret that is opened again tells its ending once', async () => {
  const talk = await asAna();
  await talk.say('daily', '2', 'give up', 'back');
  expect((await talk.say('2')).match(/Given up\./g)).toHaveLength(1);
});

describe('the assistants', () => {
  test.each(['7/1', '071', '7 1', 'sum 7, 1 Voltorb', 'suma 7, 1 voltorb'])('%j is a clue', async (entry) => {
    expect(await (await asAna()).say('assistant', '1', entry)).toBe('Row 1: sum 7, 1 Voltorb.\nClue of row 2:');
  });

  test('clues are read back, and a slip among them is told how to be corrected', async () => {
    const talk = await asAna();
    expect(await talk.say('assistant', '1', '61 32')).toMatch(/^Row 1: sum 6.*\nRow 2: sum 3.*\nClue of row 3:$/);
    expect(await talk.say('60 51 52 23 61 51 41 70')).toMatch(/add up to.*correct a clue, as in row 3/s);
    expect(await talk.say('row 3 5 0')).toMatch(/^Row 3: sum 5, 0 Voltorbs\.\nFlip E2/);
    expect(await talk.say('e5 is 3')).toMatch(/^E5 is 3\./);
  });

  test('undo takes back the last answer', async () => {
    const talk = await asAna();
    const asked = await talk.say('assistant', '2', '11');
    expect(asked).toContain((await talk.say('20', 'undo')).replace('Taken back.', ''));
    expect(talk.state.profile.assistant.toque).toHaveLength(1);
  });
});

test('the history names a duel’s rival, and each day once', async () => {
  expect(
    await (await asAna()).say('1', 'cash', 'quit', 'duel', '4', '4', '2', '01234', '12345', 'quit', 'history'),
  ).toMatch(/\n1\. .*Lost in 1, master\. Friday 25 December\.\n2\. Giravoltorb\. [^F]*\n/);
});

test('once a round is over, board tells what every tile hid', async () => {
  expect((await (await asAna()).say('1', 'A1', 'board')).match(/\w\d is /g)).toHaveLength(25);
});

test('a paste can be called off, and is not joined to a code that was refused', async () => {
  const talk = await asAna();
  expect(await talk.say('puzzles', '7', 'abc', 'paste', 'help')).toMatch(/^Paste the message/);
  expect(await talk.say('Trigal', 'quit')).toMatch(/^Nothing has changed\. Type a game’s code/);
  expect(await talk.say('paste', 'EPX-9B8', 'done')).toContain('Your guess 1:');
});

test.each(['&é"(-', 'log 98765', '98766'])('the mistyped secret %j is not said back', async (line) => {
  expect(await (await asAna()).say('duel', '3', line)).toMatch(/^! Type five different digits\.$/);
});

test.each([[['1', 'A1', 'why B3']], [['history', 'share 1']]])('%j is a command, though not now', async (lines) => {
  expect(await (await asAna()).say(lines)).toContain('can’t be used right now');
});

test('a long list is read once, and again when asked for', async () => {
  const talk = await asAna();
  const list = await talk.say('learn');
  expect((await talk.say('1', 'back')).split('\n')).toHaveLength(2);
  expect(await talk.say('list')).toBe(list);
});

test('the history is read ten games at a time, and any is opened by its number', async () => {
  const talk = await asAna();
  await talk.say(
    '1',
    range(12).map(() => ['cash', 'new']),
    'quit',
  );
  expect(await talk.say('history')).toMatch(/\n10\. .*\nType more to go on\./);
  expect(await talk.say('more')).toMatch(/^11\. .*\n12\. .*$/);
  expect(await talk.say('share 12')).toContain(codeOf({ game: 'voltorb', board: boardOf(BOARD), level: 1 }));
});

test('what turned up goes on the advised tile, even after asking about another', async () => {
  const talk = await asAna();
  const [, advised] = /Flip (\w\d)/.exec(await talk.say('assistant', '1', '61 32 50 51 52 23 61 51 41 70'));
  expect(await talk.say('why A1', '1')).toMatch(`${advised} is 1.`);
});

test.each([1, 2, 3])('any lines at all get a reply, and break nothing (seed %i)', async (seed) => {
  const words = Object.keys(CATALOGUES.en.commands).flatMap((id) => exampleOf(CATALOGUES.en, id)?.split(', or ') ?? []);
  const slow = ['review', 'retry', 'coach', 'odds', 'odds B3', 'goal', 'paste'];
  const others = [
    '1',
    '2',
    '3',
    '4',
    '5',
    '7',
    '12',
    'A1',
    'E5',
    'C3 D4',
    '12345',
    '0123',
    'rock',
    '3 out',
    '61',
    '\x1b[2J',
    '¿?',
  ];
  const lines = [...words.filter((each) => !slow.includes(each)), ...range(6).flatMap(() => others)];
  const talk = await asAna({ seed });
  const typed = seeded(seed, (dice) => range(1500).map(() => lines[dice(lines.length)]));
  for (const line of typed) {
    const reply = await talk.say(line);
    if (talk.session.hasQuit) talk.session.hasQuit = false;
    else expect(reply, `${line} on ${talk.state.screen.kind}`).not.toMatch(/^$|undefined|NaN|\[object/);
  }
});

test('namesakes are told apart by ear, in the list and in the trash, and either can be renamed', async () => {
  const saves = { 'Ana.txt': saveText('Ana,5,5,0,0,1'), 'Ana (copy).txt': saveText('Ana,9,9,0,0,1') };
  const talk = await openLines({ saves });
  expect(await talk.say('returning')).toContain('1. Ana, 9 coins, file Ana (copy).txt\n2. Ana, 5 coins, file Ana.txt');
  expect(await talk.say('delete 1', 'yes', 'delete 1', 'yes', 'trash')).toMatch(
    /1\. Ana, 5 coins, deleted on \w+ \d+, \d{4} at \d.*\n2\. Ana, 9 coins, deleted on/,
  );
  expect(await talk.say('2', 'back', 'rename 1')).toMatch('What is Ana’s new name?');
  expect(await talk.say('Anita')).toMatch(/^Ana is now Anita\.\n.*\n1\. Anita$/);
});

test.each([
  [['1', 'B1', 'cash'], 'repeat', /Cashed out 2 coins/],
  [[...SOLO, '12345', 'give up'], 'repeat', /The secret was \d \d/],
  [[...SOLO, 'give up'], '56789', /^The game is over\.\nType new/],
  [['duel', '2'], 'help', /^Type five different digits/],
  [['puzzles', '8'], 'help', /^Type a secret/],
  [['puzzles', '7'], 'help', /^Type a game’s code/],
  [['assistant', '1', '61 32 50 51 52 23 61 51 41 70'], 'repeat', /Row 1: sum 6.*Flip/s],
])('after %j, %s tells a listener what they have missed', async (lines, line, reply) => {
  expect(await (await asAna()).say(...lines, line)).toMatch(reply);
});

test('a puzzle that is solved tells the new rating', async () => {
  const talk = await asAna();
  await talk.say('puzzles', '1');
  const { best } = talk.state.screen.exercise.task;
  await talk.say(best === 'cash-out' ? 'cash' : tileName(best));
  const [rating] = talk.state.profile.training.voltorb.ratings;
  expect(rating).toBeGreaterThan(1000);
  expect(talk.heard).toContain(`Rating ${rating}.\nRight!`);
});
