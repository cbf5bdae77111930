import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Chip } from '../common/Button';
import type { Rule } from '../common/citation';
import { Dialog } from '../common/Dialog';
import { count } from '../common/words';
import { Options } from '../common/Options';
import { bookOf, BOOKS, type Chapter, chaptersOf, search, textOf, titleOf, wordsIn } from './books';
import { Prose } from './Prose';
import { lookUp, openPhrase, openRule } from '../common/RuleLink';

/** Longer than any phrase worth looking for. */
const LONGEST_QUERY = 60;

/** One chapter at a time, or all that a search finds. */
export function Rulebook({ rule }: { rule: Rule }) {
  const book = bookOf(rule);
  const [books, setBooks] = useState<Partial<Record<string, Chapter[]>>>({});
  useLayoutEffect(() => {
    if (!books[book])
      void textOf(book).then((text) => setBooks((known) => ({ ...known, [book]: chaptersOf(book, text) })));
  }, [book]);
  const chapters = books[book] ?? [];
  const [query, setQuery] = useState('');
  const sought = wordsIn(query);
  const opening = rule.endsWith('#');
  const shown = sought.length > 0 ? search(chapters, sought) : chapters.filter((each) => each.rule === rule);

  const phrase = openPhrase.value;
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A search goes on into another book, but not past a link.
    if (!opening) setQuery('');
    page.current?.parentElement?.scrollTo(0, 0);
    if (phrase) page.current?.querySelector('mark')?.scrollIntoView({ block: 'center' });
  }, [rule, phrase, books]);

  return (
    <Dialog title="Rulebook" kind="rulebook" onClose={() => (openRule.value = null)}>
      <Options
        label="Book"
        options={BOOKS}
        nameOf={titleOf}
        chosen={book}
        onChoose={(each) => lookUp(`${each}#`)()}
      />
      <div class="field">
        <input
          type="search"
          aria-label="Search this book"
          placeholder="Search this book"
          maxLength={LONGEST_QUERY}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <p class="note" role="status">
          {sought.length > 0 &&
            (shown.length > 0 ? `In ${count(shown.length, 'chapter')}` : 'Not in this book. Try another.')}
        </p>
      </div>
      <div ref={page} class="chapters">
        {shown.map(({ rule: key, title, body }) => (
          <article key={key}>
            <h2>{title}</h2>
            <Prose book={book} tokens={body} sought={sought.length === 0 && phrase ? [phrase] : sought} />
          </article>
        ))}
      </div>
      {sought.length === 0 && (
        <nav class="chips" aria-label="Chapters">
          {chapters.slice(1).map((chapter) => (
            <Chip key={chapter.rule} chosen={chapter.rule === rule} onClick={lookUp(chapter.rule)}>
              {chapter.title}
            </Chip>
          ))}
        </nav>
      )}
    </Dialog>
  );
}
