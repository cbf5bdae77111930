// An army's cavalry strikes at a depot or a railroad.
import * as v from 'valibot';
import { at, best, without } from '../../../../engine/lists';
import { type AreaId, distances, distancesFrom } from '../../../../engine/map';
import { whole } from '../../../../engine/map-file';
import { enemyOf } from '../../../../engine/side';
import { secret } from '../../../../engine/witness';
import { count, listOf, NATION } from '../../../../engine/words';
import type { Refusal, Sortie } from '../actions';
import { setUnits } from '../armies';
import { cavalryIn, cavalryUnits, rollWords } from '../cavalry';
import type { EventOf } from '../events';
import { boxOf, type Game, spend, tell } from '../game';
import { isBarred, removeDepot } from '../ground';
import { useMarker } from '../movement';
import { armyName, type EventLine, type Names } from '../names';
import { noteReduced } from '../seen-in-boxes';
import type { Scenario } from '../scenario';
import { entryOf, specialRule } from '../special-rule';
import {
  type ArmyId,
  type Board,
  type Box,
  boxIn,
  isWrecked,
  letterOf,
  type Sleigh,
  sleighAt,
  sleighOf,
  sleighsOf,
  type View,
} from '../state';
import { afterHits, armOf, isWeakened, stepsIn, type Unit } from '../units';
import { checkPoints, earn } from './points';

export const RAID_RP = 1;
/** What a raid must beat where nobody opposes it, and what a garrison adds to that. */
const [UNOPPOSED, GARRISON] = [4, 2];
/** Enemy cavalry this many links from the target rides out to thwart it. */
const PURSUIT = 2;

export const RAID_WORDS = `A die plus its cavalry’s strength must beat ${UNOPPOSED}, or ${UNOPPOSED + GARRISON} at a garrison, and beat the same roll by enemy cavalry within ${PURSUIT} links. The depot burns, and no train runs there until the end of next turn.`;

const Entry = v.strictObject({
  rule: v.literal('cavalry-raids'),
  reach: whole(1, 9),
  points: v.optional(whole(0, 99), 0),
});

interface Raid {
  die: number;
  steps: number;
  /** What it had to beat. */
  guard?: number;
  /** If it was thwarted: the pursuer's die, and the unit that took the hit. The pursuer's steps stay his secret. */
  pursuit?: { die: number; struck: Unit | null };
}

declare module '../special-parts' {
  interface SpecialSorties {
    'cavalry-raid': true;
  }
  interface SpecialEvents {
    'cavalry-raided': {
      army: ArmyId;
      area: AreaId;
      succeeded: boolean;
      thwartedBy: ArmyId | null;
      own: Raid | null;
    };
    pursued: { army: ArmyId; area: AreaId; die: number; steps: number; thwarted: boolean };
  }
}

export const cavalryRaidsRule = specialRule({
  schema: Entry,
  prepare: ({ points }) => ({
    sortie: {
      type: 'cavalry-raid',
      targets: raidTargets,
      refusal: raidRefusal,
      carryOut: (game, sortie) => raid(game, sortie, points),
    },
  }),
  check: checkPoints,
  describe: (rule) =>
    `An army’s cavalry may raid a depot or a railroad within ${count(rule.reach, 'link')}. ${RAID_WORDS}`,
  events: {
    'cavalry-raided': {
      othersSee: ({ type, side, army, area, succeeded, thwartedBy }) => ({
        type,
        side,
        army,
        area,
        succeeded,
        thwartedBy,
        own: null,
      }),
      words: raidLines,
    },
    pursued: { othersSee: secret, words: pursuitLine },
  },
});

/** Enemy depots and railroads with no army on them, in reach by no closed crossing or neutral ground. */
export function raidSites(scenario: Scenario, board: Board, { side, area: from }: Sleigh): AreaId[] {
  const rule = entryOf(scenario, Entry);
  if (!rule) return [];
  const away = distances(
    scenario.map,
    [from],
    ({ to, link }) => board.control[to] !== null && !isBarred(scenario, board, side, link),
  );
  return [...away.keys()].filter(
    (area) =>
      (away[area] ?? Infinity) <= rule.reach &&
      board.control[area] === enemyOf(side) &&
      !sleighAt(board, area) &&
      !isWrecked(board, area) &&
      (board.depots.includes(area) || Boolean(scenario.map.rails[area]?.length)),
  );
}

