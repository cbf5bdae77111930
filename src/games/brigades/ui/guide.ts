// Meade's attack, cut to four turns. The words tell of what these dice bring, and a test holds them to it.
import field from '../../../../campaigns/maps/fredericksburg-field.json' with { type: 'json' };
import meade from '../../../../campaigns/meade-1862.json' with { type: 'json' };
import { variantOf } from '../../../campaign/read';
import { areaFinder, type Guide, just, press, type Step, tap } from '../../../ui/kit/guide-steps';
import { refereeFor } from '../../registry';
import type { BrigadeTypes } from '../rules';
import type { Instruction } from '../rules/actions';

const SEED = 22583;

export function guide(seed = SEED): Guide<BrigadeTypes> {
  const setup = variantOf<BrigadeTypes>('brigades', field, {
    ...meade,
    id: 'guided-meade',
    title: 'An Hour at Fredericksburg',
    turns: 4,
    footholds: 2,
  });
  const { scenario } = refereeFor(setup);
  const area = areaFinder(scenario.map);
  const division = (name: string) => scenario.divisions.findIndex((each) => each.name === name);
  const order = (name: string, type: 'move' | 'attack', to: string): Instruction => ({
    type: 'order',
    division: division(name),
    order: { type, to: area(to) },
  });
  const ending = (...orders: Instruction[]) => just({ type: 'end', orders, playOn: false } as const);
  const end = (say: string) => ({ cues: [press('End turn', say)], action: ending() });
  const picked = (name: string) => ({ under: `Orders for ${name}` });

  const steps: Step<BrigadeTypes>[] = [
    {
      shows: 'military-road-east',
      notes: [
        'Fredericksburg, 13 December 1862. In 19 days Lincoln will proclaim the Confederacy’s slaves free, and he needs a victory.',
        'You command the Union, in blue. Each bar is a brigade. Your aim is the Military Road, behind the enemy’s line.',
      ],
      cues: [
        tap('drainage-ditch', 'An order is two taps. First a division: tap Meade’s, ringed in gold.'),
        tap(
          'military-road-east',
          'Each red burst is your chance in a charge. Nobody guards the Boggy Wood, so tap the road beyond it.',
          picked('Meade'),
        ),
      ],
      action: just(order('Meade', 'attack', 'military-road-east')),
    },
    {
      cues: [
        press(
          'Close',
          'You see his path, the fire on it, and what each side will add to its die. Tap Close.',
        ),
        press('Birney Hold', 'A charge needs a reserve behind it. Tap Birney in the list.'),
        tap('drainage-ditch', 'Send him to the Drainage Ditch, as Meade leaves it.', picked('Birney')),
      ],
      action: just(order('Birney', 'move', 'drainage-ditch')),
    },
    end('Nothing moves until you end your turn, and until then you can undo. Tap End turn.'),
    { action: ending() },
    {
      story: 'Each brigade rolls to see how far it gets. Then both sides fire.',
      shows: 'boggy-wood',
      notes: [
        'Each brigade makes a manoeuvre roll to carry out its order. Fresh men near their leaders do best.',
        'Fire needs no orders. It has disordered some of Meade’s men, whose bar is now in pieces. They must roll to rally.',
      ],
      ...end('Orders stand, so Meade will now charge: one die a side, plus its terms. Tap End turn.'),
    },
    { action: ending(order('Early', 'attack', 'military-road-east')) },
    {
      story: 'First both sides fire. Then the charge goes in, and the loser goes back.',
      shows: 'military-road-east',
      notes: [
        'Meade took the road. Each half turn that ends with you on it is a foothold, and here two beat history.',
        'But Early’s fresh division drove him out, as it did on the day, when no reserve came up.',
      ],
      cues: [
        press(
          'Meade Move',
          'His men are broken, and in the way: only four brigades fit in an area. Tap Meade.',
        ),
        press('Rest', 'Rest takes a division out of the fight. Tap Rest.', picked('Meade')),
      ],
      action: just<Instruction>({ type: 'order', division: division('Meade'), order: { type: 'rest' } }),
    },
    {
      cues: [
        press('Close', 'Now for your reserve. Tap Close.'),
        press('Birney Move', 'It is up, and fresh. Tap Birney.'),
        tap('military-road-east', 'Send him at the road.', picked('Birney')),
      ],
      action: just(order('Birney', 'attack', 'military-road-east')),
    },
    end('Birney will take his place in the wood. Tap End turn.'),
    { action: ending() },
    {
      notes: [
        'A stand is 200 men. A command that loses too many stops attacking: its panel shows how near that is.',
      ],
      ...end('The odds are less than even, but this is the last turn. Tap End turn.'),
    },
    { action: ending() },
  ];
  return {
    setup,
    seed,
    learner: 'union',
    steps,
    lastStory: 'The verdict sets what you did beside what was done on the day.',
    farewell: `Next, play ${meade.title}. The eye shows what the guns can see, and the bulb suggests a whole turn.`,
  };
}
