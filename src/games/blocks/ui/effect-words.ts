// The event table in words.
import { at } from '../../../engine/lists';
import { enemyOf, SIDES } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { SUNSTROKE } from '../rules/special/heat';
import type { Effect } from '../rules/special/types';
import { count, halves, NATION, SIDE, signed } from '../../../ui/common/words';
import { namesOf } from './names';

function weatherWords({ crossings }: Scenario, kind: 'rain' | 'fog' | 'heat'): string {
  switch (kind) {
    case 'rain':
      return `marches are a link shorter${crossings.some(({ ford }) => ford) ? ', and fords are closed' : ''}`;
    case 'fog':
      return 'attacks are made from next door only, at −1 die a block';
    case 'heat':
      return `infantry that marches 3 links loses a step on a ${SUNSTROKE} or 6`;
  }
}

export function effectWords(scenario: Scenario, each: Effect): string {
  const names = namesOf(scenario);
  const lasting = (turns: number) => (turns > 1 ? ` for ${turns} turns` : '');
  switch (each.effect) {
    case 'weather': {
      const later = each.after > 0 ? `${count(each.after, 'turn')} later, in ${each.kind}, ` : '';
      const spell = each.turns > 1 ? `for ${each.turns} turns, ` : '';
      return `${later}${spell}${weatherWords(scenario, each.kind)}`;
    }
    case 'slow':
      return `${SIDE[each.side]} ${each.arm ? `${each.arm} marches` : 'blocks march'} a link less${lasting(each.turns)}`;
    case 'cap':
      return `the ${NATION[each.side]} has ${signed(each.by)} CAP`;
    case 'partisans':
      return `no ${SIDE[each.side]} train runs, and the ${NATION[enemyOf(each.side)]} scores ${halves(each.vp)} VP unless ${SIDE[each.side]} cavalry ends the turn at ${names.area(each.area)}`;
    case 'sickness':
      return `a ${SIDE[each.side]} infantry block loses a step`;
    case 'arrival':
      return `${names.block(each.block)} will arrive at ${names.area(at(scenario.units, each.block).area)}${each.from > 1 ? `, if this is turn ${each.from} or later` : ''}`;
    case 'relief':
      return `${names.leader(each.successor)} relieves ${names.leader(each.leader)}`;
    case 'pontoons-delayed':
      return 'if they have not come, they are put back by a die’s turns, less one for each earlier delay';
    case 'approach-sooner':
      return `${scenario.approachMarch?.title ?? ''} is due ${count(Math.abs(each.by), 'turn')} ${each.by > 0 ? 'sooner' : 'later'}`;
  }
}

/** A few words for each thing that is in force. */
export function conditionsInBrief({ conditions }: Scenario): string[] {
  const { rain, fog, heat, slow, partisans } = conditions;
  const slowed = SIDES.flatMap((side) => {
    const { infantry, cavalry } = slow[side];
    const who = infantry && cavalry ? 'army' : infantry ? 'infantry' : 'cavalry';
    return infantry || cavalry ? `${SIDE[side]} ${who} slowed` : [];
  });
  const weather = [rain && 'Rain', fog && 'Fog', heat && 'Heat', partisans.length > 0 && 'Partisans'];
  return [...weather.filter((words) => typeof words === 'string'), ...slowed];
}
