import { describe, expect, test } from 'vitest';
import type { SeatOrTable } from '../../../../src/engine/seat';
import { sightingsIn } from '../../../../src/games/departments/rules/estimate';
import { menOf } from '../../../../src/games/departments/rules/forces';
import { routesFrom, sailingsFrom } from '../../../../src/games/departments/rules/routes';
import { menName } from '../../../../src/games/departments/ui/names';
import { daysOf, viewOn } from '../../../../src/games/departments/ui/sheet/days';
import { ofType } from '../../../../src/games/departments/ui/sheet/period';
import { MOST_HEADLINES, reportOf, wordsOf } from '../../../../src/games/departments/ui/sheet/report';
import { battleAtBowlingGreen, warOf } from './wars';

type War = ReturnType<typeof warOf>;

const reportTo = (war: War, viewer: SeatOrTable) => reportOf(war.scenario, war.view(viewer), war.log(viewer));
const linesTo = (war: War, viewer: SeatOrTable) => {
  const { headlines, routine } = reportTo(war, viewer);
  return [...headlines, ...routine].map(wordsOf);
};

const holding = (force: number) => ({ type: 'stance', force, stance: 'hold' }) as const;

/** Two Union forces and two squadrons make for the fort. The smaller force is there first, and is too small. */
function siege() {
  const war = warOf('twin-rivers-1862');
  const [view, fort] = [war.view('union'), war.area('henry-donelson')];
  const orders = view.forces
    .filter(({ area }) => area !== war.area('munfordville'))
    .flatMap((force) => {
      const order = { kind: 'move', route: routesFrom(war.scenario, view, force).to(fort) } as const;
      return [holding(force.id), { type: 'order', force: force.id, order } as const];
    });
  war.seal('union', { orders });
  war.seal('confederate', { orders: war.view('confederate').forces.map(({ id }) => holding(id)) });
  return war;
}

