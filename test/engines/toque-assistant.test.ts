import { expect, test } from 'vitest';
import { parseAnswer } from '../../engines/toque/answer-text.ts';
import { answersToCorrect, secretsLeft } from '../../engines/toque/secrets.ts';
import { logOf } from '../support/logs.ts';

test.each([
  '1 FIJA - 2 PICAS',
  '2 puntos, 1 fama.',
  '1 muerto y 2 heridos',
  '1 bien / 2 regulares',
  '2 regular; 1 bien',
  '1 toro, y 2 vacas',
  '1 bull and 2 cows!',
  '1 fama + 2 picas',
  '1fija–2picas',
  '12345 - 1 fija - 2 picas',
  '12345 -> 2 toques & 1 fama',
  '1-2-3-4-5: 1 muerto 2 heridos',
])('%j is 2 Toques and 1 Fama', (typed) => {
  expect(parseAnswer(typed, '12345').value).toEqual({ guess: '12345', toques: 2, famas: 1 });
});

test.each(['1 fija - 2 muertos', '1 gato y 2 picas'])('%j is refused for its words', (typed) => {
  expect(parseAnswer(typed, '12345').error.kind).toBe('unclearLetters');
});

test.each([
  'picas 2 fijas 1',
  'Famas: 1, Toques: 2',
  'toques=2; famas=1.',
  'fijas 1 y picas 2',
  'bulls: 1 and cows: 2',
  'T2F1',
  'A1 B2',
])('%j, with each word before its number, is 2 Toques and 1 Fama', (answer) => {
  const entry = { guess: '67890', toques: 2, famas: 1 };
  expect(parseAnswer(answer, '67890').value).toEqual(entry);
  for (const guess of ['67890 ', '67890=', '6 7 8 9 0 ', '[6, 7, 8, 9, 0] -> '])
    expect(parseAnswer(guess + answer, '12345').value).toEqual(entry);
});

test.each(['famas 3', '12345 famas 3', '1 2 3 4 5: famas 3'])('%j leaves out the Toques, which are 0', (typed) => {
  expect(parseAnswer(typed, '12345').value).toEqual({ guess: '12345', toques: 0, famas: 3 });
});

test.each([
  ['2 picas 1', { kind: 'notAnAnswer' }],
  ['0134 2 picas 1', { kind: 'notAnAnswer' }],
  ['2 picas fijas 1', { kind: 'notAnAnswer' }],
  ['B 1', { kind: 'unclearLetters', letters: 'B1' }],
  ['fijas: 1, muertos: 2', { kind: 'unclearLetters', letters: 'FIJAS1 MUERTOS2' }],
  ['picas 3 fijas 3', { kind: 'scoreTooHigh' }],
])('%j is refused as %j', (typed, problem) => {
  expect(parseAnswer(typed, '12345').error).toMatchObject(problem);
});

test.each([
  ['123=0/0 456=0/0 789=0/0', [0, 1, 2]],
  ['123=1/0 456=1/1 123=0/0 789=0/0', [0, 2]],
  ['123=1/0 123=1/0 123=0/0', [2]],
  ['123=0/0 123=1/0 123=2/0', []],
  ['456=0/0 123=1/2', [1]],
])('%s is mended by correcting one of %j', (text, suspects) => {
  const log = logOf(text);
  expect(answersToCorrect(log)).toEqual(suspects);
  expect(log.flatMap((_, index) => (secretsLeft(log.toSpliced(index, 1)).ok ? index : []))).toEqual(suspects);
});

test.each([
  ['0', 0, 0],
  ['Nothing', 0, 0],
  ['nada.', 0, 0],
  ['+1 -2', 2, 1],
  ['−2 +1', 2, 1],
  ['+1-2', 2, 1],
  ['+1', 0, 1],
  ['-2', 2, 0],
  ['2-1', 2, 1],
  ['2 0', 2, 0],
])('%j is %i Toques and %i Famas, with its guess or without', (answer, toques, famas) => {
  for (const guess of ['', '67890 ', '67890=', '6 7 8 9 0 ', '6-7-8-9-0: '])
    expect(parseAnswer(guess + answer, guess ? '12345' : '67890').value).toEqual({ guess: '67890', toques, famas });
});

test.each(['+1 +2', '1 2 3 4 0', '0134 2-1', '+3 -3'])('%j is no answer', (typed) => {
  expect(parseAnswer(typed, '12345').ok).toBe(false);
});

test.each([
  '(2 toques, 1 fama)',
  '"2 toques, 1 fama"',
  '«2 toques y 1 fama».',
  '¡2 toques y 1 fama!',
  '¡2 toques! ¡1 fama!',
  '¿2T1F?',
  '[2, 1]',
  '(+1 -2)',
  '“12345” (2/1)',
  '[1, 2, 3, 4, 5] = (2, 1)',
  '12345: “famas: 1, toques: 2”',
])('an answer may be wrapped: %s', (text) => {
  expect(parseAnswer(text, '12345').value).toEqual({ guess: '12345', toques: 2, famas: 1 });
});
