// A made-up map and campaign in a few lines. Lists are names with spaces between.
import * as v from 'valibot';
import { readMap } from '../../../../../src/campaign/read';
import { timesIn, unique } from '../../../../../src/engine/lists';
import { type BySide, bySide, type Side, SIDES } from '../../../../../src/engine/side';
import type { FieldArmyTypes } from '../../../../../src/games/field-armies/rules';
import type { Setup } from '../../../../../src/games/registry';
import { yearOf } from '../../../../../src/games/field-armies/rules/calendar';
import { CampaignFile } from '../../../../../src/games/field-armies/rules/prepare';
import { isUnits, words } from './notation';

type Sided<T> = Partial<BySide<T>>;

export interface Sketch {
  /** Chains of areas, joined by `-` a road, `=` a railroad, `^` a mountain, `~` a creek or `%` the river. */
  roads?: string;
  /** The landings of the navigable river, in order. */
  river?: string;
  ports?: string;
  forts?: string;
  regions?: Record<string, string>;
  /**
   * Armies by area, as `A IIca Grant(2,2) Ord(1) redoubt`: a senior has an SCR and a CR, a junior a CR. An
   * army with nobody named has a junior of CR 4. The Union's letters are A to D, the Confederacy's E to H.
   */
  union?: Record<string, string>;
  confederate?: Record<string, string>;
  /** The Union's home areas: unless told otherwise, those that its armies stand in. */
  north?: string;
  kentucky?: string;
  /** Unless told otherwise every army starts on a source. Each side also has one far away, off every road. */
  sources?: Sided<string>;
  depots?: Sided<string>;
  garrisons?: Sided<string>;
  holds?: Sided<string>;
  /** With their VP. Sources, depots and garrisons are cities too, worth nothing. */
  cities?: Record<string, number>;
  capital?: string;
  /** The first turn: autumn 1862 unless told otherwise. */
  turn?: number;
  turns?: number;
  /** Each side's entry on the track, for every turn. It has 10 RP unless it says otherwise. */
  track?: Sided<object>;
  /** Commanders who come on the first turn. */
  arrivals?: Sided<string>;
  /** The effects of the top cards of the deck. The first two are laid on the first turn; the rest do nothing. */
  cards?: object[][];
  rules?: object[];
  election?: object;
  victory?: object;
}

const LINKS: Record<string, object> = {
  '-': {},
  '=': { rail: 'Central' },
  '^': { mountain: 'Ridge' },
  '~': { river: 'Creek' },
  '%': { river: 'Great' },
};
const FAR = { union: 'chicago', confederate: 'texas' };
const NOTHING = [{ effect: 'no-movement', side: 'confederate', way: 'sea' }];

function mapOf({ roads = 'camp-ford-town-hill-mill-rear', river, ports, forts, regions, kentucky }: Sketch) {
  const links = [...roads.matchAll(/(\w+)([-=~^%])(?=(\w+))/g)].map(([, from, kind, to]) => ({
    between: [from, to],
    ...LINKS[kind],
  }));
  const ids = [...(roads.match(/\w+/g) ?? []), ...words(river), ...words(ports), ...Object.values(FAR)];
  return readMap({
    id: 'sketch',
    title: 'Sketch',
    areas: unique(ids).map((id, index) => ({
      id,
      name: id,
      at: [-90 + index / 4, 35],
      port: words(ports).includes(id),
      fortress: words(forts).includes(id) ? 1 : 0,
    })),
    links,
    waterways: river ? [{ name: 'Great', areas: words(river) }] : [],
    regions: Object.fromEntries(
      Object.entries({ ...regions, ...(kentucky && { kentucky }) }).map(([id, list]) => [id, words(list)]),
    ),
  });
}

function commandersIn(side: Side, text = '') {
  return [...text.matchAll(/(\w+)\((?:(\d),)?(\d)\)/g)].map(([, name, scr, cr]) => ({
    id: name.toLowerCase(),
    side,
    name,
    scr: scr ? Number(scr) : undefined,
    cr: Number(cr),
  }));
}

function armyOf(side: Side, area: string, text: string) {
  const [letter, ...rest] = words(text);
  const units = [...(rest.find(isUnits) ?? '')];
  const count = ([infantry, cavalry, artillery]: string) => ({
    infantry: timesIn(units, infantry),
    cavalry: timesIn(units, cavalry),
    artillery: timesIn(units, artillery),
  });
  const planRunner = commandersIn(side, text.includes('(') ? text : `${side}${letter}(4)`);
  const commanders = planRunner.map(({ id }) => id);
  const redoubt = rest.includes('redoubt');
  return {
    planRunner,
    entry: { side, letter, area, commanders, full: count('ICA'), weakened: count('ica'), redoubt },
  };
}

/** The files, before they are read. */
export function filesOf(sketch: Sketch) {
  const { turn: firstTurn = 7, turns = 4 } = sketch;
  const camps = bySide((side) => Object.keys(sketch[side] ?? {}));
  const armies = SIDES.flatMap((side) =>
    Object.entries(sketch[side] ?? {}).map(([area, text]) => armyOf(side, area, text)),
  );
  const sides = bySide((side) => ({
    sources: [...words(sketch.sources?.[side] ?? camps[side].join(' ')), FAR[side]],
    depots: words(sketch.depots?.[side]),
    garrisons: words(sketch.garrisons?.[side]),
    holds: words(sketch.holds?.[side]),
  }));
  const towns = Object.values(sides).flatMap(({ sources, depots, garrisons }) => [
    sources,
    depots,
    garrisons,
  ]);
  const track = Array.from({ length: turns }, (_, index) => ({
    turn: firstTurn + index,
    ...bySide((side) => ({ rp: 10, ...sketch.track?.[side] })),
  }));
  const deck = unique(track.map(({ turn }) => yearOf(turn))).flatMap((year) => new Array(10).fill(year));
  const campaign = {
    id: 'sketch',
    title: 'Sketch',
    ruleset: 'field-armies',
    map: 'sketch',
    firstTurn,
    turns,
    home: { side: 'confederate', exceptAreas: [...words(sketch.north ?? camps.union.join(' ')), FAR.union] },
    kentucky: sketch.kentucky ? { region: 'kentucky' } : undefined,
    cities: { ...Object.fromEntries(towns.flat().map((id) => [id, 0])), ...sketch.cities },
    capital: sketch.capital,
    sides,
    commanders: [
      ...armies.flatMap(({ planRunner }) => planRunner),
      ...SIDES.flatMap((side) =>
        commandersIn(side, sketch.arrivals?.[side]).map((each) => ({ ...each, turn: firstTurn })),
      ),
    ],
    armies: armies.map(({ entry }) => entry),
    track,
    cards: deck.map((year, index) => ({
      number: index + 1,
      year,
      title: `Card ${index + 1}`,
      effects: sketch.cards?.[index] ?? NOTHING,
    })),
    rules: sketch.rules,
    election: sketch.election,
    victory: sketch.victory ?? { par: 0, substantive: 4, decisive: 8 },
  };
  return { campaign, map: mapOf(sketch) };
}

/** It skips the check of the map's sense, since a sketch has areas that no road reaches. */
export function setupOf(sketch: Sketch): Setup<FieldArmyTypes> {
  const { campaign, map } = filesOf(sketch);
  return { ruleset: 'field-armies', campaign: v.parse(CampaignFile, campaign), map };
}
