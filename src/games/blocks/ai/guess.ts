// What the enemy's blocks are likeliest to be, from where each was last seen and how far it can have gone.
import { clamp } from '../../../engine/clamp';
import { at } from '../../../engine/lists';
import { distancesFrom } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Scenario, Unit } from '../rules/scenario';
import { reportedRange } from '../rules/special/graded-probes';
import { isCavalry, isInfantry, OFF_MAP } from '../rules/state';
import { lastUpkeep } from '../rules/upkeep';
import type { Back, Face, View } from '../rules/view';

/** A face-down block is taken for infantry if it is this likely. */
const SUSPICION = 0.3;
/** How far a probe's report is believed. */
const BELIEF = 0.75;
const PASSES = 5;

/** How well a unit fits a place, beside other places. A null place is a raid. */
function fit(scenario: Scenario, view: View, unit: Unit, back: Back | null, company: number): number {
  if (!back) return isCavalry(unit) ? 0.3 : 0;
  if ((back.entrenched && isCavalry(unit)) || (back.approach && unit.sp === 0)) return 0;
  const seen = view.sightings[unit.id];
  if (!seen && scenario.deployment?.side === unit.side) return 1;
  const turns = Math.max(0, lastUpkeep(scenario, view, unit.side) - (seen?.turn ?? 1) + 1);
  const links = distancesFrom(scenario.map, seen?.area ?? unit.area)[back.area] ?? 0;
  const spread = Math.min(links, 99) / (0.2 + 0.4 * unit.moves * turns);
  // Corps keep together more than cavalry does.
  return (company > 1 && isInfantry(unit) ? 1.5 : 1) / (1 + spread ** 4);
}

/** The side's blocks on the map. A face-down one has its expected strength, and an id that means nothing. */
export function guessBlocks(scenario: Scenario, view: View, side: Side): Face[] {
  const blocks = view.faces.filter((face) => face.side === side);
  const places: (Back | null)[] = view.backs.filter((back) => back.side === side);
  const spOf = ({ id, sp }: Unit) => view.sightings[id]?.sp ?? sp;
  const add = ({ id, kind }: Pick<Unit, 'id' | 'kind'>, { area, entrenched, approach }: Back, sp: number) =>
    blocks.push({
      id,
      side,
      kind,
      area,
      sp,
      entrenched,
      approach: approach && { ...approach, paired: false },
    });
  const units: Unit[] = [];
  for (const unit of scenario.units) {
    const { id } = unit;
    if (unit.side !== side || view.sightings[id]?.lost || view.due.includes(id)) continue;
    if (view.faces.some((face) => face.id === id)) continue;
    const post = unit.kind === 'garrison' ? places.findIndex((back) => back?.area === unit.area) : -1;
    const [back] = post < 0 ? [] : places.splice(post, 1);
    if (back) add(unit, back, spOf(unit));
    else if (unit.kind !== 'garrison') units.push(unit);
  }
  for (let raider = 0; raider < view.raiders[side]; raider++) places.push(null);

  // Scaled in turn so that each unit is in one place, and each place holds one unit.
  const fits = places.map((back) => {
    const company = view.stacks[side][back?.area ?? OFF_MAP] ?? 0;
    return units.map((unit) => 1e-9 + fit(scenario, view, unit, back, company));
  });
  for (let pass = 0; pass < PASSES; pass++) {
    const totals = units.map(() => 0);
    for (const row of fits) row.forEach((share, unit) => (totals[unit] = (totals[unit] ?? 0) + share));
    for (const row of fits) {
      let total = 0;
      row.forEach((share, unit) => (total += row[unit] = share / (totals[unit] ?? 1)));
      row.forEach((share, unit) => (row[unit] = share / total));
    }
  }
  places.forEach((back, place) => {
    let [sp, infantry, likeliest] = [0, 0, 0];
    const row = at(fits, place);
    units.forEach((unit, index) => {
      const share = row[index] ?? 0;
      sp += share * spOf(unit);
      if (isInfantry(unit)) infantry += share;
      if (share > (row[likeliest] ?? 0)) likeliest = index;
    });
    const report = view.reports?.findLast(({ area, turn }) => area === back?.area && turn >= view.turn - 1);
    if (
      report &&
      scenario.grades &&
      report.count === places.filter((each) => each?.area === report.area).length
    ) {
      const [least, most] = reportedRange(scenario.grades, report);
      sp += BELIEF * (clamp(sp, least / report.count, most / report.count) - sp);
      if (report.arm === 'cavalry') infantry *= 1 - BELIEF;
    }
    const kind = infantry >= SUSPICION ? 'infantry' : sp >= 1 ? 'battle-cavalry' : 'cavalry';
    if (back) add({ id: units[likeliest]?.id ?? 0, kind }, back, kind === 'cavalry' ? 0 : sp);
  });
  return blocks;
}
