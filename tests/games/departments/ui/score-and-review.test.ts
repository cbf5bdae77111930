import { describe, expect, test } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { seedFrom } from '../../../../src/engine/dice';
import { sum } from '../../../../src/engine/lists';
import { turnEnds } from '../../../../src/engine/replay';
import { SIDES } from '../../../../src/engine/side';
import type { DepartmentTypes } from '../../../../src/games/departments/rules';
import { plainSeal } from '../../../../src/games/departments/rules/decision';
import { routerFor } from '../../../../src/games/departments/rules/ways';
import { planSummary } from '../../../../src/games/departments/ui/plan-summary';
import { departmentReview as review } from '../../../../src/games/departments/ui/review';
import { scoreSheetOf } from '../../../../src/games/departments/ui/score';
import { refereeFor } from '../../../../src/games/registry';
import { areaFinder } from '../../../../src/ui/kit/guide-steps';
import { sceneOf } from '../../../../src/ui/kit/proposal';
import { whyLine } from '../../../../src/ui/kit/reasons';
import { luckIn } from '../../../../src/ui/review/review';
import { played } from '../../../ui/review/played';

function opening(id: string) {
  const referee = refereeFor<DepartmentTypes>(findCampaign(id)!);
  const view = referee.view(referee.start(seedFrom(1)).moment.position, 'union');
  return { scenario: referee.scenario, view, area: areaFinder(referee.scenario.map) };
}

describe('a suggestion', () => {
  const { scenario, view, area } = opening('twin-rivers-1862');
  const army = view.forces.find((force) => force.area === area('munfordville'))!;
  const summaryOf = (...orders) => planSummary({ scenario, view }, [plainSeal(view, orders)]);
  const marchTo = (id: string) => ({
    type: 'order',
    force: army.id,
    order: { kind: 'move', route: routerFor(scenario, view, army, ['march'])(area(id)) },
  });

  test('draws each march of one seal, and says what it is for', () => {
    const summary = summaryOf(marchTo('bowling-green'));
    expect(whyLine(summary.reasons, true)).toMatch(
      /^(Takes|Fights for) Bowling Green, 10 points, at \d+%\.$/,
    );
    expect(sceneOf(summary)!.arrows).toMatchObject([
      { path: [army.area, area('bowling-green')], tone: 'attack' },
    ]);
  });

  test('does not promise a city that is more than a turn away', () => {
    expect(whyLine(summaryOf(marchTo('nashville')).reasons, false)).toBe('Closes on Nashville, 40 points.');
  });

  test('nor one whose home guard is too many for the force', () => {
    const departments = view.departments.map((each) => ({ ...each, sightings: [] }));
    const whyWith = (brigades) => {
      const unopposed = { ...view, departments, forces: [{ ...army, brigades }] };
      const plan = [plainSeal(view, [marchTo('bowling-green')])];
      return whyLine(planSummary({ scenario, view: unopposed }, plan).reasons, false);
    };
    expect(whyWith(army.brigades)).toBe('Takes Bowling Green, 10 points.');
    expect(whyWith(army.brigades.slice(0, 1))).toBe('Closes on Bowling Green, 10 points.');
  });

  test('ticks a work, and has a word for a quiet turn', () => {
    const summary = summaryOf({ type: 'order', force: army.id, order: { kind: 'work', work: 'stockpile' } });
    expect(whyLine(summary.reasons, false)).toMatch(/^Lets \w+ live without a depot\.$/);
    expect(sceneOf(summary)!.marks).toMatchObject([{ area: army.area }]);
    expect(whyLine(summaryOf().reasons, false)).toBe('Keeps your troops where they are.');
  });
});

test('par follows Kentucky’s free choice, and not an invasion', () => {
  const { scenario, view } = opening('first-year-1861');
  const { kentucky, victory } = scenario.campaign;
  const scoreWith = (joined) =>
    scoreSheetOf(scenario, { ...view, board: { ...view.board, kentucky: joined } }, []);
  expect(scoreWith(null).note).toContain('Par will allow for Kentucky’s choice');
  expect(scoreWith({ side: 'union', violated: false })).toMatchObject({
    scale: { par: kentucky!.par.union },
    note: expect.stringContaining('Kentucky’s having chosen the Union'),
  });
  expect(scoreWith({ side: 'union', violated: true })).toMatchObject({
    scale: { par: victory.par },
    note: expect.stringContaining('The Confederacy invaded Kentucky'),
  });
});

describe('looking back on six seats', () => {
  const { referee, scenario, frames } = played('first-year-1861', 3);
  const last = frames.at(-1)!;

  test('the ledgers add up to the lead', () => {
    const { ledgers, leads } = scoreSheetOf(
      scenario,
      last.views.union,
      frames.flatMap(({ events }) => events.union),
    );
    const [union, confederate] = SIDES.map((side) => sum(ledgers[side].rows, ({ value }) => value));
    expect(union - confederate).toBe(leads[0]);
  });

  test('the fog lifted shows every seat’s forces, and a seat’s own scene names no team-mate’s general', () => {
    const [first] = frames;
    const generalsOf = (seat) =>
      first.views[seat].forces.flatMap(({ generals }) => generals.map(({ name }) => name));
    const drawn = (eyes) => JSON.stringify(review.sceneOf(scenario, first, eyes, []).stacks);
    for (const name of referee.seats.flatMap(generalsOf)) expect(drawn('both')).toContain(name);
    for (const name of generalsOf('union-2')) expect(drawn('union-2')).toContain(name);
    for (const name of generalsOf('union')) expect(drawn('union-2')).not.toContain(name);
  });

  test('the chart has a point for each turn, and opens on thousands of men', () => {
    const ends = turnEnds(frames);
    expect(ends).toHaveLength(scenario.campaign.turns + 1);
    expect(review.figuresOf(scenario, ends[0].views.union, 'union')).toEqual({
      vp: scenario.campaign.sides.union.points,
      strength: Math.round(
        sum(
          ends[0].views.union.forces.flatMap(({ brigades }) => brigades),
          ({ men }) => men,
        ) / 1000,
      ),
    });
  });
});

test('the table of luck counts each battle’s dice once, and they come out as expected', () => {
  const games = [1, 2, 3, 4, 5, 6].map((seed) => played('twin-rivers-1862', seed));
  const events = games.flatMap(({ frames }) => frames.flatMap((frame) => frame.events.both));
  const rows = luckIn(events.flatMap((event) => review.throwsIn(games[0].scenario, event)));
  const rounds = sum(
    games.flatMap((game) => game.events),
    (event) => (event.type === 'battle-ended' ? event.battle.rounds.length : 0),
  );
  expect(rows.find(({ kind }) => kind.startsWith('Battle'))!.union.rolls).toBe(2 * rounds);
  for (const row of rows)
    for (const { rolls, got, expected } of SIDES.map((side) => row[side]))
      expect(Math.abs(got - expected), row.kind).toBeLessThanOrEqual(3 * 1.71 * Math.sqrt(rolls));
});
