import { describe, expect, it } from 'vitest';
import { today } from '../../../../src/games/blocks/rules/today';
import { diceFrom } from '../../random-games';
import { always, fire, type Script } from '../../scripted-dice';
import { EARLY, put } from './support/campaigns';
import { Example, example } from './support/example';
import { arrive, call, endOrders, expedition, fight, march, rail } from './support/orders';

/** Union paralysis, which no example here feels unless it looks. */
const QUIET = [3, 3];
const eventOr = (event: Script[]) => (event.length > 0 ? event : QUIET);
const begun = (...event: Script[]) => new Example(EARLY.setup, ...eventOr(event), always(1));
const nextTurn = (game: Example, ...event: Script[]) => game.passWith(1).passWith(1, ...eventOr(event));
const until = (turn: number, game = begun()) => {
  while (game.state.turn < turn) nextTurn(game);
  return game;
};
const scored = (game: Example, source: string) =>
  game.state.awards.filter((award) => award.source === source).map(({ side, vp }) => `${side} ${vp}`);

describe('the event table', () => {
  it('has a row for every sum of two dice', () => {
    const rolls = EARLY.referee.scenario.table!.rows.flatMap((row) => row.rolls);
    expect(rolls.sort((a, b) => a - b)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  });

  it('in heat costs a long march a step on a 5 or 6, and a short one nothing', () => {
    const game = begun(3, 4);
    game.play(march('cs-gordon cs-echols', 'berryville charles-town shepherdstown'), 5, 4);
    game.play(march('cs-rodes', 'berryville charles-town'));
    expect(game.sp('cs-gordon cs-echols cs-rodes')).toEqual([7, 7, 6]);
  });

  it('has rain end a hot spell', () => {
    const heatAfter = (...event: number[]) => {
      const game = nextTurn(begun(1, 1), ...event);
      return today(game.scenario, game.state).conditions.heat;
    };
    expect([heatAfter(), heatAfter(6, 6)]).toEqual([true, false]);
  });

  it('paralyses only the side that it names', () => {
    const far = march('cs-gordon', 'berryville charles-town shepherdstown');
    expect([begun(4, 6).refusal(far), begun(3, 3).refusal(far)]).toEqual(['too-far', null]);
  });

  it('has Mosby stop the trains, and score unless cavalry is at Fairfax', () => {
    const game = begun(4, 4).passWith(1);
    expect(game.refusal(rail('us-kenly', 'ellicott-mills'))).toBe('no-trains');
    expect(scored(game.passWith(1, ...QUIET), 'partisans')).toEqual([]);
    const unguarded = put(begun(4, 4), { 'us-lowell': 'rockville' });
    expect(scored(nextTurn(unguarded), 'partisans')).toEqual(['confederate 1']);
  });

  it('brings Godwin, but not before turn 3', () => {
    expect(until(4, begun(2, 2)).where('cs-godwin')).toBe('due');
    expect(nextTurn(until(2), 5, 6).where('cs-godwin')).toBe('winchester');
  });
});

describe('spoils', () => {
  it('a levy needs infantry that stays, and is paid once', () => {
    expect(scored(put(begun(), { 'cs-johnson': 'hagerstown' }).passWith(1), 'spoil')).toEqual([]);
    expect(scored(until(3, put(begun(), { 'cs-rodes': 'hagerstown' })), 'spoil')).toEqual([
      'confederate 1.5',
    ]);
  });

  it('cavalry can burn a station, and no train passes it again', () => {
    const game = put(begun(), { 'cs-johnson': 'sykesville' }).passWith(1);
    expect(scored(game, 'spoil')).toEqual(['confederate 0.5']);
    put(game, { 'us-sigel': 'sykesville' });
    expect(game.refusal(rail('us-kenly', 'ellicott-mills sykesville mount-airy'))).toBe('no-railroad');
    expect(game.refusal(rail('us-kenly', 'ellicott-mills laurel'))).toBeNull();
  });
});

describe('rations', () => {
  const foragers = () =>
    example({
      first: 'confederate',
      union: { camp: 'II 6' },
      confederate: { rear: 'Gordon 6, Johnson cavalry 3' },
      sources: { confederate: [] },
      regions: { valley: ['mill'] },
      rules: [
        {
          rule: 'rations',
          side: 'confederate',
          most: 3,
          start: 1,
          forage: 2,
          richer: [{ region: 'valley', where: 'in the Valley', forage: 4 }],
        },
        {
          rule: 'spoils',
          title: 'Depot',
          side: 'confederate',
          places: [{ area: 'town', vp: 1 }],
          cavalryToo: true,
          feeds: true,
        },
      ],
    });
  const larder = (game: Example) => game.view('confederate').rations?.[game.id('Gordon')];

  it('are eaten, then cost a step a turn, and no supply line is needed', () => {
    const game = foragers().play(endOrders, 3);
    expect([larder(game), game.sp('Gordon')]).toEqual([0, [6]]);
    expect(game.pass().play(endOrders, 3).sp('Gordon')).toEqual([5]);
    expect([game.view('union').rations, game.told('union').map(({ type }) => type)]).toEqual([
      undefined,
      ['turn-began', 'cap-rolled'],
    ]);
  });

  it('are refilled by foraging, which is easier in rich country and harder after a long march', () => {
    expect(larder(foragers().play(march('Gordon', 'mill')).play(endOrders, 4))).toBe(3);
    expect(larder(foragers().play(march('Gordon', 'mill hill')).play(endOrders, 2))).toBe(0);
    expect(larder(foragers().play(march('Gordon', 'mill hill')).play(endOrders, 1))).toBe(3);
  });

  it('are refilled next to a depot as it burns', () => {
    const game = foragers().play(march('Johnson', 'mill hill town')).play(march('Gordon', 'mill hill'));
    expect(larder(game.play(endOrders))).toBe(3);
  });
});

describe('Washington', () => {
  it('can be reached by land only through its forts', () => {
    const { map } = EARLY.referee.scenario;
    const game = begun();
    const gates = map.roads[game.area('washington')].map((area) => map.areas[area]);
    expect(gates.map(({ id, fortress }) => [id, fortress > 0]).sort()).toEqual([
      ['arlington', true],
      ['fort-stevens', true],
    ]);
    put(game, { 'cs-gordon': 'rockville' }).play(march('cs-gordon', 'fort-stevens')).play(endOrders);
    game.play(fight('fort-stevens'), fire(2), fire(3));
    expect(game.event('round')?.volleys.union.terms.map(({ reason }) => reason)).toContain('fortress');
  });

  it('is reinforced a turn after the call, which scores for the Confederacy', () => {
    expect(until(2).passWith(1).refusal(call('us-ricketts'))).toBe('not-offered');
    const game = until(3).passWith(1).play(call('us-ricketts'));
    expect(game.vp).toEqual({ union: 0, confederate: 2 });
    game
      .passWith(1, ...QUIET)
      .passWith(1)
      .play(arrive('us-ricketts', 'baltimore'), always(1));
    expect([game.state.turn, game.where('us-ricketts')]).toEqual([4, 'baltimore']);
  });
});

describe('Point Lookout', () => {
  const near = (turn: number) => put(until(turn), { 'cs-johnson': 'beltsville', 'cs-mccausland': 'laurel' });
  /** Four divisions forage before the two dice are rolled. */
  const strike = (game: Example, ...dice: number[]) => game.passWith(1, 1, 1, 1, 1, ...dice);

  it('is open to cavalry on turns 4 and 5 only', () => {
    expect([3, 4, 5, 6].map((turn) => near(turn).refusal(expedition('cs-johnson')))).toEqual([
      'not-offered',
      null,
      null,
      'not-offered',
    ]);
  });

  it('adds a whole rating for an early start and half for a late one, and the riders come back', () => {
    const game = nextTurn(near(4).play(expedition('cs-johnson'))).play(expedition('cs-mccausland'));
    expect(strike(game, 3, 3).event('expedition-rolled')?.modifier).toBe(4);
    expect(scored(game, 'expedition')).toEqual(['confederate 3']);
    expect(game.passWith(1, ...QUIET).where('cs-johnson cs-mccausland')).toBe('beltsville beltsville');
  });

  it('leaves the riders off the map in any world that the Union imagines', () => {
    const game = near(4).play(expedition('cs-johnson'));
    const { rules, scenario } = game.referee;
    const imagined = rules.imagine(scenario, game.view('union'), diceFrom(1));
    expect(rules.view(scenario, imagined, 'union')).toEqual(game.view('union'));
  });

  it('is a complete success on 14', () => {
    const game = nextTurn(near(4).play(expedition('cs-johnson')));
    expect(scored(strike(game, 5, 6), 'expedition')).toEqual(['confederate 6']);
  });

  it('if nobody goes, is rolled at −3 and pays the Union', () => {
    const game = strike(until(5), 6, 6);
    expect([game.event('expedition-rolled')?.modifier, scored(game, 'expedition')]).toEqual([
      -3,
      ['union 1.5'],
    ]);
  });
});

it('pays the Union 4 VP for each division that is not back over the Potomac', () => {
  const game = put(until(8), { 'cs-gordon': 'liberty', 'cs-johnson': 'liberty', 'us-sigel': 'berryville' });
  Object.assign(game.block('cs-rodes'), { status: 'lost', area: -1, sp: 0 });
  expect(scored(game.passWith(1).passWith(1), 'homecoming')).toEqual(['union 8']);
});

it('brings Sullivan by another road if the enemy stands at Williamsport', () => {
  expect(
    nextTurn(put(until(5), { 'cs-mccausland': 'williamsport' }))
      .passWith(1)
      .where('us-sullivan'),
  ).toBe('martinsburg');
});
