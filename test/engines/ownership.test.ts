import { expect, test } from 'vitest';
import { shareOut } from '../../engines/players/ownership.ts';

/** `Ana.txt Ana 1`: a file, a name and numbers. A companion's file ends in `~` if it is not in place; `-` is no name. */
function shares(saves, companions) {
  const labels = companions.map((text) => {
    const [file, name, ...numbers] = text.split(' ');
    const place = { namedAfter: file.replace('~', ''), isInPlace: !file.endsWith('~') };
    return { text, ...place, name: name === '-' ? undefined : name, numbers };
  });
  const { claims, unclaimed } = shareOut(
    saves.map((text) => text.split(' ')).map(([file, name, numbers]) => ({ file, name, numbers })),
    labels,
  );
  const given = [...claims].map(([file, { how, companion }]) => `${file} ${how} ${companion.text}`);
  return [...given, ...unclaimed.map(({ text }) => `unclaimed ${text}`)];
}

test.each([
  [
    'a save keeps the companion named after it, whatever the numbers and other files say',
    [['a Ana 2', 'b Ana 1'], ['a ANA 1']],
    ['a kept a ANA 1'],
  ],
  [
    'a conflict copy takes nothing from it',
    [['a Ana 1'], ['a~ Ana 1', 'a Ana 2']],
    ['a kept a Ana 2', 'unclaimed a~ Ana 1'],
  ],
  [
    'one with the name and the numbers moves, from before or after its last change',
    [
      ['a Bob 1', 'b Ana 1'],
      ['a Ana 2 1', 'b Bob 1'],
    ],
    ['a moved b Bob 1', 'b moved a Ana 2 1'],
  ],
  ['one that moves is copied to nobody', [['b Zoe 1', 'c Ana 1'], ['a Ana 1']], ['c moved a Ana 1']],
  [
    'the numbers come before the name, and the latest before the rest',
    [['z Zoe 1'], ['a Zoe 2', 'b Bob 1', 'c Cy 1']],
    ['z copied b Bob 1', 'unclaimed a Zoe 2', 'unclaimed b Bob 1', 'unclaimed c Cy 1'],
  ],
  ['the name alone gives a copy', [['z Ana 2'], ['a Ana 1']], ['z copied a Ana 1', 'unclaimed a Ana 1']],
  ['neither gives nothing', [['a Zoe 2'], ['a Ana 1']], ['unclaimed a Ana 1']],
  [
    'one with no name is first of the save that it is named after',
    [['a Zoe 1', 'b Bob 1'], ['b - 1']],
    ['b kept b - 1'],
  ],
  ['then of the save with its numbers', [['a Zoe 2', 'b Ana 1'], ['a - 1']], ['b moved a - 1']],
  ['which may be a backup', [['a Ana 2', 'b Ana 1'], ['a - 1']], ['a kept a - 1']],
  ['of two, the player whose name it has', [['b Bob 1', 'c Ana 1'], ['Ana.txt - 1']], ['c moved Ana.txt - 1']],
  [
    'and where that doesn’t tell, each gets a copy',
    [['b Bob 1', 'c Cy 1'], ['a - 1']],
    ['b copied a - 1', 'c copied a - 1', 'unclaimed a - 1'],
  ],
  [
    'with no such save, the one that it is named after gets a copy',
    [['a Ana 2'], ['z Zoe 2', 'a - 1']],
    ['a copied a - 1', 'unclaimed z Zoe 2', 'unclaimed a - 1'],
  ],
  ['but not once it has been set aside', [['a Ana 2'], ['a~ - 1']], ['unclaimed a~ - 1']],
])('%s', (_, [saves, companions], expected) => {
  expect(shares(saves, companions)).toEqual(expected);
});
