// The enemy's reach, and the dangers of an order, in words.
import { at, lastOf, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action, Move } from '../rules/actions';
import {
  bareCapitals,
  type Danger,
  dangersOfEnding,
  dangersOfMove,
  hungryBlocks,
  noRetreat,
} from '../rules/dangers';
import { holdsEnemy } from '../rules/move-refusal';
import { type Log, reachOf, stacksOf } from '../rules/reach';
import { nextTurnOf } from '../rules/upkeep';
import { objectiveAt, type Scenario } from '../rules/scenario';
import { contestedAreas, stands } from '../rules/state';
import type { Threat } from '../rules/threats';
import { facesIn, ownBlock, type View } from '../rules/view';
import { capitalised, count, listOf } from '../../../ui/common/words';
import {
  type EnemyReach,
  holdWords,
  present,
  type Risk,
  type RiskRules,
  type Warning,
} from '../../../ui/kit/panel-builders';
import { namesOf } from './names';

export function reachAt(scenario: Scenario, view: View, area: AreaId, log?: Log): EnemyReach | null {
  if (view.viewer === 'table' || view.result) return null;
  const side = enemyOf(view.viewer);
  if (!view.stacks[side][area]) return null;
  const who = 'Next turn he';
  const worthOf = (place: AreaId) => {
    const objective = objectiveAt(scenario, place);
    return objective?.suddenDeath ? Number.MAX_SAFE_INTEGER : (objective?.vp ?? 0);
  };
  if (nextTurnOf(scenario, view, side) > scenario.campaign.turns)
    return { side, who, worthOf, areas: [], caveat: 'He has no turn left after this one.' };
  const { areas, bySpeed, byLuck } = reachOf(scenario, view, log, side, area);
  const obstacle = scenario.pontoons?.side === side ? 'bridges a river or slips' : 'slips';
  const needs = present([
    bySpeed && 'with cavalry or fast marchers',
    byLuck && `if he ${obstacle} past your cavalry`,
  ]);
  const caveat =
    areas.length === 0
      ? 'Nothing here can move.'
      : needs.length > 0 && `Dashed: only ${needs.join(', or ')}.`;
  return { side, who, worthOf, areas, caveat };
}

export function riskRulesOf(scenario: Scenario, view: View, log?: Log): RiskRules<Action> {
  const names = namesOf(scenario);
  const side = view.viewer === 'table' ? view.active : view.viewer;
  const enemy = enemyOf(side);

  function stackName(area: AreaId) {
    const blocks = at(view.stacks[enemy], area);
    return `the ${blocks > 1 ? `${blocks} blocks` : 'block'} at ${names.area(area)}`;
  }

  function warningOf(danger: Danger, there: boolean): Warning {
    if (danger.kind === 'hunger') {
      const areas = danger.blocks.flatMap((id) => ownBlock(view, id)?.area ?? []);
      const who = there ? 'Out of supply there' : `Out of supply at ${listOf(unique(areas).map(names.area))}`;
      const mend = there ? '' : ' A move could still mend it.';
      const text = `${who}: each infantry block may lose 1 SP a turn.${mend}`;
      return { text, states: danger.blocks.map((id) => `hunger ${id}`) };
    }
    const states = [`${danger.kind} ${danger.area}`];
    if (danger.kind === 'forlorn')
      return { text: 'This attack will very likely fail.', states: [`forlorn ${danger.area} ${view.turn}`] };
    if (danger.kind === 'no-retreat') {
      const fate = danger.surrenders ? 'surrender' : 'have to break out, with extra losses';
      return { text: `No retreat from there: if beaten, you would ${fate}.`, states };
    }
    const left = danger.garrisoned ? 'has only its garrison' : 'is left open';
    const text = `${names.area(danger.area)} ${left}: ${stackName(danger.from)} could take it and win the game.`;
    return { text, states };
  }

  function threatWords(move: Move, threat: Threat | null) {
    if (!threat)
      return nextTurnOf(scenario, view, enemy) > scenario.campaign.turns
        ? 'The enemy has no turn left in which to attack you.'
        : 'No enemy now on the map can attack you here next turn.';
    const { from, others, battle } = threat;
    const more = others > 0 ? ` ${count(others, 'more stack')} could come.` : '';
    const attack = at(view.stacks[enemy], from) > 1 ? 'attack' : 'attacks';
    if (battle) return `If ${stackName(from)} ${attack} you here, ${holdWords([battle.holds])}.${more}`;
    const there = [
      ...move.orders.flatMap(({ block }) => ownBlock(view, block) ?? []),
      ...facesIn(view, lastOf(move.path), side),
    ];
    return there.some(stands)
      ? `${capitalised(stackName(from))} could attack you here, but probably ${attack === 'attack' ? 'lack' : 'lacks'} the troops or the speed.`
      : `${capitalised(stackName(from))} could drive you from here, as you would have no infantry.`;
  }

  const warningsOf = (dangers: () => Danger[], there: boolean) => () =>
    dangers().map((danger) => warningOf(danger, there));

  function riskOf(actions: readonly Action[]): Risk | null {
    // Where cavalry comes along with an attack, the attack is what counts.
    const moves = actions.filter((action) => action.type === 'move');
    const move = moves.find(({ path }) => holdsEnemy(view, lastOf(path))) ?? moves[0];
    if (move) {
      const { threat, dangers } = dangersOfMove(scenario, view, log, move);
      const goal = lastOf(move.path);
      const wins = scenario.objectives.some(
        (each) => each.area === goal && each.suddenDeath && each.side === side,
      );
      return {
        warnings: warningsOf(dangers, true),
        threat: !holdsEnemy(view, goal) && !wins && (() => threatWords(move, threat())),
      };
    }
    const [action] = actions;
    if (action?.type === 'end-orders')
      return { warnings: warningsOf(() => dangersOfEnding(scenario, view, log), false) };
    if (action?.type !== 'react') return null;
    return { warnings: warningsOf(() => noRetreat(scenario, view, side, action.area, view.origins), true) };
  }

  return {
    riskOf,
    statesNow: () => [
      ...hungryBlocks(scenario, view, side).map((id) => `hunger ${id}`),
      ...bareCapitals(scenario, view, side).map((area) => `capital ${area}`),
      ...contestedAreas(view.stacks).map((area) => `forlorn ${area} ${view.turn}`),
      ...stacksOf(view, side).map((area) => `no-retreat ${area}`),
    ],
  };
}
