// The parts of the score: each key position's footholds, and an outright win. A point is all the footholds that are needed.
import { edge, type Features, level, type Part } from '../../../ai/value';
import { clamp } from '../../../engine/clamp';
import { at, sum } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import { entranceOf } from '../rules/arrivals';
import { conditionOf, entryOf, type Field, fieldOf } from '../rules/field';
import { halfNumber } from '../rules/leaders';
import type { Scenario } from '../rules/scenario';
import type { State } from '../rules/state';
import { conditionCounts, footholdsOf } from '../rules/victory';
import { chanceOf } from './chances';
import { fitnessOf } from './survey';
import { THUMBS } from './thumb';

const OUTRIGHT = 0.6;
/** These count a little, so that a game whose verdict is settled is still played well, and lives are not thrown away. */
const [STAND, ANY_FOOTHOLD] = [0.006, 0.04];

/** A side's fitness in the key position, at 1, 2 and 3 links, and further off in time to matter. */
function ringsOf(field: Field, sector: number, side: Side, halvesLeft: number): number[] {
  const { toKey } = at(field.scenario.sectors, sector);
  const rings = [0, 0, 0, 0, 0];
  for (const unit of field.state.units) {
    const entry = entryOf(field, unit);
    if (entry.side !== side || entry.arm === 'guns' || unit.stands === 0) continue;
    const entrance = entranceOf(field, unit);
    const wait = entrance ? Math.max(0, (entrance.turn ?? Infinity) - field.state.turn) + 1 : 0;
    const links = at(toKey, unit.area ?? entrance?.area ?? 0) + wait;
    if (links > halvesLeft / 2 + 1) continue;
    const ring = Math.min(4, links);
    rings[ring] = at(rings, ring) + fitnessOf(field, THUMBS.attacker, unit) * (links > 4 ? 4 / links : 1);
  }
  return rings;
}

/** The best chance that a side's brigades next to the key position would have against the enemy in it. */
function threatOf(field: Field, sector: number, side: Side): number {
  const { scenario, holders, brigades } = field;
  let chance = 0;
  for (const target of at(scenario.sectors, sector).key.areas) {
    if (holders[target] === side) continue;
    const chargers = at(scenario.neighbours, target)
      .flatMap((from) =>
        holders[from] === side
          ? at(brigades, from)
              .slice(0, 2)
              .map((unit) => ({ unit, from, target }))
          : [],
      )
      .filter(({ unit }) => unit.status !== 'broken' && conditionOf(field, unit) !== 'spent')
      .sort((a, b) => b.unit.stands - a.unit.stands);
    if (chargers.length > 0) chance = Math.max(chance, chanceOf(field, target, chargers.slice(0, 4)));
  }
  return chance;
}

/** The place of one of `keyPart`'s inputs: how the sides compare near the key position. */
const EDGE_WITHIN_TWO_LINKS = 10;

function keyPart(field: Field, sector: number, halvesLeft: number, sign: number): Part {
  const { scenario, state, holders } = field;
  const { attacker, defender } = scenario;
  const { holder, footholds } = at(state.keys, sector);
  const isTaken = holder === attacker;
  const needed = scenario.campaign.footholds;
  const lacking = Math.max(0, needed - footholdsOf(state));
  const kind = isTaken ? 'taken' : 'untaken';
  const part = { kind, stake: sign / needed, amount: Math.min(needed, footholds), range: 0, inputs: [] };
  if (halvesLeft === 0) return part;
  const [own, other] = [
    ringsOf(field, sector, attacker, halvesLeft),
    ringsOf(field, sector, defender, halvesLeft),
  ];
  const within = (rings: number[], links: number) => sum(rings.slice(0, links + 1), (fitness) => fitness);
  const { toKey, areas, key } = at(scenario.sectors, sector);
  const around = areas.filter((area) => toKey[area] === 1);
  const shareHeld = (side: Side) =>
    around.filter((area) => holders[area] === side).length / (around.length || 1);
  const weakest = Math.min(...key.areas.map((area) => at(field.brigades, area).length));
  const inputs = [
    state.side === attacker ? 1 : -1,
    level(halvesLeft, 3),
    level(halvesLeft, 16),
    ...[0, 1, 2].flatMap((links) => [level(at(own, links), 3), level(at(other, links), 3)]),
    ...[1, 2, 4].map((links) => 2 * edge(within(own, links), within(other, links))),
    threatOf(field, sector, attacker),
    threatOf(field, sector, defender),
    shareHeld(attacker),
    shareHeld(defender),
    Math.min(2, weakest) / 2,
    level(
      sum(key.areas, (area) => at(field.batteries, area).length),
      2,
    ),
    key.areas.length - 1,
    1 / Math.max(1, lacking),
  ];
  return { ...part, range: lacking, inputs };
}

export function features(scenario: Scenario, state: State): Features {
  const field = fieldOf(scenario, state);
  const { attacker, defender, campaign, commands } = scenario;
  const { lost } = field;
  const sign = attacker === 'union' ? 1 : -1;
  const halvesLeft = state.result ? 0 : 2 * campaign.turns - halfNumber(field);
  const keys = scenario.sectors.map((_, sector) => keyPart(field, sector, halvesLeft, sign));
  const counts = conditionCounts(field);
  const nearness = (side: Side) =>
    sum([...commands.entries()], ([command, each]) => {
      const share = at(field.commandsLost, command) / each.threshold;
      return each.side === side && share < 1 ? share ** 2 : 0;
    });
  const outright: Part = {
    kind: 'outright',
    stake: sign * OUTRIGHT,
    amount: Number(counts[attacker] > counts[defender]),
    range: Math.min(1, halvesLeft),
    inputs: [
      clamp((counts[attacker] - counts[defender]) / 3, -1, 1),
      Number(counts[attacker] > counts[defender]),
      level(halvesLeft, 3),
      level(halvesLeft, 16),
      Math.tanh((lost[defender] - lost[attacker]) / 15),
      level(nearness(attacker), 1),
      level(nearness(defender), 1),
      sum(keys, ({ inputs }) => inputs[EDGE_WITHIN_TWO_LINKS] ?? 0) / keys.length,
    ],
  };
  const footholds = footholdsOf(state);
  const points =
    sign *
    (Math.min(1, footholds / campaign.footholds) -
      0.6 +
      OUTRIGHT * outright.amount +
      ANY_FOOTHOLD * footholds +
      STAND * (lost[defender] - lost[attacker]));
  const winner = state.result && (state.result.winner === 'union' ? 1 : -1);
  return {
    lead: winner ? winner * Math.max(0.3, winner * points) : points || 0.01,
    parts: [...keys, outright],
    doubt: 0.6,
  };
}