describe('a report', () => {
  test('says why a force turned back, though another laid siege to the place', () => {
    const lines = reportTo(siege(), 'union').headlines.map(wordsOf);
    expect(lines.slice(0, 2)).toEqual([
      expect.stringMatching(/19,500 laid siege to 9,000/),
      expect.stringMatching(/9,000 would not attack 9,000 .* They stayed at Paducah\.$/),
    ]);
    expect(lines.join()).not.toContain('reached Paducah');
  });

  test('leads with a surrender, and tells the loser what it cost', () => {
    const war = siege();
    for (const seat of war.seats) war.seal(seat);
    expect(reportTo(war, 'union').headlines.map(wordsOf)).toContain('The Union took Henry/Donelson.');
    expect(war.seats.map((seat) => linesTo(war, seat)[0])).toEqual([
      'Surrender at Henry/Donelson. The Confederate garrison was starved out.',
      expect.stringMatching(/^Surrender at Henry\/Donelson\. Your 8,\d00 men were starved out\.$/),
    ]);
  });

  test('before a battle tells of those who have come up since it began', () => {
    const war = warOf('twin-rivers-1862');
    const view = war.view('confederate');
    const [holder, helper] = ['bowling-green', 'columbus-ky'].map((id) =>
      view.forces.find(({ area }) => area === war.area(id))!,
    );
    const route = routesFrom(war.scenario, view, helper).to(holder.area);
    war.seal('union', { orders: war.attack('union', 'munfordville', 'bowling-green') });
    war.seal('confederate', {
      orders: [holding(holder.id), { type: 'order', force: helper.id, order: { kind: 'move', route } }],
    });
    expect(linesTo(war, 'union')[0]).toMatch(
      /attacked 12,000 .* With later arrivals it is 16,500 against 21,000\.$/,
    );
  });

  test('tells two like voyages once', () => {
    const war = warOf('twin-rivers-1862');
    const sailTo = (id: string) => {
      const { board, squadrons } = war.view('union');
      const orders = squadrons.map((each) => {
        const route =
          each.area === war.area(id) ? [] : sailingsFrom(war.scenario, board, each).get(war.area(id))!.route;
        return { type: 'sail', squadron: each.id, route } as const;
      });
      war.seal('union', { orders });
      war.seal('confederate');
    };
    sailTo('paducah');
    sailTo('cairo');
    expect(linesTo(war, 'union').filter((line) => line.includes('squadron'))).toHaveLength(1);
  });

  test('of a quiet turn shows the march that is under way', () => {
    const war = warOf('twin-rivers-1862');
    war.seal('confederate', { orders: war.attack('confederate', 'memphis', 'shiloh') });
    war.seal('union');
    expect(reportTo(war, 'confederate').headlines.map(wordsOf).join()).toContain('He is bound for Shiloh.');
  });

  test('tells a department to hold a city that is near the enemy', () => {
    expect(linesTo(warOf('first-year-1861'), 'union-2')[0]).toContain('Hold Cairo.');
  });

  test('leads with Kentucky’s choice, and says what its points come to', () => {
    const war = warOf('first-year-1861');
    while (!war.view('table').board.kentucky) for (const seat of war.seats) war.seal(seat);
    const [top, ...rest] = reportTo(war, 'union').headlines;
    expect(top).toMatchObject({ lead: expect.stringMatching(/^Kentucky joined/), points: { points: 150 } });
    expect(top.text).toContain('allow for it');
    expect(rest.map(wordsOf).join()).not.toContain('scored');
  });

  test('says that a seat was recalled', () => {
    const war = warOf('twin-rivers-1862');
    war.seal('confederate', { carries: 3, delegates: true });
    war.seal('union', { orders: war.attack('union', 'munfordville', 'bowling-green'), delegates: true });
    expect(linesTo(war, 'confederate').join()).toContain('called you back');
  });

  test('on turn 1 says what the department is to do', () => {
    const war = warOf('twin-rivers-1862');
    const [first, second] = linesTo(war, 'confederate');
    expect(first).toMatch(/^You have the .* men\. Hold Nashville\. .* is worth \d+ points if you take it\.$/);
    expect(second).toBe(war.scenario.campaign.sides.confederate.aim);
  });

  test('before a battle says how it came about, and after it tells all that came of it in one line', () => {
    const war = battleAtBowlingGreen({ delegates: true });
    expect(linesTo(war, 'union')[0]).toMatch(/attacked 12,000 Confederates under \w+ at Bowling Green/);
    war.act('union', { type: 'tactic', tactic: 'fight' });
    war.act('union', { type: 'tactic', tactic: 'break-off' });
    const [ended] = ofType(war.log('union'), 'battle-ended');
    const { lost } = ended.battle;
    const [top] = reportTo(war, 'union').headlines;
    expect(top).toMatchObject({
      lead: 'Defeat at Bowling Green.',
      working: ended,
      points: { side: 'confederate' },
    });
    expect(top.text).toContain(
      `who fell back to Munfordville. You lost ${menName(lost.union)} to their ${menName(lost.confederate)}.`,
    );
    expect(linesTo(war, 'union').filter((line) => /attacked|retreated|won a battle/.test(line))).toEqual([]);
    expect(linesTo(war, 'confederate')[0]).toMatch(/^Victory at Bowling Green\./);
  });

  test('tells a victory and the city that it won as one, with the points of both', () => {
    const war = battleAtBowlingGreen({ delegates: true });
    war.act('union', { type: 'delegate' });
    const scored = ofType(war.log('union'), 'scored').map(({ points }) => points);
    const [top] = reportTo(war, 'union').headlines;
    expect(wordsOf(top)).toMatch(
      /^Victory at Bowling Green\. \w+’s 16,500 .* \w+’s 12,000.* Bowling Green is yours\.$/,
    );
    expect([scored.length, top.points?.points]).toEqual([2, scored[0] + scored[1]]);
  });

  test('covers every turn that the seat carried on through, with a long march in one line', () => {
    const war = warOf('twin-rivers-1862');
    const view = war.view('confederate');
    const force = view.forces.find(({ area }) => area === war.area('memphis'))!;
    const route = routesFrom(war.scenario, view, force, { ways: ['march'] }).to(war.area('shiloh'));
    war.seal('confederate', {
      carries: 2,
      orders: [{ type: 'order', force: force.id, order: { kind: 'move', route } }],
    });
    for (let turn = 0; turn < 3; turn++) war.seal('union');
    expect(reportTo(war, 'union')).toMatchObject({ first: 3, last: 3 });
    expect(reportTo(war, 'confederate')).toMatchObject({ first: 1, last: 3, title: 'The last 3 turns' });
    expect(ofType(war.log('confederate'), 'moved').length).toBeGreaterThan(2);
    expect(linesTo(war, 'confederate').filter((line) => line.includes(' reached '))).toEqual([
      expect.stringMatching(/reached Shiloh on .*, on foot from Memphis\. He has no orders\.$/),
    ]);
  });

  test('can open a siege and a fight of ships, whose points it gives even to a seat that it recalled', () => {
    const war = warOf('twin-rivers-1862');
    const fort = war.scenario.map.areas.find(({ name }) => name.includes('Donelson'))!.id;
    const [, march] = war.attack('union', 'paducah', fort);
    const army = war.view('union').forces.find(({ area }) => area === war.area('paducah'))!;
    const { board, squadrons, forces } = war.view('confederate');
    const garrison = forces.find(({ area }) => area === war.area(fort))!;
    const { route } = sailingsFrom(war.scenario, board, squadrons[0]).get(war.area('cairo'))!;
    const sail = { type: 'sail', squadron: squadrons[0].id, route } as const;
    war.seal('confederate', { carries: 3, orders: [holding(garrison.id), sail] });
    war.seal('union', { carries: 2, orders: [holding(army.id), march] });
    const opened = reportTo(war, 'union').headlines.filter(({ working }) => working);
    expect(opened).toMatchObject([
      { working: { outcome: 'invested' } },
      { working: { type: 'naval' }, points: { points: 2 } },
    ]);
  });

  test('gives the age of old intelligence', () => {
    const war = warOf('twin-rivers-1862');
    for (let turn = 0; turn < 2; turn++) for (const seat of war.seats) war.seal(seat);
    expect(linesTo(war, 'union').join()).toContain('at Memphis (2 turns old)');
  });

  test('puts a team-mate’s request among the headlines, and then the answer among his', () => {
    const war = warOf('first-year-1861');
    const message = { kind: 'help', area: war.area('cairo') } as const;
    war.act('union-2', { type: 'message', department: 1, message });
    for (const seat of war.seats) war.seal(seat);
    const request = reportTo(war, 'union').headlines.find(({ asks }) => asks)!;
    expect(request).toMatchObject({ areas: [message.area], asks: { department: 0, to: 1 } });
    war.act('union', { type: 'answer', ...request.asks!, agrees: true });
    for (const seat of war.seats) war.seal(seat);
    expect(reportTo(war, 'union-2').headlines.map(wordsOf)).toContain(
      'The Department of the Ohio agrees to your “Help me at Cairo”.',
    );
  });

  test.each(['twin-rivers-1862', 'first-year-1861'])('stays short through the whole of %s', (campaign) => {
    const war = warOf(campaign);
    const lengths: number[] = [];
    let battles = 0;
    while (!war.view('table').result) {
      war.rush();
      for (const seat of war.seats) {
        const { headlines, routine, events } = reportTo(war, seat);
        const items = [...headlines, ...routine];
        lengths.push(headlines.length);
        expect(headlines.length).toBeLessThanOrEqual(MOST_HEADLINES);
        expect(items.length).toBeLessThan(25);
        for (const item of items) {
          expect(wordsOf(item)).toMatch(/^[A-Z\d](?!.*(undefined|null|NaN)).{9,220}\.$/);
          expect(item.areas.length).toBeGreaterThan(0);
          if (war.view(seat).result) expect(item.text).not.toContain('no orders');
        }
        // No place that was counted this turn is said to have been screened.
        for (const { text, areas } of items.filter(({ text }) => text.includes('kept your scouts')))
          expect(
            sightingsIn(war.view(seat)).filter(
              ({ area, turn, men }) => areas.includes(area) && men && turn === war.view(seat).turn,
            ),
            text,
          ).toEqual([]);
        // No battle of his own is ever folded away.
        for (const ended of ofType(events, 'battle-ended')) {
          expect(headlines.map(({ working }) => working)).toContain(ended);
          battles += 1;
        }
      }
    }
    expect(battles).toBeGreaterThan(0);
    expect(lengths.sort()[lengths.length >> 1]).toBeLessThanOrEqual(5);
  });
});

