import { hexesWithin, NOWHERE } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import { CampaignError, type Problem } from '../../../engine/problem';
import { bySide, type Side } from '../../../engine/side';
import type { Campaign } from './campaign';
import { type Lookup, lookup } from './lookup';
import type { LeaderFacts, Scenario } from './scenario';
import { scoreLineOf } from './scoring';
import { prepareSpecialRules } from './special';
import { gather } from './special-rule';
import type { UnitId } from './state';
import { validate } from './validate';

/** Artillery that is in no corps follows any leader of infantry, or those of its grand division. */
function leaderFacts({ campaign, unit, leader }: Lookup): LeaderFacts[] {
  const { units, leaders } = campaign;
  const corps = units.map((each, index) => (each.corps ? leader(each.corps, `units[${index}].corps`) : null));
  const chiefs = leaders.map((each, index) =>
    each.kind === 'corps' && each.grandDivision
      ? leader(each.grandDivision, `leaders[${index}].grandDivision`)
      : null,
  );
  return leaders.map((entry, index) => {
    const { id, side, name, kind } = entry;
    const hasInfantry = units.some(({ arm }, each) => corps[each] === index && arm === 'infantry');
    const led = [...units.keys()].filter((each) => {
      const [{ side: whose, arm }, own] = [at(units, each), at(corps, each)];
      if (whose !== side) return false;
      if (kind === 'district') return arm !== 'cavalry';
      if (kind === 'grand-division') return own === index || (own !== null && chiefs[own] === index);
      const isSpare = arm === 'artillery' && (own === null || own === chiefs[index]);
      return own === index || (kind === 'corps' && hasInfantry && isSpare);
    });
    return {
      ...{ id, side, name, kind, units: led, chief: at(chiefs, index) },
      corps: [...chiefs.keys()].filter((each) => chiefs[each] === index),
      tactics: 'tactics' in entry ? entry.tactics : 0,
      command: 'command' in entry ? entry.command : 0,
      pace: 'pace' in entry ? entry.pace : 1,
      with: unit(entry.with, `leaders[${index}].with`),
    };
  });
}

function deploymentOf({ campaign, hex, hexes }: Lookup, brought: readonly UnitId[]): Scenario['deployment'] {
  const { deployment, units } = campaign;
  if (!deployment) return null;
  const { side, around, within, ready } = deployment;
  const ground = hexesWithin(hexes, hex(around, 'deployment.around'), within);
  return {
    side,
    units: units.flatMap((unit, id) => (unit.side === side && !unit.hex && !brought.includes(id) ? id : [])),
    hexes: ground.filter((each) => hexes.ground[each] !== 'water' && hexes.ground[each] !== 'mountain'),
    ready: ready.map(({ name, hexes: numbers }, index) => ({
      name,
      hexes: numbers.map((number) => hex(number, `deployment.ready[${index}].hexes`)),
    })),
  };
}

const idsBySide = (pieces: readonly { side: Side }[]) =>
  bySide((side) => pieces.flatMap((piece, id) => (piece.side === side ? id : [])));

export function prepare(campaign: Campaign, map: GameMap): Scenario {
  const { hexes } = map;
  if (!hexes) throw new CampaignError([{ place: 'map', problem: 'daily marches need a map of hexes' }]);
  const problems: Problem[] = [];
  const find = lookup(campaign, map, hexes, problems);
  const { units, forts, sides } = campaign;
  const objectives: AreaId[] = [];
  const scoring = campaign.scoring.map((entry, index) => ({
    vp: entry.vp,
    ...scoreLineOf(entry, find, `scoring[${index}]`, objectives),
  }));
  const hooks = prepareSpecialRules(find);
  const special = gather(hooks);
  const scenario: Scenario = {
    campaign,
    map,
    hexes,
    // All have the same keys in the same order, which makes them much quicker to read.
    units: units.map(({ label, corps, hex, ...unit }, index) => ({
      label,
      corps,
      hex: hex ? find.hex(hex, `units[${index}].hex`) : NOWHERE,
      ...unit,
    })),
    unitsOf: idsBySide(units),
    leaders: leaderFacts(find),
    leadersOf: idsBySide(campaign.leaders),
    bridges: bySide((side) =>
      sides[side].bridges.map((ends, index) => find.banks(ends, `sides.${side}.bridges[${index}]`)),
    ),
    forts: forts ? { ...forts, hexes: new Set(find.where(forts.hexes, 'forts.hexes')) } : null,
    deployment: deploymentOf(find, special.brought),
    objectives,
    scoring: [...scoring, ...hooks.flatMap((each) => each.scoring ?? [])],
    hooks,
    special,
  };
  if (problems.length === 0) validate(scenario, find);
  if (problems.length > 0) throw new CampaignError(problems);
  return scenario;
}
