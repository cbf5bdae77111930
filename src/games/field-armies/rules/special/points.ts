// Scoring by points, which are kept once they are earned.
import * as v from 'valibot';
import { sum } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { whole } from '../../../../engine/map-file';
import { enemyOf, type Side } from '../../../../engine/side';
import { open } from '../../../../engine/witness';
import { count, NATION } from '../../../../engine/words';
import { type Game, setBattle, tell } from '../game';
import type { Names } from '../names';
import { homeOf, type Scenario } from '../scenario';
import { entryOf, type NoteProblem, specialRule } from '../special-rule';
import { battleOf, type Board, type Earning, sideOf } from '../state';
import { stepsIn, type Unit } from '../units';

const Entry = v.strictObject({
  rule: v.literal('points'),
  start: v.strictObject({ union: whole(0, 999), confederate: whole(0, 999) }),
  menPerHit: whole(100, 9999),
});

declare module '../special-parts' {
  interface SpecialEvents {
    earned: Pick<Earning, 'source' | 'area' | 'points'>;
  }
}

export const pointsRule = specialRule({
  schema: Entry,
  prepare: ({ start, menPerHit }) => ({
    vp: (_, board, side) => start[side] + earnedBy(board, side),
    surrendered: countPrisoners,
    battleEnded: (game) => scoreBattle(game, menPerHit),
    turnEnds: scoreCities,
  }),
  describe: (rule) =>
    `A battle’s winner scores a point for each thousand men lost in it, at ${rule.menPerHit.toLocaleString('en-GB')} to a hit, and up to three times that if it was one-sided.`,
  events: {
    earned: {
      othersSee: open,
      words: (names, event) =>
        `${earningName(names, event)}: ${count(event.points, 'point')} to the ${event.side ? NATION[event.side] : ''}.`,
    },
  },
});

/** For another rule whose entry awards points. */
export function checkPoints(entry: { points: number }, scenario: Scenario, note: NoteProblem): void {
  if (entry.points > 0 && !entryOf(scenario, Entry)) note('the campaign has no "points" rule', 'points');
}

export function earn(game: Game, earning: Omit<Earning, 'turn'>): void {
  const { scenario, board } = game;
  if (earning.points === 0 || !entryOf(scenario, Entry)) return;
  board.earnings = [...(board.earnings ?? []), { ...earning, turn: board.turn }];
  tell(game, { type: 'earned', ...earning });
}

const earnedBy = ({ earnings = [] }: Board, side: Side) =>
  sum(earnings, (each) => (each.side === side ? each.points : 0));

/** A city that begins in enemy hands has changed them once, for no points. */
function timesTaken(scenario: Scenario, board: Board, area: AreaId): number {
  const home = homeOf(scenario, board, area);
  const taken = sum(board.earnings ?? [], (each) => Number(each.source === 'city' && each.area === area));
  if (home === null) return taken;
  const { depots, garrisons, holds } = scenario.sides[enemyOf(home)];
  const camped = scenario.armies.some((army) => army.area === area && army.side !== home);
  return taken + Number(camped || [depots, garrisons, holds].some((areas) => areas.includes(area)));
}

/** What a city is worth to whoever takes it next. By points, each capture halves that, rounding up. */
export function cityValue(scenario: Scenario, board: Board, area: AreaId): number | undefined {
  const vp = scenario.cities.get(area);
  return vp && entryOf(scenario, Entry) ? Math.ceil(vp / 2 ** timesTaken(scenario, board, area)) : vp;
}

/** What the cities that have changed hands will pay as the turn ends. Marching through one earns nothing. */
export function citiesDue(scenario: Scenario, board: Board): Omit<Earning, 'turn'>[] {
  if (!entryOf(scenario, Entry)) return [];
  return [...scenario.cities.keys()].flatMap((area) => {
    const [side, home] = [board.control[area], homeOf(scenario, board, area)];
    if (!side || (side === home) === (timesTaken(scenario, board, area) % 2 === 0)) return [];
    return { side, source: 'city', area, points: cityValue(scenario, board, area) ?? 0 };
  });
}

function scoreCities(game: Game): void {
  for (const earning of citiesDue(game.scenario, game.board)) earn(game, earning);
}

/** A point for each thousand men lost in all, and more if the loser lost 2, 3 or 4 for each of the winner's. */
export function battlePoints(winnerLost: number, loserLost: number): number {
  const ratio = loserLost / winnerLost;
  const factor = ratio >= 4 ? 3 : ratio >= 3 ? 2 : ratio >= 2 ? 1.5 : 1;
  return Math.round(Math.round((winnerLost + loserLost) / 1000) * factor);
}

function countPrisoners(game: Game, units: readonly Unit[]): void {
  setBattle(game, { prisoners: (battleOf(game.board).prisoners ?? 0) + stepsIn(units) });
}

function scoreBattle(game: Game, menPerHit: number): void {
  const { area, attacker, margin, fields, prisoners = 0 } = battleOf(game.board);
  if (!margin || !fields) return;
  const side = margin > 0 ? sideOf(attacker) : enemyOf(sideOf(attacker));
  const [own, enemy] = [fields[side].hits, fields[enemyOf(side)].hits + prisoners];
  earn(game, {
    side,
    source: 'battle',
    area,
    points: battlePoints(own * menPerHit, enemy * menPerHit),
  });
}

export function earningName(names: Names, { source, area }: Pick<Earning, 'source' | 'area'>): string {
  if (source === 'secession') return 'Kentucky’s secession';
  const what = { city: 'Taking', battle: 'The battle of', raid: 'The raid on', gunboats: 'The gunboats at' };
  return `${what[source]} ${names.area(area)}`;
}
