// What both players have been shown of an army's box, added up over its battles and mergers.
import { unique, without } from '../../../engine/lists';
import { ledBy } from './command';
import { type Game, setSleigh } from './game';
import { type ArmyId, type Battlefield, type Note, type Sleigh, sleighOf } from './state';
import { armOf, inOrder, MOST_UNITS, type Unit } from './units';

export const noteOn = ({ note, seen }: Sleigh): Note | null => note ?? seen;

/** Units have left the box, and the enemy cannot tell which. */
export function noteReduced(game: Game, army: ArmyId, by: NonNullable<Note['reduced']>): void {
  const note = noteOn(sleighOf(game.board, army));
  if (note && note.reduced !== 'split') setSleigh(game, army, { note: { ...note, reduced: by } });
}

/** The known units that cannot be among those shown. A unit may have changed its strength, but not its arm. */
function knownBesides(known: readonly Unit[], shown: readonly Unit[]): Unit[] {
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
  setSleigh(game, army, { seen, note: { ...seen, units: inOrder([...survivors, ...keptOut, ...rest]) } });
}

function together(a: Note, b: Note): Note {
  const reduced = a.reduced === 'split' ? a.reduced : (b.reduced ?? a.reduced);
  // After a split the same units may be in both notes.
  if (reduced === 'split') return { ...(a.units.length > b.units.length ? a : b), reduced };
  return {
    turn: Math.max(a.turn, b.turn),
    units: inOrder([...a.units, ...b.units].slice(0, MOST_UNITS)),
    commanders: unique([...a.commanders, ...b.commanders]),
    ...(reduced && { reduced }),
  };
}

export function noteMerger(game: Game, army: ArmyId, into: ArmyId): void {
  const [coming, there] = [noteOn(sleighOf(game.board, army)), noteOn(sleighOf(game.board, into))];
  if (coming) setSleigh(game, into, { note: there ? together(there, coming) : coming });
}
