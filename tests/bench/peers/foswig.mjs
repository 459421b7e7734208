// @ts-check
// node foswig.mjs LIST OUTPUT COUNT MIN MAX [START END]: writes distinct names that are not in the list.
import Foswig from 'foswig';
import {readFileSync, writeFileSync} from 'node:fs';

const [list, output, count, min, max, start = '', end = ''] = process.argv.slice(2);
const words = readFileSync(list, 'utf8').split(/\r?\n/).filter(Boolean);
const chain = new Foswig(3, words);
const constraints = {
  minLength: Number(min),
  maxLength: Number(max),
  maxAttempts: 0
};
const wanted = Number(count);

// foswig's own allowDuplicates also refuses any part of a source name, which would be a harder job than Onoma's.
const source = new Set(words);
/** @type {Set<string>} */
const names = new Set();
while (names.size < wanted) {
  const name = chain.generate(constraints);
  if (name.startsWith(start) && name.endsWith(end) && !source.has(name)) names.add(name);
}
writeFileSync(output, [...names].join('\n') + '\n');
