// Each side's blocks summed by area, as they are expected to stand once the battles that are pending have been fought.
import { at, best, sum } from '../../../engine/lists';
import { type AreaId, type GameMap, neighbours } from '../../../engine/map';
import { type BySide, bySide, enemyOf, type Side } from '../../../engine/side';
import { cameTogether } from '../rules/battle';
import { crossingOf } from '../rules/fire';
import { reactingLeader } from '../rules/reaction';
import { isStranded, retreatsFrom } from '../rules/retreat';
import type { Scenario } from '../rules/scenario';
import { approachDue } from '../rules/special/approach-march';
import { type Block, isCavalry, isDummy, isInfantry, type State } from '../rules/state';
import type { Ground } from '../rules/supply';
import type { Face } from '../rules/view';
import { type Defenders, forecast, sitesOf } from './forecast';

export interface Camp extends Defenders {
  area: AreaId;
  /** The chance that any block is there, that infantry is, and that cavalry is. */
  present: number;
  infantry: number;
  cavalry: number;
  /** The SP and the blocks that can attack, and the links that the slowest of them march. */
  mobile: number;
  marchers: number;
  pace: number;
  /** Its side's turns before it is on the map. */
  wait: number;
}

export const emptyCamp = (area: AreaId, wait = 0): Camp => ({
  area,
  sp: 0,
  blocks: 0,
  dug: 0,
  garrison: 0,
  present: 0,
  infantry: 0,
  cavalry: 0,
  mobile: 0,
  marchers: 0,
  pace: 4,
  wait,
});

export class Army {
  readonly camps: Camp[] = [];
  readonly campAt: (Camp | undefined)[];
  mobile = 0;

  constructor(private readonly scenario: Scenario) {
    this.campAt = new Array<Camp | undefined>(scenario.map.areas.length);
  }

  /** The block is there with some `chance`, and with some `share` of its strength. */
  add(block: Face, area = block.area, chance = 1, share = 1, wait = 0): this {
    let camp = wait > 0 ? undefined : this.campAt[area];
    if (!camp) this.camps.push((camp = emptyCamp(area, wait)));
    if (wait === 0) this.campAt[area] = camp;
    const sp = block.sp * chance * share;
    const count = Math.min(1, block.sp) * chance;
    camp.sp += sp;
    camp.blocks += count;
    if (!isDummy(block)) camp.present = Math.max(camp.present, chance);
    if (block.entrenched && area === block.area) camp.dug += count;
    if (isInfantry(block)) camp.infantry = Math.max(camp.infantry, chance);
    else if (isCavalry(block)) camp.cavalry = Math.max(camp.cavalry, chance);
    if (block.kind === 'garrison') camp.garrison += sp;
    else if (sp > 0) {
      camp.mobile += sp;
      camp.marchers += count;
      camp.pace = Math.min(camp.pace, this.scenario.units[block.id]?.moves || 3);
      this.mobile += sp;
    }
    return this;
  }
}

/** The SP that a side's leader might send to a battle. */
export function helpAt(map: GameMap, army: Army, area: AreaId, chance: number): number {
  let help = 0;
  for (const near of chance > 0 ? neighbours(map, area) : []) {
    const camp = army.campAt[near];
    if (camp && camp.infantry > 0.5) help = Math.max(help, camp.mobile / Math.max(1, camp.marchers));
  }
  return help * chance;
}

export const helpChance = (scenario: Scenario, leaders: Parameters<typeof reactingLeader>[1], side: Side) =>
  ((reactingLeader(scenario, leaders, side)?.reaction ?? 0) / 6) * 0.8;

export const withHelp = ({ sp, blocks, dug, garrison }: Defenders, help: number): Defenders => ({
  sp: sp + help,
  blocks: blocks + Math.min(1, help / 6),
  dug,
  garrison,
});

/** The dice that a block loses by how it comes into a battle. */
export const diceLostBy = (scenario: Scenario, from: AreaId, area: AreaId, bySea: boolean, paired: boolean) =>
  Number(crossingOf(scenario, { from, bySea }, area) !== null) + Number(paired);