export const guardAt = ({ garrisons }: Board, area: AreaId) =>
  UNOPPOSED + (garrisons[area] === null ? 0 : GARRISON);

/** The least roll with which a raid succeeds, if nobody thwarts it. */
export const raidNeeds = (board: Board, box: Box, area: AreaId) =>
  Math.max(1, guardAt(board, area) + 1 - cavalryIn(box));

/** The armies that would pursue a raid on an area, if they have cavalry. */
export const pursuersOf = ({ map }: Scenario, board: Board, { side }: Sleigh, area: AreaId) =>
  sleighsOf(board, enemyOf(side)).filter(
    (each) => (distancesFrom(map, area)[each.area] ?? Infinity) <= PURSUIT,
  );

function raidTargets(scenario: Scenario, { board, own }: View, sleigh: Sleigh): AreaId[] {
  const canRaid = own && board.accounts[sleigh.side].left >= RAID_RP && cavalryIn(boxIn(own, sleigh.id)) > 0;
  return canRaid ? raidSites(scenario, board, sleigh) : [];
}

function raidRefusal(scenario: Scenario, { board, own }: View, { army, area }: Sortie): Refusal | null {
  if (!own) return 'needs-boxes';
  if (cavalryIn(boxIn(own, army)) === 0) return 'needs-cavalry';
  if (!raidSites(scenario, board, sleighOf(board, army)).includes(area)) return 'nothing-to-raid';
  return board.accounts[board.active].left < RAID_RP ? 'not-enough-rp' : null;
}

function raid(game: Game, { army, area }: Sortie, points: number): void {
  const { scenario, board, dice } = game;
  const sleigh = sleighOf(board, army);
  const { side } = sleigh;
  const stepsOf = ({ id }: Sleigh) => cavalryIn(boxOf(game, id));
  spend(game, side, RAID_RP);
  useMarker(game, army);
  const pursuer = best(pursuersOf(scenario, board, sleigh, area).filter(stepsOf), stepsOf);
  const roll = { die: dice.roll(), steps: stepsOf(sleigh), guard: guardAt(board, area) };
  const total = roll.die + roll.steps;
  const chase = pursuer && { army: pursuer.id, die: dice.roll(), steps: stepsOf(pursuer) };
  const thwarted = !!chase && chase.die + chase.steps >= total;
  const succeeded = !thwarted && total > roll.guard;
  const own = thwarted ? { ...roll, pursuit: { die: chase.die, struck: hitRaiders(game, army) } } : roll;
  const thwartedBy = thwarted ? chase.army : null;
  tell(game, { type: 'cavalry-raided', side, army, area, succeeded, thwartedBy, own });
  if (chase) tell(game, { type: 'pursued', side: enemyOf(side), area, thwarted, ...chase });
  if (!succeeded) return;
  const unrepaired = (board.wrecked ?? []).filter(({ until }) => until >= board.turn);
  board.wrecked = [...unrepaired, { area, until: board.turn + 1 }];
  if (!board.depots.includes(area)) return;
  removeDepot(game, enemyOf(side), area, true);
  earn(game, { side, source: 'raid', area, points });
}

/** One hit on its strongest cavalry, unless that would be the end of the army. Returns the unit that took it. */
function hitRaiders(game: Game, army: ArmyId): Unit | null {
  noteReduced(game, army, 'losses');
  const box = boxOf(game, army);
  const [unit] = cavalryUnits(box);
  if (unit === undefined || stepsIn(box.units) === 1) return null;
  const left = afterHits(unit, 1);
  setUnits(game, army, [...without(box.units, [unit]), ...(left === null ? [] : [left])]);
  return unit;
}

