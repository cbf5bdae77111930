// The questions of upkeep and battle. Each gives its sensible answers, the best by rule of thumb first.
import type { Candidate } from '../../../ai/tactics';
import { at, best, sum } from '../../../engine/lists';
import { type AreaId, distancesFrom, neighbours } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { BlockTypes } from '../rules';
import type { Action } from '../rules/actions';
import { cameTogether, ROUNDS } from '../rules/battle';
import { withdrawalCost } from '../rules/prospects';
import { allocationAsked } from '../rules/question';
import { dueRaiders, returnAreas } from '../rules/raids';
import { reactions } from '../rules/reaction';
import { refusal } from '../rules/refusal';
import type { Scenario } from '../rules/scenario';
import { arrivalsOffered } from '../rules/special/calls';
import { draftActions } from '../rules/special/drafts';
import { contestedAreas, isCavalry, isInfantry } from '../rules/state';
import { suppliedAreas } from '../rules/supply';
import { facesIn, ownBlock, type View } from '../rules/view';
import { Army, emptyCamp } from './armies';
import { forecast, sitesOf } from './forecast';
import { lossRateOf, prizesOf } from './prizes';
import type { Thumb } from './thumb';

const ranked = <Item>(items: readonly Item[], worthOf: (item: Item) => number) =>
  items
    .map((item) => ({ item, worth: worthOf(item) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ item }) => item);

const nearness = ({ map }: Scenario, from: AreaId, to: AreaId) => 0.6 ** (distancesFrom(map, from)[to] ?? 9);

/** How thickly the enemy's blocks stand about an area. */
const dangerAt = (scenario: Scenario, view: View, area: AreaId) =>
  sum([...view.faces, ...view.backs], (block) => nearness(scenario, area, block.area));

const friendsAt = (scenario: Scenario, view: View, area: AreaId) =>
  sum(view.own.filter(isInfantry), (block) =>
    block.area < 0 ? 0 : block.sp * nearness(scenario, area, block.area),
  );

/** The VP that hang on an area, and on those near it by a share. */
const stakeAt = (scenario: Scenario, view: View, area: AreaId, share = 0) =>
  sum(
    prizesOf(scenario),
    ({ away, left, isHeld }) => (left[view.turn] ?? 0) * (isHeld ? 1 : 0.2) * share ** at(away, area),
  );

/** What another round is worth to the side that is asked, beside breaking off. */
function worthOfFighting(scenario: Scenario, view: View, side: Side, thumb: Thumb): number {
  const { area, round } = view.battle ?? { area: 0, round: 0 };
  const [attack, defence] = [view.active, enemyOf(view.active)].map((each) =>
    facesIn(view, area, each)
      .reduce((army, block) => army.add(block), new Army(scenario))
      .camps.at(0),
  );
  const [attacker, defender] = [attack ?? emptyCamp(area), defence ?? emptyCamp(area)];
  const { wins, suffers, inflicts } = forecast(
    attacker.sp,
    attacker.blocks,
    0,
    defender,
    at(sitesOf(scenario), area),
  );
  const left = (ROUNDS - round) / ROUNDS;
  const [ours, theirs] = [lossRateOf(scenario, side), lossRateOf(scenario, enemyOf(side))];
  const stake = stakeAt(scenario, view, area) / 2;
  if (side === view.active) return left * (wins * stake + ours * inflicts - theirs * suffers) + thumb.pressOn;
  const prisoners =
    withdrawalCost(scenario, view, side).surrenders === 'all' ? defender.sp : defender.garrison;
  return (1 - wins) * stake + left * (ours * suffers - theirs * inflicts) + theirs * prisoners + thumb.stand;
}

/** Steps go from quiet garrisons that guard little to the front. */
function draftFor(scenario: Scenario, view: View): Action {
  const drafts = view.command?.drafts ? draftActions(scenario, view) : [];
  const dangers: number[] = [];
  const danger = (area: AreaId) => (dangers[area] ??= dangerAt(scenario, view, area));
  const worth = ({ garrison, block }: (typeof drafts)[number]) => {
    const [post, corps] = [ownBlock(view, garrison), ownBlock(view, block)];
    if (!post || !corps) return 0;
    const need = 1 + (corps.sp % 3 === 0 ? 0.5 : 0) + 0.1 * danger(corps.area);
    return need - (stakeAt(scenario, view, post.area) * (0.2 + danger(post.area))) / post.sp;
  };
  const draft = best(drafts, worth);
  return draft && worth(draft) > 0 ? draft : { type: 'end-drafts' };
}

