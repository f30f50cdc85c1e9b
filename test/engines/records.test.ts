import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FREE_PLAY, matchOutcome, roundsOf, TARGETS } from '../../engines/rpsls/match.ts';
import { OPPONENTS } from '../../engines/rpsls/opponents.ts';
import { playMatch, replayMatch, startMatch, throwAgainst } from '../../engines/rpsls/play.ts';
import { countGame, NEW_TOQUE_CAREER } from '../../engines/toque/career.ts';
import { MODES, resultOfGame, turnOf } from '../../engines/toque/game.ts';
import { computerReply, playWithReplies } from '../../engines/toque/opponents.ts';
import { playGame, recordOfGame, replayGame, startGame } from '../../engines/toque/play.ts';
import { deal } from '../../engines/voltorb/deal.ts';
import { playRound, recordOfRound, replayRound, startRound } from '../../engines/voltorb/play.ts';
import { endingOf } from '../../engines/voltorb/round.ts';
import { must, seeded } from '../support/boards.ts';
import { duelAfter, roundAfter, soloAfter } from './games.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const move = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const several = (item) => fc.array(item, { maxLength: 25, size: 'max' });

test('a Giravoltorb record folds to the round that was played, and an ended round refuses every move', () => {
  const tile = fc.nat(24);
  const moves = weighted(
    [6, move('flip', { tile })],
    [9, move('mark', { tile, mark: fc.nat(3) })],
    [3, move('markLine', { line: fc.nat(9) })],
    [1, move('cashOut')],
    [1, move('assist')],
  );
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 8 }), several(moves), (seed, level, tried) => {
      const record = { setup: { level, board: seeded(seed, (dice) => deal(level, dice)) }, moves: [] };
      let round = startRound(record.setup);
      for (const each of tried) {
        const played = playRound(round, each);
        expect(played.error?.kind === 'roundOver').toBe(endingOf(round) !== null);
        if (!played.ok) continue;
        round = played.value;
        record.moves.push(each);
      }
      expect(must(replayRound(throughJson(record)))).toEqual(round);
    }),
  );
});

test('a Toque y Fama record, the computer’s moves included, folds to the game that was played', () => {
  const digits = fc.constantFrom('01234', '98765', '13579', '11234', 'x');
  const moves = weighted(
    [6, move('secret', { digits })],
    [6, move('guess', { digits })],
    [3, move('note', { digit: fc.nat(9) })],
    [1, move('giveUp')],
    [1, move('assist')],
  );
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...MODES), fc.nat(1), several(moves), (seed, mode, starter, tried) => {
      const setup = mode === 'solo' ? { mode, secret: '13579' } : { mode, starter };
      const onScreen = seeded(seed, (dice) =>
        tried.reduce((game, each) => playWithReplies(game, each, dice).value ?? game, startGame(setup)),
      );
      const record = { setup, moves: [] };
      seeded(seed, (dice) => {
        let game = startGame(setup);
        for (const each of tried) {
          for (let next = each; next && playGame(game, next).ok; next = computerReply(game, dice)) {
            game = must(playGame(game, next));
            record.moves.push(next);
          }
        }
      });
      expect(must(replayGame(throughJson(record)))).toEqual(onScreen);
    }),
    { numRuns: 60 },
  );
});

test('a match’s record folds to the match that was played, and an ended match refuses a round', () => {
  const format = fc.record({ opponent: fc.constantFrom(...OPPONENTS), target: fc.constantFrom(...TARGETS) });
  fc.assert(
    fc.property(fc.nat(), format, several(fc.nat(4)), (seed, setup, hands) => {
      const record = { setup, moves: [] };
      let match = startMatch(setup);
      seeded(seed, (dice) => {
        for (const hand of hands) {
          const round = throwAgainst(match, hand, dice);
          const played = playMatch(match, round);
          expect(played.ok).toBe(matchOutcome(match) === null);
          if (!played.ok) break;
          match = played.value;
          record.moves.push(round);
        }
      });
      expect(must(replayMatch(throughJson(record)))).toEqual(match);
      if (setup.target === FREE_PLAY) expect(roundsOf(match.tally)).toBe(hands.length);
    }),
  );
});

test.each(['', 'E5', 'C1 B1 A1', 'help E5 cash', 'E5 B4 C1 B1'])(
  'the saved record of a round gives it back after %j, with the tiles that came face up',
  (moves) => {
    const round = roundAfter(moves, { level: 3, up: 'A3' });
    expect(must(replayRound(throughJson(recordOfRound(round))))).toEqual(round);
  },
);

test.each([
  ['a solo game', soloAfter('13579 24680 01234')],
  ['a solo game given up after help', soloAfter('13579 help give-up')],
  ['a duel that the player starts', duelAfter('13579 24680 56789')],
  ['a duel that the rival starts', duelAfter('13579 24680 01234', { starter: 1 })],
  ['a duel that the rival starts and gives up', duelAfter('13579 24680 give-up', { starter: 1 })],
])('the saved record of %s gives it back, each side with its own guesses', (_, game) => {
  expect(must(replayGame(throughJson(recordOfGame(game))))).toEqual(game);
});

const guesses = (...codes) => codes.map((digits) => ({ type: 'guess', digits }));
const SECRETS = ['01234', '56789'].map((digits) => ({ type: 'secret', digits }));
const duel = (starter, ...moves) =>
  must(replayGame({ setup: { mode: 'friend', starter }, moves: [...SECRETS, ...moves] }));

test('turns alternate from the starter, and a duel takes its secrets first and once', () => {
  expect([duel(1), duel(1, ...guesses('13579')), duel(1, ...guesses('13579', '13579'))].map(turnOf)).toEqual([1, 0, 1]);
  expect(playGame(startGame({ mode: 'easy', starter: 0 }), guesses('13579')[0]).error.kind).toBe('secretNeeded');
  expect(playGame(duel(0), SECRETS[0]).error.kind).toBe('secretsChosen');
});

test.each([
  ['the player finds the secret', duel(0, ...guesses('56789')), { won: 1, lost: 0 }],
  ['the rival finds it', duel(1, ...guesses('01234')), { won: 0, lost: 1 }],
  ['the player gives up', duel(0, { type: 'giveUp' }), { won: 0, lost: 1 }],
  ['the rival gives up', duel(1, { type: 'giveUp' }), { won: 1, lost: 0 }],
])('a duel in which %s', (_, game, counted) => {
  expect(countGame(NEW_TOQUE_CAREER, game).totals[5].duels.friend).toEqual(counted);
  const later = playGame(game, guesses('13579')[0]);
  // Only the loser of a duel that was won may go on, and that changes no result.
  expect(later.ok ? resultOfGame(later.value) : later.error.kind).toEqual(
    game.givenUp ? 'gameOver' : resultOfGame(game),
  );
});

test('solo games add their attempts up, and one given up adds none', () => {
  const solo = (...moves) => must(replayGame({ setup: { mode: 'solo', secret: '01234' }, moves }));
  const games = [
    solo(...guesses('01234')),
    solo(...guesses('56789', '13579', '01234')),
    solo(...guesses('56789'), { type: 'giveUp' }),
  ];
  expect(games.map((game) => resultOfGame(game).gaveUp)).toEqual([false, false, true]);
  expect(games.reduce(countGame, NEW_TOQUE_CAREER).totals[5]).toMatchObject({
    totalAttempts: 4,
    givenUp: 1,
    histogram: { 0: 1, 1: 0, 2: 1 },
  });
});
