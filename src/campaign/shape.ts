import * as v from 'valibot';
import { didYouMean, MOST_SUGGESTIONS, nearest, type Problem } from '../engine/problem';
import { type Path, placeOf } from './json-path';

type Issue = v.BaseIssue<unknown>;

/** Marks an issue that has no words of the schema's own. */
const UNWORDED = '';

const KINDS: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  strict_tuple: 'a list of two in [ ]',
};

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const pathOf = ({ path }: Issue): Path =>
  (path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));
const valueAt = (root: unknown, path: Path) =>
  path.reduce<unknown>((node, key) => (isObject(node) ? Reflect.get(node, key) : undefined), root);

const isUnknownKey = ({ type, expected }: Issue) => type === 'strict_object' && expected === 'never';
const optionsOf = ({ type, expected }: Issue) =>
  ['picklist', 'variant', 'literal'].includes(type)
    ? [...(expected ?? '').matchAll(/"([^"]*)"/g)].map(([, option = '']) => option)
    : [];

function wordsFor(issue: Issue): string {
  const { type, input, message, received, requirement } = issue;
  if (input === undefined) return 'missing';
  if (message !== UNWORDED) return message;
  const options = optionsOf(issue);
  const found = Array.isArray(input) ? 'a list' : isObject(input) ? 'an object' : received.slice(0, 60);
  if (options.length > 0) {
    return `expected one of ${options.join(', ')}, not ${found}${didYouMean(nearest(found, options))}`;
  }
  const size = `${String(requirement)} ${typeof input === 'string' ? 'characters' : 'entries'}`;
  switch (type) {
    case 'min_value':
      return `at least ${String(requirement)}, not ${found}`;
    case 'max_value':
      return `at most ${String(requirement)}, not ${found}`;
    case 'min_length':
      return `at least ${size}`;
    case 'max_length':
      return `at most ${size}`;
    case 'length':
      return `exactly ${size}`;
    case 'integer':
      return `expected a whole number, not ${found}`;
    default:
      return issue.expected === 'never'
        ? 'one entry too many'
        : `expected ${KINDS[issue.issues?.[0].type ?? type] ?? 'an object in { }'}, not ${found}`;
  }
}

const STAND_INS: Record<string, unknown> = {
  string: '?',
  number: 1,
  integer: 1,
  multiple_of: 1,
  boolean: false,
  array: [],
};
/** A missing value's kind is learned by trying one, so it takes a few rounds. */
const ROUNDS = 5;

/** Something that may pass in a bad value's place; or nothing, in case it can be left out. */
function standIn(issue: Issue): unknown {
  const { type, input, requirement } = issue;
  const options = optionsOf(issue);
  if (options.length > 0) return (typeof input === 'string' && nearest(input, options)) || options[0];
  if (type === 'min_value' || type === 'max_value') return requirement;
  return input === undefined ? 1 : STAND_INS[type];
}

/**
 * Notes every way in which data differs from its schema. If it does, this returns a patched copy where it can,
 * which is good for nothing but finding the bad ids in the same pass.
 */
export function readShape<T>(
  schema: v.GenericSchema<unknown, T>,
  data: unknown,
  problems: Problem[],
  within: Path = [],
): T | null {
  const { success, output, issues } = v.safeParse(schema, data, { message: UNWORDED });
  if (success) return output;

  // Not structuredClone: a list typed for an object brings its methods into the output.
  const copyOf = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  let patched = copyOf(output);
  const patch = (path: Path, value: unknown) => {
    const parent = valueAt(patched, path.slice(0, -1));
    if (isObject(parent)) Reflect.set(parent, path.at(-1) ?? '', value);
  };
  const note = (path: Path, problem: string) =>
    problems.push({ place: placeOf([...within, ...path]), problem });
  const misspelt = new Set<Issue>();
  // The schema stops at an object's first unknown key, but leaves them all out of its output.
  for (const issue of issues.filter(isUnknownKey)) {
    const path = pathOf(issue).slice(0, -1);
    const [typed, known] = [valueAt(data, path), valueAt(output, path)];
    if (!isObject(typed) || !isObject(known)) continue;
    const missing =
      problems.length < MOST_SUGGESTIONS
        ? issues.filter((each) => each.input === undefined && each.path?.at(-1)?.input === typed)
        : [];
    const keyOf = (each: Issue) => String(pathOf(each).at(-1));
    for (const key of Object.keys(typed).filter((each) => !Object.hasOwn(known, each))) {
      const absent = Object.keys(known).filter((each) => !Object.hasOwn(typed, each));
      const near =
        problems.length < MOST_SUGGESTIONS ? nearest(key, [...missing.map(keyOf), ...absent]) : undefined;
      note([...path, key], `unknown key${didYouMean(near)}`);
      for (const each of missing) if (keyOf(each) === near) misspelt.add(each);
      if (near !== undefined) patch([...path, near], structuredClone(Reflect.get(typed, key)));
    }
  }
  for (const issue of issues.filter((each) => !isUnknownKey(each) && !misspelt.has(each))) {
    note(pathOf(issue), wordsFor(issue));
    patch(pathOf(issue), standIn(issue));
  }
  for (let round = 0; round < ROUNDS; round++) {
    const again = v.safeParse(schema, patched);
    if (again.success) return again.output;
    patched = copyOf(again.output);
    for (const issue of again.issues) if (!isUnknownKey(issue)) patch(pathOf(issue), standIn(issue));
  }
  return null;
}
