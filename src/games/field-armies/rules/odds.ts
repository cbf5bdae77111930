// A battle's odds, summed over every roll of the dice, against enemies that fit a view.
import { SeededDice, seedFrom } from '../../../engine/dice';
import { at, best, unique, without } from '../../../engine/lists';
import { type Odds, WORLDS } from '../../../engine/odds';
import { type BySide, bySide, enemyOf, type Side } from '../../../engine/side';
import { FORTUNE } from './battle';
import { bestCommitment } from './commitment';
import { asEstimated, estimateOf } from './estimates';
import type { Event } from './events';
import { imagine } from './imagine';
import type { Scenario } from './scenario';
import { type ArmyId, boxIn, type Commitment, sleighOf, type View } from './state';
import { stepsIn, type Unit } from './units';
import { type Assault, groundTerms, hitsFor, unitTerms, valueOf } from './battlefield-value';

/** The units that may end up fighting, and the chance of each set. */
type Ranks = readonly { units: readonly Unit[]; chance: number }[];

export interface Encounter extends Assault {
  attacker: Side;
  /** The viewer's battlefield, and the enemy army: null for a garrison alone. */
  side: Side;
  commitment: Commitment;
  foe: ArmyId | null;
}

/**
 * Against the strongest battlefield that the enemy is likely to have, and the weakest. Losses are in hits, and the
 * defence is the units in his army. With the viewer's log, his scouts' reports follow an army that has moved.
 */
export function oddsOf(
  scenario: Scenario,
  view: View,
  encounter: Encounter,
  log?: readonly Event[],
): [Odds, Odds] {
  const { board } = view;
  const { attacker, side, commitment, foe, area } = encounter;
  const garrisonOf = (each: Side) => (each === attacker ? null : (board.garrisons[area] ?? null));
  const enemy = enemyOf(side);
  const dice = new SeededDice(seedFrom(1));
  const sleigh = foe === null ? null : sleighOf(board, foe);
  const estimate = sleigh && estimateOf(view, sleigh, log);
  const imagined = (): Commitment & { size?: number } => {
    if (!sleigh) return { juniors: [], units: [], reserve: null };
    const dealt = boxIn(imagine(scenario, view, dice).secrets[enemy], sleigh.id);
    const box = asEstimated(view, dealt, estimate, dice);
    const force = { box, commander: sleigh.commander, garrison: garrisonOf(enemy) };
    return { ...bestCommitment(scenario, board, force), size: box.units.length };
  };
  const foes = Array.from({ length: WORLDS }, imagined).sort(
    (a, b) => worthOf(b.units) - worthOf(a.units) || (b.size ?? 0) - (a.size ?? 0),
  );
  const ground = bySide((each) => valueOf(groundTerms(scenario, board, encounter, attacker, each)));
  const against = (theirs: (typeof foes)[number]) => ({
    ...overEveryRoll(
      attacker,
      ground,
      bySide((each) => ranksOf(each === side ? commitment : theirs, garrisonOf(each))),
    ),
    defence: theirs.size,
  });
  return [against(at(foes, 0)), against(at(foes, WORLDS - 1))];
}

const worthOf = (units: readonly Unit[]) => valueOf(unitTerms(units));

/** After fortune. The enemy is taken to send back the unit that would be missed most. */
function ranksOf({ units, reserve }: Commitment, garrison: Unit | null): Ranks {
  const usual = garrison === null ? units : [...units, garrison];
  const fewer = units.length > 1 ? unique(units).map((unit) => without(usual, [unit])) : [];
  return [
    { units: usual, chance: 1 - 2 * FORTUNE },
    { units: reserve === null ? usual : [...usual, reserve], chance: FORTUNE },
    { units: best(fewer, (left) => -worthOf(left)) ?? usual, chance: FORTUNE },
  ];
}

function overEveryRoll(attacker: Side, ground: BySide<number>, ranks: BySide<Ranks>): Odds {
  const defender = enemyOf(attacker);
  const odds = { attackerWins: 0, losses: bySide(() => 0) };
  for (const attack of ranks[attacker]) {
    for (const defence of ranks[defender]) {
      const units = bySide((side) => (side === attacker ? attack : defence).units);
      const edge = worthOf(attack.units) + ground[attacker] - worthOf(defence.units) - ground[defender];
      for (let luck = -5; luck <= 5; luck++) {
        const chance = (attack.chance * defence.chance * (6 - Math.abs(luck))) / 36;
        const margin = edge + luck;
        const [winner, loser] = margin > 0 ? [attacker, defender] : [defender, attacker];
        const bears = { winner: stepsIn(units[winner]), loser: stepsIn(units[loser]) };
        const hits =
          margin === 0 ? { winner: 1, loser: 1 } : hitsFor(Math.abs(margin), units[winner].length, bears);
        if (margin > 0) odds.attackerWins += chance;
        odds.losses[winner] += chance * hits.winner;
        odds.losses[loser] += chance * hits.loser;
      }
    }
  }
  return odds;
}