export interface PendingBattle {
  area: AreaId;
  wins: number;
  lost: BySide<number>;
  blocks: readonly Block[];
}

function pendingAt(scenario: Scenario, state: State, ground: Ground, armies: BySide<Army>, area: AreaId) {
  const [side, enemy] = [state.active, enemyOf(state.active)];
  const blocks = state.blocks.filter((block) => block.area === area);
  const attackers = blocks.filter((block) => block.side === side);
  const defenders = new Army(scenario);
  for (const block of blocks) if (block.side === enemy) defenders.add(block);
  const foe = at(defenders.camps, 0);
  const main = best(attackers, (block) => sum(attackers, (b) => (cameTogether(b, block) ? b.sp : 0)));
  let [sp, count, lessDice] = [0, 0, 0];
  for (const block of attackers) {
    const { from = area, links = 1, bySea = false, paired = false } = block.approach ?? {};
    const joins = !main || cameTogether(block, main) ? 1 : 0.8 - 0.15 * links;
    sp += joins * block.sp;
    count += joins;
    lessDice += joins * diceLostBy(scenario, from, area, bySea, paired);
  }
  const help = helpAt(scenario.map, armies[enemy], area, helpChance(scenario, state.leaders, enemy));
  const { wins, suffers, inflicts } = forecast(
    sp,
    count,
    lessDice,
    withHelp(foe, help),
    at(sitesOf(scenario), area),
  );
  const { areas, cutOff } = retreatsFrom(scenario, ground, state.origins, attackers, enemy, area);
  const odds = { attackers: sp, defenders: foe.sp + help - inflicts / 2 };
  const retreat = isStranded(scenario, ground, enemy, area, odds)
    ? undefined
    : best(areas, (each) => (armies[enemy].campAt[each]?.sp ?? 0) + Number(ground.control[each] === enemy));
  const pursued = retreat === undefined ? foe.sp : cutOff ? count / 4 : 0;
  const lost = Math.min(foe.sp, inflicts + wins * Math.min(pursued, Math.max(0, foe.sp - inflicts)));
  const left = {
    own: Math.max(0, 1 - suffers / (sp + 0.1)),
    foe: Math.max(0, 1 - inflicts / (foe.sp + help + 0.1)),
  };
  function settle(): void {
    for (const block of blocks) {
      const attacks = block.side === side;
      const [stays, share] = attacks ? [wins, left.own] : [1 - wins, left.foe];
      const back = attacks ? block.approach?.from : block.kind === 'garrison' ? undefined : retreat;
      armies[block.side].add(block, area, stays, share);
      if (back !== undefined) armies[block.side].add(block, back, 1 - stays, share);
    }
  }
  return { area, wins, blocks, lost: bySide((each) => (each === side ? suffers : lost)), settle };
}

/** `nextTurn` is the turn in which each side next gives orders. */
export function armiesOf(scenario: Scenario, state: State, ground: Ground, nextTurn: BySide<number>) {
  const armies = bySide(() => new Army(scenario));
  const fields: AreaId[] = [];
  for (const block of state.blocks) {
    const { id, side, area, status, returns } = block;
    if (status === 'due') {
      const unit = at(scenario.units, id);
      const due = scenario.approachMarch?.blocks.includes(id)
        ? approachDue(scenario, state)
        : returns || unit.turn;
      if (due <= scenario.campaign.turns)
        armies[side].add(block, unit.area, 1, 1, Math.max(0.1, due - nextTurn[side]));
    } else if (status !== 'afield') continue;
    else if (!ground.stacks[enemyOf(side)][area]) armies[side].add(block);
    else if (!fields.includes(area)) fields.push(area);
  }
  const pending = fields.map((area) => pendingAt(scenario, state, ground, armies, area));
  for (const { settle } of pending) settle();
  return { armies, battles: pending as PendingBattle[] };
}
