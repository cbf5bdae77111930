import { describe, expect, it } from 'vitest';
import { fire } from '../../scripted-dice';
import { assault } from './support/assault';
import { example } from './support/example';
import { fight, lead, march, pair, probe, rail, sail, shift, withdraw } from './support/orders';

describe('movement', () => {
  const way = ['ford', 'town', 'hill', 'mill', 'rear'];

  it.each([
    ['infantry', 3, 'Block 12'],
    ['Jackson’s infantry', 4, 'Block 12 jackson'],
    ['cavalry', 4, 'Block cavalry 3'],
    ['battle cavalry', 4, 'Block battle-cavalry'],
  ])('lets %s march %i links, or one fewer in a pair (S)', (_, links, block) => {
    const game = example({ union: { camp: block } });
    const along = (count: number) => way.slice(0, count).join(' ');
    expect(game.refusal(march('Block', along(links + 1)))).toBe('too-far');
    expect(game.refusal(pair('Block', along(links)))).toBe('too-far');
    expect(game.refusal(pair('Block', along(links - 1)))).toBeNull();
    expect(game.play(march('Block', along(links))).where('Block')).toBe(way[links - 1]);
  });

  it.each([march, pair, shift, rail, sail].map((order) => ({ order })))(
    'never moves a garrison (%#)',
    ({ order }) => {
      const game = example({
        roads: 'camp=ford',
        ports: ['camp', 'ford'],
        unionHolds: ['ford'],
        union: { camp: 'Guard garrison 4' },
      });
      expect(game.refusal(order('Guard', 'ford'))).toBe('garrison-stays');
    },
  );

  it('gives battle cavalry 3 SP (R)', () => {
    expect(example({ union: { camp: 'Sheridan battle-cavalry' } }).sp('Sheridan')).toEqual([3]);
  });
});

describe('what the enemy sees', () => {
  const scouting = () =>
    example({
      union: { camp: 'Wilson cavalry 3' },
      confederate: { ford: 'Ewell 12' },
      leaders: [{ name: 'Lee', side: 'confederate', area: 'ford' }],
    }).play(probe('Wilson', 'ford'), 1);

  it.each(['union', 'table'] as const)('is a count of blocks and their trenches, to the %s', (viewer) => {
    const game = example({
      confederate: { town: 'Ewell 12, Guard garrison 2 entrenched, Hampton cavalry 3' },
    });
    const back = { side: 'confederate', area: game.area('town'), approach: null };
    const { own, faces, backs } = game.view(viewer);
    expect([own, faces]).toEqual([[], []]);
    expect(backs).toEqual([true, false, false].map((entrenched) => ({ ...back, entrenched })));
  });

  it('keeps a revealed block face up until it moves, and then a dated sighting', () => {
    const game = scouting().pass(3);
    expect(game.view('union').faces).toMatchObject([{ id: game.id('Ewell'), kind: 'infantry', sp: 12 }]);
    const view = game.play(shift('Ewell', 'town')).view('union');
    expect(view.faces).toEqual([]);
    expect(view.sightings[game.id('Ewell')]).toMatchObject({
      area: game.area('ford'),
      sp: 12,
      turn: 2,
      lost: false,
    });
  });

  it('does not include the leader of a probed block', () => {
    expect(scouting().view('union').leaders).toEqual(['hidden']);
  });

  it('keeps blocks face up after they retreat', () => {
    const game = assault('II 12', 'Ewell 12').play(fight('town'), fire(4), fire(4)).play(withdraw, fire(1));
    expect(game.view('confederate').faces).toMatchObject([{ id: game.id('II'), area: game.area('camp') }]);
  });
});

describe('a leader', () => {
  const leaders = [{ name: 'Grant', side: 'union' as const, area: 'camp' }];
  const headquarters = () =>
    example({ leaders, union: { camp: 'IX 8, II 10, Wilson cavalry 3, Guard garrison 12', ford: 'V 12' } });

  it('starts with the strongest infantry in his area, hidden from the enemy', () => {
    const game = headquarters();
    expect(game.mountOf('Grant')).toBe('II');
    expect(game.view('confederate').leaders).toEqual(['hidden']);
  });

  it('changes to other infantry there at no cost, unseen', () => {
    const game = headquarters().play(lead('Grant', 'IX'));
    expect([game.mountOf('Grant'), game.cap, game.told('confederate')]).toEqual(['IX', 10, []]);
    expect(game.refusal(march('IX', 'ford'))).toBeNull();
  });

  it('rides with nothing else', () => {
    const game = headquarters();
    expect(game.refusal(lead('Grant', 'V'))).toBe('leader-elsewhere');
    expect(game.refusal(lead('Grant', 'Wilson'))).toBe('infantry-only');
    expect(game.refusal(lead('Grant', 'Guard'))).toBe('infantry-only');
  });

  it('joins the nearest infantry when his block is lost, not the strongest', () => {
    const game = assault('II 1', 'Ewell 3', {
      leaders,
      roads: 'far-near-camp-town',
      union: { far: 'V 12', near: 'IX 2' },
    });
    expect(game.play(fight('town'), fire(1), fire(1, 1)).mountOf('Grant')).toBe('IX');
  });

  it('leaves play when there is no infantry to join', () => {
    const game = assault('II 1', 'Ewell 3', {
      leaders,
      roads: 'near-camp-town',
      union: { near: 'Guard garrison 4' },
    });
    expect(game.play(fight('town'), fire(1), fire(1, 1)).mountOf('Grant')).toBeNull();
  });
});
