import { at, best, lastOf, unique } from '../../engine/lists';
import type { LongMarch } from '../../engine/long-march';
import type { AreaId } from '../../engine/map';
import { capitalised } from '../common/words';
import type { Panel } from './panel';
import type { Arrow, Mark } from '../map/scene';
import { type ActionIn, type AnyProps, Chips, type Control, type Maybe } from './Controls';
import { detailsOf, type MoveDetails } from './move-details';
import { type Marches, nextLegs } from './next-legs';
import type { Selection } from './panel-props';
import { type PanelContext, type PanelSpec, sheetPanel } from './sheet-panel';

/** What a route would come to. Each area is marked with its cheapest. */
export interface Target {
  area: AreaId;
  cost: number;
  attack: boolean;
  /** What a screen reader says of it. */
  label: string;
  warn?: boolean;
}

/** The move about to be made. Its chips are the other ways to the same place. */
export interface Plan<Action, S>
  extends
    MoveDetails<Action>,
    Pick<
      PanelSpec<Action, S>,
      'tray' | 'title' | 'aside' | 'heading' | 'chips' | 'buttons' | 'answer' | 'rule'
    > {
  cost: number;
  arrow: Arrow;
  marks: readonly Mark[];
  hatched?: readonly AreaId[];
  note?: Maybe<string>;
  /** The label of the button that goes back to the pieces. */
  back: string;
}

export type PlanOf<Props extends AnyProps> = Plan<ActionIn<Props>, Props['selection']>;

export interface MoveSpec<Action, S, Route> {
  /** The selection that holds the picked pieces, and their area. */
  picked: S & { area: AreaId };
  goalOf: (route: Route) => AreaId;
  /** The map asks for these a frame after the sheet has been drawn. */
  targets: () => readonly Target[];
  /** Why the pieces can neither reach an area nor set out for it. Null if a tap should pick what stands there. */
  whyNot: (area: AreaId) => string | null;
  /** The panel while no target is chosen. */
  choosing: () => PanelSpec<Action, S>;
  /** The panel once one is, given all the routes to it. */
  plan: (routes: readonly Route[]) => Plan<Action, S>;
  /** Where other pieces wait for orders. If no route reaches them, a tap picks them. */
  waiting: readonly AreaId[];
  marches: Marches<Action, S>;
  /** The pieces that would be on a long march, and their way to an area that no route reaches. */
  marchers: readonly number[];
  marchTo: (area: AreaId) => LongMarch<Route> | null;
  /** With this one. */
  turnsLeft: number;
  /** Whether a move can be taken back. If so, and there is nothing to warn of, a drag makes it unasked. */
  canBeUndone?: (action: Action) => boolean;
  /** From the table, takes the plan to its player's own view, where a destination can be kept. */
  inPrivate?: Control<Action, S>;
}

/** A selection that remembers the pieces that were picked before, in case the tap was meant to send them there. */
type Following<S> = S & { before?: S & { area: AreaId } };

/** Picked pieces and where they can go; then the plan of one move, with its cost and odds, to confirm. */
export function movePanel<Action, S extends Selection, Route>(
  context: PanelContext<Action, S>,
  routes: readonly Route[],
  spec: NoInfer<MoveSpec<Action, S, Route>>,
): Panel {
  const { names, select } = context;
  const { picked } = spec;
  const { target, objection, before }: Following<S> = context.selection;
  const routesTo = (area: AreaId | undefined) => routes.filter((route) => spec.goalOf(route) === area);
  const onTap = (area: AreaId | null): void => {
    // The empty map goes back one step, so a tap that just misses a target does not lose the pieces.
    if (area === null) return select(target === undefined ? {} : picked);
    if (area === picked.area) return select(picked);
    if (routesTo(area).length > 0) return select({ ...picked, target: area });
    const marches = routes.length > 0 && !!spec.marchTo(area);
    if (spec.waiting.includes(area)) return select({ area, ...(marches && { before: picked }) });
    if (marches) return select({ ...picked, target: area });
    const why = spec.whyNot(area);
    select(why === null ? { area } : { ...picked, objection: `${names.area(area)}: ${why}` });
  };

  const onDrop = (area: AreaId): void => {
    const leading = routesTo(area);
    if (leading.length === 0 && area !== picked.area && routes.length > 0 && spec.marchTo(area))
      return select({ ...picked, target: area });
    const answer = leading.length > 0 && spec.canBeUndone && spec.plan(leading).answer;
    const actions = new Array<Action>().concat((answer && answer.act) || []);
    const isHarmless =
      actions.length > 0 &&
      actions.every((action) => spec.canBeUndone?.(action)) &&
      !context.risks?.of(actions)?.warnings().length;
    if (isHarmless) context.act(...actions);
    else onTap(area);
  };

  const ways = routesTo(target);
  if (ways.length > 0) return sheetPanel(context, { ...planSpec(context, spec.plan(ways), picked), onTap });
  const march = target !== undefined && routes.length > 0 && spec.marchTo(target);
  if (march) return { ...longMarchPanel(context, spec, march), onTap };

  const { scene, chips = [], ...choosing } = spec.choosing();
  const legs = nextLegs(context, spec.marches, picked.area);
  const bring = before && {
    label: `March here from ${names.area(before.area)}`,
    select: { ...before, target: picked.area },
  };
  return {
    ...sheetPanel(context, {
      costs: routes.length > 0,
      objection,
      warning: legs.warning,
      ...choosing,
      chips: [...legs.chips, bring, ...chips],
      onTap,
    }),
    onDrop,
    get scene() {
      return { marks: marksOf(spec.targets()), named: [picked.area], ...scene };
    },
  };
}

