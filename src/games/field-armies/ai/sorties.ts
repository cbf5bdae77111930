// Cavalry raids and gunboats, by rules of thumb.
import { clamp } from '../../../engine/clamp';
import { at, best, sum } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action } from '../rules/actions';
import { depotBill } from '../rules/depots';
import { cavalryIn } from '../rules/cavalry';
import { sortiesOf } from '../rules/sorties';
import { ruleOf } from '../rules/special';
import { guardAt, pursuersOf } from '../rules/special/cavalry-raids';
import { sleighOf, sleighsOf } from '../rules/state';
import { supplyTest } from '../rules/supply';
import type { Force } from './position';
import { RP } from './prospect';
import type { Staff } from './staff';

/** What he takes an enemy army's cavalry to be, in steps. */
const USUAL_CAVALRY = 1.5;
/** The share of a river city's worth that gunboats add to taking it or keeping it. */
const STATION = 0.2;
/** They guard a city of his own only when the enemy is within so many links. */
const ALARM = 3;

/** The best raid or cruise that this army's marker can buy, and its gain in VP. */
export function sortieFor(staff: Staff, force: Force): { order: Action; gain: number } | undefined {
  const { scenario, board } = staff.survey;
  if (!scenario.campaign.rules) return undefined;
  const sorties = sortiesOf(scenario, staff.view, sleighOf(board, force.id)).flatMap((order) => {
    if (order.type === 'steam') return { order, gain: cruiseGain(staff, order.area) };
    return { order, gain: raidGain(staff, force, order.area) };
  });
  return best(sorties, ({ gain }) => gain);
}

const chanceToBeat = (edge: number) => clamp(0.42 + edge / 6.5);

function raidGain({ survey }: Staff, { id, box, side }: Force, area: AreaId): number {
  const { scenario, board, scale, step } = survey;
  const enemy = enemyOf(side);
  const steps = box ? cavalryIn(box) : 0;
  const opposed = pursuersOf(scenario, board, sleighOf(board, id), area).length > 0;
  const evades = opposed ? 0.3 + 0.7 * chanceToBeat(steps - USUAL_CAVALRY) : 1;
  const chance = Math.min(evades, Math.max(0, (6 + steps - guardAt(board, area)) / 6));

  const next = { ...board, turn: board.turn + 1, effects: [] };
  const wrecked = [...(board.wrecked ?? []), { area, until: next.turn }];
  const after = { ...next, wrecked, depots: board.depots.filter((each) => each !== area) };
  const [fed, stillFed] = [supplyTest(scenario, next, enemy), supplyTest(scenario, after, enemy)];
  const starved = sum(sleighsOf(board, enemy), (army) => Number(fed(army.area) && !stillFed(army.area)));
  const cut = Math.max(0, depotBill(scenario, after, enemy).cut - depotBill(scenario, next, enemy).cut);
  const harm = board.turn < scenario.lastTurn ? 1.5 * step * starved + RP * cut : 0;
  const points = board.depots.includes(area) ? (ruleOf(scenario, 'cavalry-raids')?.points ?? 0) : 0;
  return chance * (harm + points / scale) - (1 - evades) * step;
}

function cruiseGain(staff: Staff, area: AreaId): number {
  const { scenario, board, side, scale } = staff.survey;
  const [own, enemy] = [board.flotillas?.[side], board.flotillas?.[enemyOf(side)]];
  if (!own) return 0;
  const gain = stationWorth(staff, area) - stationWorth(staff, own.area);
  if (enemy?.area !== area) return gain;
  const chance = chanceToBeat(own.strength - enemy.strength);
  const points = (ruleOf(scenario, 'flotillas')?.points ?? 0) / scale;
  return chance * gain + (2 * chance - 1) * (points + 0.5);
}

/** Gunboats are of use at a city that an army is near enough to attack, whoever's it is. */
function stationWorth({ survey: { scenario, board, worth, side } }: Staff, area: AreaId): number {
  const holder = board.control[area];
  if (!holder) return 0;
  const away = distancesFrom(scenario.map, area);
  const nearest = Math.min(...sleighsOf(board, enemyOf(holder)).map((army) => at(away, army.area)));
  if (holder === side && nearest > ALARM) return 0;
  return STATION * Math.min(at(worth, area), 10) * 0.75 ** Math.max(0, nearest - 1);
}
