// Two divisions at the Monocacy. The words tell of what these dice bring, and a test holds them to it.
import monocacy from '../../../../campaigns/monocacy-1864.json' with { type: 'json' };
import river from '../../../../campaigns/maps/monocacy.json' with { type: 'json' };
import { variantOf } from '../../../campaign/read';
import type { MarchTypes } from '../rules';
import { refereeFor } from '../../registry';
import type { Action } from '../rules/actions';
import { defaultRetreat } from '../rules/default-retreat';
import type { View } from '../rules/state';
import { areaFinder, type Guide, just, press, type Step, tap } from '../../../ui/kit/guide-steps';
import { namesOf } from './names';

const SEED = 9827;

/** Who takes part, and where each starts. */
const HEXES: Partial<Record<string, string>> = {
  mcclennan: '4417',
  ricketts: '4620',
  '8th-illinois': '4418',
  gordon: '4116',
  ramseur: '4214',
};

export function guide(): Guide<MarchTypes> {
  const setup = variantOf<MarchTypes>('daily-marches', river, {
    ...monocacy,
    id: 'guided-monocacy',
    title: 'Over the Monocacy',
    summary: 'July 1864. Two of Early’s divisions must cross a guarded river.',
    sides: { union: monocacy.sides.union, confederate: { aim: 'Get both divisions over the river.' } },
    units: monocacy.units
      .filter(({ id }) => id in HEXES)
      .map((each) => ({ ...each, hex: HEXES[each.id], corps: undefined, exhausted: false })),
    leaders: monocacy.leaders.filter(({ id }) => id === 'early'),
    victory: { side: 'confederate', par: 0, levels: [-2, 2, 6, 10, 14] },
    rules: [],
  });
  const { scenario } = refereeFor(setup);
  const hex = areaFinder(scenario.map);
  const unit = (id: string) => setup.campaign.units.findIndex((each) => each.id === id);
  const [gordon, ramseur] = [unit('gordon'), unit('ramseur')];
  const move = (unit: number, path: string) => just({ type: 'move', unit, path: path.split(' ').map(hex) });
  const lead = (...units: number[]) => just({ type: 'lead', leader: 0, units });
  const retreat = (view: View): Action => defaultRetreat(scenario, view) ?? { type: 'stand' };
  const pass = just({ type: 'pass' });
  const march = (who: string, to: string, choose: string, confirm: string) => [
    tap(to, choose, { under: `${who} marches` }),
    press('March', confirm, { under: `${who} to ${namesOf(scenario).area(hex(to))}` }),
  ];
  const roll = (say: string, picked = ['Gordon', 'Ramseur']) => press('Roll to march', say, { picked });
  const gordonFirst = press('Gordon first', 'They may go in any order, but this time tap Gordon first.');

  const steps: Step<MarchTypes>[] = [
    {
      shows: '4417',
      notes: [
        'July 1864. The Confederacy seceded to keep slavery. Now its General Early marches on Washington.',
        'You have two of his divisions, in brown, and a river to cross. Tap whatever is ringed in gold.',
        'Nobody takes turns. Before each action both sides roll a die, and the higher has the initiative.',
      ],
      cues: [
        press(
          'Early leads',
          'You rolled higher. A leader marches several units as one action: tap Early leads.',
        ),
        roll(
          'One die says how far both may go. The map shows Gordon’s chance to reach each hex. Tap Roll to march.',
        ),
      ],
      action: lead(gordon, ramseur),
    },
    {
      cues: [
        gordonFirst,
        ...march(
          'Gordon',
          '4217',
          'A hex costs 1 movement point by road, and 3 or more off it. Send Gordon down the road: tap the ringed hex.',
          'Every march, however short, adds 1 fatigue: the dots on a counter. Tap March.',
        ),
      ],
      action: move(gordon, '4116 4117 4118 4217'),
    },
    {
      cues: march(
        'Ramseur',
        '4317',
        'The river can be crossed only at a bridge or a ford. Send Ramseur to the bridge.',
        'The hexes beside an enemy are his zone, and entering it ends a march. Tap March.',
      ),
      action: move(ramseur, '4214 4215 4316 4317'),
    },
    { action: just({ type: 'dig', unit: unit('mcclennan') }) },
    {
      story: 'This time the Union wins the roll.',
      shows: '4417',
      notes: ['The Union won a roll, and dug in at the bridge. You never know who will move next.'],
      cues: [
        tap('4217', 'Now it is you. An attack over the bridge is weak, so go round. Tap Gordon.', {
          under: 'Your initiative',
        }),
        press(
          'Only Gordon',
          'Fresh divisions score more, and Ramseur is where you want him. Tap Only Gordon.',
        ),
        roll(
          'If a roll falls short, a forced march can go further, at a cost in strength. Tap Roll to march.',
          ['Gordon'],
        ),
      ],
      action: lead(gordon),
    },
    {
      cues: march(
        'Gordon',
        '4318',
        'Cavalry guards the ford, and its zone reaches across. Tap the near bank.',
        'Cavalry that is met by infantry may stand, or retire without a fight. Tap March.',
      ),
      action: move(gordon, '4217 4318'),
    },
    { action: retreat },
    {
      story: 'The cavalry retires.',
      cues: march(
        'Gordon',
        '4418',
        'The cavalry retired, which cost Gordon a movement point but left the ford open. Tap the far bank.',
        'An attack is stronger with 4 points to spare, so save it for his next march. Tap March.',
      ),
      action: move(gordon, '4318 4418'),
    },
    {
      cues: [
        press(
          'Early leads',
          'You win the initiative twice running. An attack is part of a march, so tap Early leads.',
        ),
        roll(
          'At fatigue 3 men may straggle, which leaves a unit disorganised and weaker. Risk it: tap Roll to march.',
        ),
      ],
      action: lead(gordon, ramseur),
    },
    {
      cues: [
        gordonFirst,
        tap('4417', 'Nobody straggled. Tap McClennan to see the odds of an attack.', {
          under: 'Gordon marches',
        }),
        press(
          'Attack',
          'Gordon and the river cover four hexes round him, and Ramseur a fifth. Five make a flank, worth +2. Tap Attack.',
          { under: 'Gordon attacks' },
        ),
      ],
      action: just({ type: 'attack', unit: gordon, path: [hex('4418')], target: hex('4417') }),
    },
    { action: retreat },
    {
      story: 'Each side rolls a die.',
      cues: [
        press(
          'Advance',
          'The result is your die less his, plus your advantages. At +2 he retreats, and at +4 he is routed. Tap Advance to take his hex.',
        ),
      ],
      action: just({ type: 'advance', units: [gordon] }),
    },
    {
      cues: march(
        'Ramseur',
        '4518',
        'The bridge is open, and Ramseur has not yet used his points. Send him over.',
        'A division that ends the day here scores 10 victory points (VP), less 2 for each fatigue. Tap March.',
      ),
      action: move(ramseur, '4317 4417 4518'),
    },
    { action: pass },
    {
      story: 'The Union wins the roll, but passes.',
      shows: '4620',
      notes: [
        'Losses count too: his gave you 2 VP. But Ricketts still bars the road to Washington, which costs 4.',
      ],
      cues: [
        press(
          'End game',
          'The Union passed the initiative to you. If you pass too, the day ends, and it is the last. Tap End game.',
        ),
        press('Yes, end', 'You are told the result before you agree to it. Tap Yes, end the game.'),
      ],
      action: pass,
    },
  ];
  return {
    setup,
    seed: SEED,
    learner: 'confederate',
    steps,
    lastStory: 'The day is over.',
    farewell:
      'The real battle cost Early a day, and Washington was reinforced in time. Next, play Monocacy against the easy computer. The ? explains any step, and the bulb suggests a move.',
  };
}
