import type { MarkedToken, Token } from 'marked';
import type { ComponentChild } from 'preact';
import type { Book } from './books';
import { RuleLink } from '../common/RuleLink';

interface Props {
  book: Book;
  tokens: readonly Token[];
  /** Words to be marked, in lower case. */
  sought: readonly string[];
}

function marked(text: string, sought: readonly string[]): ComponentChild {
  const [word, ...others] = sought;
  if (word === undefined) return text;
  const start = text.toLowerCase().indexOf(word);
  if (start < 0) return marked(text, others);
  const end = start + word.length;
  return (
    <>
      {marked(text.slice(0, start), others)}
      <mark>{text.slice(start, end)}</mark>
      {marked(text.slice(end), sought)}
    </>
  );
}

/** As much of Markdown as the manual's rules use. */
export function Prose({ book, tokens, sought }: Props) {
  const all = (inner: readonly Token[]): ComponentChild[] => inner.map((each) => one(each as MarkedToken));

  function one(token: MarkedToken): ComponentChild {
    switch (token.type) {
      case 'paragraph':
        return <p>{all(token.tokens)}</p>;
      case 'strong':
        return <b>{all(token.tokens)}</b>;
      case 'em':
        return <i>{all(token.tokens)}</i>;
      case 'text':
        return token.tokens ? all(token.tokens) : marked(token.text, sought);
      case 'codespan':
      case 'escape':
        return marked(token.text, sought);
      case 'link':
        if (!token.href.startsWith('#')) return all(token.tokens);
        return <RuleLink rule={`${book}#${token.href.slice(1)}`}>{all(token.tokens)}</RuleLink>;
      case 'list': {
        const List = token.ordered ? 'ol' : 'ul';
        return (
          <List>
            {token.items.map((item) => (
              <li>{all(item.tokens)}</li>
            ))}
          </List>
        );
      }
      case 'table':
        return (
          <div class="scrolling" tabIndex={0}>
            <table>
              <thead>
                <tr>{token.header.map((cell) => (cell.text ? <th>{all(cell.tokens)}</th> : <td />))}</tr>
              </thead>
              <tbody>
                {token.rows.map((row) => (
                  <tr>
                    {row.map((cell) => (
                      <td>{all(cell.tokens)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        );
      default:
        return null;
    }
  }

  return <>{all(tokens)}</>;
}
