// Two turns of the Valley. The words tell of what these dice bring, and a test holds them to it.
import valley from '../../../../campaigns/valley-1864.json' with { type: 'json' };
import virginia from '../../../../campaigns/maps/virginia.json' with { type: 'json' };
import { variantOf } from '../../../campaign/read';
import type { BlockTypes } from '../rules';
import { refereeFor } from '../../registry';
import type { Action, Order } from '../rules/actions';
import { allocationAsked } from '../rules/question';
import { areaFinder, type Guide, just, press, type Step, tap } from '../../../ui/kit/guide-steps';

const SEED = 97;

export function guide(): Guide<BlockTypes> {
  const setup = variantOf<BlockTypes>('blocks', virginia, {
    ...valley,
    id: 'guided-valley',
    title: 'Into the Valley',
    turns: 2,
    victory: { par: 1, substantive: 5, decisive: 10 },
    rules: valley.rules.filter(({ rule }) => rule === 'infantry-in-region'),
  });
  const { scenario } = refereeFor(setup);
  const area = areaFinder(scenario.map);
  const block = (id: string) => setup.campaign.setup.findIndex((each) => each.id === id);
  const move = (order: Order, blocks: string[], path: string[]) => (): Action => ({
    type: 'move',
    orders: blocks.map((id) => ({ block: block(id), order })),
    path: path.map(area),
  });
  const replace: Step<BlockTypes>['action'] = (view) => ({
    type: 'replace',
    steps: allocationAsked(scenario, view).suggested,
  });
  const endOrders = just({ type: 'end-orders' });
  const fightOn = just({ type: 'fight-on' });
  const fight = just({ type: 'fight', area: area('winchester') });

  const steps: Step<BlockTypes>[] = [
    {
      notes: [
        'September 1864. The Confederacy seceded to keep slavery, and this valley feeds its army.',
        'You command the Union, whose blocks are square and blue. Tap whatever is ringed in gold.',
        'A block’s figure is its strength points, or SP. The enemy’s show only their backs, as yours do to him.',
      ],
      cues: [
        tap('harpers-ferry', 'Your army is at Harpers Ferry. Tap it.'),
        press(
          'Probe Winchester',
          'Something is at Winchester. Cavalry can look for free: tap Probe Winchester.',
          { under: 'Harpers Ferry' },
        ),
      ],
      action: just({ type: 'probe', block: block('us-torbert'), area: area('winchester') }),
    },
    {
      notes: [
        'The probe turned one block face up. Now attack. Orders cost CAP, your command points: the pips in the top bar.',
      ],
      cues: [
        tap('harpers-ferry', 'Tap Harpers Ferry.'),
        tap(
          'winchester',
          'A disc marks a move and a red burst an attack, each with its cost in CAP. Tap Winchester.',
          { under: 'Harpers Ferry' },
        ),
        press(
          'Attack',
          'Here are your odds. Marching in pairs halves the cost, but each block rolls one die fewer at first. Tap Attack.',
          { under: 'To Winchester' },
        ),
      ],
      action: move('paired', ['us-vi', 'us-viii', 'us-xix', 'us-torbert'], ['harpers-ferry', 'winchester']),
    },
    {
      cues: [
        press('End orders', 'Battles are fought once all orders are given. Tap End orders.'),
        press('Yes, end orders', 'CAP cannot be saved, so you are asked first. This time, let it go.'),
      ],
      action: endOrders,
    },
    { action: fight },
    {
      story: 'Both sides show their blocks, and fire.',
      notes: [
        'Each block rolls a die for every 3 SP, and every 6 costs the enemy 1 SP. The side that is hit more often may break.',
      ],
      cues: [
        press(
          'Press on',
          'A battle has up to three rounds, and you may withdraw between them. The odds are good: press on.',
        ),
      ],
      action: fightOn,
    },
    { action: fightOn },
    { action: just({ type: 'retreat', area: area('strasburg') }) },
    { action: replace },
    { action: endOrders },
    {
      story:
        'Early’s men broke, and Winchester is yours. It is worth 1 victory point (VP), as is every 3 SP that he loses.',
      cues: [
        press('VI Corps,', 'This time, give it to the VI Corps: tap its block.', { under: 'Replacements' }),
        press('VI Corps +1', 'A new turn brings 1 SP for a corps in supply. Give it to the VI Corps.', {
          under: 'Replacements',
        }),
      ],
      action: replace,
    },
    {
      notes: [
        'A district marked +1 pays that much each turn to your infantry. Luray is in one, two roads south of Winchester. One corps will do.',
      ],
      cues: [
        tap('winchester', 'Tap Winchester.'),
        press('Pick none', 'Every block comes picked. Tap Pick none.', { under: 'Winchester' }),
        press('XIX Corps', 'Now pick the XIX Corps alone.', { under: 'Winchester', picked: [] }),
        tap('luray', 'Tap Luray.', { picked: ['XIX Corps'] }),
        press('March', 'Tap March. Until dice are rolled, you can always undo.', {
          under: 'To Luray',
          picked: ['XIX Corps'],
        }),
      ],
      action: move('paired', ['us-xix'], ['winchester', 'front-royal', 'luray']),
    },
    {
      cues: [
        tap('winchester', 'Early has seen a block leave, and may strike at the rest. Tap Winchester.'),
        press('Entrench', 'Trenches give each corps a die, and take one from each attacker. Tap Entrench.', {
          under: 'Winchester',
        }),
      ],
      action: just({ type: 'entrench', block: block('us-vi') }),
      also: { type: 'entrench', block: block('us-viii') },
    },
    {
      cues: [
        press('End orders', 'That is enough for one turn. Tap End orders.'),
        press('Yes, end orders', 'Tap Yes, end orders.'),
      ],
      action: endOrders,
    },
    { action: replace },
    { action: move('march', ['cs-ea-a', 'cs-ea-b', 'cs-fitz-lee'], ['strasburg', 'winchester']) },
    { action: endOrders },
    { action: fight },
    { action: fightOn },
    {
      story: 'Now it is Early’s turn. You see his blocks move, but not which they are.',
      cues: [
        press(
          'Stand',
          'He attacks, and presses on. A defender may withdraw too, but your trenches tell. Tap Stand.',
        ),
      ],
      action: fightOn,
    },
  ];
  return {
    setup,
    seed: SEED,
    learner: 'union',
    steps,
    lastStory: 'The attack has failed, and the last turn is over.',
    farewell:
      'You led by more than this campaign asks, and so you won. Next, play Piedmont against the easy computer. The ? explains any step, and the bulb suggests a move.',
  };
}
