import { expect, it } from 'vitest';
import { splitNames } from '../../src/phrases/line-up.js';

it.each([
  ['Anna Sepp Resi Tom', 'Anna|Sepp|Resi|Tom'],
  ['Anna Sepp Resi und Tom', 'Anna|Sepp|Resi|Tom'],
  ['Anna Maria, Sepp, Tom', 'Anna Maria|Sepp|Tom'],
  ['Anna, Sepp, Tom UND Max', 'Anna|Sepp|Tom|Max'],
  ['Andi; Gundi, and Sandra & Max,', 'Andi|Gundi|Sandra|Max'],
  ['<@1> <@!2> Resi Tom', '<@1>|<@!2>|Resi|Tom'],
  ['<@1><@2> und <@3>', '<@1>|<@2>|<@3>'],
  ['@Anna @Hans Peter, Tom', '@Anna|@Hans Peter|Tom'],
  ['Sepp Sepp (2) Tom', 'Sepp|Sepp (2)|Tom'],
  ['Tom Huber Sepp Max und Moritz Resi', 'Tom|Huber Sepp|Max und Moritz|Resi'],
])('parts %s', (text, names) => {
  const known = ['Huber Sepp', 'Max und Moritz'];
  expect(splitNames(text, (run) => known.includes(run.text)).join('|')).toBe(names);
});