describe('the days of a turn', () => {
  test('show the march, and the enemy and the city as they then were', () => {
    const war = battleAtBowlingGreen({ delegates: true });
    war.act('union', { type: 'delegate' });
    const [home, goal] = ['munfordville', 'bowling-green'].map(war.area);
    const days = daysOf(reportTo(war, 'union'));
    expect(days.map(({ day }) => day)).toEqual([0, 9, 14]);
    const [before, met] = days.map((day) => viewOn(war.scenario, war.view('union'), war.log('union'), day));
    expect([before, met].map(({ forces }) => forces.find((force) => menOf(force) === 16_500)?.area)).toEqual([
      home,
      goal,
    ]);
    expect(met.departments[0].sightings).toContainEqual(expect.objectContaining({ area: goal, men: 12_000 }));
    expect([met, war.view('union')].map(({ board }) => board.control[goal])).toEqual([1, 0]);
  });

  test('end with every force that is still there where it now stands', () => {
    const war = warOf('first-year-1861');
    for (let turn = 0; turn < 8; turn++) {
      war.rush();
      for (const seat of war.seats) {
        const [view, last] = [war.view(seat), daysOf(reportTo(war, seat)).at(-1)];
        for (const { id, area } of last ? viewOn(war.scenario, view, war.log(seat), last).forces : [])
          expect(view.forces.find((force) => force.id === id)?.area ?? area).toBe(area);
      }
    }
  });
});
