// Six weeks on the road through Nashville. The words tell of what these dice bring. A test holds them to it, and
// names another seed if the rules have changed.
import theatre from '../../../../campaigns/maps/theatre.json' with { type: 'json' };
import { variantOf } from '../../../campaign/read';
import { seedFrom } from '../../../engine/dice';
import { at } from '../../../engine/lists';
import { areaFinder, type Guide, just, press, type Step, tap } from '../../../ui/kit/guide-steps';
import { refereeFor } from '../../registry';
import type { DepartmentTypes } from '../rules';
import type { Action, Instruction } from '../rules/actions';
import { plainSeal } from '../rules/decision';
import type { View, Work } from '../rules/state';
import { routerFor } from '../rules/ways';
import { forceName } from './names';

const SEED = 20;

const CAMPAIGN = {
  id: 'guided-nashville',
  title: 'The Road through Nashville',
  ruleset: 'departments',
  map: 'theatre',
  within: 'twin-rivers',
  start: '1862-02-16',
  turns: 3,
  cities: { nashville: 40, 'bowling-green': 10 },
  sides: {
    union: { aim: 'Take Nashville, and beat the army that holds it.' },
    confederate: { aim: 'Save the army.' },
  },
  departments: [
    {
      id: 'ohio',
      name: 'Department of the Ohio',
      side: 'union',
      areas: ['cairo', 'paducah', 'hopkinsville', 'henry-donelson', 'munfordville', 'bowling-green'],
      depots: ['munfordville'],
      forces: [{ area: 'bowling-green', infantry: 5, cavalry: 1 }],
    },
    {
      id: 'no-2',
      name: 'Second Department',
      side: 'confederate',
      regions: ['twin-rivers'],
      depots: ['murfreesboro'],
      forces: [{ area: 'nashville', infantry: 4 }],
    },
  ],
  victory: { par: 40, substantive: 10, decisive: 20 },
};

export function guide(seed = SEED): Guide<DepartmentTypes> {
  const setup = variantOf<DepartmentTypes>('departments', theatre, CAMPAIGN);
  const referee = refereeFor(setup);
  const { scenario } = referee;
  const area = areaFinder(scenario.map);
  const armyIn = ({ forces }: View) => at(forces, 0);
  const general = forceName(armyIn(referee.view(referee.start(seedFrom(seed)).moment.position, 'union')));

  type Told = (view: View) => Instruction;
  const march =
    (goal: string): Told =>
    (view) => ({
      type: 'order',
      force: armyIn(view).id,
      order: { kind: 'move', route: routerFor(scenario, view, armyIn(view))(area(goal)) },
    });
  const work =
    (kind: Work): Told =>
    (view) => ({ type: 'order', force: armyIn(view).id, order: { kind: 'work', work: kind } });
  const stance =
    (taken: 'attack' | 'hold'): Told =>
    (view) => ({ type: 'stance', force: armyIn(view).id, stance: taken });
  const enemy = (told: Told) => ({
    action: (view: View): Action => ({ ...plainSeal(view, [told(view)]), delegates: true }),
  });
  const seal = (say: string) => ({ cues: [press('Seal', say)], action: (view: View) => plainSeal(view) });
  const picked = { under: `${general} at ` };

  const steps: Step<DepartmentTypes>[] = [
    {
      shows: 'nashville',
      notes: [
        'February 1862. Tennessee has joined the Confederacy to keep slavery, and Nashville is its capital.',
        'You command the Union, in blue. Take the city, and beat its army. Tap whatever is ringed in gold.',
        'A turn is 14 days. Both sides write orders in secret, and then everything moves at once.',
      ],
      cues: [
        tap('bowling-green', `An order is two taps. First the force: tap ${general}, at Bowling Green.`),
        tap('nashville', 'Then the place. Each disc gives the days to get there. Tap Nashville.', picked),
      ],
      action: march('nashville'),
    },
    seal(
      'You see when he arrives, and that he will be fed. The odds hold only if the enemy waits. Tap Seal to end your turn.',
    ),
    enemy(march('murfreesboro')),
    {
      story: 'The enemy has sealed too, and the turn is played.',
      shows: 'murfreesboro',
      notes: [
        'The enemy slipped away, and Nashville is yours. Each turn opens with a report like this one.',
        'You know only what your men saw. The paper counter is your cavalry’s word of the enemy.',
        'An army of 10,000 starves without a depot. Yours reaches Nashville, and no further.',
      ],
      cues: [
        tap('nashville', `So build another before you go on. Tap ${general}.`),
        press('Depot', 'A force that stays put can do one work. Tap Depot.', picked),
      ],
      action: work('depot'),
    },
    seal('It takes the whole turn, and the enemy will not be idle. Tap Seal.'),
    enemy(work('dig')),
    {
      story: 'The turn is played.',
      notes: ['Generals have minds of their own. If yours is cautious, he will not attack at these odds.'],
      cues: [
        tap('nashville', `A stance takes that choice from him. Tap ${general}.`),
        press('More orders', 'Tap More orders, and set his stance to Attack.', picked),
        press('Attack', 'At Discretion he judges the odds for himself. Tap Attack.', { inDialog: true }),
      ],
      action: stance('attack'),
    },
    {
      cues: [
        tap('nashville', `Tap ${general}.`),
        tap('murfreesboro', 'Now send him at the enemy. Tap Murfreesboro.', picked),
        press('Close', 'Here you can also divide a force, or replace its general. Close it.', {
          inDialog: true,
        }),
      ],
      action: march('murfreesboro'),
    },
    seal('The odds go by what your scouts saw, and they cannot see earthworks. Tap Seal.'),
    enemy(stance('hold')),
    {
      story: 'The turn is played.',
      cues: [
        press('To the battle', 'The enemy stands. Tap To the battle.'),
        press(
          'Flank',
          'He has dug in. Three rounds of two dice each: end ahead to win. Flank costs 2 now, and adds 5 next round if unseen.',
        ),
      ],
      action: just({ type: 'tactic', tactic: 'flank' }),
    },
    {
      cues: [
        press(
          'Reserve',
          'You are behind, but he missed your march, so the +5 comes now. Strike hard: add your Reserve.',
        ),
      ],
      action: just({ type: 'tactic', tactic: 'reserve' }),
    },
    {
      cues: [
        press(
          'Fight',
          'You are ahead. Press would add 1, but double your losses. Delegate would leave it to your general. Tap Fight.',
        ),
      ],
      action: just({ type: 'tactic', tactic: 'fight' }),
    },
  ];
  const lastStory = 'A victory scores by the men that both sides lost.';
  return {
    setup,
    seed,
    learner: 'union',
    steps,
    lastStory,
    lastCues: [
      press('See the result', 'That was the last turn. Tap See the result.'),
      press('Continue', `${lastStory} Tap Continue.`),
    ],
    farewell:
      'Next, play The Twin Rivers. Orders stand until they are done, so a quiet turn is one tap. The bulb suggests a whole turn.',
  };
}
