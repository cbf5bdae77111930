import type { Choice, Decision, Listing, Menu } from '../../../engine/decision';
import { neighbours } from '../../../engine/map';
import type { Action, ActionOf, AllocationAction } from './actions';
import { cameTogether } from './battle';
import { listed } from './choices';
import { canMove, listMoves, movesFor } from './marches';
import { holdsEnemy } from './move-refusal';
import { allocationAsked, askedOf } from './question';
import { dueRaiders, returnAreas } from './raids';
import { reactions } from './reaction';
import { blockRefusal, refusal } from './refusal';
import type { Scenario } from './scenario';
import { questionAt } from './special-rule';
import { type Block, contestedAreas, isCavalry, isInfantry } from './state';
import { today } from './today';
import { facesIn, type View } from './view';

export function decision(scenario: Scenario, view: View): Decision<Action> | null {
  const asked = askedOf(view);
  if (!asked) return null;
  const { side, secret } = asked;
  return {
    side,
    secret,
    choices: secret && side !== view.viewer ? [] : choices(today(scenario, view), view),
  };
}

function shareOut(scenario: Scenario, view: View, type: AllocationAction['type']): Choice<Action>[] {
  const { pool, least, most, suggested } = allocationAsked(scenario, view);
  return [{ kind: 'pick', pool, least, most, suggested, action: (steps) => ({ type, steps }) }];
}

function choices(scenario: Scenario, view: View): Choice<Action>[] {
  switch (view.step) {
    case 'replacements':
      return shareOut(scenario, view, 'replace');
    case 'raiders':
      return dueRaiders(view).flatMap(({ id }) =>
        listed(returnAreas(scenario, view).map((area) => ({ type: 'return', block: id, area }))),
      );
    case 'orders':
      return orderChoices(scenario, view);
    case 'reaction': {
      const actions: Action[] = reactions(scenario, view);
      for (const block of view.own) addLeaderChanges(actions, scenario, view, block);
      return listed([...actions, { type: 'no-reaction' }]);
    }
    case 'reaction-failed':
      return listed([{ type: 'no-reaction' }]);
    case 'next-battle':
      return listed(contestedAreas(view.stacks).map((area) => ({ type: 'fight', area })));
    case 'main-force': {
      const attackers = view.battle ? facesIn(view, view.battle.area, view.active) : [];
      const onePerGroup = attackers.filter(
        (block) => block === attackers.find((b) => cameTogether(b, block)),
      );
      return listed(onePerGroup.map(({ id }) => ({ type: 'main-force', block: id })));
    }
    case 'press-on':
    case 'stand':
      return listed([{ type: 'fight-on' }, { type: 'withdraw' }]);
    case 'retreat':
      return listed((view.battle?.retreats ?? []).map((area) => ({ type: 'retreat', area })));
    case 'over':
      return [];
    default: {
      const question = questionAt(scenario, view.step);
      if (!question) throw new Error(`No rule of this campaign asks "${view.step}".`);
      return 'choices' in question
        ? question.choices(scenario, view)
        : shareOut(scenario, view, question.answer);
    }
  }
}

/** It is empty if the block has nothing left to do. A class, since closures for every block at every order were dear. */
class BlockMenu implements Menu<Action> {
  readonly kind = 'menu';
  readonly piece: number;

  constructor(
    private readonly scenario: Scenario,
    private readonly view: View,
    private readonly block: Readonly<Block>,
  ) {
    this.piece = block.id;
  }

  actions(): Action[] {
    const { scenario, view, block } = this;
    return [...movesFor(scenario, view, [block]), ...otherOrders(scenario, view, block)];
  }

  listing(): Listing<Action> {
    const { scenario, view, block } = this;
    const others = otherOrders(scenario, view, block);
    if (!canMove(block)) return others;
    const moves = listMoves(scenario, view, [block]);
    if (others.length === 0) return moves;
    return {
      length: moves.length + others.length,
      at: (index) => moves.at(index) ?? others[index - moves.length],
    };
  }
}

const END_ORDERS: Choice<Action> = { kind: 'action', action: { type: 'end-orders' } };

function orderChoices(scenario: Scenario, view: View): Choice<Action>[] {
  const choices: Choice<Action>[] = [];
  for (const block of view.own) {
    if (block.status === 'afield') choices.push(new BlockMenu(scenario, view, block));
  }
  for (const hook of scenario.hooks.orders) choices.push(...listed(hook(scenario, view)));
  choices.push(END_ORDERS);
  return choices;
}

function otherOrders(scenario: Scenario, view: View, block: Readonly<Block>): Action[] {
  const { id, area } = block;
  const actions: Action[] = [];
  const order: ActionOf<'entrench' | 'raid'> = { type: isCavalry(block) ? 'raid' : 'entrench', block: id };
  if (!blockRefusal(scenario, view, block, order)) actions.push(order);
  for (const hook of scenario.hooks.blockOrders)
    actions.push(...hook(block).filter((action) => !refusal(scenario, view, action)));
  if (isCavalry(block)) {
    for (const near of neighbours(scenario.map, area)) {
      if (!holdsEnemy(view, near)) continue;
      const probe: ActionOf<'probe'> = { type: 'probe', block: id, area: near };
      if (!blockRefusal(scenario, view, block, probe)) actions.push(probe);
    }
  }
  addLeaderChanges(actions, scenario, view, block);
  return actions;
}

function addLeaderChanges(actions: Action[], scenario: Scenario, view: View, block: Readonly<Block>): void {
  if (!isInfantry(block) || block.status !== 'afield') return;
  for (const leader of scenario.leaders) {
    if (leader.side !== block.side) continue;
    const action: ActionOf<'lead'> = { type: 'lead', leader: leader.id, block: block.id };
    if (!blockRefusal(scenario, view, block, action)) actions.push(action);
  }
}
