// What both players have been shown of an army's box, added up over its battles, splits and mergers.
import { sum, unique, without } from '../../../engine/lists';
import { ledBy } from './command';
import { editSleigh, type Game, setSleigh } from './game';
import { type ArmyId, type Battlefield, type Note, type Sleigh, sleighOf } from './state';
import { armOf, inOrder, MOST_UNITS, type Unit } from './units';

export function noteOn({ note, seen }: Sleigh): Note | null {
  if (note?.reduced !== 'split') return note ?? seen;
  const { turn, units, commanders } = note;
  return { turn, units: [], commanders: [], parts: [{ turn, units, commanders, id: -1, share: 0 }] };
}

/** Units have left the box, and the enemy cannot tell which. */
export function noteReduced(game: Game, army: ArmyId, by: 'losses'): void {
  const note = noteOn(sleighOf(game.board, army));
  if (note && note.reduced !== by) editSleigh(game, army).note = { ...note, reduced: by };
}

/** Nobody saw which units went, so each army has a part of all that was known. */
export function noteSplit(game: Game, from: ArmyId, army: ArmyId): void {
  const before = noteOn(sleighOf(game.board, from));
  if (!before) return;
  const { parts = [], reduced, ...whole } = before;
  const ids = game.board.sleighs.flatMap((sleigh) => sleigh?.note?.parts?.map(({ id }) => id) ?? []);
  const all =
    whole.units.length > 0 ? [...parts, { ...whole, id: Math.max(0, ...ids) + 1, share: 1 }] : parts;
  const halves = all.map((part) => ({ ...part, share: part.share / 2 }));
  const note = { turn: whole.turn, units: [], commanders: [], parts: halves, ...(reduced && { reduced }) };
  for (const each of [from, army]) setSleigh(game, each, { note });
}

/** The known units that cannot be among those shown. A unit may have changed its strength, but not its arm. */
export function knownBesides(known: readonly Unit[], shown: readonly Unit[]): Unit[] {
  const rest = without(known, shown);
  for (const unit of without(shown, known)) {
    const place = rest.findIndex((each) => armOf(each) === armOf(unit));
    if (place >= 0) rest.splice(place, 1);
  }
  return rest;
}

/** The survivors, a unit that bad fortune kept out, and whatever was known before and stayed in the box. */
export function noteBattle(game: Game, army: ArmyId, field: Battlefield, survivors: readonly Unit[]): void {
  const { board } = game;
  const { commanders, fortune } = field;
  const keptOut = fortune?.luck === 'bad' && fortune.unit !== null ? [fortune.unit] : [];
  const shown = [...field.units, ...keptOut];
  const before = noteOn(sleighOf(board, army));
  // An army that does not fill its span has fielded all that it has.
  const hasMore = before && !before.reduced && shown.length >= ledBy(board, commanders);
  const rest = hasMore ? knownBesides(before.units, shown).slice(0, MOST_UNITS - shown.length) : [];
  const seen = { turn: board.turn, units: survivors, commanders };
  const since = before && rest.length > 0 ? firstSeen(before) : board.turn;
  const units = inOrder([...survivors, ...keptOut, ...rest]);
  const sleigh = editSleigh(game, army);
  sleigh.seen = seen;
  sleigh.note = { turn: board.turn, units, commanders, since };
}

const firstSeen = ({ turn, since = turn }: Note) => since;

function together(a: Note, b: Note): Note {
  const all = [...(a.parts ?? []), ...(b.parts ?? [])];
  const pooled = all
    .filter((part, index) => index === all.findIndex(({ id }) => id === part.id))
    .map((part) => ({ ...part, share: sum(all, ({ id, share }) => (id === part.id ? share : 0)) }));
  const whole = [a, b, ...pooled.filter(({ share }) => share === 1)].filter(({ units }) => units.length > 0);
  const dated = whole.length > 0 ? whole : [a, b];
  const reduced = a.reduced ?? b.reduced;
  return {
    turn: Math.max(...dated.map(({ turn }) => turn)),
    since: Math.min(...dated.map(firstSeen)),
    units: inOrder(whole.flatMap(({ units }) => units).slice(0, MOST_UNITS)),
    commanders: unique(whole.flatMap(({ commanders }) => commanders)),
    parts: pooled.filter(({ share }) => share < 1),
    ...(reduced && { reduced }),
  };
}

export function noteMerger(game: Game, army: ArmyId, into: ArmyId): void {
  const [coming, there] = [noteOn(sleighOf(game.board, army)), noteOn(sleighOf(game.board, into))];
  if (coming) setSleigh(game, into, { note: there ? together(there, coming) : coming });
}
