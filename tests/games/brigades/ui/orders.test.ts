import { expect, test } from 'vitest';
import { fieldOf } from '../../../../src/games/brigades/rules/field';
import { instructed } from '../../../../src/games/brigades/rules/orders';
import { outlookOf } from '../../../../src/games/brigades/rules/outlook';
import type { BrigadeTypes } from '../../../../src/games/brigades/rules';
import { describeAction } from '../../../../src/games/brigades/ui/describe-action';
import { divisionFacts, troopsOf, whoIsAt } from '../../../../src/games/brigades/ui/troops';
import { hindranceOf, warningsOf } from '../../../../src/games/brigades/ui/warnings';
import { refereeFor } from '../../../../src/games/registry';
import { areaFinder } from '../../../../src/ui/kit/guide-steps';
import { begun } from '../../../storage/played';

const game = begun<BrigadeTypes>('meade-1862');
const { scenario } = refereeFor(game.setup);
const start = game.head.position.state;
const area = areaFinder(scenario.map);
const [GIBBON, MEADE, BIRNEY] = [0, 1, 2];
const attack = (division, to) =>
  ({ type: 'order', division, order: { type: 'attack', to: area(to) } }) as const;

const changed = (changes, state = start) => ({
  ...state,
  units: state.units.map((unit) => ({ ...unit, ...changes[scenario.units[unit.id].name] })),
});
const filling = (id) => ({
  ...Object.fromEntries(
    ['Root', 'Lyle', 'Taylor', 'Ward'].map((name, rank) => [name, { area: area(id), rank }]),
  ),
  Berry: { area: area('mannsfield'), rank: 0 },
});

function warnings(changes, target = 'military-road-east') {
  const state = instructed(scenario, changed(changes), attack(MEADE, target));
  const field = fieldOf(scenario, state);
  const outlook = outlookOf(scenario, state, scenario.divisions[MEADE].brigades);
  return warningsOf(field, troopsOf(field, { division: MEADE }), outlook);
}

test('an attack warns of what will keep its brigades out of the charge', () => {
  expect(warnings({})).toEqual([]);
  expect(warnings({ Sinclair: { stands: 5 } })).toEqual(['Sinclair will not attack: the brigade is spent.']);
  const gone = { stands: 0, area: null };
  expect(warnings({ Root: gone, Lyle: gone, Taylor: gone, Sinclair: { stands: 9 } })).toEqual([
    'Sinclair, Magilton and C. F. Jackson will not attack: the command has heavy casualties.',
  ]);
});

test('an attack warns when other brigades take its place in the charge', () => {
  const moved = changed({
    Sinclair: { area: area('slaughter-pen'), stands: 6, rank: 3 },
    Magilton: { rank: 0 },
    'C. F. Jackson': { rank: 1 },
  });
  const state = [GIBBON, MEADE].reduce(
    (now, each) => instructed(scenario, now, attack(each, 'lanes-embankment')),
    moved,
  );
  const field = fieldOf(scenario, state);
  const [unit] = scenario.divisions[MEADE].brigades;
  expect(warningsOf(field, troopsOf(field, { unit }), outlookOf(scenario, state, [unit]))).toEqual([
    "Other brigades fill the charge on Lane's Embankment: these wait their turn.",
  ]);
});

test('a division’s card says what stops it', () => {
  const hindrance = (type, changes = {}) => {
    const order = { type, to: area('lanes-embankment') };
    const state = instructed(scenario, changed(changes), { type: 'order', division: MEADE, order });
    const field = fieldOf(scenario, state);
    return hindranceOf(field, troopsOf(field, { division: MEADE }));
  };
  const gone = { stands: 0, area: null };
  expect(hindrance('attack')).toBeUndefined();
  expect(hindrance('move')).toBe('Enemy in the way');
  expect(hindrance('attack', { Root: gone, Lyle: gone, Taylor: gone, Sinclair: { stands: 9 } })).toBe(
    'Heavy casualties',
  );
});

test('an order warns when its goal is full', () => {
  const order = { type: 'move', to: area('stage-road-south') } as const;
  const state = instructed(scenario, changed(filling('stage-road-south')), {
    type: 'order',
    division: MEADE,
    order,
  });
  const field = fieldOf(scenario, state);
  const outlook = outlookOf(scenario, state, scenario.divisions[MEADE].brigades);
  expect(warningsOf(field, troopsOf(field, { division: MEADE }), outlook)).toEqual([
    'There is no room at Stage Road South: they wait behind.',
  ]);
});

test('an attack warns when there is no room to charge from', () => {
  expect(warnings(filling('slaughter-pen'), 'bernards-cabins')).toEqual([
    'There is no room at Slaughter Pen to charge from: they wait behind.',
  ]);
});

test('every division in an area can be picked there, guns and all', () => {
  const field = fieldOf(scenario, changed(filling('stage-road-south')));
  expect(whoIsAt(field, area('stage-road-south'))).toEqual(
    [GIBBON, BIRNEY, MEADE].map((division) => ({ division })),
  );
});

test('an arrival is due, and then waiting', () => {
  const told = (turn) => {
    const field = fieldOf(scenario, { ...start, turn });
    return divisionFacts(field, troopsOf(field, { division: BIRNEY })).arrivals.join();
  };
  expect([2, 3, 4].map(told)).toEqual([
    'Robinson due at Lower Crossing on turn 3',
    'Robinson due at Lower Crossing this turn',
    'Robinson waiting for room at Lower Crossing',
  ]);
});

test('a suggestion names like orders together, with an arrow for each', () => {
  const orders = [attack(GIBBON, 'lanes-embankment'), attack(MEADE, 'lanes-embankment')];
  const { words, scene } = describeAction({ scenario, view: start }, { type: 'end', orders, playOn: false });
  expect(words).toMatch(/^Gibbon and Meade: attack Lane.s Embankment\. End the turn\.$/);
  expect(scene?.arrows).toHaveLength(2);
});

test('an order to troops whose way in is held says so', () => {
  const robinson = scenario.units.findIndex(({ name }) => name === 'Robinson');
  const order = { type: 'move', to: area('mannsfield') } as const;
  const blocked = changed({ Gregg: { area: area('lower-crossing') } });
  const state = instructed(scenario, blocked, { type: 'unit-order', unit: robinson, order });
  const field = fieldOf(scenario, state);
  expect(
    warningsOf(field, troopsOf(field, { unit: robinson }), outlookOf(scenario, state, [robinson])),
  ).toEqual(['The enemy holds their way in, at Lower Crossing. The order stands until they come on.']);
});
