import { at } from '../../../engine/lists';
import { type Side, SIDES } from '../../../engine/side';
import type { BlockTypes } from '../rules';
import { ON_CALL, type Scenario, type Unit } from '../rules/scenario';
import { approachDue } from '../rules/special/approach-march';
import { turnCalled } from '../rules/special/calls';
import { isDummy } from '../rules/state';
import { ownBlock, type View } from '../rules/view';
import { commanderOf } from '../rules/upkeep';
import { almanacOf } from '../rules/today';
import { dueOn } from '../rules/words';
import { capitalised, count, halves, NATION } from '../../../ui/common/words';
import type { Position } from '../../../ui/kit/scenes';
import { Rows, Section } from '../../../ui/kit/Section';
import { namesOf } from './names';
import { awayUntil } from '../rules/raid-words';
import { tokenOf } from './tokens';

/** One side's published order of battle, with the latest that the viewer knows of each block. */
function SideForces({ scenario, view, side }: { scenario: Scenario; view: View; side: Side }) {
  const names = namesOf(scenario);

  function dueWords({ id, turn }: Unit, returns?: number): string {
    const index = scenario.calls.findIndex(({ block }) => block === id);
    const { approachMarch, expedition } = scenario;
    if (expedition && almanacOf(view).expedition.some(({ block }) => block === id))
      return `Gone to ${expedition.title}`;
    if (approachMarch?.blocks.includes(id)) return `Due ${dueOn(scenario, approachDue(scenario, view))}`;
    if (index < 0) return turn === ON_CALL ? 'May come by an event' : `Due ${dueOn(scenario, turn)}`;
    const called = turnCalled(view, index);
    if (called === undefined) return `May be called for ${halves(at(scenario.calls, index).vp)} VP`;
    if (!returns) return `Called on turn ${called}`;
    return returns > view.turn ? `Due ${dueOn(scenario, returns)}` : 'Waiting to arrive';
  }

  const commander = commanderOf(scenario, view.leaders, side);
  const leaders = scenario.leaders
    .filter((leader) => leader.side === side && view.leaders[leader.id] !== null)
    .map(({ id, name }) => (id === commander ? `${name}, in command` : name));

  function report(unit: Unit): string {
    const place = ({ area, sp }: { area: number; sp: number }) =>
      `${capitalised(tokenOf(scenario, unit.id, sp).face?.spoken ?? '')}, ${names.area(area)}`;
    const own = ownBlock(view, unit.id);
    const seen = view.sightings[unit.id];
    if (view.due.includes(unit.id)) return dueWords(unit, own?.returns);
    if (own?.status === 'lost' || seen?.lost) return isDummy(unit) ? 'Found out' : 'Lost';
    if (own?.status === 'raiding') return `Raiding ${awayUntil(scenario, own.returns)}`;
    const present = own ?? view.faces.find(({ id }) => id === unit.id);
    if (present) return place(present);
    if (!seen && scenario.deployment?.side === unit.side) return 'Deployed in secret';
    return seen ? `${place(seen)} on turn ${seen.turn}` : `${place(unit)} at the start`;
  }

  const age = side === view.viewer ? '' : ', as last seen';
  const away = view.raiders[side] > 0 ? ` · ${count(view.raiders[side], 'block')} away raiding` : '';
  const units = scenario.units.filter((unit) => unit.side === side);
  return (
    <Section title={NATION[side] + age + away} side={side}>
      <p class="note">{leaders.join(' · ')}</p>
      <Rows rows={units.map((unit) => ({ label: unit.name, value: report(unit), softValue: true }))} />
    </Section>
  );
}

export const Forces = ({ scenario, view, finalViews }: Position<BlockTypes>) =>
  (view.viewer === 'confederate' ? SIDES.toReversed() : SIDES).map((side) => (
    <SideForces key={side} scenario={scenario} view={finalViews?.[side] ?? view} side={side} />
  ));
