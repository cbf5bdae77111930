// Each campaign against its printed figures. Overland's are in its own file.
import { describe, expect, it } from 'vitest';
import { distances } from '../../../../src/engine/map';
import type { Side } from '../../../../src/engine/side';
import type { Scenario } from '../../../../src/games/blocks/rules/scenario';
import { suppliedAreas } from '../../../../src/games/blocks/rules/supply';
import { always } from '../../scripted-dice';
import { CAMPAIGNS, GETTYSBURG, PETERSBURG, VALLEY } from './support/campaigns';
import { Example } from './support/example';

function setUp({ map, units, leaders }: Scenario, side: Side) {
  const stacks: Record<string, string[]> = {};
  for (const unit of units.filter((each) => each.side === side && each.turn === 0)) {
    const faces = {
      infantry: `${unit.label} ${unit.sp}`,
      garrison: `Garrison ${unit.sp}`,
      cavalry: `C ${unit.rating}`,
      'battle-cavalry': 'C battle',
    };
    (stacks[map.areas[unit.area].id] ??= []).push(faces[unit.kind] + (unit.entrenched ? ' trench' : ''));
  }
  for (const { name, area } of leaders.filter((each) => each.side === side)) {
    if (area !== null) stacks[map.areas[area].id].push(name);
  }
  return Object.fromEntries(Object.entries(stacks).map(([area, stack]) => [area, stack.sort().join(', ')]));
}

const objectivesOf = ({ map, objectives }: Scenario) =>
  Object.fromEntries(
    objectives.map(({ area, side, vp, suddenDeath, eachTurn }) => [
      map.areas[area].id,
      `${side} ${suddenDeath ? 'wins' : vp}${eachTurn ? ' each turn' : ''}`,
    ]),
  );

const frameOf = ({ campaign: { start, turns, first, trenches, sides } }: Scenario) =>
  `${turns} turns from ${start}, ${first} first, ${trenches ? '' : 'no '}trenches, CAP ${sides.union.cap} and ${sides.confederate.cap}`;

const NORTH = { rule: 'infantry-in-region', side: 'confederate', vp: 1, region: 'north-of-potomac' };

describe('Gettysburg', () => {
  const { scenario } = GETTYSBURG.referee;

  it('has the printed Union set-up, with VII Corps under its own number (S)', () => {
    expect(setUp(scenario, 'union')).toEqual({
      winchester: 'Garrison 2',
      washington: 'Garrison 4, Garrison 4',
      'harpers-ferry': 'Garrison 4',
      harrisburg: 'Garrison 2',
      warrenton: 'Garrison 2',
      'elk-run': 'C 2, C 3',
      falmouth: 'Hooker, I 8, II 11, III 10, V 10, VI 7, XI 7, XII 7',
      norfolk: 'Garrison 2',
      'fort-monroe': 'Garrison 2',
      yorktown: 'IV 8',
      suffolk: 'VII 8',
    });
  });

  it('has the printed Confederate set-up, and MA on call (S)', () => {
    expect(setUp(scenario, 'confederate')).toEqual({
      fredericksburg: 'III A 8, III B 8',
      chancellorsville: 'I A 8, I B 8',
      culpeper: 'C 2, C 3, II A 10, II B 10, Lee',
      richmond: 'AP 4, Garrison 4',
      petersburg: 'Garrison 2',
    });
    expect(scenario.units.filter(({ turn }) => turn > 0)).toMatchObject([{ label: 'MA', sp: 8 }]);
  });

  it('has the printed CAP, leaders and VP (S), and the objectives in the North', () => {
    expect(frameOf(scenario)).toBe('14 turns from 1863-06-03, confederate first, no trenches, CAP 6 and 5');
    expect(scenario.leaders).toMatchObject([
      { name: 'Hooker', rating: 6, battleDie: [1, 1, 2, 0, 0, -2], defence: 0 },
      { name: 'Meade', rating: 7, defence: 1 },
      { name: 'Lee', rating: 9, reaction: 3 },
    ]);
    expect(objectivesOf(scenario)).toEqual({
      richmond: 'union 10',
      petersburg: 'union 1 each turn',
      washington: 'confederate wins',
      baltimore: 'confederate 10',
      harrisburg: 'confederate 10',
      'harpers-ferry': 'confederate 3',
    });
  });
});

const EARLY = 'C battle, EA A 8, EA B 8 trench, Res 2';
const UNION_IN_THE_VALLEY = {
  washington: 'Garrison 4',
  'harpers-ferry': 'C 2, C battle, Garrison 4, Sheridan, VI 12, VIII 10, XIX 10',
  martinsburg: 'Garrison 2',
};
const VALLEY_OBJECTIVES = {
  'harpers-ferry': 'confederate 2',
  martinsburg: 'confederate 1',
  winchester: 'union 1',
  staunton: 'union 2',
  washington: 'confederate wins',
};

