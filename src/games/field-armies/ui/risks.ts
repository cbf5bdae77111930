// The enemy's reach, and the dangers of an order, in words.
import { lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { SIDES } from '../../../engine/side';
import type { Action } from '../rules/actions';
import { bareCapital, type Danger, dangersOfEnding, dangersOfMove, dangersOfPassing } from '../rules/dangers';
import { hungryArmies } from '../rules/depot-effects';
import type { Event } from '../rules/events';
import { isDefended } from '../rules/ground';
import { supplyWarningOf } from '../rules/move-preview';
import { nextMoveOf, reachOf } from '../rules/reach';
import type { Scenario } from '../rules/scenario';
import { cityValue } from '../rules/special/points';
import { type ArmyId, letterOf, type Sleigh, sleighOf, sleighsOf, type View } from '../rules/state';
import type { Threat } from '../rules/threats';
import { MOST_TO_SAIL } from '../rules/travel-costs';
import { capitalised, count, listOf } from '../../../ui/common/words';
import {
  type EnemyReach,
  holdWords,
  type Risk,
  type RiskRules,
  type Warning,
} from '../../../ui/kit/panel-builders';
import { HUNGER, namesOf } from './names';
import { sideInView } from './scene';

export const armiesName = (armies: readonly ArmyId[]) =>
  `${armies.length > 1 ? 'armies' : 'army'} ${listOf(armies.map(letterOf).sort())}`;

export function reachOfArmy(scenario: Scenario, view: View, sleigh: Sleigh): EnemyReach | null {
  const { side } = sleigh;
  if (side === sideInView(view) || view.result) return null;
  const next = nextMoveOf(scenario, view.board, sleigh);
  const worthOf = (area: AreaId) => cityValue(scenario, view.board, area) ?? 0;
  if (!next)
    return { side, who: '', worthOf, areas: [], caveat: 'It cannot move again before the campaign ends.' };
  const areas = reachOf(scenario, next, sleigh);
  const needs = next.unrolled || sleigh.markers > 0 ? '' : ' and a marker';
  const who = `${next.later ? 'Next' : 'This'} turn, with ${next.rp} RP${needs}, it`;
  const caveats = [
    areas.length === 0
      ? 'It has nowhere to go.'
      : next.unrolled && 'Dice and cards may give it more RP, or fewer.',
    areas.some(({ doubtful }) => doubtful) && `Dashed rings are by sea, for ${MOST_TO_SAIL} units at most.`,
  ];
  return { side, who, worthOf, areas, caveat: caveats.filter(Boolean).join(' ') };
}

export function riskRulesOf(scenario: Scenario, view: View, log?: readonly Event[]): RiskRules<Action> {
  const { board } = view;
  const names = namesOf(scenario);
  const foeName = (army: ArmyId) => `his army ${letterOf(army)} at ${names.area(sleighOf(board, army).area)}`;

  function warningOf(danger: Danger): Warning {
    switch (danger.kind) {
      // The battle is fought at once, so neither of these lasts.
      case 'forlorn':
        return { text: 'This attack will very likely fail.', states: [] };
      case 'no-way-back':
        return { text: 'No retreat: if badly beaten, your army would surrender.', states: [] };
      case 'no-retreat':
        return {
          text: 'No retreat from there: if beaten, your army would surrender.',
          states: [`no-retreat ${board.active} ${danger.area}`],
        };
      case 'capital':
        return {
          text: `${names.area(danger.area)} is left empty, and ${foeName(danger.army)} can reach it.`,
          states: [`capital ${danger.area}`],
        };
      case 'hunger':
        return { text: HUNGER[danger.when], states: [`hunger ${danger.army}`] };
      case 'left-hungry':
        return {
          text: `${capitalised(armiesName(danger.armies))} will go hungry, but could still march back into supply.`,
          states: danger.armies.map((army) => `hunger ${army}`),
        };
      case 'no-depot':
        return {
          text: `${capitalised(armiesName(danger.armies))} will lose men to hunger unless you open ${danger.armies.length > 1 ? 'depots' : 'a depot'}: try ${names.area(danger.site)}.`,
          states: danger.armies.map((army) => `no-depot ${army}`),
        };
    }
  }

  function threatWords(threat: Threat | null) {
    if (!threat)
      return board.turn === scenario.lastTurn
        ? 'No enemy army can attack you here before the campaign ends.'
        : 'No enemy army can attack you here this turn, nor next turn with its usual RP.';
    const { army, later, others, holds } = threat;
    const when = later ? ' next turn' : '';
    const more = others > 0 ? ` ${count(others, 'more army', 'more armies')} could come.` : '';
    return holds
      ? `If ${foeName(army)} attacks you here${when}, ${holdWords(holds)}.${more}`
      : `${capitalised(foeName(army))} could attack you here${when}.${more} Open your boxes for the odds.`;
  }

  const warningOnly = (dangers: (of: Scenario, on: typeof board) => Danger[]): Risk => ({
    warnings: () => dangers(scenario, board).map(warningOf),
  });

  function riskOf([action]: readonly Action[]): Risk | null {
    if (action?.type === 'move') {
      const { threat, dangers } = dangersOfMove(scenario, view, action, log);
      const attacks = isDefended(board, board.active, lastOf(action.path));
      return { ...warningOnly(dangers), threat: !attacks && (() => threatWords(threat())) };
    }
    const passes = action?.type === 'pass' && board.step;
    if (action?.type === 'pass-rest' || passes === 'depots') return warningOnly(dangersOfPassing);
    return action?.type === 'discard-all' || passes === 'markers' ? warningOnly(dangersOfEnding) : null;
  }

  const statesNow = () =>
    SIDES.flatMap((side) => {
      const hunger = supplyWarningOf(scenario, board, side);
      const armies = sleighsOf(board, side);
      return [
        `capital ${bareCapital(scenario, board, side)}`,
        ...hungryArmies(scenario, board, side).map((army) => `no-depot ${army}`),
        ...armies.flatMap(({ id, area }) => (hunger(area) ? `hunger ${id}` : [])),
        ...armies.map(({ area }) => `no-retreat ${side} ${area}`),
      ];
    });

  return { riskOf, statesNow };
}
