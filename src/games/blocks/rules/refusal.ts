import { linkBetween } from '../../../engine/map';
import type { Action, ActionOf, BaseAction, Refusal } from './actions';
import { allocationRefusal, offered } from './choices';
import { moveRefusal } from './move-refusal';
import { ENTRENCH_CAP } from './orders';
import { askedOf } from './question';
import { dueRaiders, RAID_CAP, returnAreas } from './raids';
import { reactions } from './reaction';
import type { Scenario } from './scenario';
import { actionRule } from './special-rule';
import { type Block, isCavalry, isContested, isInfantry, type Step } from './state';
import { today } from './today';
import { facesIn, ownBlock, type View } from './view';

const STEPS: Record<BaseAction['type'], readonly Step[]> = {
  return: ['raiders'],
  replace: ['replacements'],
  move: ['orders'],
  entrench: ['orders'],
  raid: ['orders'],
  probe: ['orders'],
  lead: ['orders', 'reaction'],
  'end-orders': ['orders'],
  react: ['reaction'],
  'no-reaction': ['reaction', 'reaction-failed'],
  fight: ['next-battle'],
  'main-force': ['main-force'],
  'fight-on': ['press-on', 'stand'],
  withdraw: ['press-on', 'stand'],
  retreat: ['retreat'],
};

const isBase = (action: Action): action is BaseAction => action.type in STEPS;

export function refusal(printed: Scenario, view: View, action: Action): Refusal | null {
  const scenario = today(printed, view);
  const asked = askedOf(view);
  if (asked?.secret && asked.side !== view.viewer) return 'not-your-decision';
  if (!isBase(action)) {
    const rule = actionRule(scenario, action);
    return rule.step === view.step ? rule.refusal(scenario, view, action) : 'not-now';
  }
  if (!STEPS[action.type].includes(view.step)) return 'not-now';

  switch (action.type) {
    case 'replace':
      return allocationRefusal(scenario, view, action);
    case 'return':
      return offered(
        dueRaiders(view).some(({ id }) => id === action.block) &&
          returnAreas(scenario, view).includes(action.area),
      );
    case 'move':
      return moveRefusal(scenario, view, action);
    case 'entrench':
    case 'raid':
    case 'probe':
    case 'lead': {
      const block = ownBlock(view, action.block);
      return block?.status === 'afield' ? blockRefusal(scenario, view, block, action) : 'not-your-block';
    }
    case 'react':
      return offered(
        reactions(scenario, view).some((r) => r.block === action.block && r.area === action.area),
      );
    case 'fight':
      return offered(isContested(view.stacks, action.area));
    case 'main-force':
      return offered(
        facesIn(view, view.battle?.area ?? NaN, view.active).some(({ id }) => id === action.block),
      );
    case 'retreat':
      return offered(view.battle?.retreats.includes(action.area));
    case 'end-orders':
    case 'no-reaction':
    case 'fight-on':
    case 'withdraw':
      return null;
  }
}

function orderRefusal({ command }: View, block: Readonly<Block>, cap: number): Refusal | null {
  if (block.ordered) return 'already-ordered';
  return (command?.cap ?? 0) < cap ? 'too-little-cap' : null;
}

/** For a block of the viewer's that is afield, at a step that allows the action. */
export function blockRefusal(
  scenario: Scenario,
  view: View,
  block: Readonly<Block>,
  action: ActionOf<'entrench' | 'raid' | 'probe' | 'lead'>,
): Refusal | null {
  switch (action.type) {
    case 'entrench':
      if (!scenario.campaign.trenches) return 'no-trenches';
      if (isCavalry(block)) return 'cavalry-cannot-dig';
      return block.entrenched ? 'already-entrenched' : orderRefusal(view, block, ENTRENCH_CAP);
    case 'raid':
      if (!scenario.raids) return 'no-raids';
      return isCavalry(block) ? orderRefusal(view, block, RAID_CAP) : 'cavalry-only';
    case 'probe':
      if (!isCavalry(block)) return 'cavalry-only';
      if (block.probed) return 'already-probed';
      if (!linkBetween(scenario.map, block.area, action.area)) return 'no-link';
      return view.backs.some((back) => back.area === action.area) ? null : 'nothing-hidden';
    case 'lead': {
      if (!isInfantry(block)) return 'infantry-only';
      const id = view.leaders[action.leader];
      const mount = typeof id === 'number' ? ownBlock(view, id) : undefined;
      if (!mount || mount.area !== block.area) return 'leader-elsewhere';
      return offered(mount !== block);
    }
  }
}
