import { at } from '../../../engine/lists';
import { Buttons, type ControlOf } from '../../../ui/kit/Controls';
import type { PlanSummary } from '../../../ui/kit/proposal';
import { percentages, type Reason } from '../../../ui/kit/reasons';
import type { Action } from '../rules/actions';
import type { Field } from '../rules/field';
import { outlookOf } from '../rules/outlook';
import { draftOf } from './describe-action';
import { namesOf } from './names';
import type { PanelProps } from './panel-props';
import { allTroops, isBrigade, type Troops } from './troops';

/** The weightiest first. */
const WEIGHT = ['attack', 'move', 'rest', 'hold'];

function reasonOf(field: Field, { name, order, area, following }: Troops): Reason[] {
  const { scenario, state } = field;
  const names = namesOf(scenario);
  if (order.type === 'rest') return [{ words: `Takes ${name} out of the fight` }];
  if (order.type === 'hold') {
    const isShaken = following.filter(isBrigade(field)).some(({ status }) => status !== 'good');
    return isShaken ? [{ words: `Gives ${name} time to rally` }] : [];
  }
  const sector = scenario.sectors[scenario.sectorOf[order.to] ?? -1];
  const key = sector ? `the ${sector.key.name}` : names.area(order.to);
  const { charge } = outlookOf(
    scenario,
    state,
    following.map(({ id }) => id),
  );
  if (charge) {
    const isKey = scenario.sectors.some((each) => each.key.areas.includes(charge.area));
    const words = `Charges ${names.area(charge.area)}${isKey ? ', a key position' : ''}`;
    return [{ words, withOdds: () => `${words}, at ${percentages([charge.odds().attackerWins])}` }];
  }
  if (sector?.key.areas.includes(order.to)) return [{ words: `Puts ${name} on ${key}, a key position` }];
  const isNearer = sector && area !== null && at(sector.toKey, order.to) < at(sector.toKey, area);
  return isNearer ? [{ words: `Brings ${name} nearer ${key}` }] : [];
}

export function planSummary(context: PanelProps, plan: readonly Action[]): PlanSummary {
  const { scenario, view } = context;
  const { instructions, field, ordered } = draftOf(scenario, view, plan);
  const byWeight = (some: Troops[]) =>
    some.toSorted((a, b) => WEIGHT.indexOf(a.order.type) - WEIGHT.indexOf(b.order.type));
  // Orders that stand are as much a part of the plan, so they follow the new ones.
  const reasons = [...byWeight(ordered), ...byWeight(allTroops(field)).slice(0, 2)]
    .slice(0, 6)
    .flatMap((troops) => reasonOf(field, troops))
    .filter(({ words }, nth, all) => all.findIndex((each) => each.words === words) === nth);
  const otherwise =
    instructions.length > 0 ? 'Shifts your line without a charge' : 'Keeps your troops to their orders';
  const controls: ControlOf<PanelProps>[] = [
    instructions.length > 0 && { label: 'Orders only', act: instructions },
    { label: 'Do it', tone: 'primary', act: plan },
  ];
  return {
    reasons: reasons.length > 0 ? reasons : [{ words: otherwise }],
    gist: null,
    drawn: [],
    ordered: false,
    buttons: <Buttons context={context} controls={controls} />,
  };
}
