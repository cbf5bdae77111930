// The panel of a division, a brigade or a battery: before its order, and just after.
import { at, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { count } from '../../../../ui/common/words';
import { Chips, type ControlOf, factsLine, type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { Scene } from '../../../../ui/map/scene';
import { orderTo } from '../../rules/decision';
import { entryOf } from '../../rules/field';
import { divisionLeaderAt } from '../../rules/leaders';
import { refusal } from '../../rules/orders';
import type { Outlook } from '../../rules/outlook';
import type { Order } from '../../rules/state';
import { Losses } from '../Losses';
import { stateWords, troublesOf } from '../names';
import type { PanelProps, Who } from '../panel-props';
import {
  arrivalWords,
  divisionFacts,
  isBrigade,
  ordering,
  orderWords,
  type Troops,
  troopsOf,
  whoIsAt,
} from '../troops';
import { targetsOf } from '../useChances';
import { outlookDetails } from './outlook';
import { END } from './turn';

type Control = ControlOf<PanelProps>;

/** So many of the nearest enemy areas are kept in view. */
const IN_VIEW = 4;

const isSame = (one: Who, other: Who) => JSON.stringify(one) === JSON.stringify(other);

function factsOf({ field, scenario, names, view }: PanelProps, troops: Troops) {
  const { who, units, following } = troops;
  if ('unit' in who) {
    const unit = at(units, 0);
    const { exceptional } = entryOf(field, unit);
    return [stateWords(scenario, unit), exceptional && 'exceptional brigadier', arrivalWords(field, unit)];
  }
  const { stands, troubles, arrivals } = divisionFacts(field, troops);
  const isHere = units.some((unit) => unit.area !== null && isBrigade(field)(unit));
  return [
    count(stands, 'stand'),
    ...troubles,
    ...view.corps.map(
      (leader, corps) => leader.with === who.division && `${names.corps(corps)} rides with it`,
    ),
    isHere && divisionLeaderAt(field, who.division) === null && 'no leader',
    following.length < units.length && `${units.length - following.length} under other orders`,
    ...arrivals,
  ];
}

/** All that can be done with them, but for an order. */
function sideChips(
  { field, scenario, names, view, give, selection }: PanelProps,
  { who, units }: Troops,
): Control[] {
  const stay = { ...selection, who };
  const waiting = unique(units.flatMap((unit) => entryOf(field, unit).arrival ?? []));
  const arrivals = waiting.map((arrival): Control => {
    const { held } = at(view.arrivals, arrival);
    const instruction = { type: 'hold-back', arrival, held: !held } as const;
    const label = `Hold back ${at(scenario.arrivals, arrival).name}`;
    return (
      !refusal(scenario, view, instruction) && { label, chosen: held, onClick: () => give(instruction, stay) }
    );
  });
  if ('unit' in who) {
    const { division } = at(scenario.units, who.unit);
    const rejoin = () =>
      give(
        { type: 'unit-order', ...who, order: null },
        division === null ? {} : { who: { division }, ordered: true },
      );
    const label = division === null ? 'Follow a division' : `Rejoin ${names.division(division)}`;
    return [at(units, 0).order && { label, onClick: rejoin }, ...arrivals];
  }
  const { corps } = at(scenario.divisions, who.division);
  const call = corps !== null && at(view.corps, corps).with !== who.division && corps;
  return [
    call !== false &&
      !refusal(scenario, view, { type: 'ride', corps: call, ...who }) && {
        label: `Call ${names.corps(call)}`,
        onClick: () => give({ type: 'ride', corps: call, ...who }, stay),
      },
    ...arrivals,
  ];
}

function unitChips({ field, scenario, names }: PanelProps, { units }: Troops): Control[] {
  return units.map((unit) => {
    const isGuns = !isBrigade(field)(unit);
    const notes = [
      isGuns && unit.area !== null && names.area(unit.area),
      ...troublesOf(scenario, unit),
      unit.order && 'own order',
    ];
    const label = isGuns ? 'Battery' : `${names.unit(unit.id)} ${unit.stands}`;
    return { key: unit.id, label: factsLine([label, ...notes]), select: { who: { unit: unit.id } } };
  });
}

export function troopsPanel(
  context: PanelProps,
  troops: Troops,
  outlook: Outlook,
  drawn: Pick<Scene, 'marks' | 'arrows'>,
): Panel {
  const { field, scenario, view, names, selection, select, give } = context;
  const { who, name, order, units, area } = troops;
  const { ordered, objection } = selection;
  const tell = (given: Order) => give(ordering(who, given), { who, ordered: true });
  const tells = (label: string, given: Order): Control => ({
    label,
    chosen: order.type === given.type,
    onClick: () => tell(given),
  });
  const together = selection.area === undefined ? [] : whoIsAt(field, selection.area);
  const brigades = units.filter(isBrigade(field));

  /** A second tap on them picks the next who stand there, and at last nobody. */
  function onTap(tapped: AreaId | null) {
    const next = together[together.findIndex((each) => isSame(each, who)) + 1];
    if (tapped === null || ordered) select({ area: tapped ?? undefined });
    else if (tapped !== selection.area) tell(orderTo(scenario, view, tapped));
    else select(next ? { area: tapped, who: next } : {});
  }

  const others = together.map(
    (each, key): Control =>
      together.length > 1 && {
        key,
        label: troopsOf(field, each).name,
        chosen: isSame(each, who),
        select: { area: selection.area, who: each },
      },
  );
  const halts = [tells('Hold', { type: 'hold' }), tells('Rest', { type: 'rest' })];
  const here = selection.area;
  const chips = [
    ordered && { label: 'Change', select: { who } },
    ...('to' in order && brigades.some((unit) => unit.area !== order.to)
      ? [tells('Attack', { ...order, type: 'attack' }), tells('Move', { ...order, type: 'move' })]
      : []),
    ...(ordered ? halts : []),
    here !== undefined &&
      brigades.some((unit) => unit.area !== here) && {
        label: 'Gather here',
        onClick: () => tell({ type: 'move', to: here }),
      },
    ...sideChips(context, troops),
  ];
  const { command } = entryOf(field, at(units, 0));
  const places = [...(area === null ? [] : [area]), ...drawn.arrows.flatMap(({ path }) => path)];
  const goal = 'to' in order ? [order.to] : [];
  const details = outlookDetails(context, troops, outlook);
  return sheetPanel(context, {
    scene: {
      ...drawn,
      hatched: outlook.charge ? [outlook.charge.area] : [],
      named: goal,
      focus: [...places, ...goal, ...(ordered ? [] : targetsOf(field, troops).slice(0, IN_VIEW))],
    },
    onTap,
    tray: <Chips context={context} controls={others} strip label="Who is here" />,
    title: ordered
      ? `${name}: ${names.order(order)}`
      : `Orders for ${'unit' in who ? names.unit(who.unit) : name}`,
    aside: !ordered && orderWords(field, troops),
    objection,
    hint:
      !ordered &&
      `${factsLine(factsOf(context, troops))}. Tap where to go${brigades.length > 0 ? ' or attack' : ''}.`,
    more: (
      <>
        {!ordered && command !== null && <Losses field={field} command={command} />}
        {!ordered && 'division' in who && (
          <Chips context={context} controls={unitChips(context, troops)} strip label="Order one alone" />
        )}
        {details}
      </>
    ),
    chips,
    chipsLabel: 'Orders',
    chipsAtFoot: true,
    strip: true,
    undo: 'icon',
    buttons: [{ label: 'Close', select: {} }, ...(ordered ? [] : halts)],
    answer: ordered && END,
  });
}
