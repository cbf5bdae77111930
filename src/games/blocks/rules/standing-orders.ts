import { at, best, sum } from '../../../engine/lists';
import { type AreaId, distances } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { ASK, type Setting, type StandingOrders, suggestedIn } from '../../../engine/standing-orders';
import type { BlockTypes } from '.';
import type { ActionOf } from './actions';
import { cameTogether } from './battle';
import { hasWorks, strengthOf } from './fire';
import { withdrawalCost } from './prospects';
import { reactions } from './reaction';
import { isPrized, objectiveAt, type Scenario } from './scenario';
import { contestedAreas, stands, type Step } from './state';
import { supplyLines } from './supply';
import { today } from './today';
import { facesIn, ownBlock, type View } from './view';
import { namesOf } from './words';

type Answer = Setting<BlockTypes>['answer'];

const asks =
  (...steps: Step[]) =>
  ({ step }: View) =>
    steps.includes(step);

const sideAsked = ({ step, active }: View) => (step === 'press-on' ? active : enemyOf(active));
const fieldOf = ({ battle }: View) => battle?.area ?? NaN;
const ownStrength = ({ own }: View, area: AreaId) => strengthOf(own.filter((block) => block.area === area));

/** Withdraws when the enemy has at least `odds` times the SP. */
const leaveAt =
  (odds: number): Answer =>
  (printed, view) => {
    const scenario = today(printed, view);
    const [side, area] = [sideAsked(view), fieldOf(view)];
    const own = facesIn(view, area, side);
    const [ours, theirs] = [strengthOf(own), strengthOf(facesIn(view, area, enemyOf(side)))];
    const defends = side !== view.active;
    const holds = defends && (objectiveAt(scenario, area) ?? withdrawalCost(scenario, view, side).surrenders);
    const works = defends && hasWorks(scenario, area, own) ? 2 : 1;
    const leaves = !holds && theirs >= odds * works * ours;
    return {
      action: { type: leaves ? 'withdraw' : 'fight-on' },
      words: `${leaves ? 'Withdrew from' : 'Fought on at'} ${namesOf(scenario).area(area)} after round ${view.battle?.round ?? 1}, with ${ours} SP against ${theirs}.`,
    };
  };

const withdrawals = (unless: string): Setting<BlockTypes>[] => [
  { name: 'never', label: 'Never', rule: 'Fight every round.', answer: leaveAt(Infinity) },
  ...[3, 2].map((odds) => ({
    name: `${odds}-to-1`,
    label: `At ${odds} to 1`,
    rule: `Withdraw when the enemy has ${odds} times your strength in the battle${unless}.`,
    answer: leaveAt(odds),
  })),
];

/** `first` says what matters most: friends, or the road to supply. */
const retreat =
  (first: 'friends' | 'supply'): Answer =>
  (printed, view) => {
    const scenario = today(printed, view);
    const side = sideAsked(view);
    const lines = supplyLines(scenario, view, side);
    const home = distances(scenario.map, scenario.sources[side]);
    const areas = view.battle?.retreats ?? [];
    const worth = (area: AreaId) => {
      const road = Math.min(at(lines, area), 100 + Math.min(at(home, area), 99));
      const friends = ownStrength(view, area);
      return first === 'friends' ? friends * 200 - road : friends - road * 200;
    };
    const area = best(areas, worth) ?? at(areas, 0);
    return { action: { type: 'retreat', area }, words: `Retreated to ${namesOf(scenario).area(area)}.` };
  };

const NO_REACTION = { action: { type: 'no-reaction' }, words: null } as const;

function sendHelp(printed: Scenario, view: View): ReturnType<Answer> {
  if (view.step !== 'reaction') return NO_REACTION;
  const scenario = today(printed, view);
  const canBeSpared = ({ block }: ActionOf<'react'>) => {
    const area = ownBlock(view, block)?.area ?? NaN;
    return !isPrized(scenario, area) || view.own.filter((own) => own.area === area && stands(own)).length > 1;
  };
  const attackers = (area: AreaId) => at(view.stacks[view.active], area);
  const action = best(
    reactions(scenario, view).filter(canBeSpared),
    ({ block, area }) => attackers(area) * 100 + (ownBlock(view, block)?.sp ?? 0),
  );
  if (!action) return NO_REACTION;
  const names = namesOf(scenario);
  const words = `Ordered ${names.block(action.block)} to help at ${names.area(action.area)}.`;
  return { action, sequel: NO_REACTION.action, words };
}

function attack(scenario: Scenario, view: View): ReturnType<Answer> {
  const names = namesOf(scenario);
  if (view.step === 'next-battle') {
    const areas = contestedAreas(view.stacks);
    // By blocks, which both players can count: the choice is made in the open.
    const area = best(areas, (each) => at(view.stacks[view.active], each)) ?? at(areas, 0);
    return { action: { type: 'fight', area }, words: `Began the battle at ${names.area(area)}.` };
  }
  const blocks = facesIn(view, fieldOf(view), view.active);
  const { id } =
    best(blocks, (block) => sum(blocks, (other) => (cameTogether(block, other) ? other.sp : 0))) ??
    at(blocks, 0);
  return { action: { type: 'main-force', block: id }, words: `Led the attack with ${names.block(id)}.` };
}

export const standing: StandingOrders<BlockTypes> = {
  beginsTurn: ({ type }) => type === 'turn-began',
  orders: [
    {
      name: 'stand',
      title: 'Withdrawing from a defence',
      covers: asks('stand'),
      byFile: '2-to-1',
      settings: withdrawals(
        ', or twice that if you have trenches or a fortress. Stay to hold an objective, or if a block would surrender',
      ),
    },
    {
      name: 'retreat',
      title: 'Where to retreat',
      covers: asks('retreat'),
      byFile: 'friends',
      settings: [
        {
          name: 'friends',
          label: 'To friends',
          rule: 'Fall back on your strongest force within reach, or else towards your supply.',
          answer: retreat('friends'),
        },
        {
          name: 'supply',
          label: 'To supply',
          rule: 'Fall back to the place with the shortest line of supply.',
          answer: retreat('supply'),
        },
      ],
    },
    {
      name: 'reaction',
      title: 'Sending help to a battle',
      covers: asks('reaction', 'reaction-failed'),
      byFile: 'help',
      settings: [
        {
          name: 'help',
          label: 'Send help',
          rule: 'If a leader can, send the strongest block in reach against the attack with most blocks. The last guard of an objective stays.',
          answer: sendHelp,
        },
        { name: 'never', label: 'Never', rule: 'Every block stays where it is.', answer: () => NO_REACTION },
      ],
    },
    {
      name: 'press-on',
      title: 'Calling off an attack',
      covers: asks('press-on'),
      byFile: '2-to-1',
      settings: withdrawals(''),
    },
    {
      name: 'battles',
      title: 'Opening your battles',
      covers: asks('next-battle', 'main-force'),
      byFile: 'largest',
      settings: [
        {
          name: 'largest',
          label: 'Largest first',
          rule: 'Fight first where you have most blocks, and lead with the strongest group.',
          answer: attack,
        },
      ],
    },
    {
      name: 'upkeep',
      title: 'Sharing out strength',
      covers: asks('replacements', 'reinforcements', 'going-home'),
      hidden: true,
      byFile: ASK,
      settings: [
        {
          name: 'offered',
          label: 'As offered',
          rule: 'Share out new strength, and men who go home, as the app first offers. Replacements go where they win back a die, and then to the most worn.',
          answer: (_, __, decision) => ({
            action: suggestedIn(decision),
            words: 'Shared out strength as offered.',
          }),
        },
      ],
    },
  ],
};
