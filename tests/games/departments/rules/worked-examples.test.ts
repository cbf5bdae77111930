// The eight examples of the rules, and the chances that they give for a battle.
import { expect, it } from 'vitest';
import { bySide } from '../../../../src/engine/side';
import {
  delegateChoice,
  fightRound,
  outcomeOf,
  sideToChoose,
  tideOf,
} from '../../../../src/games/departments/rules/battle';
import { openBattle } from '../../../../src/games/departments/rules/battle-terms';
import { HABITS } from '../../../../src/games/departments/rules/generals';
import { pointsOf, victoryPoints } from '../../../../src/games/departments/rules/points';
import { arrivalDays } from '../../../../src/games/departments/rules/routes';
import type { Battle } from '../../../../src/games/departments/rules/state';
import { realLines } from '../../../../src/games/departments/rules/supply';
import { withDice } from '../../scripted-dice';
import {
  advance,
  areaOf,
  Example,
  front,
  GENERAL,
  OHIO,
  REBEL,
  routeTo,
  UNION,
  WINS,
} from './support/example';

it('1. Louisville to Munfordville takes 13 days, and Bowling Green is reached on day 8 of the next turn', () => {
  const game = new Example();
  const force = game.add(OHIO, 'louisville', 6000);
  expect(arrivalDays(game.scenario, game.force(force), routeTo('munfordville', 'bowling-green'))).toEqual([
    13, 22,
  ]);
  expect(game.go(force, 'munfordville', 'bowling-green').play().told('moved')).toMatchObject([
    { day: 13, area: areaOf('munfordville'), last: false },
  ]);
  expect(game.play().told('moved')).toMatchObject([{ day: 8, area: areaOf('bowling-green'), last: true }]);
});

it('2. 12,000 and 9,000 march at each other, and on day 6 the larger attack Murfreesboro, which has no works', () => {
  const { game, grey } = advance(12_000, 9000, {}, { fieldworks: true });
  const [{ battle }] = game.go(grey, 'nashville').play(WINS).told('battle');
  expect(battle).toMatchObject({ area: areaOf('murfreesboro'), day: 6, attacker: 'union' });
  expect(battle.parties.confederate.first.terms).toEqual([]);
});

it('3. 18,000 reach 12,000: a cautious general stays back, a prudent one attacks, and a prudent defender stands', () => {
  const cautious = advance(18_000, 12_000, { general: { temperament: 'cautious' } });
  expect(cautious.game.play().told('contact')).toMatchObject([{ outcome: 'stayed-back' }]);
  expect(cautious.game.where(cautious.blue)).toBe('nashville');
  expect(advance(18_000, 12_000).game.play(WINS).told('contact')).toMatchObject([{ outcome: 'battle' }]);
  expect(advance(18_100, 12_000).game.play().told('contact')).toMatchObject([{ outcome: 'gave-way' }]);
});

it('4. they roll 8 + 2 against 6 - 1 + 1, and lose 400 and 700, with a tide of 4', () => {
  const { game } = advance(18_000, 12_000, {}, { troops: { battles: 0 }, fieldworks: true });
  game.seal(UNION, { delegates: false }).play().choose('fight', 4, 4, 3, 3);
  expect(game.state.battle!.rounds).toMatchObject([
    { union: { total: 10, lost: 400 }, confederate: { total: 6, lost: 700 } },
  ]);
  expect(tideOf(game.state.battle!, 'union')).toBe(4);
});

it('5. Paducah feeds Nashville by a clear river; Munfordville feeds it by rail, but not Murfreesboro', () => {
  const game = front().hold(UNION, 'henry-donelson', 'murfreesboro');
  const feeds = (depot: string, area: string) =>
    realLines(game.scenario, game.depots(UNION, depot).state, game.state.departments[UNION]).depots.has(
      areaOf(area),
    );
  expect([
    feeds('paducah', 'nashville'),
    feeds('munfordville', 'nashville'),
    feeds('munfordville', 'murfreesboro'),
  ]).toEqual([true, true, false]);
  game.ships(REBEL, 'henry-donelson', 'wooden-ship');
  expect(feeds('paducah', 'nashville')).toBe(false);
});

