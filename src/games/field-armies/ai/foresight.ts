// Weighing an order together with the best that the other armies could do after it.
import { best, lastOf, sum } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import { ruleOf } from '../rules/special';
import type { Position } from './position';
import type { Proposal, Staff } from './staff';

/** How many of an army's orders are looked into, and how many are kept in mind to follow another's. */
const ORDERS = { first: 4, following: 12 };
/** The share that counts of the orders to follow, which the enemy may yet spoil. */
const SEQUEL = 0.9;
/** In VP: about how far the rest of the last turn may still move the score. */
const UNSETTLED = 2;

export interface Line {
  first: Proposal;
  /** What the order and its sequel gain together. */
  total: number;
}

/** The best line that begins with each army. `lists` has each one's proposals, best first. */
export function linesOf(
  staff: Staff,
  lists: readonly (readonly Proposal[])[],
  price: number,
): (Line | undefined)[] {
  const { board, side } = staff.survey;
  const lead = leadOf(staff);
  const totalOf = (first: Proposal) => {
    const left = board.accounts[side].left - first.rp;
    const ends = first.futures.map(({ chance, position, gain }) => ({
      chance,
      gain: gain + SEQUEL * sequelOf(staff, position, lists, first, left, price),
    }));
    return worthOf(ends, lead) - first.rp * price;
  };
  return lists.map((list) => {
    // A cheaper order may leave RP for another army's.
    const thrifty = list.find(({ rp }) => list.slice(0, ORDERS.first).every((dearer) => rp < dearer.rp));
    const firsts = [...list.slice(0, ORDERS.first), ...(thrifty ? [thrifty] : [])];
    const lines = firsts.filter(({ gain }) => gain > -1).map((first) => ({ first, total: totalOf(first) }));
    return best(lines, ({ total }) => total);
  });
}

/** The most that the armies which still have markers could gain with so many RP. */
function sequelOf(
  staff: Staff,
  position: Position,
  lists: readonly (readonly Proposal[])[],
  first: Proposal,
  left: number,
  price: number,
): number {
  const choices = staff.own(position).flatMap((force) => {
    const markers =
      (staff.survey.board.sleighs[force.id]?.markers ?? 0) - Number(force.id === first.force.id);
    if (!force.ready || markers < 1 || left < 1) return [];
    const known = lists.find(([head]) => head?.force === force);
    const weighed = known
      ? staff.weigh(position, force, known.filter(({ rp }) => rp <= left).slice(0, ORDERS.following), price)
      : staff.proposals(position, force, left, price);
    return [
      weighed
        .filter(({ gain }) => gain > 0)
        .sort((a, b) => b.gain - a.gain)
        .slice(0, 3),
    ];
  });
  return bestSet(choices, left, []);
}

const goalOf = ({ order }: Proposal) => (order.type === 'send' ? -1 - order.to : lastOf(order.path));

/** At most one order from each list, within the RP, and no two with the same goal. */
function bestSet(
  [list, ...others]: readonly (readonly Proposal[])[],
  left: number,
  goals: readonly number[],
): number {
  if (!list || left < 1) return 0;
  const open = list.filter((each) => each.rp <= left && !goals.includes(goalOf(each)));
  return Math.max(
    bestSet(others, left, goals),
    ...open.map((each) => each.gain + bestSet(others, left - each.rp, [...goals, goalOf(each)])),
  );
}

/** On the last turn, how far he expects to end ahead of par if he does no more. */
function leadOf(staff: Staff): number | null {
  const { scenario, board, side, step } = staff.survey;
  // Points already earned are not on the board that he appraises, so there he plays for the most.
  if (board.turn < scenario.lastTurn || ruleOf(scenario, 'points')) return null;
  const armies = sum(
    staff.position.forces,
    (force) => force.might.steps * step * (force.side === enemyOf(side) ? -1 : 1),
  );
  const handicap = board.cardVp - scenario.campaign.victory.par - 0.5;
  return staff.appraise(staff.position) - armies + (side === 'union' ? handicap : -handicap);
}

/** The sure gain that is as good as the gamble. With a known lead, only the chance of ending above par counts. */
function worthOf(ends: readonly { chance: number; gain: number }[], lead: number | null): number {
  if (lead === null) return sum(ends, ({ chance, gain }) => chance * gain);
  const chanceOf = (sign: number) =>
    sum(ends, ({ chance, gain }) => chance / (1 + Math.exp((-sign * (lead + gain)) / UNSETTLED)));
  return UNSETTLED * Math.log(chanceOf(1) / chanceOf(-1)) - lead;
}
