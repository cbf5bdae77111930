import { at, sum } from '../../../engine/lists';
import { type BySide, type Side, SIDES } from '../../../engine/side';
import { estimateAt } from '../rules/estimates';
import type { Event } from '../rules/events';
import type { BlockId, Scenario } from '../rules/scenario';
import { isContested, isInfantry, OFF_MAP, stands } from '../rules/state';
import { suppliedAreas } from '../rules/supply';
import type { View } from '../rules/view';
import { count, SIDE } from '../../../ui/common/words';
import type { Total } from '../../../ui/kit/strength-words';

/** A block as it is drawn. A face-down one has no face, and so nothing to tell it from another. */
export interface Token {
  side: Side;
  face: { id: BlockId; name: string; label: string; figure: string; spoken: string } | null;
  entrenched?: boolean;
  leaders?: readonly string[];
  /** It has had its order this turn. */
  spent?: boolean;
  unsupplied?: boolean;
  rations?: number;
  /** One of the viewer's own that the enemy can see. */
  exposed?: boolean;
  /** The SP on its face. A face-down block has instead the estimate of its whole stack, if there is one. */
  sp?: number;
  stack?: Total;
}

export type PlacedToken = Token & { area: number };

export function tokenOf({ units }: Scenario, id: BlockId, sp: number): Token {
  const { side, name, label, kind, rating } = at(units, id);
  if (kind === 'dummy') return { side, face: { id, name, label, figure: '–', spoken: 'no men' } };
  const [figure, spoken] = kind === 'cavalry' ? [`(${rating})`, `rated ${rating}`] : [`${sp}`, `${sp} SP`];
  return { side, sp, face: { id, name, label, figure, spoken } };
}

/** The strength of one side's blocks in an area. A lone face says it already. */
export function totalOf(stack: readonly Token[]): Total | null {
  const hidden = stack.find(({ face }) => !face);
  if (hidden) return hidden.stack ?? null;
  const total = sum(stack, ({ sp = 0 }) => sp);
  return stack.length > 1 && total > 0 ? { least: total, most: total } : null;
}

/** Every block on the map, as the view shows it. */
export function tokensIn(scenario: Scenario, view: View, log?: readonly Event[]): PlacedToken[] {
  const viewer = SIDES.find((side) => side === view.viewer);
  const supplied = viewer && suppliedAreas(scenario, view, viewer);
  const leadersOf = (id: BlockId) =>
    scenario.leaders.filter((leader) => view.leaders[leader.id] === id).map(({ name }) => name);
  return [
    ...view.own
      .filter(({ area }) => area !== OFF_MAP)
      .map((block) => ({
        ...tokenOf(scenario, block.id, block.sp),
        area: block.area,
        entrenched: block.entrenched,
        leaders: leadersOf(block.id),
        spent: block.ordered && block.onward === 0,
        exposed: block.faceUp,
        ...(view.rations
          ? isInfantry(block) && { rations: view.rations[block.id], unsupplied: view.rations[block.id] === 0 }
          : // Supply is judged in the upkeep, by when an attack will have been settled.
            {
              unsupplied: stands(block) && !supplied?.(block.area) && !isContested(view.stacks, block.area),
            }),
      })),
    ...view.faces.map(({ id, sp, area, entrenched }) => ({
      ...tokenOf(scenario, id, sp),
      area,
      entrenched,
      leaders: leadersOf(id),
    })),
    ...view.backs.map(({ side, area, entrenched }) => {
      const estimate = estimateAt(scenario, view, log, area, side);
      const stack = estimate && { least: estimate.least, most: estimate.most, unsure: true };
      return { side, area, entrenched, face: null, stack };
    }),
  ];
}

/** Every block on the map, as its owner sees it. */
export const tokensLaidOpen = (scenario: Scenario, views: BySide<View>): PlacedToken[] =>
  SIDES.flatMap((side) =>
    tokensIn(scenario, views[side]).flatMap((token) =>
      token.side === side ? { ...token, spent: false, exposed: false } : [],
    ),
  );

export function statesOf({ leaders = [], entrenched, unsupplied, rations, exposed, spent }: Token): string[] {
  const states = [
    ...leaders.map((leader) => `with ${leader}`),
    entrenched && 'entrenched',
    rations === undefined ? unsupplied && 'out of supply' : count(rations, 'ration'),
    exposed && 'face up',
    spent && 'has had its order',
  ];
  return states.filter((state) => typeof state === 'string');
}

export function describe(token: Token): string {
  const { face, side } = token;
  return [face ? `${face.name}, ${face.spoken}` : `a hidden ${SIDE[side]} block`, ...statesOf(token)].join(
    ', ',
  );
}
