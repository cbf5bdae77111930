// Laying a card, and the choices that cards ask for.
import { at, best, sum, without } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { Action } from '../rules/actions';
import { raidTargets, sackTargets } from '../rules/cards';
import { crOf, scrOf } from '../rules/command';
import { depotsOf } from '../rules/depots';
import type { Effect } from '../rules/effects';
import { inRegion, type Scenario } from '../rules/scenario';
import { type Board, type CardId, sleighOf, sleighsOf } from '../rules/state';
import { fedBy } from './depots';

const RP = 0.6;

/** Roughly what an effect is worth, in VP, to the side that it falls on. */
function worthOf(scenario: Scenario, board: Board, effect: Effect): number {
  const { side } = effect;
  const lasting = Math.min((scenario.lastTurn - board.turn) * 0.3, 1);
  const armiesIn = (region: string | undefined) =>
    sleighsOf(board, side).filter(({ area }) => inRegion(scenario, region, area)).length;
  const advancing = side === 'union' ? 1 : 0.5;
  switch (effect.effect) {
    case 'kentucky':
      return board.control.includes(null)
        ? 5
        : sum(effect.otherwise, (other) => worthOf(scenario, board, other) * (other.side === side ? 1 : -1));
    case 'rp':
      return effect.by * RP;
    case 'units':
      return effect.by * 1.3 * lasting;
    case 'experience':
      return effect.units * 0.8 * lasting;
    case 'score':
      return effect.vp;
    case 'win-for-vp':
      return effect.vp * 0.7 * advancing;
    case 'win-or-sack':
      return -1.2 * lasting;
    case 'sack':
      return -3 * lasting - 1;
    case 'lose-commander': {
      const id = scenario.campaign.commanders.findIndex((each) => each.id === effect.commander);
      return board.gone.includes(id) ? 0 : -(crOf(board, id) + scrOf(scenario, id)) * 0.8;
    }
    case 'free-redoubts':
    case 'free-markers':
      return (effect.count * RP) / 2;
    case 'attrition':
      return -armiesIn(effect.region) * lasting;
    case 'battle':
      return effect.by * Math.min(armiesIn(effect.region), 2) * (effect.role ? 0.35 : 0.6);
    case 'supply-reach':
      return effect.by * 0.5 * advancing * lasting;
    case 'way-cost':
      return -effect.by * RP * (effect.way === 'foot' ? 3 * advancing : 1);
    case 'short-marches':
      return (-3 * advancing) / effect.areas;
    case 'no-movement':
    case 'river-barred':
    case 'depot-raid':
      return -1;
    case 'lose-marker':
    case 'exposed':
      return -0.3;
  }
}

/** A card that hurts stays in the hand for as long as there is a better. */
export function lay(scenario: Scenario, board: Board, hand: readonly CardId[]): Action {
  const gain = (card: CardId) =>
    sum(
      at(scenario.campaign.cards, card).effects,
      (effect) => worthOf(scenario, board, effect) * (effect.side === board.active ? 1 : -1),
    );
  return { type: 'lay', card: best(hand, gain) ?? at(hand, 0) };
}

export function raid(scenario: Scenario, board: Board): Action {
  const victim = enemyOf(board.active);
  const targets = raidTargets(scenario, board);
  const fedWithout = (area: number) =>
    fedBy(scenario, board, victim, without(depotsOf(board, victim), [area]));
  return { type: 'raid', area: best(targets, (area) => -fedWithout(area)) ?? at(targets, 0) };
}

export function sack(scenario: Scenario, board: Board): Action {
  const targets = sackTargets(scenario, board);
  const ability = (army: number) => {
    const { commander } = sleighOf(board, army);
    return crOf(board, commander) + scrOf(scenario, commander) * 1.5;
  };
  return { type: 'sack', army: best(targets, ability) ?? at(targets, 0) };
}
