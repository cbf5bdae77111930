import { describe, expect, test } from 'vitest';
import { logFor } from '../../../src/engine/chronicle';
import { seedFrom } from '../../../src/engine/dice';
import { refereeFor } from '../../../src/games/registry';
import { battleOn } from '../../../src/games/departments/rules/outlook';
import { feedingAfter } from '../../../src/games/departments/rules/supply';
import { enemiesIn } from '../../../src/games/departments/rules/ways';
import { planSummary } from '../../../src/games/departments/ui/plan-summary';
import { areaFinder } from '../../../src/ui/kit/guide-steps';
import { GuidedGame, playThrough } from '../../../src/play/guided-game';
import { guide as blocks } from '../../../src/games/blocks/ui/guide';
import { guide as brigades } from '../../../src/games/brigades/ui/guide';
import { guide as dailyMarches } from '../../../src/games/daily-marches/ui/guide';
import { tideOf } from '../../../src/games/departments/rules/battle';
import { guide as departments } from '../../../src/games/departments/ui/guide';
import { guide as fieldArmies } from '../../../src/games/field-armies/ui/guide';
import { shippedCampaigns } from '../../../src/campaign/catalogue';
import { listingOf, shortestFirst } from '../../../src/campaign/listing';
import { answer, board, sitThrough } from '../../play/solo-game';

function eventsOf(guide, type) {
  const log = logFor(
    playThrough(guide).changes.map(({ entry }) => entry),
    'union',
  );
  return log.filter((event) => event.type === type);
}

describe.each([blocks(), brigades(), dailyMarches(), departments(), fieldArmies()])(
  '$setup.campaign.id',
  (guide) => {
    const { actions } = playThrough(guide);

    test('asks the learner for just the steps that have cues, and he wins', async () => {
      const { match, played } = new GuidedGame(guide, 0);
      const asked = [];
      while (!board(match).view.result) {
        asked.push(played.value);
        const { also } = guide.steps[played.value];
        await answer(match, actions[played.value], ...(also ? [also] : []));
      }
      expect(asked).toEqual(guide.steps.flatMap(({ cues }, step) => (cues ? step : [])));
      expect(board(match).view.result).toMatchObject({ winner: guide.learner });
    });

    test('can be taken up again at any step', async () => {
      for (let step = 0; step < guide.steps.length; step++) {
        const { match, played } = new GuidedGame(guide, step);
        await sitThrough(match);
        const next = guide.steps.findIndex(({ cues }, nth) => nth >= step && cues);
        expect(played.value).toBe(next < 0 ? guide.steps.length : next);
      }
    });
  },
);

test('a legal order that is not the script’s is turned away, and an undo goes back a step', async () => {
  const { actions } = playThrough(blocks());
  const { match, played, strayed } = new GuidedGame(blocks(), 10);
  await match.act({ type: 'end-orders' });
  expect([played.value, strayed.value]).toEqual([10, true]);
  await answer(match, actions[10]);
  expect([played.value, strayed.value]).toEqual([11, false]);
  await match.undo();
  expect(played.value).toBe(10);
});

test('the Valley goes as its words say', () => {
  expect(eventsOf(blocks(), 'probed')).toHaveLength(1);
  expect(eventsOf(blocks(), 'gave-way')).toMatchObject([
    { side: 'confederate', cause: 'broken' },
    { side: 'confederate' },
  ]);
  expect(eventsOf(blocks(), 'replaced')).toMatchObject([{ steps: [0] }]);
  expect(eventsOf(blocks(), 'scored')).toMatchObject([{ side: 'union', award: { source: 'bounty', vp: 1 } }]);
});

test('the crossing goes as its words say', () => {
  const [{ fields }, { fields: second }] = eventsOf(fieldArmies(), 'revealed');
  expect([fields.union.units.length, fields.union.commanders.length]).toEqual([6, 3]);
  expect(second.confederate.units.length).toBeGreaterThan(second.union.units.length);
  expect(eventsOf(fieldArmies(), 'fortune')[1]).toMatchObject({
    side: 'confederate',
    fortune: { luck: 'bad' },
  });
  expect(eventsOf(fieldArmies(), 'fought')).toMatchObject([
    { winner: 'union', significant: true },
    { winner: 'union' },
  ]);
});

test('the day on the Monocacy goes as its words say', () => {
  const told = (type) => eventsOf(dailyMarches(), type);
  const initiatives = told('initiative');
  expect(initiatives.map(({ side }) => side)).toEqual([
    'confederate',
    'union',
    'confederate',
    'confederate',
    'union',
  ]);
  expect(initiatives.filter(({ dice }) => dice.union === dice.confederate)).toEqual([]);
  expect(told('retreated')).toMatchObject([{ kind: 'cavalry' }, { kind: 'rout', lost: 0 }]);
  expect(told('delayed')).toMatchObject([{ points: 1 }]);
  expect(told('extended-march')).toMatchObject([{ disorganised: false, lost: 0 }]);
  const [{ attack, odds, effects }] = told('combat');
  expect(attack.kind).toBe('prepared');
  expect(odds.flank.filter(({ by }) => by)).toHaveLength(5);
  expect(odds.terms).toContainEqual({ kind: 'flank', value: 2 });
  expect(effects).toMatchObject({ union: { lost: 1 }, confederate: { lost: 0 } });
  expect(dailyMarches().setup.campaign.scoring).toMatchObject([
    { for: 'fresh-divisions', vp: 2 },
    { for: 'standing-beside', vp: -4 },
    { for: 'losses', side: 'union', vp: 2 },
    { for: 'losses', side: 'confederate' },
  ]);
});

