import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { CATALOGUES } from '../../common/messages/index.ts';
import { LANGUAGES } from '../../common/settings.ts';

const NAME = 'W'.repeat(24);
const LINE = 9;
const COINS = 3456;
const each = (values, say) => values.map(say);
const widerThan = (columns, texts) => texts.flat().filter((text) => stringWidth(text) > columns);

// A message may share its two rows with a second line, so each must fit in one.
test.each(LANGUAGES)('the longest forms of the %s messages fit their line', (language) => {
  const { say, voltorb, coach, review, toque } = CATALOGUES[language];
  const reasons = ['wonAtTop', 'streak', 'promoted', 'needsStreak', 'kept', 'fewFlips', 'leftTop'];
  const advice = { best: 3, value: 999.94, upper: 2000, proven: false };
  expect(
    widerThan(78, [
      each(reasons, (reason) => voltorb.nextLevel({ level: 7, streak: 4, reason }, 15)),
      each(Object.values(voltorb.tips), (tip) => tip(LINE)),
      each(['cashOut', 'safe', 'firstCoin', 'safest', 'tellsMore'], (code) =>
        coach.reason({ code, tile: 0, safer: 1, risk: 0.333, proven: false }),
      ),
      each(['off', 'odds', 'advice'], say.coachMode),
      each(['win', 'coins'], say.goalChosen),
      each(['won', 'lost', 'cashedOut'], (ending) => say.roundOver(ending, COINS)),
      each(['solo', 'master', 'friend'], (mode) =>
        [0, 1].flatMap((side) => [
          say.chooseSecret(mode, side),
          say.duelStarts(mode, side),
          say.secretFound(mode, side, 1000, '01234'),
        ]),
      ).flat(),
      [
        say.lost(0, COINS),
        say.pressAgain(0),
        say.lineMarked(LINE),
        say.roundNotOver(),
        say.unknownKey(),
        say.enterHeld(),
        say.typeGuess(),
        say.notepadOpen(),
      ],
      [
        say.badCode({ code: 'repeated', digit: '1' }),
        say.badAnswer(),
        say.answerContradicts(10),
        say.guessRuledOut('01234', 100),
        say.guessFitted('01234'),
      ],
      [
        say.flipJudged({ risk: 0.5, givenAway: 0.333, best: 0, proven: false }),
        review.cashOut(COINS, advice),
        coach.foreignInFull(123_456),
      ],
      [`${toque.secretsLeft(30_240)} ${toque.hint('01234')}`, say.deleted(NAME)],
    ]),
  ).toEqual([]);

  const questions = [say.askCashOut(COINS, 8), say.askLeaveUnsaved(), say.askDelete(NAME), say.askRestart()];
  const notices = [
    'companionDamaged',
    'companionNewer',
    'companionUnreadable',
    'settingsDamaged',
    'settingsNewer',
    'editedElsewhere',
  ];
  const alerts = [
    each(notices, (code) => say.notice({ code })),
    each(['ENOSPC', 'EDQUOT', 'EFBIG', 'EROFS', 'EACCES', 'ENOTDIR'], (errno) =>
      say.notSaving({ code: 'disk', errno }),
    ),
  ];
  expect(widerThan(75, [questions, ...alerts])).toEqual([]);
  expect(
    widerThan(20, [
      coach.legend,
      Object.values(coach.goals),
      [coach.foreign, coach.value('win', { value: 0.333 }), coach.atMost('coins', advice), review.notProven],
    ]),
  ).toEqual([]);
});
