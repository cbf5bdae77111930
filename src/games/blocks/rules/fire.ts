import { at, ranked, sum } from '../../../engine/lists';
import { type AreaId, linkBetween } from '../../../engine/map';
import type { Crossing, Term } from './events';
import type { Leader, Scenario } from './scenario';
import type { Approach, Battle, Block } from './state';

export const LINE = 6;

export type Fighter = Readonly<Pick<Block, 'id' | 'sp' | 'entrenched' | 'approach'>>;

/** One side in a round: its blocks in the fight, and the leaders who ride with them. */
export interface Force {
  fighters: readonly Fighter[];
  leaders: readonly Leader[];
}

export const strengthOf = (fighters: readonly Fighter[]) => sum(fighters, (fighter) => fighter.sp);

export function lineOf<F extends Fighter>(fighters: readonly F[]): F[] {
  return ranked(fighters, ({ sp }) => sp).slice(0, LINE);
}

export function hasWorks({ map }: Scenario, area: AreaId, defenders: readonly Fighter[]): boolean {
  const dugIn = strengthOf(defenders.filter((fighter) => fighter.entrenched));
  return at(map.areas, area).fortress > 0 || (dugIn > 0 && 2 * dugIn >= strengthOf(defenders));
}

export function crossingOf(
  { map }: Scenario,
  { from, bySea }: Pick<Approach, 'from' | 'bySea'>,
  area: AreaId,
): Crossing | null {
  if (bySea) return { kind: 'landing' };
  const link = linkBetween(map, from, area);
  if (link?.river) return { kind: 'river', name: link.river };
  return link?.mountain ? { kind: 'mountain', name: link.mountain } : null;
}

export function attackTerms(scenario: Scenario, battle: Battle, attack: Force, defence: Force): Term[] {
  const works = hasWorks(scenario, battle.area, defence.fighters);
  const terms: Term[] = [];
  for (const fighter of lineOf(attack.fighters)) {
    const { id: block, approach } = fighter;
    const changes: Term[] = [];
    if (battle.round === 1 && approach) {
      const over = crossingOf(scenario, approach, battle.area);
      if (over) changes.push({ reason: 'crossing', dice: -1, block, over });
      if (approach.paired) changes.push({ reason: 'paired', dice: -1, block });
    }
    if (scenario.conditions.fog) changes.push({ reason: 'fog', dice: -1, block });
    if (works) changes.push({ reason: 'works', dice: -1, block });
    addBlock(terms, fighter, changes);
  }
  return withLeaders(terms, battle, attack.leaders, false);
}

export function defenceTerms({ map }: Scenario, battle: Battle, defence: Force): Term[] {
  const line = lineOf(defence.fighters);
  // The walls do most for the blocks that have no trench of their own.
  const walls = at(map.areas, battle.area).fortress;
  const sheltered = walls ? ranked(line, ({ entrenched }) => (entrenched ? 0 : 1)).slice(0, walls) : [];
  const terms: Term[] = [];
  for (const fighter of line) {
    const block = fighter.id;
    if (sheltered.includes(fighter)) addBlock(terms, fighter, [{ reason: 'fortress', dice: 2, block }]);
    else addBlock(terms, fighter, fighter.entrenched ? [{ reason: 'trench', dice: 1, block }] : []);
  }
  return withLeaders(terms, battle, defence.leaders, true);
}

export const diceIn = (terms: readonly Term[]) => sum(terms, (term) => term.dice);

function addBlock(terms: Term[], { id: block, sp }: Fighter, changes: readonly Term[]): void {
  const dice = Math.ceil(sp / 3);
  terms.push({ reason: 'strength', dice, block, sp });
  for (const change of changes) terms.push(change);
  const short = 1 - dice - diceIn(changes);
  if (short > 0) terms.push({ reason: 'at-least-one', dice: short, block });
}

function withLeaders(terms: Term[], battle: Battle, leaders: readonly Leader[], defending: boolean): Term[] {
  for (const { id: leader, defence } of leaders) {
    const mood = battle.moods.find((each) => each.leader === leader)?.dice ?? 0;
    const dice = mood + (defending ? defence : 0);
    if (dice !== 0) terms.push({ reason: 'leader', dice, leader });
  }
  const short = 1 - diceIn(terms);
  if (short > 0) terms.push({ reason: 'side-at-least-one', dice: short });
  return terms;
}
