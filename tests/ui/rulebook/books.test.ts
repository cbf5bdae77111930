import { walkTokens } from 'marked';
import { expect, test } from 'vitest';
import * as blocks from '../../../src/ui/blocks/rules';
import * as fieldArmies from '../../../src/ui/field-armies/rules';
import { BOOKS, chaptersOf, search, wordsIn } from '../../../src/ui/rulebook/books';

const RULES = BOOKS.flatMap(chaptersOf).map(({ rule }) => rule);
const SHOWN = 'paragraph strong em text codespan escape link list list_item table space'.split(' ');

test('every step and modifier links to a chapter that exists', () => {
  const tables = [blocks.STEP_RULES, blocks.PROSPECT_RULES, fieldArmies.STEP_RULES];
  expect(RULES).toEqual(expect.arrayContaining(tables.flatMap(Object.values)));
});

test.each(BOOKS)('the %s book has no dead link, and nothing that the app would leave out', (book) => {
  const tokens = chaptersOf(book).flatMap(({ body }) => body);
  expect(tokens).not.toEqual([]);
  void walkTokens(tokens, (token) => {
    expect(SHOWN).toContain(token.type);
    if (token.type === 'link' && token.href.startsWith('#')) expect(RULES).toContain(book + token.href);
  });
});

test('a search wants every word, however it is typed, and puts a title first', () => {
  const found = (query: string) => search(chaptersOf('blocks'), wordsIn(query)).map(({ title }) => title);
  expect(found('  LEE’S  reaction')[0]).toBe("Lee's reaction");
  expect(found('retreat')[0]).toBe('Retreat');
  expect(found('stragglers nightfall')).toEqual(['Battle']);
  expect(found('(.*')).toEqual([]);
});
