// The rulebook is the manual's own pages, cut at their headings.
import { lexer, type MarkedToken } from 'marked';
import { GAME_NAMES, gameNamed } from '../../games/registry';
import type { Rule } from '../common/citation';
import playing from '../../../docs/playing.md?raw';

export const BOOKS = ['playing', ...GAME_NAMES];
export type Book = string;

export const titleOf = (book: Book) => (book === 'playing' ? 'Playing' : gameNamed(book).title);

export interface Chapter {
  rule: Rule;
  title: string;
  body: MarkedToken[];
}

export const textOf = async (book: Book) =>
  book === 'playing' ? playing : (await gameNamed(book).rulebook()).default;

const anchorOf = (title: string) =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

export const bookOf = (rule: Rule) => BOOKS.find((book) => rule.startsWith(`${book}#`)) ?? 'playing';

export function chaptersOf(book: Book, text: string): Chapter[] {
  const chapters: Chapter[] = [];
  for (const token of lexer(text) as MarkedToken[]) {
    if (token.type !== 'heading') chapters.at(-1)?.body.push(token);
    else {
      const rule: Rule = `${book}#${token.depth === 1 ? '' : anchorOf(token.text)}`;
      chapters.push({ rule, title: token.text, body: [] });
    }
  }
  return chapters;
}

/** A phone's keyboard types curly apostrophes, and the manual has straight ones. */
export const wordsIn = (query: string) =>
  query.toLowerCase().replaceAll('’', "'").split(/\s+/).filter(Boolean);

/** The chapters that have every word, with those that have them in their titles first. The rest are cut to the passages that match. */
export function search(chapters: readonly Chapter[], words: readonly string[]): Chapter[] {
  const has = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  return chapters
    .filter(({ title, body }) => has([title, ...body.map(({ raw }) => raw)].join(' ')))
    .sort((a, b) => Number(has(b.title)) - Number(has(a.title)))
    .map((chapter) => {
      const passages = chapter.body.filter(({ raw }) =>
        words.some((word) => raw.toLowerCase().includes(word)),
      );
      return has(chapter.title) ? chapter : { ...chapter, body: passages };
    });
}