describe('Petersburg', () => {
  const { scenario } = PETERSBURG.referee;

  it('has the printed Union set-up (S)', () => {
    expect(setUp(scenario, 'union')).toEqual({
      ...UNION_IN_THE_VALLEY,
      manassas: 'Garrison 2',
      'city-point': 'Garrison 4 trench, Grant, II 8, Meade',
      disputanta: 'C 3, IX 8, V 8',
      norfolk: 'Garrison 2',
      'fort-monroe': 'Garrison 2',
      'bermuda-hundred': 'Garrison 3 trench, X 7, XVIII 7',
    });
  });

  it('has the printed Confederate set-up (S)', () => {
    expect(setUp(scenario, 'confederate')).toEqual({
      winchester: EARLY,
      staunton: 'Garrison 2, Garrison 2',
      warrenton: 'I A 4',
      'malvern-hill': 'Garrison 2 trench, I B 4 trench',
      richmond: 'Garrison 2',
      chesterfield: 'Garrison 2 trench, MA 4 trench',
      petersburg: 'AP 6, Lee',
      dinwiddie: 'C 3, III 8 trench',
      hicksford: 'Garrison 2 trench',
    });
  });

  it('has the printed CAP and VP, and no Kershaw (S)', () => {
    expect(frameOf(scenario)).toBe('12 turns from 1864-09-19, union first, trenches, CAP 3 and 3');
    expect(objectivesOf(scenario)).toEqual({
      ...VALLEY_OBJECTIVES,
      'malvern-hill': 'union 2',
      dinwiddie: 'union 2',
      chesterfield: 'union 4',
      'five-forks': 'union 10',
      hicksford: 'union 4',
      lynchburg: 'union 8',
      petersburg: 'union wins',
      richmond: 'union wins',
      'city-point': 'confederate wins',
    });
    expect(scenario.campaign.rules).toMatchObject([NORTH]);
  });
});

describe('the Valley', () => {
  const { scenario } = VALLEY.referee;

  it('has the printed forces of its areas (S), and Early', () => {
    expect(setUp(scenario, 'union')).toEqual(UNION_IN_THE_VALLEY);
    expect(setUp(scenario, 'confederate')).toEqual({
      winchester: EARLY.replace('Res', 'Early, Res'),
      staunton: 'Garrison 2, Garrison 2',
    });
  });

  it('has the printed CAP, and the VP of its areas (S)', () => {
    expect(frameOf(scenario)).toBe('10 turns from 1864-09-19, union first, trenches, CAP 3 and 3');
    expect(objectivesOf(scenario)).toEqual(VALLEY_OBJECTIVES);
    expect(scenario.campaign.rules).toMatchObject([
      { steps: 3, needs: 6, certainOn: 10 },
      NORTH,
      // The harvest is ours, and not the printed game's.
      { rule: 'infantry-in-region', side: 'union', vp: 1, region: 'turnpike' },
      { rule: 'infantry-in-region', side: 'union', vp: 1, region: 'south-fork' },
      { rule: 'infantry-in-region', side: 'confederate', vp: 0.5, region: 'turnpike' },
      { rule: 'infantry-in-region', side: 'confederate', vp: 0.5, region: 'south-fork' },
    ]);
  });
});

describe.each(CAMPAIGNS)('$id', ({ setup, referee: { scenario } }) => {
  it('starts with every block in supply', () => {
    const view = new Example(setup, always(1)).view('table');
    const cutOff = scenario.units.filter(({ side, area }) => !suppliedAreas(scenario, view, side)(area));
    expect(cutOff).toEqual([]);
  });

  it('gives no Union infantry an open path of three links or fewer to Richmond', () => {
    const { map, units } = scenario;
    const held = units
      .filter((unit) => unit.side === 'confederate' && unit.moves < 4)
      .map(({ area }) => area);
    const richmond = map.areas.flatMap(({ id }, area) => (id === 'richmond' ? area : []));
    const away = distances(map, richmond, ({ to }) => !held.includes(to));
    expect(
      units.filter(({ side, kind, area }) => side === 'union' && kind === 'infantry' && away[area] <= 3),
    ).toEqual([]);
  });

  it('says what it is about, what each side is after and how long it takes', () => {
    const { summary, minutes, sides } = scenario.campaign;
    expect([summary, minutes, sides.union.aim, sides.confederate.aim].every(Boolean)).toBe(true);
  });
});
