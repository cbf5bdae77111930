// The special rules of the Petersburg and Valley campaigns, as examples of play.
import { describe, expect, it } from 'vitest';
import { linkBetween } from '../../../../src/engine/map';
import { always, fire } from '../../scripted-dice';
import { CAMPAIGNS, PETERSBURG, put, VALLEY } from './support/campaigns';
import { Example, example } from './support/example';
import { endOrders, fight, march, noReaction, react, reinforce, shift } from './support/orders';

describe('Petersburg', () => {
  const opening = (...dice: number[]) => new Example(PETERSBURG.setup, ...(dice.length > 0 ? dice : [1, 1]));

  it('gives each side 3 CAP (S), and one more on Grant’s 8 or Lee’s 9', () => {
    expect([opening(4, 4).cap, opening(4, 5).cap]).toEqual([4, 3]);
    expect([opening().play(endOrders, 4, 5).cap, opening().play(endOrders, 5, 5).cap]).toEqual([4, 3]);
  });

  it('alone has the bridge from Bermuda Hundred to Malvern Hill (S)', () => {
    const bridged = CAMPAIGNS.filter(({ referee: { scenario } }) => {
      const [from, to] = ['bermuda-hundred', 'malvern-hill'].map((id) =>
        scenario.map.areas.findIndex((area) => area.id === id),
      );
      return linkBetween(scenario.map, from, to);
    });
    expect(bridged).toEqual([PETERSBURG]);
  });

  it('opens with an assault over that bridge against trenches', () => {
    const game = opening().play(march('us-x us-xviii', 'malvern-hill')).play(endOrders).play(noReaction);
    // Each corps has 3 dice, less 1 for the river and 1 for the works. Each defender adds 1 for his trench.
    game.play(fight('malvern-hill'), fire(1 + 1), fire(3 + 2));
  });

  it('lets Lee react with no roll (S)', () => {
    const game = opening().play(march('us-v', 'reams-station dinwiddie')).play(endOrders);
    expect(game.play(react('cs-ap', 'dinwiddie')).where('cs-ap')).toBe('dinwiddie');
  });

  it('gives Meade his die in defence of City Point (S), and Sheridan none', () => {
    const attack = (block: string, area: string) =>
      opening().play(endOrders, 1, 1).play(march(block, area)).play(endOrders);
    attack('cs-ap', 'city-point').play(fight('city-point'), fire(2), fire(3 + 3 + 1));
    attack('cs-ea-a', 'harpers-ferry').play(fight('harpers-ferry'), fire(3), fire(4 + 4 + 4 + 2 + 1));
  });

  it.each([
    ['union', 'richmond', 'us-x', 'cold-harbor', 'us-gregg'],
    ['union', 'petersburg', 'us-x', 'city-point', 'us-gregg'],
    ['confederate', 'city-point', 'cs-iii', 'petersburg', 'cs-hampton'],
    ['confederate', 'washington', 'cs-i-a', 'rockville', 'cs-hampton'],
  ])('is won at once by the %s in %s (S)', (side, city, block, beside, scout) => {
    const game = side === 'union' ? opening() : opening().play(endOrders, 1, 1);
    const { control } = game.state;
    // The scout clears the city of its defenders, and it is left for infantry to take.
    put(game, { [scout]: city }).state.control = control;
    put(game, { [block]: beside }).play(shift(block, city));
    expect(game.state.result).toEqual({ winner: side, level: 'decisive' });
  });
});

describe('the Valley', () => {
  const opening = () => new Example(VALLEY.setup, 1, 1);
  const early = (game: Example) => game.sp('cs-ea-a cs-ea-b cs-vmi');

  it('gives each side 3 CAP (S), and one more on Sheridan’s 8 or Early’s 7', () => {
    expect([new Example(VALLEY.setup, 4, 4).cap, new Example(VALLEY.setup, 4, 5).cap]).toEqual([4, 3]);
    expect([opening().play(endOrders, 1, 3, 4).cap, opening().play(endOrders, 1, 4, 4).cap]).toEqual([4, 3]);
  });

  it('brings Kershaw on a 6, with 3 steps that may pass a block’s starting strength, once (S)', () => {
    const game = opening().play(endOrders, 5, 1, 1).play(endOrders, 1, 1);
    expect([early(game), game.play(endOrders, 6).asked]).toEqual([[8, 8, 2], 'confederate reinforcements']);
    for (const wrong of [{ 'cs-ea-a': 2 }, { 'cs-ea-a': 4 }, { 'cs-fitz-lee': 3 }] as Record<
      string,
      number
    >[]) {
      expect(game.refusal(reinforce(wrong))).toBe('bad-allocation');
    }
    expect(early(game.play(reinforce({ 'cs-ea-a': 2, 'cs-vmi': 1 }), 1, 1))).toEqual([10, 8, 3]);
    expect(game.play(endOrders, 1, 1).play(endOrders, 6, 6).event('reinforcement-rolled')).toBeUndefined();
  });

  it('brings him on turn 10 with no roll (S)', () => {
    const game = opening();
    while (game.state.turn < 10) game.play(endOrders, always(5));
    expect([early(game), game.play(endOrders).asked]).toEqual([[8, 8, 2], 'confederate reinforcements']);
  });

  it('gives the steps only to infantry with Early (R)', () => {
    const game = put(opening(), { 'cs-ea-a': 'strasburg' }).play(endOrders, 6, 1, 1);
    expect([game.mountOf('Early'), early(game)]).toEqual(['Early’s corps A', [11, 8, 2]]);
  });

  it('keeps them until he is in supply (R)', () => {
    const game = put(opening(), { 'cs-ea-a': 'hagerstown' }).play(endOrders, 1, 6, 1, 1);
    expect(early(game)).toEqual([8, 8, 2]);
    put(game, { 'cs-ea-a': 'strasburg' }).play(endOrders, 1, 1).play(endOrders, 1, 1);
    expect(early(game)).toEqual([11, 8, 2]);
  });

  it('tells the Union nothing of the roll', () => {
    const [came, stayed] = [opening().play(endOrders, 6), opening().play(endOrders, 5, 1, 1)];
    expect([came.view('union'), came.told('union')]).toEqual([stayed.view('union'), stayed.told('union')]);
    expect(came.play(reinforce({ 'cs-ea-a': 3 }), 1, 1).view('union')).toEqual(stayed.view('union'));
  });
});

it('takes no block past 12 SP with a reinforcement, and keeps the rest for later', () => {
  const game = example(
    {
      union: { camp: 'II 11', ford: 'V 4' },
      leaders: [{ name: 'Grant', side: 'union', area: 'camp' }],
      rules: [{ rule: 'reinforcement-roll', title: 'Gunners', leader: 'grant', steps: 3, needs: 4 }],
    },
    4,
  );
  expect(game.sp('II V')).toEqual([12, 4]);
  expect(game.play(shift('V', 'camp')).pass(2).sp('II V')).toEqual([12, 6]);
});
