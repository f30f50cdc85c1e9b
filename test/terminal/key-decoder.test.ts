import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyDecoder } from '../../src/terminal/key-decoder.ts';

const namesOf = (keys) => keys.map(({ name, text }) => ({ text, paste: `(${text})` })[name] ?? name).join(' ');

function decode(...chunks) {
  const decoder = new KeyDecoder(true);
  return [...chunks.flatMap((chunk) => decoder.push(Buffer.from(chunk))), ...decoder.giveUp()];
}

const SAMPLES = [
  ['\x1b[C\x1b[C\r', 'right right enter'],
  ['12\r\n3\n', '1 2 enter 3 enter'],
  ['\x1bOA\x1b[1;5B\x1b[H\x1b[4~\x1b[3~\x7f\x1bOM', 'up down home end delete backspace enter'],
  ['a\x03', 'a ctrl-c'],
  ['é李😀', 'é 李 😀'],
  ['\x1b', 'escape'],
  [
    '\x1b\x1b[Dx\x1bn\x1b\x7f\x1b[1;3C\x1b[1;9D\x1b[3;3~\x1bé\x1b\x03',
    'alt-left x alt-n alt-backspace alt-right alt-left alt-delete alt-é ctrl-c',
  ],
  ['\x1b\x1b[<0;12;3M\x1b\x1b[200~a\x1b[201~', 'escape mouse escape (a)'],
  ['\x1b\x1b', 'escape escape'],
  ['\x1b\x1b\x1b', 'escape escape escape'],
  ['\x1bOp\x1bOq\x1bOy\x1bOm\x1bOo', '0 1 9 - /'],
  ['\x1bOP\x1b[1;5P\x1b[15~\x1b[[A\x1b[23$x', 'x'],
  ['\x1b[I\x1b[O\x1b[<35;12;3M\x1b[<1;12;3m\x1b[M 1cx', 'focusIn focusOut x'],
  ['\x1b]11;rgb:1111/2222/3333\x07\x1bP>|term\x1b\\\x1b[?62;1c\x1b[12;40Rx', 'x'],
  ['\x1b[200~a\r\n\té\x03\x1b[A\x1b[201~b', '(a\n\té) b'],
  ['\x1b[12\x03', 'ctrl-c'],
  ['\x1b[99;5u\x1b[27;5;99~\x1b[27u\x1b[99;69u\x1b[27;6;67~', 'ctrl-c ctrl-c escape ctrl-c ctrl-c'],
  ['\x1b[13u\x1b[127u\x1b[9;2u\x1b[97;2u\x1b[47:63;2u\x1b[27;2;63~\x1b[57400u', 'enter backspace tab A ? ? 1'],
  ['\x1b[99;3u\x1b[99;1:3u\x1b[1;1:3A\x1b[1;1:2A\x1b[57441;2u\x1b[?1u\x1b[9999999u\x1b[7u', 'alt-c up'],
];

test.each(SAMPLES)('%j is: %s', (bytes, keys) => {
  expect(namesOf(decode(bytes))).toBe(keys);
});

test('any bytes give the same keys however they are cut, and never a control character as text', () => {
  const piece = fc.oneof(
    fc.constantFrom(...SAMPLES.map(([bytes]) => Buffer.from(bytes))),
    fc.uint8Array({ maxLength: 6 }),
  );
  fc.assert(
    fc.property(
      fc.array(piece).map((pieces) => Buffer.concat(pieces)),
      fc.array(fc.nat(200)),
      (bytes, cuts) => {
        const edges = [0, ...cuts.sort((a, b) => a - b), bytes.length + 200];
        const whole = decode(bytes);
        expect(decode(...edges.slice(1).map((end, index) => bytes.subarray(edges[index], end)))).toEqual(whole);
        expect(
          whole
            .filter(({ name }) => name === 'text')
            .map(({ text }) => text)
            .join(''),
        ).not.toMatch(/\p{Cc}/u);
      },
    ),
    { numRuns: 2000 },
  );
});

