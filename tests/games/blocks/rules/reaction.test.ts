import { expect, it } from 'vitest';
import { fire } from '../../scripted-dice';
import { assault } from './support/assault';
import { example } from './support/example';
import { fight, march, noReaction, react } from './support/orders';

const lee = (area: string, reaction = 6) => [{ name: 'Lee', side: 'confederate' as const, area, reaction }];

/** The town is attacked. The hill and the wood lie beside it; the mill is behind the hill, the farm far off. */
const attacked = (area: string, reaction = 6) =>
  assault('II 12', 'Ewell 12', {
    roads: 'camp-town-hill-mill-rear-farm town-wood',
    leaders: lee(area, reaction),
    confederate: {
      hill: 'Hill 9 entrenched, Guard garrison 2, Stuart battle-cavalry',
      wood: 'Hood 8',
      mill: 'Early 8',
      farm: 'Jones 2',
    },
  });

it.each([
  ['hill', ['Hill']],
  ['mill', ['Hill']],
  ['town', ['Hill', 'Hood']],
  ['farm', []],
])('lets Lee at the %s send infantry from his area or the next, one link (S)', (area, blocks) => {
  const game = attacked(area);
  const offered = game.offered.filter(({ type }) => type === 'react');
  expect(offered).toEqual(blocks.map((block) => react(block, 'town')(game)));
  for (const block of ['Guard', 'Stuart', 'Early', 'Ewell'])
    expect(game.refusal(react(block, 'town'))).toBe('not-offered');
});

it('has the block fight from round one, with no trench, and allows only one', () => {
  const game = attacked('town').play(react('Hill', 'town'));
  expect(game.refusal(react('Hood', 'town'))).toBe('not-now');
  expect(game.play(fight('town'), fire(4), fire(4 + 3)).where('Hill')).toBe('town');
});

it.each([
  [3, 'town'],
  [4, 'hill'],
])('needs a 1-3 in 1863 (S): on a %i the block is at the %s', (die, area) => {
  const game = attacked('hill', 3).play(react('Hill', 'town'), die);
  if (die > 3) game.play(noReaction);
  expect([game.where('Hill'), game.block('Hill').entrenched, game.asked]).toEqual([
    area,
    area === 'hill',
    'union next-battle',
  ]);
});

it('shows a failed roll to Lee alone, and allows no second try', () => {
  const game = attacked('hill', 3);
  const before = [game.view('union'), game.view('table')];
  game.play(react('Hill', 'town'), 4);
  expect([game.moment.holder, game.offered]).toEqual(['confederate', [noReaction(game)]]);
  expect(game.refusal(react('Hill', 'town'))).toBe('not-now');
  expect([game.view('union'), game.view('table'), game.told('union')]).toEqual([...before, []]);
});

it('takes no block from an area that is itself under attack', () => {
  const game = example({
    roads: 'camp-town-hill-camp',
    leaders: lee('hill'),
    union: { camp: 'II 12, V 12' },
    confederate: { town: 'Ewell 12', hill: 'Hill 12, Hood 8' },
  });
  game.play(march('II', 'town')).play(march('V', 'hill')).pass();
  expect(game.refusal(react('Hood', 'town'))).toBe('not-offered');
});

it('asks in private even when Lee can only pass, and looks the same wherever he is', () => {
  const [near, far] = [attacked('hill'), attacked('farm')];
  expect(far.moment.decision).toMatchObject({ side: 'confederate', secret: true });
  expect(far.offered).toEqual([noReaction(far)]);
  for (const viewer of ['union', 'table'] as const) {
    expect([far.view(viewer), far.told(viewer)]).toEqual([near.view(viewer), near.told(viewer)]);
  }
});

it('does not ask when there is no attack, or when Lee is the attacker', () => {
  const game = example({ leaders: lee('ford'), union: { camp: 'II 12' }, confederate: { ford: 'Ewell 12' } });
  expect(game.pass().asked).toBe('confederate orders');
  expect(game.play(march('Ewell', 'camp')).pass().asked).toBe('confederate next-battle');
});

it('does not ask once Lee is out of play', () => {
  const game = assault('II 12', 'Jones 1', {
    leaders: lee('town'),
    confederate: { rear: 'Guard garrison 2' },
  });
  game.play(noReaction).play(fight('town'), fire(4, 1), fire(1)).pass();
  expect(game.play(march('II', 'rear')).pass().asked).toBe('union next-battle');
});
