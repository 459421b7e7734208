// @ts-check
// Writes public lists of names, one to a file, into FOLDER/fitted and FOLDER/held-out.
// Usage: node gather.mjs AZGAAR_NAME_BASES FOLDER
import {allLocales} from '@faker-js/faker';
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';

const fewestNames = 150;

// No list of these languages or bases is fitted to, so that they can measure the result.
const heldOut = new Set([
  'ar',  'el',       'es',       'ne',      'nb',       'ru',         'vi',     'fi',      'pl',       'tr',
  'he',  'ka',       'nl',       'ro',      'Arabic',   'Castillian', 'Finnic', 'Turkish', 'Basque',   'Quechua',
  'Orc', 'Draconic', 'Hawaiian', 'Nahuatl', 'Nigerian', 'Vietnamese', 'Elven',  'Dwarven', 'Arachnid', 'English',
]);

const [bases, folder] = process.argv.slice(2);

/** @type {Set<string>[]} */
const written = [];

/** @param {string} family @param {string} title @param {unknown} names */
function write(family, title, names) {
  if (!Array.isArray(names)) return;
  const distinct = new Set(names.map(name => String(name).trim()).filter(name => /^[^\d,.(){}]{2,}$/.test(name)));
  const isCopy = written.some(other => [...distinct].filter(name => other.has(name)).length > 0.6 * distinct.size);
  if (distinct.size < fewestNames || isCopy) return;
  written.push(distinct);
  const part = `${folder}/${heldOut.has(family) ? 'held-out' : 'fitted'}`;
  mkdirSync(part, {recursive: true});
  writeFileSync(`${part}/${title.replaceAll(' ', '-')}.txt`, [...distinct].join('\n') + '\n');
}

for (const line of readFileSync(bases, 'utf8').trim().split('\n')) {
  const cells = line.split('|');
  write(cells[0], cells[0], cells[5].split(','));
}
for (const [code, locale] of Object.entries(allLocales)) {
  const language = code.split('_')[0];
  write(language, `${code}-female`, locale.person?.first_name?.female);
  write(language, `${code}-male`, locale.person?.first_name?.male);
  write(language, `${code}-family`, locale.person?.last_name?.male ?? locale.person?.last_name?.generic);
  write(language, `${code}-towns`, locale.location?.city_name);
}