function raidLines(names: Names, event: EventOf<'cavalry-raided'>): EventLine[] {
  const { side, army, area, succeeded, thwartedBy, own } = event;
  const raid = `The cavalry of ${armyName(army)} raided ${names.area(area)}`;
  const thwarted = thwartedBy === null ? null : `and was thwarted by army ${letterOf(thwartedBy)}’s`;
  const outcome = thwarted ?? (succeeded ? 'and wrecked it' : 'to no effect');
  if (!own) return [{ side, text: `${raid}, ${outcome}.` }];

  const { die, steps, guard, pursuit } = own;
  const roll = `${rollWords(die, steps)}${guard === undefined ? '' : `, and it had to beat ${guard}`}`;
  if (!pursuit || thwartedBy === null || !side)
    return [{ side, text: `${raid}, ${outcome}: ${roll}.`, faces: [die] }];
  const { struck } = pursuit;
  const loss =
    struck === null
      ? 'The raiders were spared a hit, as they are all that is left of their army.'
      : `The raiders took 1 hit: ${isWeakened(struck) ? `a weakened ${armOf(struck)} unit is lost` : `a full ${armOf(struck)} unit is weakened`}.`;
  return [
    { side, text: `${raid}: ${rollWords(die, steps)}.`, faces: [die] },
    {
      side: enemyOf(side),
      text: `${armyName(thwartedBy)}’s cavalry thwarted it: a die of ${pursuit.die} plus its hidden strength reached the raiders’ ${die + steps}.`,
      faces: [pursuit.die],
    },
    { side, text: loss },
  ];
}

function pursuitLine(names: Names, event: EventOf<'pursued'>): EventLine {
  const { side, army, area, die, steps, thwarted } = event;
  const outcome = thwarted ? 'enough to thwart them' : 'too little to catch them';
  return {
    side,
    text: `${armyName(army)}’s cavalry pursued the raiders at ${names.area(area)}: ${rollWords(die, steps)}, ${outcome}.`,
    faces: [die],
  };
}

/** For an area that is not among the raid's sites. */
export function whyNoRaid(
  scenario: Scenario,
  board: Board,
  { side, area: from }: Sleigh,
  area: AreaId,
): string {
  const reach = entryOf(scenario, Entry)?.reach ?? 0;
  if (board.control[area] !== enemyOf(side)) return `The ${NATION[enemyOf(side)]} does not hold it.`;
  if (sleighAt(board, area)) return 'An enemy army stands there.';
  if (isWrecked(board, area)) return 'It is wrecked already.';
  if (!board.depots.includes(area) && !scenario.map.rails[area]?.length)
    return 'It has no depot or railroad.';
  if (at(distancesFrom(scenario.map, from), area) > reach)
    return `It is more than ${count(reach, 'link')} away.`;
  return `Every way there of ${count(reach, 'link')} or fewer is closed, by neutral Kentucky or at a river crossing.`;
}

/** A raid's chance, and what it would gain. */
function raidProspect(board: Board, box: Box, area: AreaId, points: number): string {
  const needs = raidNeeds(board, box, area);
  const burns = `The depot burns${points > 0 ? `, for ${points} points` : ''}. `;
  return `It needs a roll of ${needs} or more: ${Math.round((100 * (7 - needs)) / 6)}%, if nobody thwarts it. ${board.depots.includes(area) ? burns : ''}No train runs there until the end of next turn.`;
}

/** Null if no enemy cavalry is near enough to pursue. */
function pursuitWarning(scenario: Scenario, board: Board, raider: Sleigh, area: AreaId): string | null {
  const pursuers = pursuersOf(scenario, board, raider, area).map(({ id }) => letterOf(id));
  if (pursuers.length === 0) return null;
  return `Cavalry with enemy army ${listOf(pursuers)} would pursue. If its die and strength match yours, the raid fails and takes a hit.`;
}

/** What to weigh before a raid. Its chance is known only in a view that has the raider's box. */
export function raidOutlook(
  scenario: Scenario,
  { board, own }: View,
  raider: Sleigh,
  area: AreaId,
  points: number,
) {
  const box = own?.boxes[raider.id];
  return {
    warning: pursuitWarning(scenario, board, raider, area),
    prospect: box && raidProspect(board, box, area, points),
  };
}
