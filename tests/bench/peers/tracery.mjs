// @ts-check
// node tracery.mjs OUTPUT COUNT: writes names from the grammar of surnames.grammar.
import {writeFileSync} from 'node:fs';
import tracery from 'tracery-grammar';

const [output, count] = process.argv.slice(2);
const grammar = tracery.createGrammar({
  origin: ['#Initial##V##C##ending#'],
  Initial: [...'BCDFGHJKLMNPRSTVWXYZ'],
  C: [...'bcdfghjklmnprstvwxyz'],
  V: [...'aeiou'],
  ending: ['ith', 'on', 'ton', 'field', 'man'],
});
const names = Array.from({length: Number(count)}, () => grammar.flatten('#origin#'));
writeFileSync(output, names.join('\n') + '\n');
