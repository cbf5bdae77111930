import { SIDES } from '../../../../engine/side';
import { paintHachures } from '../../paint/hachures';
import type { Colouring } from '../../paint/paint';
import { paintFlecks } from '../../paint/paper';
import type { Pen } from '../../paint/pen';
import { paintSupplyLines } from '../../paint/supply';
import { paintLining } from '../../paint/water';
import type { Country } from '../country';
import { hexesIn, seatOf, sheetOf } from '../grid';
import { paintTowns, paintWoods } from './cover';
import { paintLines } from './lines';
import { paintBorder, paintGrid, paintRim, traceHexes } from './sheet';

/** Paints the still layers. Without `colouring` it is the bare country, with no hexes. */
export function paintCountry(pen: Pen, country: Country, colouring?: Colouring): void {
  const { hexes } = country;
  pen.fill(pen.box(pen.sight), 'paper');
  pen.within(pen.box(sheetOf(hexes)), () => {
    const mountains = pen.trace(country.mountains());
    pen.fill(mountains, 'relief', 0.13);
    paintHachures(pen, country.hachures());
    paintWoods(pen, country);
    paintTowns(pen, country);
    if (colouring) {
      paintColouring(pen, country, colouring);
      paintGrid(pen, hexes, mountains);
    }
    paintLines(pen, country);
    const shore = pen.trace(country.waters().shores);
    pen.within(shore, () => paintLining(pen, shore));
    if (colouring) paintRim(pen, hexes);
  });
  paintBorder(pen, hexes);
  if (colouring) paintFlecks(pen);
  const supply = colouring?.supply;
  if (supply) paintSupplyLines(pen, supply, (from, to) => [seatOf(hexes, from), seatOf(hexes, to)]);
}

function paintColouring(pen: Pen, { hexes }: Country, { control, supply }: Colouring): void {
  const inSight = hexesIn(hexes, pen.sight);
  for (const side of SIDES) {
    const held = inSight.filter((hex) => control[hex] === side);
    pen.fill(traceHexes(pen, hexes, held), `${side}-wash`, 0.22);
    // It deepens towards the rim, which shows round a stack.
    for (const width of [9, 4.5].map((each) => each * pen.zoom))
      pen.stroke(traceHexes(pen, hexes, held, width / Math.sqrt(3)), `${side}-wash`, width, { alpha: 0.26 });
  }
  if (!supply) return;
  const reach = new Set(supply.reach);
  pen.fill(
    traceHexes(
      pen,
      hexes,
      inSight.filter((hex) => !reach.has(hex)),
    ),
    'shade',
    0.17,
  );
}