it('6. 1,500 seasoned troopers with infantry roll 5 against 4, and see generals and brigades; the others nothing', () => {
  const game = front();
  game.add(UNION, 'nashville', { infantry: 3000, cavalry: 1500 });
  game.add(REBEL, 'murfreesboro', { cavalry: 2000 }, { troops: { battles: 0 }, general: { name: 'Quill' } });
  game.ships(UNION, 'nashville', 'ironclad');
  expect(game.play(3, 3).told('vedettes')).toMatchObject([
    { side: 'union', own: { total: 5 }, won: true },
    { side: 'confederate', own: { total: 4 }, won: false },
  ]);
  expect(game.sighting(UNION, 'murfreesboro')).toMatchObject({
    men: 3000,
    detail: { generals: ['Quill'], brigades: { cavalry: 2 } },
  });
  expect(game.sighting(REBEL, 'nashville')).toMatchObject({ men: null, detail: null, ships: [] });
});

it('7. a victor who loses 560 of 1,700 scores 3, and Atlanta scores 25, 13 and 7', () => {
  expect(victoryPoints(560, 1140)).toBe(3);
  const game = new Example();
  const scores = [UNION, REBEL, UNION].flatMap((department) => {
    game.state.forces = [];
    game.add(department, 'atlanta', 9900);
    return game.play().scored();
  });
  expect(scores).toEqual(['union cities 25', 'confederate cities 13', 'union cities 7']);
});

it('8. Confederates march into Kentucky: the Union goes from 10 points to 160 and gets 8 brigades, and they get 2', () => {
  const game = new Example({ neutral: true });
  game.go(game.add(REBEL, 'henry-donelson', 3000), 'hopkinsville');
  expect(pointsOf(game.state.board, 'union')).toBe(10);
  expect(game.play(GENERAL, 1, GENERAL, 1).told('mustered')).toMatchObject([
    { side: 'union', area: areaOf('louisville'), brigades: { infantry: 8 } },
    { side: 'confederate', area: areaOf('nashville'), brigades: { infantry: 2 } },
  ]);
  expect(pointsOf(game.state.board, 'union')).toBe(160);
});

const THROWS = Array.from({ length: 1296 }, (_, index) =>
  [...index.toString(6).padStart(4, '0')].map((face) => Number(face) + 1),
);
/** The throws in which two dice beat two by each margin from -10 to 10. */
const MARGINS = Array.from({ length: 21 }, (_, index) =>
  THROWS.filter(([a, b, c, d]) => a + b - c - d === index - 10),
);

/** Over every throw of the dice, between two prudent delegates. */
function attackerWins(battle: Battle): number {
  const opening = delegateChoice(battle, HABITS.prudent);
  const replying = { ...battle, opening };
  const reply = delegateChoice(replying, HABITS.prudent);
  if (opening === 'break-off' || reply === 'break-off') return Number(opening !== 'break-off');
  const tactics = bySide((side) => (side === sideToChoose(replying) ? reply : opening));
  let chance = 0;
  for (const throws of MARGINS) {
    const after = withDice(throws[0], (dice) => fightRound(battle, tactics, dice));
    const outcome = outcomeOf(after);
    chance +=
      (throws.length / 1296) * (outcome ? Number(outcome.loser !== battle.attacker) : attackerWins(after));
  }
  return chance;
}

it.each([
  ['47% at 1:1', 12_000, 0, 47],
  ['81% at 3:2', 18_000, 0, 81],
  ['28% at 2:1 against a fort', 24_000, 12_000, 28],
])('a prudent attacker wins %s', (_, men, fort, percent) => {
  const game = front().set('forts', 'murfreesboro', fort);
  game.add(UNION, 'murfreesboro', men);
  game.add(REBEL, 'murfreesboro', 12_000);
  const battle = openBattle(game.scenario, game.state, {
    area: areaOf('murfreesboro'),
    day: 1,
    attacker: 'union',
  });
  expect(Math.round(100 * attackerWins(battle))).toBe(percent);
});