/** It is free, so it is made before any order. */
export function probeFor(scenario: Scenario, view: View): Action | undefined {
  const probes = view.own
    .filter(
      (block) =>
        isCavalry(block) &&
        block.status === 'afield' &&
        (scenario.grades ?? at(scenario.units, block.id).rating > 1),
    )
    .flatMap(({ id, area }) =>
      neighbours(scenario.map, area).map((near) => ({ type: 'probe', block: id, area: near }) as const),
    )
    .filter((probe) => !refusal(scenario, view, probe));
  return best(probes, ({ area }) => view.backs.filter((back) => back.area === area).length);
}

function rankedAnswers(scenario: Scenario, view: View, side: Side): Action[] {
  const steps = () => allocationAsked(scenario, view).suggested;
  const field = view.battle?.area ?? NaN;
  switch (view.step) {
    case 'arrival':
      return ranked(arrivalsOffered(scenario, view), ({ area }) => dangerAt(scenario, view, area)).slice(
        0,
        1,
      );
    case 'going-home':
      return [{ type: 'send-home', steps: steps() }];
    case 'replacements':
      return [{ type: 'replace', steps: steps() }];
    case 'reinforcements':
      return [{ type: 'reinforce', steps: steps() }];
    case 'drafts':
      return [draftFor(scenario, view)];
    case 'raiders': {
      const between = (area: AreaId) =>
        (1 + friendsAt(scenario, view, area)) * dangerAt(scenario, view, area);
      return [
        {
          type: 'return',
          block: at(dueRaiders(view), 0).id,
          area: at(ranked(returnAreas(scenario, view), between), 0),
        },
      ];
    }
    case 'reaction': {
      const worthOf = (action: Action) => {
        const block = action.type === 'react' && ownBlock(view, action.block);
        if (!block) return 0;
        const isLast = view.stacks[side][block.area] === 1;
        const odds =
          (sum(facesIn(view, action.area, side), ({ sp }) => sp) + block.sp) /
          (6 * at(view.stacks[view.active], action.area));
        return (
          block.sp * (Math.min(odds, 1) - 0.4) +
          stakeAt(scenario, view, action.area) -
          (isLast ? stakeAt(scenario, view, block.area) : 0)
        );
      };
      return ranked<Action>([...reactions(scenario, view), { type: 'no-reaction' }], worthOf);
    }
    case 'next-battle':
      return [
        {
          type: 'fight',
          area: at(
            ranked(contestedAreas(view.stacks), (area) => at(view.stacks[side], area)),
            0,
          ),
        },
      ];
    case 'main-force': {
      const blocks = facesIn(view, field, side);
      const strongest = ranked(blocks, (block) =>
        sum(blocks, (other) => (cameTogether(block, other) ? other.sp : 0)),
      );
      return [{ type: 'main-force', block: at(strongest, 0).id }];
    }
    case 'retreat': {
      const isSupplied = suppliedAreas(scenario, view, side);
      const worthOf = (area: AreaId) =>
        friendsAt(scenario, view, area) / 4 +
        stakeAt(scenario, view, area, 0.6) / 2 +
        3 * Number(isSupplied(area));
      return ranked(view.battle?.retreats ?? [], worthOf).map((area) => ({ type: 'retreat', area }));
    }
    default:
      return [{ type: 'no-reaction' }];
  }
}

/** What each worse answer is thought to lose, in VP, and the most by which going on with a battle is in doubt. */
const [RANK, CLOSE_CALL] = [0.05, 2];

export function answersTo(scenario: Scenario, view: View, side: Side, thumb: Thumb): Candidate<BlockTypes>[] {
  if (view.step !== 'press-on' && view.step !== 'stand')
    return rankedAnswers(scenario, view, side).map((action, rank) => ({
      actions: [action],
      gain: -RANK * rank,
    }));
  const worth = worthOfFighting(scenario, view, side, thumb);
  const [first, second] =
    worth > 0 ? (['fight-on', 'withdraw'] as const) : (['withdraw', 'fight-on'] as const);
  const other = { actions: [{ type: second }], gain: -Math.abs(worth) / 2 };
  return [{ actions: [{ type: first }], gain: 0 }, ...(Math.abs(worth) < CLOSE_CALL ? [other] : [])];
}
