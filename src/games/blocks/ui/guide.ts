// Two turns of the Valley. The words tell of what these dice bring, and a test holds them to it.
import valley from '../../../../campaigns/valley-1864.json' with { type: 'json' };
import { variantOf } from '../../../campaign/catalogue';
import type { BlockTypes } from '../rules';
import { refereeFor } from '../../registry';
import type { Action, Order } from '../rules/actions';
import { allocationAsked } from '../rules/question';
import type { Guide, Step } from '../../../ui/guide/guide';
import { firstTitleOf } from '../../../ui/home/first-campaign';

const SEED = 97;

export function guide(): Guide<BlockTypes> {
  const setup = variantOf<BlockTypes>('blocks', {
    ...valley,
    id: 'guided-valley',
    title: 'Into the Valley',
    turns: 2,
    victory: { par: 1, substantive: 5, decisive: 10 },
    rules: valley.rules.filter(({ rule }) => rule === 'infantry-in-region'),
  });
  const { scenario } = refereeFor(setup);
  const area = (id: string) => scenario.map.areas.findIndex((each) => each.id === id);
  const block = (id: string) => setup.campaign.setup.findIndex((each) => each.id === id);
  const move = (order: Order, blocks: string[], path: string[]) => (): Action => ({
    type: 'move',
    orders: blocks.map((id) => ({ block: block(id), order })),
    path: path.map(area),
  });
  const just = (action: Action) => () => action;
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
        'A block’s figure is its strength, in SP. The enemy’s show only their backs, as yours do to him.',
      ],
      cues: [
        { tap: 'harpers-ferry', say: 'Your army is at Harpers Ferry. Tap it.' },
        {
          press: 'Probe Winchester',
          say: 'Something is at Winchester. Cavalry can look for free: tap Probe Winchester.',
        },
      ],
      action: just({ type: 'probe', block: block('us-torbert'), area: area('winchester') }),
    },
    {
      notes: [
        'The probe turned one block face up. Now attack. Orders cost CAP, your command points: the pips in the top bar.',
      ],
      cues: [
        { tap: 'harpers-ferry', say: 'Tap Harpers Ferry.' },
        {
          tap: 'winchester',
          under: 'Harpers Ferry',
          say: 'A disc marks a move and a red burst an attack, each with its cost in CAP. Tap Winchester.',
        },
        {
          press: 'Attack',
          under: 'To Winchester',
          say: 'Here are your odds. Marching in pairs halves the cost, for a die each in round one. Tap Attack.',
        },
      ],
      action: move('paired', ['us-vi', 'us-viii', 'us-xix', 'us-torbert'], ['harpers-ferry', 'winchester']),
    },
    {
      cues: [
        { press: 'End orders', say: 'Battles are fought once all orders are given. Tap End orders.' },
        {
          press: 'Yes, end orders',
          say: 'CAP cannot be saved, so you are asked first. This time, let it go.',
        },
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
        {
          press: 'Press on',
          say: 'A battle has up to three rounds, and you may withdraw between them. The odds are good: press on.',
        },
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
        {
          press: 'VI Corps,',
          under: 'Replacements',
          say: 'This time, give it to the VI Corps: tap its block.',
        },
        {
          press: 'VI Corps +1',
          under: 'Replacements',
          say: 'A new turn brings 1 SP for a corps in supply. Give it to the VI Corps.',
        },
      ],
      action: replace,
    },
    {
      notes: [
        'A district marked +1 pays that much each turn to your infantry. Luray is in one, two roads south of Winchester. One corps will do.',
      ],
      cues: [
        { tap: 'winchester', say: 'Tap Winchester.' },
        { press: 'Pick none', under: 'Winchester', say: 'Every block comes picked. Tap Pick none.' },
        { press: 'XIX Corps', under: 'Winchester', picked: [], say: 'Now pick the XIX Corps alone.' },
        { tap: 'luray', picked: ['XIX Corps'], say: 'Tap Luray.' },
        {
          press: 'March',
          under: 'To Luray',
          picked: ['XIX Corps'],
          say: 'Tap March. Until dice are rolled, you can always undo.',
        },
      ],
      action: move('paired', ['us-xix'], ['winchester', 'front-royal', 'luray']),
    },
    {
      cues: [
        {
          tap: 'winchester',
          say: 'Early has seen a block leave, and may strike at the rest. Tap Winchester.',
        },
        {
          press: 'Entrench',
          under: 'Winchester',
          say: 'Trenches give each corps a die, and take one from each attacker. Tap Entrench.',
        },
      ],
      action: just({ type: 'entrench', block: block('us-vi') }),
      also: { type: 'entrench', block: block('us-viii') },
    },
    {
      cues: [
        { press: 'End orders', say: 'That is enough for one turn. Tap End orders.' },
        { press: 'Yes, end orders', say: 'Tap Yes, end orders.' },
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
        {
          press: 'Stand',
          say: 'He attacks, and presses on. A defender may withdraw too, but your trenches tell. Tap Stand.',
        },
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
    farewell: `You beat par, the lead that makes an even game. Next, play ${firstTitleOf('blocks')} against the easy computer. The ? explains any step, and the bulb suggests a move.`,
  };
}
