import { describe, expect, it } from 'vitest';
import { distances, neighbours } from '../../../../src/engine/map';
import { always } from '../../scripted-dice';
import { put } from './support/campaigns';
import { Example } from './support/example';
import { draft, endDrafts, endOrders, sendHome } from './support/orders';
import { OVERLAND, overland } from './support/overland';

const { campaign } = OVERLAND;
const { map, units, control } = overland.scenario;
const areaOf = (id: string) => map.areas.findIndex((area) => area.id === id);

const opening = () => new Example(OVERLAND);

/** Nobody moves until the game reaches a turn or ends. Every die is a 1, so no block wastes away. */
function idleUntil(game: Example, turn: number) {
  while (game.state.turn < turn && game.moment.decision) {
    const { step } = game.state;
    const [first] = game.offered;
    game.play(step === 'orders' ? endOrders : step === 'drafts' ? endDrafts : () => first, always(1));
  }
  return game;
}

const placed = (places: Record<string, string>) => put(opening(), places);

describe('the set-up', () => {
  const printed = (side: string) => {
    const stacks: Record<string, string[]> = {};
    for (const unit of units.filter((each) => each.side === side)) {
      const faces = {
        infantry: `${unit.label} ${unit.sp}`,
        garrison: `Garrison ${unit.sp}`,
        cavalry: `C ${unit.rating}`,
        'battle-cavalry': 'C battle',
      };
      (stacks[map.areas[unit.area].id] ??= []).push(faces[unit.kind]);
    }
    return Object.fromEntries(Object.entries(stacks).map(([area, stack]) => [area, stack.sort().join(', ')]));
  };

  it('of the Union is as printed (S)', () => {
    expect(printed('union')).toEqual({
      washington: 'Garrison 2, Garrison 4',
      'harpers-ferry': 'C 2, Garrison 4, VIII 5',
      'aquia-creek': 'Garrison 2',
      'elk-run': 'IX 8',
      culpeper: 'C 3, C battle, II 12, V 12, VI 12',
      norfolk: 'Garrison 2, X 8',
      'fort-monroe': 'Garrison 2',
      yorktown: 'XVIII 8',
    });
  });

  it('of the Confederacy is as printed (S)', () => {
    expect(printed('confederate')).toEqual({
      fredericksburg: 'C battle',
      orange: 'III 12',
      chancellorsville: 'II 12',
      gordonsville: 'I A 8',
      stanardsville: 'C 3',
      'new-market': 'VMI 1',
      winchester: 'C 2',
      staunton: 'JO 2',
      hanover: 'I B 4',
      richmond: 'Garrison 2, Garrison 4',
      chesterfield: 'Garrison 2',
      petersburg: 'Garrison 2, Garrison 4',
    });
  });

  it('has Grant at Culpeper, Lee at Orange with his reaction, and nobody dug in or late (S)', () => {
    expect(campaign.leaders).toMatchObject([
      { name: 'Grant', area: 'culpeper', rating: 8, reaction: 0 },
      { name: 'Lee', area: 'orange', rating: 9, reaction: 6 },
    ]);
    expect(units.filter((unit) => unit.entrenched || unit.turn > 0)).toEqual([]);
  });

  it('is for 15 turns of three days from 4 May, the Union first, with trenches', () => {
    expect(campaign).toMatchObject({
      turns: 15,
      daysPerTurn: 3,
      start: '1864-05-04',
      first: 'union',
      trenches: true,
    });
  });

  it('has the four fortresses (P), and no port at Richmond or Petersburg', () => {
    const fortresses = map.areas.filter((area) => area.fortress > 0).map((area) => [area.id, area.fortress]);
    expect(Object.fromEntries(fortresses)).toEqual({
      washington: 4,
      richmond: 3,
      petersburg: 2,
      'fort-monroe': 2,
    });
    expect(map.ports.filter((port) => port === areaOf('richmond') || port === areaOf('petersburg'))).toEqual(
      [],
    );
  });

  it('gives no Union infantry an open path of three links or fewer to Richmond', () => {
    // Cavalry does not close a path, since its screen can fail.
    const richmond = areaOf('richmond');
    const held = units
      .filter((unit) => unit.side === 'confederate' && unit.moves < 4)
      .map((unit) => unit.area);
    const away = distances(map, [richmond], ({ to }) => !held.includes(to));
    const infantry = units.filter((unit) => unit.side === 'union' && unit.kind === 'infantry');
    expect(Math.min(...infantry.map((unit) => away[unit.area]))).toBeGreaterThan(3);
  });

  it('has every block in supply from the named sources', () => {
    const sources = {
      union: [areaOf('washington'), areaOf('baltimore'), ...map.ports],
      confederate: ['richmond', 'lynchburg', 'staunton', 'hicksford'].map(areaOf),
    };
    for (const { side, area, name } of units) {
      expect(new Set(overland.scenario.sources[side])).toEqual(new Set(sources[side]));
      const held = sources[side].filter((source) => control[source] === side);
      expect(distances(map, held, ({ to }) => control[to] === side)[area], name).toBeLessThan(Infinity);
    }
  });
});