test('Meade’s attack goes as its words say', () => {
  const guide = brigades();
  const { referee, changes } = playThrough(guide);
  const { units, divisions, map } = referee.scenario;
  const area = areaFinder(map);
  const divisionOf = (unit) => divisions[units[unit].division].name;
  const meadeAt = (turn) =>
    changes
      .map(({ head }) => head.position.state)
      .find((state) => state.turn === turn)
      .units.filter(({ id }) => divisionOf(id) === 'Meade' && units[id].arm !== 'guns');
  expect(meadeAt(2).map(({ status }) => status)).toContain('disordered');
  expect(meadeAt(3).map(({ status }) => status)).toContain('broken');

  const charges = eventsOf(guide, 'charge');
  expect(charges.map(({ turn, chargers }) => [turn, divisionOf(chargers[0])])).toEqual([
    [2, 'Meade'],
    [2, 'Early'],
    [4, 'Birney'],
  ]);
  expect(charges).toMatchObject(Array(3).fill({ area: area('military-road-east'), taken: true }));
  expect(eventsOf(guide, 'foothold').map(({ turn }) => turn)).toEqual([2, 4, 4]);
});

/** Whatever the dice, as far as the battle. */
test('the road through Nashville goes as its words say', () => {
  const guide = departments();
  const { referee, changes } = playThrough({ ...guide, steps: guide.steps.slice(0, -3) });
  const { scenario } = referee;
  const area = areaFinder(scenario.map);
  const views = changes.map(({ head }) => referee.view(head.position, 'union'));
  const [first, second, third] = [1, 2, 3].map((turn) => views.find((view) => view.turn === turn));
  const feeding = (view, id) => feedingAfter(scenario, view, view.forces[0], [{ to: area(id), by: 'march' }]);
  expect([
    feeding(first, 'nashville'),
    feeding(second, 'murfreesboro'),
    feeding(third, 'murfreesboro'),
  ]).toEqual(['line', 'none', 'line']);
  expect(second.board.points.union.cities).toBe(40);
  expect(enemiesIn(scenario, second)).toMatchObject([{ area: area('murfreesboro'), men: 12_000 }]);
  const { odds } = battleOn(scenario, third, third.forces[0], [{ to: area('murfreesboro'), by: 'march' }]);
  expect(odds.unwilling).toEqual(['cautious']);
  expect(views.at(-1).battle.parties.confederate.first.terms).toContainEqual({
    kind: 'fieldworks',
    value: 1,
  });
});

test('in its battle a suggestion gives the chance that the tactic leaves', () => {
  const guide = departments();
  const { referee, changes } = playThrough(guide);
  const view = changes.map(({ head }) => referee.view(head.position, 'union')).find(({ battle }) => battle)!;
  const context = { scenario: referee.scenario, view };
  const [fight, flank] = (['fight', 'flank'] as const).map((tactic) => {
    const [{ words }] = planSummary(context, [{ type: 'tactic', tactic }]).reasons;
    return Number(/^Puts your chance to win at (\d+)%$/.exec(words)![1]);
  });
  expect(flank).toBeGreaterThan(fight);
});

test('its seed gives the battle that the words tell of', () => {
  function fits(seed: number) {
    const guide = departments(seed);
    const referee = refereeFor(guide.setup);
    let moment = referee.start(seedFrom(seed)).moment;
    const battles = [];
    for (const { action } of guide.steps) {
      if (!moment.decision) return false;
      const outcome = referee.act(moment, action(referee.viewOfAsked(moment)));
      battles.push(
        ...outcome.reports.table.flatMap((event) => (event.type === 'battle' ? [] : (event.battle ?? []))),
      );
      moment = referee.look(outcome.moment.position);
    }
    const [first, second, last] = battles;
    return (
      first.rounds[0].union.watch.seen === false &&
      tideOf(first, 'union') < 0 &&
      tideOf(second, 'union') > 0 &&
      last.winner === 'union' &&
      last.ending === 'rounds'
    );
  }
  // On a failure, the seed that is named is the one to put in the guide.
  let seed = departments().seed;
  while (!fits(seed) && seed < departments().seed + 500) seed++;
  expect(departments().seed).toBe(seed);
});

test.each([blocks(), brigades(), dailyMarches(), departments(), fieldArmies()])(
  '$setup.campaign.id ends by naming the home screen’s first campaign of its kind',
  ({ setup, farewell }) => {
    const listed = shippedCampaigns().map(listingOf).sort(shortestFirst);
    const first = listed.find(({ ruleset }) => ruleset === setup.ruleset)!;
    expect(farewell).toContain(`Next, play ${first.title}`);
  },
);
