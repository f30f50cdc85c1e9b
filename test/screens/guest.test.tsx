import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../common/settings.ts';
import { invitationIn, isLineOfCard } from '../../engines/sharing/cards.ts';
import { parseGameCode } from '../../engines/sharing/game-codes.ts';
import { helpPagesOf, tableOf } from '../../src/core/table.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, must, saveText, WINNING_TILES } from '../support/boards.ts';
import { choose, enter, flip, KEY } from '../support/steps.ts';

const ADDRESS = 'https://example.org/github/trigal.html';
const CODE = 'EPX-9B8';
const { secret } = must(parseGameCode(CODE));
const asGuest = (options) =>
  openApp({
    saves: { 'V.txt': saveText('V,900,3,1,9,1', BOARD) },
    player: 'V.txt',
    guest: { address: ADDRESS },
    ...options,
  });
const at = (app, fragment) => {
  app.store.dispatch({ type: 'openFragment', fragment });
  return app;
};
const NOT_OFFERED =
  /prize|rating|rated|ladder|statistic|ranking|change player|ctrl-[cz]|premio|puntaje|escalera|estadíst|cambiar de jugador/i;

describe.each(LANGUAGES)('in %s, nothing points to what takes weeks to earn', (language) => {
  const expectPlain = (app) => {
    expect(app.screen).not.toMatch(NOT_OFFERED);
    expect(JSON.stringify(helpPagesOf(app.state))).not.toMatch(NOT_OFFERED);
  };

  test('on any screen within two entries of the menu', () => {
    const entriesOf = ({ state }) => Array.from({ length: tableOf(state).menu?.length ?? 0 }, (_, index) => index);
    const after = (...entries) => {
      const app = asGuest({ language });
      for (const index of entries) app.store.dispatch({ type: 'input', input: { type: 'select', index } });
      return app;
    };
    expectPlain(after());
    expect(entriesOf(after())).toHaveLength(9);
    for (const first of entriesOf(after())) {
      const app = after(first);
      expectPlain(app);
      for (const second of entriesOf(app).slice(0, 7)) expectPlain(after(first, second));
    }
  });

  test('after a win that would bring a prize nearer, or earn one', () => {
    expectPlain(asGuest({ language }).press(choose('Giravoltorb'), flip(...WINNING_TILES)));
    const app = at(asGuest({ language }), 'daily').press(choose('Toque y Fama'));
    expectPlain(app.press(enter(app.state.screen.game.hunts[0].secret)));
    app.press(KEY.escape, KEY.escape, choose('Toque y Fama'), choose('Solo'));
    expectPlain(app.press(enter(app.state.screen.game.hunts[0].secret)));
  });
});

test('an address opens a game as it was left, and on its ending once it is over', () => {
  const app = at(asGuest(), CODE.toLowerCase()).press(enter('56789'), KEY.escape, KEY.escape);
  expect(at(app, CODE).state.screen.game.hunts[0].guesses).toEqual(['56789']);
  app.press(enter(secret), KEY.escape, KEY.escape);
  expect(at(app, CODE).state.screen.ended.played.hunts[0].attempts).toBe(2);
  expect(app.state.profile.waiting).toEqual([]);
  expect(at(asGuest(), 'Assistant').state.screen.kind).toBe('voltorbAssistant');
});

test('a guest’s card ends with a link, and the card or the link alone names the same game', () => {
  const { text } = at(asGuest(), CODE).press(enter(secret), KEY.share).state.screen;
  const [, ...lines] = text.split('\n');
  const link = lines.at(-1);
  expect(link).toBe(`${ADDRESS}#${CODE}`);
  expect(must(invitationIn(text))).toMatchObject({ challenge: { secret }, friend: { won: true, guesses: 1 } });
  // The address has another code in it.
  expect(must(invitationIn(link.replace('github', 'KJB-5AV'))).challenge.secret).toBe(secret);
  expect(lines.filter((line) => !isLineOfCard(line))).toEqual([]);
  const offline = at(asGuest({ guest: { address: null } }), CODE).press(enter(secret), KEY.share);
  expect(offline.state.screen.text).not.toContain('#');
});

test('on a phone the menu says what each entry is, and a title has the whole header', () => {
  const app = asGuest({ terminal: { columns: 46, rows: 42 } });
  expect(app.screen).toMatch(/Toque y Fama\n +Bulls and Cows.*Daily games +●\n +Today: Giravoltorb and Toque y Fama/s);
  expect(app.screen).not.toMatch(/\w…\n(?! +…)/);
  expect(app.press(choose('Toque y Fama'), choose('Duel: two people')).screen).toContain(
    'Toque y Fama · Duel: two people',
  );
});