describe('upkeep', () => {
  it('gives each side 5 CAP (S), and one more on Grant’s 8 or Lee’s 9', () => {
    const grant = (...dice: number[]) => opening().play(endDrafts, ...dice);
    expect([grant(4, 4).cap, grant(4, 5).cap]).toEqual([6, 5]);
    expect([grant(1, 1).play(endOrders, 4, 5).cap, grant(1, 1).play(endOrders, 5, 5).cap]).toEqual([6, 5]);
  });

  it('lets the Union draw two steps a turn from garrisons, for any infantry (S)', () => {
    const game = opening().play(draft('us-washington', 'us-x')).play(draft('us-washington', 'us-viii'));
    expect(game.sp('us-washington us-x us-viii')).toEqual([2, 9, 6]);
    expect(game.refusal(draft('us-washington', 'us-x'))).toBe('not-offered');
    expect(idleUntil(game, 2).play(draft('us-washington', 'us-x')).sp('us-washington')).toEqual([1]);
    expect(game.refusal(draft('us-washington', 'us-x'))).toBe('not-offered');
  });

  it('gives the Confederacy no such drafts (S)', () => {
    expect(opening().play(endDrafts, 1, 1).play(endOrders, 1, 1).asked).toBe('confederate orders');
  });

  it('sends 13 Union steps home on turn 6 and 4 on turn 12, none from VIII, X or XVIII Corps (S)', () => {
    const game = idleUntil(opening(), 6);
    expect([game.asked, game.sp('us-ii us-v us-vi us-ix')]).toEqual(['union going-home', [12, 12, 12, 8]]);
    for (const wrong of [
      {},
      { 'us-v': 3 },
      { 'us-viii': 2 },
      { 'us-x': 2 },
      { 'us-xviii': 2 },
      { 'us-washington': 2 },
      { 'us-ii': 13 },
    ]) {
      expect(game.refusal(sendHome({ 'us-ii': 11, ...wrong }))).toBe('bad-allocation');
    }
    expect(game.play(sendHome({ 'us-ii': 11, 'us-ix': 2 })).sp('us-ii us-ix')).toEqual([1, 6]);

    expect(idleUntil(game, 12).asked).toBe('union going-home');
    expect(game.refusal(sendHome({ 'us-x': 4 }))).toBe('bad-allocation');
    expect(game.refusal(sendHome({ 'us-v': 3 }))).toBe('bad-allocation');
    expect(game.play(sendHome({ 'us-v': 4 })).sp('us-v')).toEqual([8]);
    expect(game.vp).toEqual({ union: 0, confederate: 0 });
  });
});

describe('victory points', () => {
  const afterTwoTurns = (places: Record<string, string>) => idleUntil(placed(places), 3).vp;
  const beside = (city: string, rail = false) =>
    map.exits[areaOf(city)]
      .filter(({ link }) => rail === Boolean(link.rail))
      .map(({ to }) => map.areas[to].id);

  it('are for the printed objectives (S), with Petersburg at 5 and Richmond as sudden death', () => {
    const objectives = overland.scenario.objectives.map(({ area, side, vp, suddenDeath, eachTurn }) => [
      map.areas[area].id,
      `${side} ${suddenDeath ? 'wins' : vp}${eachTurn ? ' each turn' : ''}`,
    ]);
    expect(Object.fromEntries(objectives)).toEqual({
      'harpers-ferry': 'confederate 3',
      washington: 'confederate 10',
      staunton: 'union 2',
      lynchburg: 'union 3',
      petersburg: 'union 5',
      richmond: 'union wins',
    });
  });

  it('give 1 each turn for Union infantry next to Richmond, however much of it (S)', () => {
    const [near] = beside('richmond');
    expect(afterTwoTurns({ 'us-x': near, 'us-xviii': near }).union).toBe(2);
    expect(afterTwoTurns({ 'us-sheridan': near }).union).toBe(0);
  });

  it('give a half each turn next to Petersburg (S), and both from an area next to both', () => {
    expect(afterTwoTurns({ 'us-x': beside('petersburg')[0] }).union).toBe(1);
    const between = neighbours(map, areaOf('richmond')).filter((area) =>
      neighbours(map, areaOf('petersburg')).includes(area),
    );
    expect(afterTwoTurns({ 'us-x': map.areas[between[0]].id }).union).toBe(3);
  });

  it('give 1 for each railroad, once, on its own (S)', () => {
    expect(afterTwoTurns({ 'us-x': 'louisa' }).union).toBe(1);
    expect(afterTwoTurns({ 'us-x': 'hicksford' }).union).toBe(1);
    expect(
      afterTwoTurns({ 'us-x': 'louisa', 'us-ix': 'charlottesville', 'us-xviii': 'hicksford' }).union,
    ).toBe(2);
    expect(afterTwoTurns({ 'us-sheridan': 'louisa', 'us-x': 'burkeville' }).union).toBe(0);
  });

  it('give nothing for a railroad inside Petersburg (R)', () => {
    expect(afterTwoTurns({ 'us-x': 'petersburg' }).union).toBe(5);
  });

  it('give 1 each turn for Confederate infantry north of the Potomac (S), however many areas (R)', () => {
    expect(afterTwoTurns({ 'cs-jo': 'hagerstown', 'cs-vmi': 'gettysburg' }).confederate).toBe(2);
    expect(afterTwoTurns({ 'cs-stuart': 'hagerstown', 'cs-jo': 'leesburg' }).confederate).toBe(0);
  });

  it('are scored only when both sides have played', () => {
    const game = placed({ 'us-x': 'louisa' }).play(endDrafts, 1, 1).play(endOrders, always(1));
    expect([game.vp.union, game.play(endOrders, always(1)).vp.union]).toEqual([0, 1]);
  });

  it('leave the Confederacy the winner after turn 15 if nobody moves', () => {
    expect(idleUntil(opening(), 99).state).toMatchObject({ turn: 15, result: { winner: 'confederate' } });
  });
});
