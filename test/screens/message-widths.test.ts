import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import wrapAnsi from 'wrap-ansi';
import { withCommandsNamed } from '../../common/commands.ts';
import { CATALOGUES } from '../../common/messages/index.ts';
import { LANGUAGES } from '../../common/settings.ts';
import { bodyOf, LEAST_SIZE, rowsOfLongestReason, stageFor } from '../../common/stage.ts';
import { GOALS } from '../../engines/voltorb/coach/goals.ts';
import { callsOf } from './message-samples.ts';

const ONE_LINE = 78;
/** Drawn with margins, or after a sign. */
const BOXED = /^(ask[A-Z]|notice$|notSaving$)/;
/** These may take both rows, and the second line then gives way. */
const TWO_LINES =
  /^(certainEntered|problem|answerContradicts|settingsNotSaved|positionProblem|deduction|chainStep|finding|guessIsDue|waysOfTile|pointsLeft|lessonOnWays|levelLimit|hintLines|hintStride|safeNow|likeliest|noteNotProven|lookAtAnswers|supposedInVain|slip|praise|lineTally|lastOfSteps|guessRuledOut|moveJudged|mistake|playedOut|guessJudged|whenToCashOut|rivalBeaten|rivalWins|rivalClue|puzzleSolved|shared)$/;
/** Toque y Fama's reasoning has three rows at 80 columns, and four on the smallest stage. */
const REASONING = /^(counted|wouldFollow|cannotBe|onlyByListing)$/;

function columnsFor(name: string): number {
  if (BOXED.test(name)) return 75;
  return TWO_LINES.test(name) ? 2 * ONE_LINE - 10 : ONE_LINE;
}

const rowsOf = (text) => wrapAnsi(text, bodyOf(stageFor(LEAST_SIZE)).columns).split('\n').length;
const widerThan = (columns, texts) => [...new Set(texts)].filter((text) => stringWidth(text) > columns);

describe.each(LANGUAGES)('in %s', (language) => {
  const { say, coach, percent } = CATALOGUES[language];

  test.each(Object.keys(say))('%s fits its place', (name) => {
    const texts = callsOf(name).map((parameters) =>
      withCommandsNamed(say[name](...parameters), CATALOGUES[language], {}),
    );
    expect(texts.filter((text) => typeof text !== 'string' || /undefined|NaN|\{\w+, /.test(text))).toEqual([]);
    if (REASONING.test(name))
      return expect(texts.filter((text) => rowsOf(text) > rowsOfLongestReason(LEAST_SIZE.columns))).toEqual([]);
    expect(widerThan(columnsFor(name), texts)).toEqual([]);
  });

  test('a strict refusal fits two lines', () => {
    const entry = { guess: '01234', toques: 2, famas: 2 };
    const text = say.badDigits({ kind: 'ruledOut', guess: '56789', clash: { index: 99, entry, wouldBe: entry } });
    expect(wrapAnsi(text, ONE_LINE).split('\n')).toHaveLength(2);
  });

  test('no text spells out a letter key, which the player may have changed', () => {
    const { course, assistant, statistics, players, help } = CATALOGUES[language];
    const sayings = Object.keys(say).flatMap((name) => callsOf(name).map((parameters) => say[name](...parameters)));
    const fixed = JSON.stringify([course, assistant, statistics, players, help]).split('"');
    // These letters are also words.
    const lone = language === 'es' ? /(^| )[b-df-np-tv-xz][ .,]/ : /(^| )[b-xz][ .,]/;
    expect([...new Set([...sayings, ...fixed])].filter((text) => lone.test(text))).toEqual([]);
  });

  test('a cost of one coin is in the singular', () => {
    expect(coach.costsCoins('', 1.2)).toMatch(/ 1 (coin|moneda)$/);
  });

  test('the coach’s panel holds its texts', () => {
    const texts = [
      coach.foreign,
      coach.notProven,
      `✓ ${coach.proven}`,
      coach.isBest,
      coach.seemsBest,
      coach.asGood,
      coach.seemsAsGood,
      coach.costsCoins('≈', 9999),
    ];
    expect(widerThan(20, [...coach.legend, ...Object.values(coach.goalNames), ...texts])).toEqual([]);
    const forecasts = GOALS.map((goal) => coach.forecast(goal, `≈${percent(0.999)}`, '≈999.9'));
    expect(forecasts.filter((text) => wrapAnsi(text, 20).split('\n').length > 3)).toEqual([]);
  });
});

test('no two groups of sayings have one of the same name, which would replace the other', () => {
  const modules = Object.values(import.meta.glob('../../common/messages/en/*.ts', { eager: true }));
  const groups = modules.flatMap(Object.entries).filter(([name]) => /(?<!spoken)Sayings$/.test(name));
  const names = groups.flatMap(([, group]) => Object.keys(group));
  expect(names.toSorted()).toEqual(Object.keys(CATALOGUES.en.say).toSorted());
});