test('the late end of a sequence does not leak in as text', () => {
  const decoder = new KeyDecoder(true);
  decoder.push(Buffer.from('\x1b'));
  expect(namesOf([...decoder.giveUp(), ...decoder.push(Buffer.from('[15~x'))])).toBe('escape x');
  expect(decoder.patienceMs).toBeNull();
});

/** Each burst of bytes is followed by a silence. */
function decodeBursts(...bursts) {
  const decoder = new KeyDecoder(true);
  return namesOf(bursts.flatMap((burst) => [...decoder.push(Buffer.from(burst)), ...decoder.giveUp()]));
}

const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode(0x21 + index));

test.each([
  [['l'], 'l'],
  [['c', 'y'], 'c y'],
  [['1', 'l'], '1 l'],
  [['1l'], '1 l'],
  [['12345\r'], '1 2 3 4 5 enter'],
  [['Mía'], 'M í a'],
  [['é'], 'é'],
  [['\x1b[A'], 'up'],
])('no Alt combination swallows the %j that is typed next', (bursts, keys) => {
  expect(PRINTABLE.map((char) => decodeBursts(`\x1b${char}`, ...bursts))).toEqual(
    PRINTABLE.map((char) => `alt-${char.toLowerCase()} ${keys}`),
  );
});

test.each([...'[O]P_'])('Alt-%s is told from a sequence as soon as Escape is, or by the next byte', (char) => {
  const patienceAfter = (bytes) => {
    const decoder = new KeyDecoder(true);
    decoder.push(Buffer.from(bytes));
    return decoder.patienceMs;
  };
  expect(patienceAfter(`\x1b${char}`)).toBe(patienceAfter('\x1b'));
  expect(decodeBursts(`\x1b${char}hi\r`)).toBe(`alt-${char.toLowerCase()} h i enter`);
});

test.each([
  [['\x1b', '[', '1', ','], 'escape [ 1 ,'],
  [['\x1b', '[C'], 'escape right'],
  [['\x1b[', 'C'], 'alt-[ right'],
  [['\x1bO', 'A'], 'alt-o up'],
  [['\x1b[', '3~x'], 'alt-[ delete x'],
  [['\x1b[', '<0;12;3m'], 'alt-[ mouse'],
  [['\x1b[', '1\x03'], 'alt-[ 1 ctrl-c'],
])('with silences between them, %j are: %s', (bursts, keys) => {
  expect(decodeBursts(...bursts)).toBe(keys);
});

/** Gives up as the keyboard's timer would, with `gapMs` of silence after each burst. */
function decodeSlowly(gapMs, ...bursts) {
  const decoder = new KeyDecoder(true);
  const afterGap = () => (decoder.patienceMs !== null && decoder.patienceMs <= gapMs ? decoder.giveUp() : []);
  return namesOf(bursts.flatMap((burst) => [...decoder.push(Buffer.from(burst, 'latin1')), ...afterGap()]));
}

test.each([
  [90, [...'\x1b[A\x1bOB\x1b[3~'], 'up down delete'],
  [5000, ['\x1b[200~06', '1c\x1b[201~x'], '(061c) x'],
  [1000, ['\x1b[200~06', '\x03'], '(06) ctrl-c'],
  [1000, ['\x1b[200~06', '\x1b', 'x'], '(06) x'],
  [0, ['Jos\xe9\r'], 'J o s \ufffd enter'],
])('%i ms apart, %j are: %s', (gapMs, bursts, keys) => {
  expect(decodeSlowly(gapMs, ...bursts)).toBe(keys);
});

test.each([
  [false, ['\x1bc'], undefined],
  [true, ['\x1bc'], 'c'],
  [false, ['\x1b', 'c'], 'c'],
  [false, ['\x1b', '\x1b[A'], '\x1b[A'],
  [false, ['\x1b', '[15~\x1bc'], undefined],
])('with keys relayed: %s, the reads %j may be Escape and then %j', (isRelayed, reads, text) => {
  const decoder = new KeyDecoder(isRelayed);
  const [key] = reads.flatMap((read) => decoder.push(Buffer.from(read)));
  expect(key.afterEscape?.text).toBe(text);
});
