import { readFileSync } from 'node:fs';
import { walkTokens } from 'marked';
import { expect, test } from 'vitest';
import { GAME_NAMES } from '../../../src/games/registry';
import * as blocks from '../../../src/games/blocks/ui/rule-links';
import * as brigades from '../../../src/games/brigades/ui/rule-links';
import { BEST, effectOf, WORST } from '../../../src/games/daily-marches/rules/chart';
import * as marches from '../../../src/games/daily-marches/ui/rule-links';
import { priceOf } from '../../../src/games/departments/rules/items';
import { ITEMS } from '../../../src/games/departments/rules/state';
import * as departments from '../../../src/games/departments/ui/rule-links';
import * as fieldArmies from '../../../src/games/field-armies/ui/rule-links';
import { BOOKS, chaptersOf, search, wordsIn } from '../../../src/ui/rulebook/books';

const fileOf = (book: string) => (book === 'playing' ? 'docs/playing.md' : `src/games/${book}/rulebook.md`);
const CHAPTERS = BOOKS.flatMap((book) => chaptersOf(book, readFileSync(fileOf(book), 'utf8')));
const inBook = (book: string) => CHAPTERS.filter(({ rule }) => rule.startsWith(`${book}#`));
const RULES = CHAPTERS.map(({ rule }) => rule);
const SHOWN = 'paragraph strong em text codespan escape link list list_item table space'.split(' ');

test('every step links to a chapter that exists', () => {
  expect(RULES).toEqual(
    expect.arrayContaining(
      [
        blocks.STEP_RULES,
        marches.STEP_RULES,
        departments.STEP_RULES,
        fieldArmies.STEP_RULES,
        brigades.STEP_RULES,
      ].flatMap(Object.values),
    ),
  );
});

test('every modifier links to words that its chapter has', () => {
  const citations = [
    blocks.PROSPECT_RULES,
    blocks.TERM_RULES,
    marches.TERM_RULES,
    departments.TERM_RULES,
    fieldArmies.TERM_RULES,
    brigades.TERM_RULES,
  ].flatMap(Object.values);
  for (const { rule, phrase = '' } of citations) {
    const texts: string[] = [];
    const chapter = CHAPTERS.find((each) => each.rule === rule)!;
    void walkTokens(
      chapter.body,
      (token) => void (token.type === 'text' && !token.tokens && texts.push(token.text)),
    );
    expect(texts.join('|').toLowerCase()).toContain(phrase);
  }
});

test.each(BOOKS)('the %s book has no dead link, and nothing that the app would leave out', (book) => {
  const tokens = inBook(book).flatMap(({ body }) => body);
  expect(tokens).not.toEqual([]);
  void walkTokens(tokens, (token) => {
    expect(SHOWN).toContain(token.type);
    if (token.type === 'link' && token.href.startsWith('#')) expect(RULES).toContain(book + token.href);
  });
});

test('a search wants every word, however it is typed, and puts a title first', () => {
  const found = (query: string) => search(inBook('blocks'), wordsIn(query)).map(({ title }) => title);
  expect(found('  LEE’S  reaction')[0]).toBe("Lee's reaction");
  expect(found('retreat')[0]).toBe('Retreat');
  expect(found('stragglers nightfall')).toEqual(['Battle']);
  expect(found('(.*')).toEqual([]);
});

test('the daily marches’ table of results is the one that the rules use', () => {
  const results = inBook('daily-marches').find(({ title }) => title === 'Results')!;
  const { rows } = results.body.find(({ type }) => type === 'table');
  expect(rows).toHaveLength(BEST - WORST + 1);
  rows.forEach((cells, nth) => {
    const told = (['defender', 'attacker'] as const).map((role) => {
      const effects = [3, 6, 11, 18, 26, 37, 38].map((strength) => effectOf(WORST + nth, role, strength));
      const [{ fatigue, disorganised, falls }] = effects;
      const state = disorganised
        ? `disorganised${falls ? `; ${falls}s` : ''}`
        : fatigue
          ? `+${fatigue} fatigue`
          : '';
      return `${effects.map(({ lost }) => lost).join('·')} ${state}`.trim();
    });
    expect(cells.slice(1).map(({ text }) => text)).toEqual(told);
  });
});

test('the departments’ prices are those that the rules charge', () => {
  const production = inBook('departments').find(({ title }) => title === 'Production')!;
  const { rows } = production.body.find(({ type }) => type === 'table');
  const priceIn = ({ text }) => parseInt(text.replace(',', '')) || null;
  const printed = rows.map(([name, ...prices]) => [name.text.slice(0, 5).toLowerCase(), prices.map(priceIn)]);
  expect(Object.fromEntries(printed)).toEqual(
    Object.fromEntries(
      ITEMS.map((item) => [item.slice(0, 5), [priceOf('union', item), priceOf('confederate', item)]]),
    ),
  );
});

test.each(GAME_NAMES)('the %s book says once, at its end, what is printed', (book) => {
  expect(readFileSync(fileOf(book), 'utf8')).not.toMatch(/[†‡]/);
  expect(inBook(book).at(-1)?.title).toBe('What is printed');
});
