// What the enemy's blocks are likeliest to be, from where each was last seen and how far it can have gone.
import { clamp } from '../../../engine/clamp';
import type { Dice } from '../../../engine/dice';
import { at, best, noughts, sum } from '../../../engine/lists';
import { distancesFrom } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { imagine } from '../rules/imagine';
import type { Scenario, Unit } from '../rules/scenario';
import { reportedRange } from '../rules/special/graded-probes';
import { isCavalry, isInfantry, OFF_MAP, type State } from '../rules/state';
import { lastUpkeep } from '../rules/upkeep';
import type { Back, Face, View } from '../rules/view';

/** A face-down block is taken for infantry if it is this likely. */
const SUSPICION = 0.3;
/** How far a probe's report is believed. */
const BELIEF = 0.75;
const PASSES = 5;

/** The worlds that are dealt for each that is tried. */
const DEALS = 3;

/** How well a unit fits a place, beside other places. A null place is a raid. The figures were fitted to games. */
function fit(scenario: Scenario, view: View, unit: Unit, back: Back | null, company: number): number {
  if (!back) return isCavalry(unit) ? 2 : 0;
  if ((back.entrenched && isCavalry(unit)) || (back.approach && unit.sp === 0)) return 0;
  const seen = view.sightings[unit.id];
  if (!seen && scenario.deployment?.side === unit.side) return 1;
  const turns = Math.max(0, lastUpkeep(scenario, view, unit.side) - (seen?.turn ?? 1) + 1);
  const links = Math.min(99, distancesFrom(scenario.map, seen?.area ?? unit.area)[back.area] ?? 0);
  // Cavalry is often left where it is, and strong corps keep together.
  const usual = 0.3 + ((unit.sp > 0 ? 1.2 : 0.4) * turns) / (1 + turns / 4);
  const together =
    (Math.min(company, 4) - 1) * (0.4 * Number(isInfantry(unit)) + 0.04 * (seen?.sp ?? unit.sp));
  return Math.exp(together) * (1 / (1 + (links / usual) ** 4) + (links <= unit.moves * turns ? 0.01 : 0));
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

/** Of a few worlds that fit the view, the one that is nearest to what is expected. */
export function likelyWorld(scenario: Scenario, view: View, dice: Dice): State {
  const enemy = enemyOf(view.viewer === 'table' ? view.active : view.viewer);
  const guessed = guessBlocks(scenario, view, enemy);
  const misfit = ({ blocks }: State) => {
    const gaps = noughts(scenario.map.areas.length);
    for (const { area, sp } of guessed) gaps[area] = (gaps[area] ?? 0) + sp;
    for (const { side, area, sp } of blocks)
      if (side === enemy && area !== OFF_MAP) gaps[area] = (gaps[area] ?? 0) - sp;
    return sum(gaps, (gap) => gap * gap);
  };
  // Nothing is known of a secret deployment, so any is as likely as the next.
  const deals = scenario.deployment?.side === enemy || view.battle ? 1 : DEALS;
  const worlds = Array.from({ length: deals }, () => imagine(scenario, view, dice));
  return best(worlds, (world) => -misfit(world)) ?? at(worlds, 0);
}
