// A made-up map and campaign in a few lines, read as any campaign file is.
import { readCampaign, readMap } from '../../../../../src/campaign/read';
import { type BySide, bySide, type Side, SIDES } from '../../../../../src/engine/side';

export interface Sketch {
  /** Chains of areas, joined by `-` a road, `=` a railroad, `~` a river or `^` a mountain. */
  roads?: string;
  ports?: string[];
  fortresses?: Record<string, number>;
  regions?: Record<string, string[]>;
  /** Blocks by area: `II 12`, `II 12 entrenched`, `IX 8 turn 3`, `Guard garrison 4`, `Wilson cavalry 3`. */
  union?: Record<string, string>;
  confederate?: Record<string, string>;
  /** The Union holds these and the areas that it stands in. The Confederacy holds the rest. */
  unionHolds?: string[];
  /** Unless told otherwise every area is a source, and there is no commander, so upkeep rolls no dice. */
  sources?: Partial<BySide<string[]>>;
  commanders?: Partial<BySide<string>>;
  leaders?: ({ name: string; side: Side; area: string } & Record<string, unknown>)[];
  cap?: number;
  replacements?: number | BySide<number>;
  turns?: number;
  first?: Side;
  trenches?: boolean;
  objectives?: object[];
  rules?: object[];
  victory?: object;
}

const LINKS: Record<string, object> = {
  '-': {},
  '=': { rail: 'Central' },
  '~': { river: 'Run' },
  '^': { mountain: 'Ridge' },
};

const ROADS = 'camp-ford-town-hill-mill-rear';

function mapOf({ roads = ROADS, ports = [], fortresses = {}, regions }: Sketch) {
  const links = [...roads.matchAll(/(\w+)([-=~^])(?=(\w+))/g)].map(([, from, kind, to]) => ({
    between: [from, to],
    ...LINKS[kind],
  }));
  const areas = [...new Set(roads.match(/\w+/g))].map((id, index) => ({
    id,
    name: id,
    at: [-77 + index / 4, 38],
    port: ports.includes(id),
    fortress: fortresses[id] ?? 0,
  }));
  return readMap({ id: 'sketch', title: 'Sketch', areas, links, regions });
}

function blockOf(side: Side, area: string, text: string) {
  const [name, ...words] = text.split(' ');
  const [figure, turn] = words.filter((word) => /^\d+$/.test(word)).map(Number);
  const placed = { id: name.toLowerCase(), name, side, area, turn };
  const foot = { ...placed, sp: figure, entrenched: words.includes('entrenched') };
  if (words.includes('dummy')) return { ...placed, kind: 'dummy', entrenched: foot.entrenched };
  if (words.includes('battle-cavalry')) return { ...placed, kind: 'battle-cavalry' };
  if (words.includes('cavalry')) return { ...placed, kind: 'cavalry', rating: figure };
  if (words.includes('garrison')) return { ...foot, kind: 'garrison' };
  return { ...foot, kind: 'infantry', label: name.slice(0, 5), jackson: words.includes('jackson') };
}

/** A campaign must leave each side a source. One that a sketch leaves none gets a depot that feeds nobody. */
function withDepots(sketch: Sketch): Sketch {
  const { roads = ROADS, unionHolds = [], sources, ports = [] } = sketch;
  const areas = roads.match(/\w+/g) ?? [];
  const camps = Object.entries(sketch.union ?? {}).filter(([, stack]) =>
    stack.split(', ').some((b) => !/ turn /.test(b)),
  );
  const held = [...unionHolds, ...camps.map(([area]) => area)];
  const own = (side: Side) => [...(sources?.[side] ?? areas), ...(side === 'union' ? ports : [])];
  const side = SIDES.find((each) => !own(each).some((area) => held.includes(area) === (each === 'union')));
  if (!side) return sketch;
  const [marsh, depot] = [`${side}marsh`, `${side}depot`];
  return withDepots({
    ...sketch,
    roads: `${roads} ${areas.at(-1)}-${marsh}-${depot}`,
    unionHolds: [...unionHolds, side === 'union' ? depot : marsh],
    sources: { ...sources, [side]: [...(sources?.[side] ?? []), depot] },
  });
}

export function setupOf(bare: Sketch) {
  const sketch = withDepots(bare);
  const map = mapOf(sketch);
  const setup = SIDES.flatMap((side) =>
    Object.entries(sketch[side] ?? {}).flatMap(([area, stack]) =>
      stack.split(', ').map((text) => blockOf(side, area, text)),
    ),
  );
  const camps = setup.filter(({ side, turn }) => side === 'union' && !turn).map(({ area }) => area);
  const campaign = {
    id: 'sketch',
    title: 'Sketch',
    ruleset: 'blocks',
    map: map.id,
    start: '1864-05-04',
    turns: sketch.turns ?? 20,
    first: sketch.first ?? 'union',
    trenches: sketch.trenches ?? true,
    sides: bySide((side) => ({
      cap: sketch.cap ?? 10,
      commander: sketch.commanders?.[side]?.toLowerCase(),
      replacements:
        typeof sketch.replacements === 'object' ? sketch.replacements[side] : (sketch.replacements ?? 0),
      sources: sketch.sources?.[side] ?? map.areas.map(({ id }) => id),
    })),
    control: { side: 'confederate', exceptAreas: [...camps, ...(sketch.unionHolds ?? [])] },
    leaders: sketch.leaders?.map((leader) => ({ id: leader.name.toLowerCase(), ...leader })),
    setup,
    objectives: sketch.objectives,
    rules: sketch.rules,
    victory: sketch.victory ?? { par: 0, substantive: 4, decisive: 8 },
  };
  return readCampaign(campaign, [map]);
}
