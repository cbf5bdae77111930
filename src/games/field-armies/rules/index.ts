import { waitingFor } from '../../../engine/decision';
import { at, sum } from '../../../engine/lists';
import type { Ruleset } from '../../../engine/ruleset';
import { bySide, ofSide } from '../../../engine/side';
import type { Action, Refusal } from './actions';
import { apply, applyInPlace, end } from './apply';
import { yearOf } from './calendar';
import type { Campaign } from './campaign';
import { decision } from './decision';
import type { Event } from './events';
import { imagine } from './imagine';
import { planHints } from './plan-hints';
import { hints } from './play-hints';
import { CampaignFile, prepare } from './prepare';
import { askedOf } from './question';
import { records } from './records';
import { refusal } from './refusal';
import type { Scenario } from './scenario';
import { start } from './start';
import type { State, Step, View } from './state';
import { reveals, witness } from './witness';

export interface FieldArmyTypes {
  campaign: Campaign;
  scenario: Scenario;
  state: State;
  view: View;
  action: Action;
  event: Event;
  refusal: Refusal;
}

/** The sides take these by turns on the table, with no dice and nothing hidden. */
const PLACEMENTS: readonly Step[] = ['redoubts', 'depots', 'removal', 'markers'];

export const rules: Ruleset<FieldArmyTypes> = {
  schema: CampaignFile,
  prepare,
  calendar: ({ firstTurn, turns }) => ({
    year: yearOf(firstTurn),
    firstTurn,
    lastTurn: firstTurn + turns - 1,
  }),
  strength: ({ armies, sides }) =>
    bySide(
      (side) =>
        sum(armies, (army) => (army.side === side ? army.units.length : 0)) + sides[side].garrisons.length,
    ),
  start,
  view: (_, { board, secrets }, viewer) => ({
    viewer,
    turn: board.turn,
    result: board.result,
    board,
    own: viewer === 'table' ? null : ofSide(secrets, viewer),
  }),
  waiting: ({ board }) => waitingFor(askedOf(board)),
  decision,
  refusal,
  apply,
  applyInPlace,
  end,
  questionKey: ({ board: { turn, step } }) => `turn ${turn}, ${step}`,
  retractable: ({ board }) => PLACEMENTS.includes(board.step),
  midBattle: ({ board: { battle } }) => battle !== null && !battle.over,
  tally: ({ cities }, { board: { control, losses } }) => ({
    objectives: [...cities].flatMap(([area, vp]) => (vp > 0 ? { area, holder: at(control, area) } : [])),
    losses,
  }),
  records,
  imagine,
  witness,
  reveals,
  opensBattle: ({ type }) => type === 'battle-opened',
  hints,
  planHints,
};
