import { at, sum, unique } from '../../../engine/lists';
import { type Side, SIDES } from '../../../engine/side';
import type { BlockTypes } from '../rules';
import { estimatesOf, lastSeenSp } from '../rules/estimates';
import { ON_CALL, type Unit } from '../rules/scenario';
import { approachDue } from '../rules/special/approach-march';
import { turnCalled } from '../rules/special/calls';
import { isDummy } from '../rules/state';
import { ownBlock } from '../rules/view';
import { commanderOf } from '../rules/upkeep';
import { almanacOf } from '../rules/today';
import { dueOn } from '../rules/words';
import { capitalised, count, halves, NATION } from '../../../ui/common/words';
import type { Position } from '../../../ui/kit/scenes';
import { Rows, Section } from '../../../ui/kit/Section';
import { basisWords, strengthWords } from './estimate-words';
import { namesOf } from './names';
import { awayUntil } from '../rules/raid-words';
import { tokenOf, tokensIn } from './tokens';

/** One side's published order of battle, with the latest that the viewer knows of each block. */
function SideForces({ scenario, view, log, side }: Position<BlockTypes> & { side: Side }) {
  const names = namesOf(scenario);
  const estimates = estimatesOf(scenario, view, log).filter((each) => each.side === side);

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
    const last = seen ? `${place(seen)} on turn ${seen.turn}` : `${place(unit)} at the start`;
    const now = estimates.find(({ sure }) => sure.includes(unit.id))?.area;
    return now === undefined || now === (seen ?? unit).area ? last : `${last}, now at ${names.area(now)}`;
  }

  const age = side === view.viewer ? '' : ', as last seen';
  const away = view.raiders[side] > 0 ? ` · ${count(view.raiders[side], 'block')} away raiding` : '';
  const units = scenario.units.filter((unit) => unit.side === side);
  const tokens = tokensIn(scenario, view, log).filter((token) => token.side === side);
  const stacks = unique(tokens.map(({ area }) => area)).flatMap((area) => {
    const estimate = estimates.find((each) => each.area === area);
    const stack = tokens.filter((token) => token.area === area);
    const sp = sum(stack, (token) => token.sp ?? 0);
    if (!estimate && stack.some(({ face }) => !face)) return [];
    const notes = [
      count(stack.length, 'block') + (estimate ? `, ${basisWords(scenario, view, estimate)}` : ''),
    ];
    const value = estimate ? capitalised(strengthWords(estimate)) : `${sp} SP`;
    return { label: names.area(area), notes, value, most: estimate?.most ?? sp };
  });
  const total = sum(units, ({ id }) => {
    const present = ownBlock(view, id) ?? view.faces.find((face) => face.id === id);
    return view.due.includes(id) ? 0 : (present?.sp ?? lastSeenSp(scenario, view, id));
  });
  const inAll = { label: 'In all', value: `${side === view.viewer ? '' : 'About '}${total} SP`, bold: true };
  return (
    <Section title={NATION[side] + age + away} side={side}>
      <p class="note">{leaders.join(' · ')}</p>
      <Rows rows={[inAll, ...stacks.sort((a, b) => b.most - a.most)]} />
      <p class="eyebrow">Block by block</p>
      <Rows rows={units.map((unit) => ({ label: unit.name, value: report(unit), softValue: true }))} />
    </Section>
  );
}

export const Forces = ({ scenario, view, finalViews, log }: Position<BlockTypes>) =>
  (view.viewer === 'confederate' ? SIDES.toReversed() : SIDES).map((side) => (
    <SideForces key={side} {...{ scenario, finalViews, log, side }} view={finalViews?.[side] ?? view} />
  ));
