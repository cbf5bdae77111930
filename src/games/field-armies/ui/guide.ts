// The first turn of the crossing at Memphis. The words tell of what these dice bring, and a test holds them to it.
import memphis from '../../../../campaigns/memphis-1862.json' with { type: 'json' };
import theatre from '../../../../campaigns/maps/theatre.json' with { type: 'json' };
import { variantOf } from '../../../campaign/read';
import { at } from '../../../engine/lists';
import type { FieldArmyTypes } from '../rules';
import { refereeFor } from '../../registry';
import type { Action } from '../rules/actions';
import { fieldsOf } from '../rules/battle';
import { bestUnits, commitmentOf, committing, forceOf } from '../rules/commitment';
import { retreatsOf } from '../rules/retreats';
import { boxIn, type Secrets, sleighAt, type View } from '../rules/state';
import { lightestHits, weakenedOf } from '../rules/units';
import { fightingUnits } from '../rules/battlefield-value';
import { areaFinder, type Guide, just, press, type Step, tap } from '../../../ui/kit/guide-steps';

const SEED = 26417;

function secretsIn({ own }: View): Secrets {
  if (!own) throw new Error('A script is played from each side’s own view.');
  return own;
}

export function guide(): Guide<FieldArmyTypes> {
  const setup = variantOf<FieldArmyTypes>('field-armies', theatre, {
    ...memphis,
    id: 'guided-memphis',
    turns: 1,
    commanders: memphis.commanders.filter(({ turn }) => !turn),
    track: memphis.track.slice(0, 1),
    cards: memphis.cards.filter(({ year }) => year === 1862),
    victory: { par: 4, substantive: 5, decisive: 11 },
  });
  const { scenario } = refereeFor(setup);
  const area = areaFinder(scenario.map);
  const armyAt = ({ board }: View, id: string) => sleighAt(board, area(id))?.id ?? -1;
  const lay = (number: number) =>
    just({ type: 'lay', card: setup.campaign.cards.findIndex((card) => card.number === number) });
  const marker =
    (id: string) =>
    (view: View): Action => ({ type: 'marker', army: armyAt(view, id) });
  const march =
    (from: string, ...onward: string[]) =>
    (view: View): Action => ({
      type: 'move',
      army: armyAt(view, from),
      way: 'foot',
      path: [from, ...onward].map(area),
    });
  const commit = (view: View): Action => {
    const { board } = view;
    const force = forceOf(board, committing(board), boxIn(secretsIn(view), committing(board)));
    return { type: 'commit', ...commitmentOf(scenario, board, force, bestUnits(scenario, board, force)) };
  };
  const takeHits = ({ board }: View): Action => {
    const field = fieldsOf(board)[board.active];
    return { type: 'take-hits', struck: lightestHits(fightingUnits(field), field.hits) };
  };
  const retreat = ({ board }: View): Action => ({
    type: 'retreat',
    path: at(retreatsOf(scenario, board), 0).path,
  });
  const [pass, roll] = [just({ type: 'pass' }), just({ type: 'roll' })];

  const steps: Step<FieldArmyTypes>[] = [
    {
      shows: 'memphis',
      notes: [
        'Autumn 1862. The Confederacy seceded to keep slavery, and bars the Mississippi at Memphis.',
        'You command the Union, in blue, and must take the city. Tap whatever is ringed in gold.',
        'Each lettered block is an army. Both players see its commander, but only its owner knows its units.',
      ],
      cues: [
        press(
          'Snapping Turtles!',
          'Each side opens a turn with an event card. Tap Snapping Turtles!, which keeps the enemy off the rivers.',
        ),
        press(
          'Lay “Snapping',
          'Each side opens a turn with an event card. Lay Snapping Turtles!, which keeps the enemy off the rivers.',
        ),
      ],
      action: lay(17),
    },
    { action: lay(14) },
    { action: just({ type: 'redoubt', area: area('memphis') }) },
    {
      story:
        'His card: win a clear victory this turn, or lose a general. Then each side gets resource points (RP), which pay for everything.',
      cues: [
        press(
          'Pass',
          'Bragg has built a redoubt at Memphis, worth +4 in defence. You are attacking, so keep your RP: tap Pass.',
          { under: 'Union redoubts' },
        ),
      ],
      action: pass,
    },
    { action: pass },
    {
      notes: [
        'Armies are fed from depots, the huts, which form a chain back to a source. The lit ground is in supply.',
      ],
      cues: [
        press(
          'Little Rock',
          'Halleck is in supply, but would soon outmarch it. Tap Little Rock, where his army stands.',
        ),
        press(
          'Open at Little Rock',
          'Halleck is in supply, but would soon outmarch it. Open a depot at Little Rock, where his army stands.',
        ),
      ],
      action: just({ type: 'depot', area: area('little-rock') }),
    },
    { action: pass },
    { cues: [press('Pass', 'One is enough. Tap Pass.', { under: 'Union depots' })], action: pass },
    { cues: [press('Pay', 'Depots cost RP every turn. Pay for yours.')], action: pass },
    { action: pass },
    {
      cues: [
        press('A · Rosecrans', 'An army moves once for each marker on it. Give one to Rosecrans, at Cairo.', {
          under: 'Union markers',
        }),
      ],
      action: marker('cairo'),
    },
    { action: marker('columbus-ky') },
    {
      cues: [
        press(
          'No more markers',
          'Johnston has taken one too. Moving costs RP as well, so stop there: tap No more markers.',
        ),
      ],
      action: pass,
    },
    { action: pass },
    {
      cues: [
        press('A · Rosecrans', 'The sides take turns to spend markers. Pick Rosecrans.'),
        tap('memphis', 'Each mark gives the cost in RP. The west bank leads round Johnston: tap Memphis.', {
          under: 'Army A',
        }),
        press('Attack', 'Your gunboats cancel the river’s bonus, so only the redoubt counts. Tap Attack.', {
          under: 'On foot to Memphis',
        }),
      ],
      action: march('cairo', 'new-madrid', 'osceola', 'marion', 'memphis'),
    },
    {
      notes: [
        'A general can lead only so many units, and each junior under him adds a few. So 6 of your 8 units can fight.',
      ],
      cues: [
        press(
          'Commit',
          'The best come picked. Infantry, cavalry and artillery together add +4. Commit them.',
        ),
      ],
      action: commit,
    },
    { action: commit },
    { action: roll },
    {
      story: 'Bragg picks in secret too, and then both sides show who fights.',
      notes: [
        'Each side rolls for fortune, which may add a unit or take one away. Then each adds a die to its value.',
      ],
      cues: [
        press(
          'Weakened cavalry',
          'Bad fortune for Bragg: you keep one of his units out. Tap his cavalry, and he loses the bonus for three arms.',
          { under: 'Bad Confederate' },
        ),
        press(
          'Keep out a weakened cavalry',
          'Bad fortune for Bragg: you keep one of his units out. Without his cavalry he loses the bonus for three arms.',
        ),
      ],
      action: just({ type: 'remove-unit', unit: weakenedOf('cavalry') }),
    },
    {
      cues: [
        press(
          'Union: take',
          'You won by 6. The loser takes that many hits, or all that he can bear: here 3. You take half. Each hit weakens a unit. Take yours.',
        ),
      ],
      action: takeHits,
    },
    { action: retreat },
    {
      story: 'Bragg falls back.',
      cues: [
        press('Advance', 'Advance. Memphis adds 6 victory points to your score.'),
        press('Into Memphis', 'Advance. Memphis adds 6 victory points to your score.'),
      ],
      action: just({ type: 'advance' }),
    },
    { action: march('columbus-ky', 'jackson-tn', 'memphis') },
    { action: commit },
    {
      story: 'Johnston spends his marker, and marches to win Memphis back.',
      cues: [
        press(
          'Commit',
          'Johnston has marched to win Memphis back. He is the stronger, and you will need luck. Commit your best.',
        ),
      ],
      action: commit,
    },
    { action: roll },
    { action: takeHits },
    {
      story: 'The attacker rolls.',
      cues: [press('Union: take', 'You have held Memphis. Take your hits.')],
      action: takeHits,
    },
    { action: retreat },
  ];
  return {
    setup,
    seed: SEED,
    learner: 'union',
    steps,
    lastStory: 'Johnston falls back. No markers are left, and the turn is over.',
    farewell:
      'In a longer game new units now arrive, and you garrison what you took. Next, play The Crossing at Memphis. The ? explains any step, and the bulb suggests a move.',
  };
}
