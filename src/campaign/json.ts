import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { MOST } from '../engine/map-file';
import { CampaignError, type Problem } from '../engine/problem';
import { type Path, placeOf } from './json-path';

export const MOST_MB = 5;
const MOST_VALUES = 200_000;
const MOST_DEPTH = 12;
const MOST_LETTERS = 4000;

/** The longest that some lists may be, and what they hold. */
const LISTS = new Map<string, [number, string]>([
  ['map.areas', [MOST.areas, 'areas']],
  ['map.links', [MOST.areas * 5, 'links']],
  ['track', [MOST.turns, 'turns']],
  ['setup', [MOST.pieces, 'pieces']],
  ['leaders', [MOST.pieces, 'pieces']],
  ['commanders', [MOST.pieces, 'pieces']],
]);
const ANY_LIST: [number, string] = [MOST.areas, 'entries'];

/** JavaScript gives these keys a meaning of its own, and a table with one of them would lose it without a word. */
const RESERVED = ['__proto__', 'constructor', 'prototype'];

const SYNTAX: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not JSON: text needs straight double quotes, and a number no sign but a plain -',
  PropertyNameExpected:
    'expected a key in double quotes; is there a comma after the last entry, or a } missing?',
  ValueExpected: 'expected a value; is there a comma after the last entry?',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma before this',
  CloseBraceExpected: 'expected }; is the file cut short?',
  CloseBracketExpected: 'expected ]; is the file cut short?',
  EndOfFileExpected: 'there is more after the closing brace',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'this text has no closing quote',
  InvalidEscapeCharacter: 'a backslash in text is written \\\\',
};

function refuse(place: string, problem: string): never {
  throw new CampaignError([{ place, problem }]);
}

/** To be asked before a file is read at all. */
export function checkSize(bytes: number): void {
  if (bytes > MOST_MB * 1e6)
    refuse('', `a campaign file is at most ${MOST_MB} MB, and this is ${(bytes / 1e6).toFixed(1)}`);
}

/** UTF-8, or UTF-16 if its byte-order mark says so. */
export function decode(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (text.includes('\uFFFD')) refuse('', 'this is not UTF-8 text; save it as UTF-8');
  return text;
}

/** Enough of a file to tell what it is, though a mail's greeting comes first. */
export const OPENING_BYTES = 100_000;

/** Stops at a syntax error or a limit. A key given twice, which JSON.parse would hide, is among the `problems`. */
export function readJson(typed: string): { data: unknown; problems: Problem[] } {
  // Text pasted from a web page is often indented with no-break spaces.
  const text = typed.replace(/^[^\S\r\n]+/gm, ({ length }) => ' '.repeat(length));
  if (text.trim() === '') refuse('', 'the file is empty');
  const problems: Problem[] = [];
  const open: { keys: Set<string> | null; length: number; most: [number, string]; path: () => Path }[] = [];
  let values = 0;
  const count = () => {
    const list = open.at(-1);
    if (++values > MOST_VALUES)
      refuse('', `a campaign file holds at most ${MOST_VALUES.toLocaleString('en')} values`);
    if (list && !list.keys && ++list.length > list.most[0]) {
      refuse(
        placeOf(list.path().slice(0, open.length - 1)),
        `at most ${list.most[0].toLocaleString('en')} ${list.most[1]}`,
      );
    }
  };
  const begin = (keys: Set<string> | null, line: number, path: () => Path) => {
    count();
    const most = (!keys && open.length <= 2 && LISTS.get(path().join('.'))) || ANY_LIST;
    if (open.push({ keys, length: 0, most, path }) > MOST_DEPTH)
      refuse(`line ${line + 1}`, 'nested too deeply for a campaign');
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, _column, path) => begin(new Set(), line, path),
      onArrayBegin: (_offset, _length, line, _column, path) => begin(null, line, path),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(key, _offset, _length, line, _column, path) {
        const keys = open.at(-1)?.keys;
        if (key.length > MOST_LETTERS) refuse(`line ${line + 1}`, 'this key is far too long');
        if (RESERVED.includes(key)) refuse(placeOf([...path(), key]), 'unknown key');
        if (keys?.has(key))
          problems.push({ place: placeOf([...path(), key]), problem: `given again on line ${line + 1}` });
        keys?.add(key);
      },
      onLiteralValue(_value, _offset, length, _line, _column, path) {
        count();
        if (length > MOST_LETTERS)
          refuse(placeOf(path()), `at most ${MOST_LETTERS.toLocaleString('en')} characters`);
      },
      onError(code: ParseErrorCode, _offset, _length, line, column) {
        refuse(
          `line ${line + 1}, column ${column + 1}`,
          SYNTAX[printParseErrorCode(code)] ?? 'this is not JSON',
        );
      },
    },
    { disallowComments: true },
  );
  return { data: JSON.parse(text), problems };
}
