// Raids and gunboats: how they came out, and why one cannot go where it was sent.
import { at } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { Event, EventOf } from '../rules/events';
import { isFortification, type Scenario } from '../rules/scenario';
import { ruleOf } from '../rules/special/entries';
import { STEAM_REACHES } from '../rules/special/flotillas';
import { type Board, isWrecked, letterOf, type Sleigh, sleighAt } from '../rules/state';
import { armOf, isWeakened } from '../rules/units';
import { count, NATION, SIDE } from '../../../ui/common/words';
import type { Line } from '../../../ui/game/EventList';
import { armyName, type Names } from './names';

export const rollWords = (die: number, steps: number) =>
  `${die} + ${count(steps, 'step')} makes ${die + steps}`;

export function raidLines(names: Names, event: EventOf<'cavalry-raided'>): Line[] {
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
      ? 'The raiders were spared a hit, as their army’s last step.'
      : `The raiders took 1 hit: ${isWeakened(struck) ? `a weakened ${armOf(struck)} unit is lost` : `a full ${armOf(struck)} unit is weakened`}.`;
  return [
    { side, text: `${raid}: ${rollWords(die, steps)}.`, faces: [die] },
    {
      side: enemyOf(side),
      text: `${armyName(thwartedBy)}’s cavalry thwarted it: ${pursuit.die} + its hidden steps reached the raiders’ ${die + steps}.`,
      faces: [pursuit.die],
    },
    { side, text: loss },
  ];
}

export function pursuitLine(names: Names, event: EventOf<'pursued'>): Line {
  const { side, army, area, die, steps, thwarted } = event;
  const outcome = thwarted ? 'enough to thwart them' : 'too little to catch them';
  return {
    side,
    text: `${armyName(army)}’s cavalry pursued the raiders at ${names.area(area)}: ${rollWords(die, steps)}, ${outcome}.`,
    faces: [die],
  };
}

/** An older game's event does not say who attacked, but the cruise just `before` it does. */
export function gunboatLines(names: Names, event: EventOf<'gunboats-fought'>, before?: Event): Line[] {
  const { side: winner, area, faces, sunk, fight } = event;
  const attacker = fight?.attacker ?? (before?.type === 'steamed' ? before.side : null);
  if (!winner) return [];
  const loser = enemyOf(winner);
  const totalOf = (nth: number) => at(faces, nth) + (fight?.strengths[nth] ?? 0);
  const rolls = (attacker ? [attacker, enemyOf(attacker)] : []).map((side, nth): Line => {
    const sum = fight ? `: ${at(faces, nth)} + strength ${fight.strengths[nth]} makes ${totalOf(nth)}` : '';
    return {
      side,
      text: `${SIDE[side]} gunboats ${nth === 0 ? 'attacked' : 'defended'}${sum}.`,
      faces: [at(faces, nth)],
    };
  });
  const won = `${SIDE[winner]} gunboats won at ${names.area(area)}${fight && totalOf(0) === totalOf(1) ? ', as the defender in a tie' : ''}`;
  const fate = sunk
    ? `, and sank the ${SIDE[loser]} flotilla`
    : `. The ${SIDE[loser]} flotilla lost 1 strength and fell back${fight?.left ? ` to ${names.area(fight.left.area)}, with ${fight.left.strength} left` : ''}`;
  return [...rolls, { side: winner, text: `${won}${fate}.` }];
}

/** For an area that is not among the raid's sites. */
export function whyNoRaid(
  scenario: Scenario,
  board: Board,
  { side, area: from }: Sleigh,
  area: AreaId,
): string {
  const reach = ruleOf(scenario, 'cavalry-raids')?.reach ?? 0;
  if (board.control[area] !== enemyOf(side)) return `The ${NATION[enemyOf(side)]} does not hold it.`;
  if (sleighAt(board, area)) return 'An enemy army stands there.';
  if (isWrecked(board, area)) return 'It is wrecked already.';
  if (!board.depots.includes(area) && !scenario.map.rails[area]?.length)
    return 'It has no depot or railroad.';
  if (at(distancesFrom(scenario.map, from), area) > reach)
    return `It is more than ${count(reach, 'link')} away.`;
  return `Every way there of ${count(reach, 'link')} or fewer is closed, by neutral Kentucky or at a river crossing.`;
}

/** For an area that is not among the flotilla's landings. */
export function whyNoCruise(scenario: Scenario, board: Board, side: Side, area: AreaId): string {
  const from = board.flotillas?.[side]?.area;
  if (area === from) return 'The gunboats are there already.';
  if (!scenario.map.reaches[area]?.length) return 'It is not a river landing.';
  if (board.control[area] === null) return 'Gunboats cannot stop in neutral Kentucky.';
  if (board.control[area] !== side && isFortification(scenario, area)) return 'It is an enemy fortification.';
  const near = new Set(from === undefined ? [] : [from]);
  for (let reach = 0; reach < STEAM_REACHES; reach++)
    for (const landing of [...near].flatMap((each) => at(scenario.map.reaches, each))) near.add(landing);
  return near.has(area)
    ? 'An enemy fortification or flotilla is in the way.'
    : `It is not within ${STEAM_REACHES} reaches by river.`;
}
