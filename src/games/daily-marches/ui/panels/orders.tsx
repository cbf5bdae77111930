// The orders that have a sheet of their own: a special rule's, tonight's bridge, a leader's ride and showing a unit.
import { NOWHERE } from '../../../../engine/hexes';
import { at, toggled, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import type { Action, SpecialAction } from '../../rules/actions';
import { layingSites } from '../../rules/bridges';
import { DAWN_RIDE, leadersOf } from '../../rules/command';
import { isBarred, leaderActions, specialActions } from '../../rules/decision';
import { hooksOf, kindOfOrder } from '../../rules/special-rule';
import type { UnitId } from '../../rules/state';
import { hexOf, leaderHex, unitsAt } from '../../rules/units';
import { capitalised } from '../../../../ui/common/words';
import { type ControlOf, type Panel, sheetPanel, sitePanel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';
import { UnitList } from '../Forces';
import { trayOf } from '../Tray';

export interface Order {
  label: string;
  /** Orders of one kind are listed together under its title, each by `who` gives it. */
  list?: { title: string; who: string };
  /** The unit that it brings on. */
  brings?: UnitId;
  /** Where the unit or the leader that it concerns stands, if anywhere. */
  from: AreaId;
  free: boolean;
  hint: string;
  verb: string;
  /** Several may share a hex, and are then told apart by their `unit`. */
  options: () => { area: AreaId; unit?: UnitId; action: Action }[];
  cancel?: ControlOf<PanelProps>;
}

export const specialLabel = ({ scenario, view }: PanelProps, action: SpecialAction) =>
  hooksOf(scenario, action.rule)?.orders?.label(scenario, action, view) ?? '';

export function specialOrdersOf(context: PanelProps): Order[] {
  const { scenario, view } = context;
  const actions = specialActions(scenario, view);
  return unique(actions.map((action) => specialLabel(context, action))).map((label) => {
    const alike = actions.filter((action) => specialLabel(context, action) === label);
    const first = at(alike, 0);
    const from = hexOf(view, first.unit ?? NOWHERE);
    return {
      label,
      brings: from === NOWHERE ? first.unit : undefined,
      from,
      free: kindOfOrder(scenario, first) === 'free',
      hint: hooksOf(scenario, first.rule)?.describe(scenario) ?? '',
      verb: 'Give the order',
      options: () => alike.map((action) => ({ area: action.hex ?? from, action })),
    };
  });
}

export function layingOrdersOf({ scenario, view, names }: PanelProps): Order[] {
  return scenario.unitsOf[view.active].flatMap((unit) => {
    const { hex, laying } = at(view.units, unit);
    const options = layingSites(scenario, view, unit)
      .map((area) => ({ area, action: { type: 'lay', unit, hex: area } as const }))
      .filter(({ action }) => !isBarred(scenario, view, action));
    if (options.length === 0) return [];
    return {
      label: `${names.unit(unit)}: bridge tonight`,
      list: { title: 'Bridge tonight', who: names.unit(unit) },
      from: hex,
      free: true,
      hint: 'The bridge is laid at night, if the unit has not moved or tired.',
      verb: 'Order the bridge',
      options: () => options,
      cancel: laying !== NOWHERE && { label: 'Call it off', act: { type: 'lay', unit, hex: null } },
    };
  });
}

export function ridesOf({ scenario, view, names }: PanelProps): Order[] {
  return leadersOf(scenario, view.active)
    .filter((leader) => view.transferable.includes(leader) && leaderHex(view, leader) !== NOWHERE)
    .map((leader) => ({
      label: `Move ${names.leader(leader)}`,
      list: { title: 'Move a leader', who: names.leader(leader) },
      from: leaderHex(view, leader),
      free: true,
      hint: `Before your first action of the day, a leader may ride up to ${DAWN_RIDE} hexes to another of his units.`,
      verb: 'Ride there',
      options: () =>
        leaderActions(scenario, view, leader).flatMap((action) =>
          action.type === 'transfer' ? { area: hexOf(view, action.unit), unit: action.unit, action } : [],
        ),
    }));
}

export const chipOf = ({ label }: Order) => ({ label, select: { order: label } });

export const listPanel = (context: PanelProps, title: string, orders: Order[]): Panel =>
  sheetPanel(context, {
    title,
    aside: 'Choose who',
    hint: at(orders, 0).hint,
    chips: orders.map(({ label, list }) => list && { label: list.who, select: { order: label } }),
    buttons: [{ label: 'Back', select: {} }],
  });

export function orderPanel(context: PanelProps, order: Order): Panel {
  const { scenario, names, view, selection } = context;
  const options = order.options();
  const areas = unique(options.map(({ area }) => area)).filter((area) => area !== NOWHERE);
  const target = selection.target ?? (areas.length > 1 ? undefined : options[0]?.area);
  const there = options.filter(({ area }) => area === target);
  const chosen = there.find(({ unit }) => unit === selection.unit) ?? there[0];
  const keep = { order: order.label };
  const byUnit = options.some(({ unit }) => unit !== undefined);
  return sitePanel(context, {
    title: order.label,
    aside: order.free ? 'Keeps the initiative' : 'Uses the initiative',
    pieces: order.brings !== undefined && <UnitList scenario={scenario} view={view} units={[order.brings]} />,
    hint: [areas.length > 1 && <b>Tap a lit hex. </b>, order.hint],
    objection: options.length === 0 ? 'There is nowhere for him to ride.' : selection.objection,
    scene: { focus: [...(chosen ? [chosen.area] : areas), order.from].filter((hex) => hex !== NOWHERE) },
    sites: areas.map((area) => ({
      area,
      // A stack would hide a bare mark.
      text: unitsAt(view, area).length > 0 ? 'here?' : '',
      name: byUnit || areas.length < 2 ? null : capitalised(names.area(area)),
    })),
    chosen: chosen?.area === NOWHERE ? undefined : chosen,
    markLabel: 'may be chosen',
    keep,
    elsewhere: () => ({ ...keep, target, objection: 'That is not one of the lit hexes.' }),
    chips: options.map(
      (option) =>
        option.unit !== undefined && {
          label: names.unit(option.unit),
          chosen: option === chosen,
          select: { ...keep, target: option.area, unit: option.unit },
        },
    ),
    strip: true,
    buttons: [{ label: 'Back', select: {} }, order.cancel],
    unanswered: { label: order.verb, refusal: 'Tap a lit hex first.' },
    answer: chosen && { label: order.verb, act: chosen.action },
  });
}

export const SHOW = 'Show hidden units';

/** It says nothing of where they are, so it may lie on the table. */
export function showPanel(context: PanelProps, first: readonly UnitId[]): Panel {
  const { view, select } = context;
  const { picked = first } = context.selection;
  return sheetPanel(context, {
    tray: trayOf(context, view.hidden, (unit) => ({
      chosen: picked.includes(unit),
      onClick: () => select({ order: SHOW, picked: toggled(picked, unit) }),
    })),
    title: SHOW,
    aside: 'Keeps the initiative',
    hint: 'A hidden unit must be shown before it can act. The enemy then sees where it is.',
    buttons: [{ label: 'Back', select: {} }],
    answer: {
      label: 'Show them',
      act: picked.map((unit) => ({ type: 'show', unit }) as const),
      refusal: picked.length === 0 && 'Tick the units to show.',
    },
  });
}
