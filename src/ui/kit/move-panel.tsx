import { at, best, lastOf, unique } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import type { Panel } from './panel';
import type { Arrow, Mark } from '../map/scene';
import { type ActionIn, type AnyProps, Chips, type Maybe } from './Controls';
import { detailsOf, type MoveDetails } from './move-details';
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
  /** What a tap puts them down on: their own area, or the empty map. */
  putDownOn: 'pieces' | 'nothing';
  goalOf: (route: Route) => AreaId;
  /** The map asks for these a frame after the sheet has been drawn. */
  targets: () => readonly Target[];
  /** Why no route reaches an area. Null if a tap should pick what stands there instead. */
  whyNot: (area: AreaId) => string | null;
  /** The panel while no target is chosen. */
  choosing: () => PanelSpec<Action, S>;
  /** The panel once one is, given all the routes to it. */
  plan: (routes: readonly Route[]) => Plan<Action, S>;
}

/** Picked pieces and where they can go; then the plan of one move, with its cost and odds, to confirm. */
export function movePanel<Action, S extends Selection, Route>(
  context: PanelContext<Action, S>,
  routes: readonly Route[],
  spec: NoInfer<MoveSpec<Action, S, Route>>,
): Panel {
  const { names, selection, select } = context;
  const { picked, putDownOn } = spec;
  const routesTo = (area: AreaId | undefined) => routes.filter((route) => spec.goalOf(route) === area);
  const onTap = (area: AreaId | null): void => {
    if (area === null) return select(putDownOn === 'nothing' ? {} : picked);
    if (area === picked.area)
      return select(putDownOn === 'pieces' && selection.target === undefined ? {} : picked);
    if (routesTo(area).length > 0) return select({ ...picked, target: area });
    const why = spec.whyNot(area);
    select(why === null ? { area } : { ...picked, objection: `${names.area(area)}: ${why}` });
  };

  const ways = routesTo(selection.target);
  if (ways.length > 0) return sheetPanel(context, { ...planSpec(context, spec.plan(ways), picked), onTap });

  const { scene, ...choosing } = spec.choosing();
  return {
    ...sheetPanel(context, {
      costs: routes.length > 0,
      objection: selection.objection,
      ...choosing,
      onTap,
    }),
    get scene() {
      return { marks: marksOf(spec.targets()), named: [picked.area], ...scene };
    },
  };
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
