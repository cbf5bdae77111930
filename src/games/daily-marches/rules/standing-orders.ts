// The defender's three questions. With these answered for him, a file is sent only when the initiative changes hands.
import { at } from '../../../engine/lists';
import { goalOf } from '../../../engine/map';
import type { Setting, StandingOrders } from '../../../engine/standing-orders';
import { listOf } from '../../../engine/words';
import type { MarchTypes } from '.';
import { defaultRetreat } from './default-retreat';
import { retreatCost } from './retreats';
import type { Scenario } from './scenario';
import type { Retreat, RetreatKind, View } from './state';
import { strengthOfAll, unitsAt } from './units';

const asks =
  (...kinds: RetreatKind[]) =>
  ({ step, retreat }: View) =>
    step === 'retreat' && !!retreat && kinds.includes(retreat.kind);

/** `lost` is the manpower that going would cost. */
type Goes = (view: View, retreat: Retreat, lost: number) => boolean;

const answerIf =
  (goes: Goes): Setting<MarchTypes>['answer'] =>
  (scenario: Scenario, view) => {
    const { retreat } = view;
    const action = defaultRetreat(scenario, view);
    if (!retreat || !action) throw new Error('No stack is asked to retreat.');
    const who = listOf(unitsAt(view, retreat.hex).map((unit) => at(scenario.units, unit).name));
    const [from, to] = [retreat.hex, goalOf(action)].map((hex) => at(scenario.map.areas, hex).name);
    return goes(view, retreat, retreatCost(scenario, view, retreat, action.path) ?? 0)
      ? { action, words: `${who} fell back from ${from} to ${to}.` }
      : { action: { type: 'stand' }, words: `${who} stood at ${from}.` };
  };

function isOutnumbered(view: View, { hex }: Retreat): boolean {
  const met = view.march?.meeting;
  const enemy = met ? [met.unit] : (view.attack?.attackers ?? []);
  return strengthOfAll(view, enemy) >= 2 * strengthOfAll(view, unitsAt(view, hex));
}

const stand = (rule: string) => ({ name: 'stand', label: 'Stand', rule, answer: answerIf(() => false) });

export const standing: StandingOrders<MarchTypes> = {
  beginsTurn: ({ type }) => type === 'dawn',
  orders: [
    {
      name: 'cavalry',
      title: 'When infantry meets your cavalry',
      covers: asks('cavalry'),
      byFile: '2-to-1',
      settings: [
        stand('The cavalry stays where it is.'),
        {
          name: '2-to-1',
          label: 'At 2 to 1',
          rule: 'Retire from infantry of twice your strength, if that costs no manpower.',
          answer: answerIf((view, retreat, lost) => lost === 0 && isOutnumbered(view, retreat)),
        },
        {
          name: 'retire',
          label: 'Retire',
          rule: 'Retire from any infantry, if that costs no manpower.',
          answer: answerIf((_view, _retreat, lost) => lost === 0),
        },
      ],
    },
    {
      name: 'retreat',
      title: 'Where a beaten stack goes',
      covers: asks('retreat', 'rout'),
      byFile: 'safest',
      settings: [
        {
          name: 'safest',
          label: 'To safety',
          rule: 'Take the way that the game offers first: clear of the enemy, towards your objectives and friends.',
          answer: answerIf(() => true),
        },
      ],
    },
    {
      name: 'held',
      title: 'After an attack on you fails',
      covers: asks('voluntary'),
      byFile: 'stand',
      settings: [
        stand('Keep the hex.'),
        {
          name: 'shaken',
          label: 'Go if shaken',
          rule: 'Fall back if every unit there is disorganised and has no works, and it costs no manpower.',
          answer: answerIf(
            (view, { hex }, lost) =>
              lost === 0 &&
              view.units.every((unit) => unit.hex !== hex || (unit.disorganised && !unit.works)),
          ),
        },
      ],
    },
  ],
};
