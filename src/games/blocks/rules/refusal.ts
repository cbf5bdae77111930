import { fitsPick } from '../../../engine/decision';
import { linkBetween } from '../../../engine/map';
import type { Action, ActionOf, Refusal } from './actions';
import { draftActions } from './allocations';
import { moveRefusal } from './move-refusal';
import { ENTRENCH_CAP } from './orders';
import { allocationAsked, askedOf } from './question';
import { dueRaiders, RAID_CAP, returnAreas } from './raids';
import { reactions } from './reaction';
import type { Scenario } from './scenario';
import { mayRush } from './special/approach-march';
import { arrivalsOffered, callsOffered } from './special/calls';
import { deploymentsOf } from './special/deployment';
import { mayJoinExpedition } from './special/expedition';
import { bridgesOffered, pontoonRefusal } from './special/pontoons';
import { today } from './special/today';
import { type Block, isCavalry, isContested, isInfantry, type Step } from './state';
import { facesIn, ownBlock, type View } from './view';

const STEPS: Record<Action['type'], readonly Step[]> = {
  deploy: ['deployment'],
  'end-deployment': ['deployment'],
  arrive: ['arrival'],
  'send-home': ['going-home'],
  return: ['raiders'],
  replace: ['replacements'],
  reinforce: ['reinforcements'],
  draft: ['drafts'],
  'end-drafts': ['drafts'],
  move: ['orders'],
  entrench: ['orders'],
  raid: ['orders'],
  probe: ['orders'],
  lead: ['orders', 'reaction'],
  call: ['orders'],
  bridge: ['orders'],
  rush: ['orders'],
  expedition: ['orders'],
  'end-orders': ['orders'],
  react: ['reaction'],
  'no-reaction': ['reaction', 'reaction-failed'],
  fight: ['next-battle'],
  'main-force': ['main-force'],
  'fight-on': ['press-on', 'stand'],
  withdraw: ['press-on', 'stand'],
  retreat: ['retreat'],
};

const offered = (isOffered: boolean | undefined) => (isOffered ? null : 'not-offered');

export function refusal(printed: Scenario, view: View, action: Action): Refusal | null {
  const scenario = today(printed, view);
  const asked = askedOf(view);
  if (asked?.secret && asked.side !== view.viewer) return 'not-your-decision';
  if (!STEPS[action.type].includes(view.step)) return 'not-now';

  switch (action.type) {
    case 'arrive':
      return offered(
        arrivalsOffered(scenario, view).some((a) => a.block === action.block && a.area === action.area),
      );
    case 'call':
      return offered(callsOffered(scenario, view).some(({ block }) => block === action.block));
    case 'bridge':
      return (
        pontoonRefusal(scenario, view) ??
        offered(bridgesOffered(scenario, view).some(({ crossing }) => crossing === action.crossing))
      );
    case 'rush':
      return offered(mayRush(scenario, view));
    case 'send-home':
    case 'replace':
    case 'reinforce':
      return fitsPick(allocationAsked(scenario, view), action.steps) ? null : 'bad-allocation';
    case 'return':
      return offered(
        dueRaiders(view).some(({ id }) => id === action.block) &&
          returnAreas(scenario, view).includes(action.area),
      );
    case 'draft':
      return offered(
        Boolean(view.command?.drafts) &&
          draftActions(scenario, view).some(
            (d) => d.garrison === action.garrison && d.block === action.block,
          ),
      );
    case 'move':
      return moveRefusal(scenario, view, action);
    case 'deploy':
    case 'expedition':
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
    case 'end-deployment':
    case 'end-drafts':
    case 'end-orders':
    case 'no-reaction':
    case 'fight-on':
    case 'withdraw':
      return null;
  }
}

function blockRefusal(
  scenario: Scenario,
  view: View,
  block: Readonly<Block>,
  action: ActionOf<'deploy' | 'expedition' | 'entrench' | 'raid' | 'probe' | 'lead'>,
): Refusal | null {
  const orderRefusal = (cap: number) => {
    if (block.ordered) return 'already-ordered';
    return (view.command?.cap ?? 0) < cap ? 'too-little-cap' : null;
  };
  switch (action.type) {
    case 'deploy':
      return offered(deploymentsOf(scenario, block).some(({ area }) => area === action.area));
    case 'expedition':
      return offered(mayJoinExpedition(scenario, view.turn, block) && !isContested(view.stacks, block.area));
    case 'entrench':
      if (!scenario.campaign.trenches) return 'no-trenches';
      if (isCavalry(block)) return 'cavalry-cannot-dig';
      return block.entrenched ? 'already-entrenched' : orderRefusal(ENTRENCH_CAP);
    case 'raid':
      if (!scenario.raids) return 'no-raids';
      return isCavalry(block) ? orderRefusal(RAID_CAP) : 'cavalry-only';
    case 'probe':
      if (!isCavalry(block)) return 'cavalry-only';
      if (block.probed) return 'already-probed';
      if (!linkBetween(scenario.map, block.area, action.area)) return 'no-link';
      return view.backs.some((back) => back.area === action.area) ? null : 'nothing-hidden';
    case 'lead': {
      if (!isInfantry(block)) return 'infantry-only';
      const mount = view.own.find(({ id }) => id === view.leaders[action.leader]);
      if (mount?.area !== block.area) return 'leader-elsewhere';
      return offered(mount !== block);
    }
  }
}
