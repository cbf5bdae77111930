// The source's victory conditions, and the verdict against history, which is the game's result.
import { at, sum } from '../../../engine/lists';
import type { Result } from '../../../engine/result';
import { type BySide, bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { type Field, hasHeavyCasualties } from './field';
import type { State } from './state';

export type Condition = { side: Side } & (
  | { type: 'heavy-casualties'; command: number }
  | { type: 'greater-losses' }
  | { type: 'key-position'; sector: number }
);

/** Those that would count if the battle ended now, each with the side that it counts for. */
export function conditionsOf(field: Field): Condition[] {
  const { scenario, state, lost } = field;
  const conditions: Condition[] = [];
  state.keys.forEach(({ holder }, sector) => conditions.push({ type: 'key-position', side: holder, sector }));
  for (const side of SIDES)
    if (lost[enemyOf(side)] > lost[side]) conditions.push({ type: 'greater-losses', side });
  scenario.commands.forEach(({ side }, command) => {
    if (hasHeavyCasualties(field, command))
      conditions.push({ type: 'heavy-casualties', side: enemyOf(side), command });
  });
  return conditions;
}

export function conditionCounts(field: Field): BySide<number> {
  const conditions = conditionsOf(field);
  return bySide((side) => conditions.filter((each) => each.side === side).length);
}

export const footholdsOf = ({ keys }: State) => sum(keys, ({ footholds }) => footholds);

/**
 * The attacker beats history by winning outright, which is decisive, or with his footholds, which is substantive if he
 * draws as well or has twice as many. The defender's victory is the greater the fewer footholds he has allowed,
 * and a grade greater if all the attacker's commands have heavy casualties.
 */
export function verdictOf(field: Field): Result {
  const { attacker, defender, campaign, commands } = field.scenario;
  const counts = conditionCounts(field);
  const lead = counts[attacker] - counts[defender];
  const share = footholdsOf(field.state) / campaign.footholds;
  if (lead > 0) return { winner: attacker, level: 'decisive' };
  if (share >= 1) return { winner: attacker, level: lead === 0 || share >= 2 ? 'substantive' : 'marginal' };
  const isWrecked = commands.every(
    ({ side }, command) => side !== attacker || hasHeavyCasualties(field, command),
  );
  const level = Math.min(2, (lead === 0 || share >= 0.5 ? 0 : share > 0 ? 1 : 2) + Number(isWrecked));
  return { winner: defender, level: at(['marginal', 'substantive', 'decisive'] as const, level) };
}
