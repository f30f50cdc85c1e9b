import { describe, expect, test } from 'vitest';
import { dailyChallenge } from '../../engines/sharing/game-codes.ts';
import { openApp } from '../support/app.tsx';
import { saveText, TODAY } from '../support/boards.ts';
import { openLines } from '../support/lines.ts';
import { choose, enter, flip, GIVE_UP, KEY, paste } from '../support/steps.ts';

const ANA = { saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' };
const DAILY = choose('Daily games');

const PLAYS = {
  'a daily board': [DAILY, choose('Giravoltorb'), KEY.safeLines, KEY.cashOut, KEY.yes, KEY.share],
  'a daily secret': [DAILY, choose('Toque y Fama'), enter('01234', dailyChallenge('toque', TODAY).secret), KEY.share],
  'a long search': [
    choose('Toque y Fama'),
    KEY.enter,
    enter(...[...'123456789'].map((digit) => `0${digit}${'98765432'.replace(digit, '').slice(0, 3)}`)),
    GIVE_UP,
    KEY.share,
  ],
  'a round': [choose('Giravoltorb'), flip('A1'), KEY.cashOut, KEY.yes, KEY.share],
  'a secret for a friend': [choose('Puzzles'), choose('Secret for a friend'), enter('12345')],
};

describe.each(['en', 'es'])('in %s', (language) => {
  describe.each(Object.keys(PLAYS))('the card of %s', (name) => {
    const cardOf = () => openApp({ ...ANA, language }).press(PLAYS[name]).world.share.mock.calls[0][0];
    const waitingAfterPaste = (card) => openApp(ANA).press(paste(card), KEY.enter).state.profile.waiting;

    test('opens its game when pasted on the main menu, and the Enter after it is no move', () => {
      const [{ played, friend }] = waitingAfterPaste(cardOf());
      expect(played.flips ?? played.hunts[0].guesses).toEqual([]);
      expect(friend !== undefined).toBe(name !== 'a secret for a friend');
    });

    test.each([[[]], [['puzzles', 'type a code']]])('is one answer by ear, after %j', async (way) => {
      const card = cardOf();
      const talk = await openLines(ANA);
      await talk.say(way);
      const replies = [];
      for (const line of card.split('\n')) replies.push(await talk.say(line));
      expect(replies.join('\n')).not.toMatch(/^! /m);
      expect(replies.slice(1).filter(Boolean)).toEqual(
        name === 'a secret for a friend' ? [] : [expect.stringMatching(/^Your friend’s result/)],
      );
      const untimed = (waiting) => waiting.map(({ ms: _, ...entry }) => entry);
      expect(untimed(talk.state.profile.waiting)).toEqual(untimed(waitingAfterPaste(card)));
      expect(await talk.say('?')).toContain('repeat:');
    });
  });
});

test('a code pasted on the main menu opens its game, and other text says why not', () => {
  expect(openApp(ANA).press(paste(' kjb-5av\n')).state.screen.kind).toBe('toque');
  expect(openApp(ANA).press(paste('Come and play with me this evening, will you?')).screen).toContain(
    'no code or date',
  );
});

test('a code pasted on the menu of puzzles opens its game', () => {
  const app = openApp(ANA).press(choose('Puzzles'), paste('KJB-5AV'));
  expect(app.state.screen).toMatchObject({ kind: 'toque' });
});
