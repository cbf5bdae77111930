// Reinforcements and garrisons.
import { at, best, without } from '../../../engine/lists';
import type { Action, Posting } from '../rules/actions';
import { newArmySites, newArmyCommanders } from '../rules/reinforcements';
import { type Box, freeSleigh, type Secrets, sleighOf } from '../rules/state';
import { fullOf, MOST_UNITS, weakenedOf } from '../rules/units';
import { ablestFirst, mightOf } from './might';
import { joined, parted } from './outcomes';
import { exchanged, type Force, type Position } from './position';
import type { Staff } from './staff';

/** Each commander, ablest first, and then each unit goes where it does most good. */
function shareOut(staff: Staff, start: Position, { units, commanders }: Box) {
  const { board } = staff.survey;
  let position = start;
  const place = (recruit: Box) => {
    const trials = staff.own(position).flatMap((force) => {
      const grown =
        force.id >= 0 && sleighOf(board, force.id).supplied && joined(staff.survey, force, recruit);
      return grown ? { army: force.id, after: exchanged(position, [force], [grown]) } : [];
    });
    const chosen = best(trials, ({ after }) => staff.appraise(after, position));
    position = chosen?.after ?? position;
    return chosen?.army;
  };
  const actions = commanders.flatMap((commander): Action | [] => {
    const army = place({ units: [], commanders: [commander] });
    return army === undefined ? [] : { type: 'assign', army, commander };
  });
  const postings = units.toReversed().flatMap((unit): Posting | [] => {
    const army = place({ units: [unit], commanders: [] });
    return army === undefined ? [] : { army, unit };
  });
  if (postings.length > 0) actions.push({ type: 'reinforce', units: postings });
  return { actions, value: staff.appraise(position, position) };
}

export function reinforcements(staff: Staff, own: Secrets): Action[] {
  const { scenario, board, side } = staff.survey;
  const { units } = own.waiting;
  const commanders = ablestFirst(scenario, board, own.waiting.commanders);
  const plain = shareOut(staff, staff.position, { units, commanders });
  const sites =
    units.length > 0 && freeSleigh(board, side) !== undefined ? newArmySites(scenario, board) : [];
  const standIn = at(newArmyCommanders(scenario, board, own), 0);

  // A guard under the least of the commanders, or all the recruits under the best.
  const drafts = [
    { size: 2, commander: commanders.at(-1) ?? standIn },
    { size: MOST_UNITS, commander: commanders[0] ?? standIn },
  ];
  const raisings = (sites.length > 0 ? drafts : []).map(({ size, commander }) => {
    const box = { units: units.slice(0, size), commanders: [commander] };
    const might = mightOf(scenario, board, box);
    const camped = (area: number) =>
      exchanged(staff.position, [], [{ id: -1, side, area, redoubt: false, might, box, ready: false }]);
    const area = best(sites, (site) => staff.appraise(camped(site))) ?? at(sites, 0);
    const rest = { units: without(units, box.units), commanders: without(commanders, [commander]) };
    const action: Action = { type: 'raise', area, units: box.units, commander };
    return { action, value: shareOut(staff, camped(area), rest).value };
  });
  const raising = best(raisings, ({ value }) => value);
  return raising && raising.value > plain.value + staff.survey.horizon
    ? [raising.action]
    : [...plain.actions, { type: 'pass' }];
}

export function garrisons(staff: Staff): Action[] {
  const { scenario, board, side, home, worth, step, temper } = staff.survey;
  const posts = staff.own().flatMap((force: Force): Action | [] => {
    const { id: army, area, box, might } = force;
    const vp = scenario.cities.has(area) ? (scenario.cities.get(area) ?? 0) / staff.survey.scale : undefined;
    const infantry = [weakenedOf('infantry'), fullOf('infantry')];
    const unit = ((vp ?? 0) > 5 ? infantry.toReversed() : infantry).find((each) => box?.units.includes(each));
    if (vp === undefined || vp < temper.garrisonsFor || unit === undefined) return [];
    if (might.units < 2 || board.garrisons[area] !== null) return [];
    const loss =
      might.value - (parted(staff.survey, force, { units: [unit], commanders: [] })?.might.value ?? 0);
    // At home a garrison only slows a raider, but a conquest is lost without one.
    const use = at(worth, area) * (home[area] === side ? 0.4 : 1) + (board.depots.includes(area) ? 0.3 : 0);
    return use > (1 + loss * 0.3) * step ? { type: 'garrison', army, unit } : [];
  });
  return [...posts, { type: 'pass' }];
}