const TURNS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** The plan of this turn's leg, with the rest of the road. To take it is to set the destination. */
function longMarchPanel<Action, S extends Selection, Route>(
  context: PanelContext<Action, S>,
  spec: MoveSpec<Action, S, Route>,
  { leg, rest, turns }: LongMarch<Route>,
): Panel {
  const { names } = context;
  const { destinations } = spec.marches;
  const [stop, to] = [at(rest, 0), lastOf(rest)];
  const plan = spec.plan([leg]);
  const { arrow, answer, warnings = [] } = plan;
  const { scene, ...sheet } = planSpec(
    context,
    {
      ...plan,
      title: `To ${names.area(to)}`,
      note: `${capitalised(`${TURNS[turns - 2] ?? turns}`)} turns, by this road: first to ${names.area(stop)}. ${plan.note || ''}`,
      warnings: [turns > spec.turnsLeft && 'The campaign will end before they get there.', ...warnings],
      marks: plan.marks.filter(({ area }) => arrow.path.includes(area)),
      buttons: [
        destinations.areKept
          ? spec.whyNot(to) === null && { label: 'Pick there', select: { area: to } }
          : spec.inPrivate,
      ],
      answer: answer && destinations.areKept ? { ...answer, label: 'Set out' } : answer,
    },
    spec.picked,
  );
  const act = (...actions: Action[]) => {
    destinations.noteLeg({ pieces: [...spec.marchers], area: stop, to, turns: turns - 1 });
    context.act(...actions);
  };
  return sheetPanel(
    { ...context, act },
    {
      ...sheet,
      scene: {
        ...scene,
        arrows: [{ path: rest, tone: arrow.tone, faint: true }, arrow],
        named: [spec.picked.area, stop, to],
        focus: [...arrow.path, ...rest],
      },
    },
  );
}

/** One mark for each area, at its lowest cost. */
export function marksOf(targets: readonly Target[]): Mark[] {
  return unique(targets.map(({ area }) => area)).flatMap((area) => {
    const cheapest = best(
      targets.filter((target) => target.area === area),
      ({ cost }) => -cost,
    );
    if (!cheapest) return [];
    const { cost, attack, label, warn } = cheapest;
    return { area, kind: attack ? 'attack' : 'move', text: `${cost}`, label, warn };
  });
}

function planSpec<Action, S extends Selection>(
  context: PanelContext<Action, S>,
  plan: Plan<Action, S>,
  picked: S,
): PanelSpec<Action, S> {
  const { tray, title, aside, heading, chips = [], arrow, marks, hatched, answer, rule } = plan;
  const { path } = arrow;
  const common = {
    ...{ tray, title, aside, heading, answer, rule },
    spending: plan.cost,
    scene: { marks, hatched, arrows: [arrow], named: [at(path, 0), lastOf(path)], focus: path },
    buttons: [{ label: plan.back, select: picked }, ...(plan.buttons ?? [])],
  };
  if (!heading)
    return { ...common, chips, strip: true, chipsAtFoot: true, notes: [plan.note], more: detailsOf(plan) };
  // A heading may fill the sheet, so the whole plan is then kept in sight at the foot.
  const footer = (
    <>
      <div class="sheet-title">
        <h2>{title}</h2>
        <span>{aside}</span>
      </div>
      {plan.note && <p class="note">{plan.note}</p>}
      <Chips context={context} controls={chips} strip />
      {detailsOf(plan)}
    </>
  );
  return { ...common, footer };
}
