// The file that carries one game, or a backup of everything.
import * as v from 'valibot';
import { TooNew, Unreadable } from './errors';
import { FORMAT } from './migrations';
import type { PackedEntry } from './packed-entry';

export const MOST_MB = 20;
export const MOST_ENTRIES = 2000;

const PackedEntries = v.pipe(
  v.array(v.object({ name: v.pipe(v.string(), v.maxLength(200)), data: v.string() })),
  v.maxLength(MOST_ENTRIES),
);

const GameFile = v.object({
  bivouac: v.picklist(['game', 'backup']),
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  games: PackedEntries,
  campaigns: PackedEntries,
});
export type GameFile = v.InferOutput<typeof GameFile>;

/** It is called text because Chrome's share sheet refuses JSON. */
export function fileOf(
  name: string,
  bivouac: GameFile['bivouac'],
  games: PackedEntry[],
  campaigns: PackedEntry[],
): File {
  const contents: GameFile = { bivouac, format: FORMAT, games, campaigns };
  const safe = name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return new File([`${JSON.stringify(contents, null, 1)}\n`], `${safe || 'game'}.bivouac.txt`, {
    type: 'text/plain',
  });
}

/** A turn by file takes several files, which the time of day tells apart. */
export function gameFile(game: PackedEntry, moment = ''): File {
  const time = moment && new Date().toTimeString().slice(0, 8).replaceAll(':', '');
  return fileOf(`${game.name} ${moment} ${time}`, 'game', [game], []);
}

const OPENING = /\{[\s>]*"bivouac":[\s>]*"/;

/** Whether a game or a backup begins anywhere in the text. */
export const isGameFile = (text: string) => OPENING.test(text);

const NOT_OURS = 'This is not a Bivouac game or backup.';

/** The file within a mail, which may have words round it, and its lines wrapped, quoted or indented anew. */
function withinMail(text: string): string {
  const start = text.search(OPENING);
  if (start < 0) throw new Unreadable(text.trim() === '' ? 'The file is empty.' : NOT_OURS);
  const joined = text.slice(start).replace(/[\r\n][\s>]*/g, '');
  let depth = 0;
  for (const { 0: token, index } of joined.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g)) {
    if (token === '{') depth++;
    if (token === '}' && --depth === 0) return joined.slice(0, index + 1);
  }
  if (/"campaigns"/.test(joined) && /\]\s*\}/.test(joined)) return joined;
  throw new Unreadable('The file is cut short. Copy it again, or ask for it to be sent again.');
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const found = withinMail(text);
    try {
      return JSON.parse(found.replaceAll('\u00a0', ' '));
    } catch {
      throw new Unreadable('The file has been edited, and is no longer JSON.');
    }
  }
}

function checkSize(size: number, most: number): void {
  if (size > most)
    throw new Unreadable(
      `A game file is at most ${MOST_MB} MB, and this is ${Math.ceil(size / 1e5) / 10} MB.`,
    );
}

/** `textOf` is the browser's way to read text in whatever encoding it was saved. */
export async function readGameFile(file: Blob, textOf = (blob: Blob) => blob.text()): Promise<GameFile> {
  // UTF-16 takes two bytes for each character.
  checkSize(file.size, 2 * MOST_MB * 1e6);
  const text = await textOf(file);
  checkSize(text.length, MOST_MB * 1e6);
  const data = parse(text);
  if (v.is(v.object({ ruleset: v.string() }), data))
    throw new Unreadable('This is a campaign, not a game. Use “Import a campaign” on the home screen.');
  if (!v.is(v.object({ bivouac: v.string() }), data)) throw new Unreadable(NOT_OURS);
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), data)) throw new TooNew();
  const { success, output, issues } = v.safeParse(GameFile, data, { abortEarly: true });
  if (!success)
    throw new Unreadable(`The file has been edited: “${v.getDotPath(issues[0]) ?? ''}” is missing or wrong.`);
  if (output.games.length + output.campaigns.length === 0)
    throw new Unreadable('There is no game in the file.');
  return output;
}
