import { type BattleRecord, blocksLostIn, lossesIn } from '../../rules/battle-record';
import type { BlockId, Scenario } from '../../rules/scenario';
import { NATION } from '../../../../ui/common/words';
import { awardWords } from '../award-words';
import { namesOf } from '../names';

export function verdictOf({ opened, ended }: BattleRecord): string {
  if (!ended) return 'Still being fought';
  if (!ended.winner) return 'Neither side was left';
  return `The ${NATION[ended.winner]} ${ended.winner === opened.side ? 'took' : 'held'} the field`;
}

export function lossWords(scenario: Scenario, battle: BattleRecord): string {
  const { union, confederate } = lossesIn(scenario, battle);
  return `Union lost ${union} SP and the Confederacy ${confederate}.`;
}

/** What the battle scored beyond its losses, in words. */
export function awardsIn(scenario: Scenario, { events }: BattleRecord): string[] {
  return events.flatMap((event) => (event.type === 'scored' ? awardWords(scenario, event.award) : []));
}

export function battleSummary(scenario: Scenario, battle: BattleRecord): string {
  const names = namesOf(scenario);
  const { area, side } = battle.opened;
  const { destroyed, surrendered } = blocksLostIn(battle);
  const listed = (fate: string, blocks: BlockId[]) =>
    blocks.length > 0 ? [`${fate}: ${names.blocks(blocks)}.`] : [];
  const retreat = battle.events.find((event) => event.type === 'retreated');
  return [
    `Battle of ${names.area(area)}. ${verdictOf(battle)}; the ${lossWords(scenario, battle)}`,
    ...listed('Destroyed', destroyed),
    ...listed('Surrendered', surrendered),
    ...(retreat && retreat.side !== side ? [`The defenders fell back to ${names.area(retreat.to)}.`] : []),
    ...awardsIn(scenario, battle),
  ].join(' ');
}
