import { expect, test } from 'vitest';
import { count } from '../../engines/lists.ts';
import { matchOutcome } from '../../engines/rpsls/match.ts';
import { MOVE_NAMES, rotate } from '../../engines/rpsls/moves.ts';
import { habitualHand } from '../../engines/rpsls/rivals.ts';
import { invitationIn } from '../../engines/sharing/cards.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, must, saveText, TODAY } from '../support/boards.ts';
import { choose, enter, flip, KEY } from '../support/steps.ts';

const atLadder = () =>
  openApp({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' }).press(
    choose('Rock, paper, scissors…'),
    choose('The ladder'),
  );

/** Throws so many places beyond the hand that the habit calls for, to the end. */
function playOut(app, beyond) {
  while (!matchOutcome(app.state.screen.match)) {
    const { rival, history } = app.state.screen.match;
    app.press(String(rotate(habitualHand(rival, history) ?? 0, beyond)));
  }
  return app;
}

test('a loss gives a clue, and a win lays the habit out and opens the next rival', () => {
  const app = atLadder();
  expect(app.press(choose('Hen')).screen).toContain('Beat Ox first');
  expect(playOut(app.press(choose('Ox')), -1).screen).toMatch(/A clue: it watches nothing/);
  expect(app.press(KEY.next).screen).toMatch(/Rounds left +40.*A clue: it watches nothing/s);
  const { rival, history } = playOut(app, 1).state.screen.match;
  const kept = count(history, ({ computer }) => computer === rival.hands[0]);
  expect(app.screen).toContain(
    `You beat Ox! It favoured ${MOVE_NAMES[rival.hands[0]]}: ${kept} rounds of ${history.length}.`,
  );
  expect(app.screen.match(/↑/g)).toHaveLength(kept);
  expect(app.press(KEY.next, '0').screen).toContain('Hen has a habit');
  const { match } = app.state.screen;
  expect(app.press(KEY.escape).screen).toMatch(/❯ 2 Hen/);
  app.leave();
  const again = openApp({ folder: app.folder, player: 'Ana.txt' }).press(
    choose('Rock, paper, scissors…'),
    choose('The ladder'),
  );
  expect(again.screen).toMatch(/Ox +✓ Beaten.*Hen +● Continue.*Hare +Locked/s);
  expect(again.press(choose('Hen')).state.screen.match).toEqual(match);
});

test('a match’s card tells its rounds, and not the habit or any hand', () => {
  const app = playOut(atLadder().press(choose('Ox')), 1).press(KEY.share);
  expect(app.state.screen.text).toMatch(
    /^Trigal · Rock, paper, scissors, lizard, Spock\nBeat Ox, \d+–\d+\n[✓✗= \n]+The ladder, rival 1 of 8 · Lead: 8 of 8$/,
  );
});

test('a board’s card tells which flips were proven, guessed or hinted, also after a restart', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText('Ana,0,1,0,0,1', BOARD) }, game: 'voltorb' }).press(
    flip('E4', 'B1'),
    KEY.hint,
  );
  app.leave();
  const again = openApp({ folder: app.folder, game: 'voltorb' }).press(flip('E5', 'A1'));
  again.leave();
  const { text } = openApp({ folder: app.folder, player: 'Ana.txt' }).press(choose('History'), KEY.share).state.screen;
  expect(text.split('\n').slice(1)).toEqual([
    'Level 1: lost · with help',
    '■ ? ! ? ✗',
    '■ proven  ? guessed  ! after a hint  ✗ Voltorb',
    '1 hint · 2 risky flips',
  ]);
  expect(must(invitationIn(text)).friend).toEqual({ won: false, assisted: true, hints: 1, risks: 2 });
});

test('a strict daily’s card says so, with the days in a row, and still opens', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' }).press(
    choose('Daily games'),
    choose('Strict'),
    choose('Toque y Fama'),
  );
  const { text } = app.press(enter(app.state.screen.game.hunts[0].secret), KEY.share).state.screen;
  expect(text).toMatch(/0 hints · par \d · strict\n1 day in a row$/);
  expect(must(invitationIn(text))).toMatchObject({
    day: TODAY,
    game: 'toque',
    friend: { won: true, guesses: 1, hints: 0 },
  });
});

test('the tape shows as many rounds as fit, by each hand’s shape, beside the circle of hands', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'rpsls' }).press('01234'.repeat(9));
  const roundsShown = (size) => /You +((?:[●V■≈X] *)+)$/m.exec(app.resize(size).screen)[1].replaceAll(' ', '');
  expect(roundsShown({ columns: 80, rows: 24 })).toBe('●V■≈X'.repeat(5).slice(-23));
  expect(app.screen).toMatch(/0 ● Rock.*4 X Scissors.*1 V Spock.*Each beats the.*3 ≈ Lizard +✗.*2 ■ Paper +✗/s);
  expect(roundsShown({ columns: 46, rows: 19 })).toHaveLength(11);
});
