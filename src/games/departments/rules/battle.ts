// The three rounds of a battle. They need only the `Battle`, which both of its seats see whole.
import { type Dice, rollDice } from '../../../engine/dice';
import { sum } from '../../../engine/lists';
import { type BySide, bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import type { Refusal } from './actions';
import { shareOf } from './forces';
import { type Battle, type Strength, type Tactic, TACTICS, type Term, type Throw } from './state';

export const ROUNDS = 3;
/** How far behind a side routs, with its reserve spent and unspent. */
export const ROUT = { spent: 9, unspent: 12 };
export const TACTIC_TERMS: Partial<Record<Tactic, Term>> = {
  press: { kind: 'press', value: 1 },
  reserve: { kind: 'reserve', value: 3 },
  flank: { kind: 'flanking', value: -2 },
};
export const FLANKED: Term = { kind: 'flanked', value: 5 };

export const sideToChoose = ({ attacker, opening }: Battle) => (opening ? enemyOf(attacker) : attacker);

export const hasUsed = ({ rounds }: Battle, side: Side, tactic: Tactic) =>
  rounds.some((round) => round[side].tactic === tactic);

export const lostBy = ({ rounds }: Battle, side: Side) => sum(rounds, (round) => round[side].lost);

/** How far a side is ahead. */
export const tideOf = ({ rounds }: Battle, side: Side) =>
  sum(rounds, (round) => round[side].total - round[enemyOf(side)].total);

/** For the round to come. */
export const strengthOf = ({ parties, rounds }: Battle, side: Side): Strength =>
  parties[side][rounds.length === 0 ? 'first' : 'later'];

export const menLeft = (battle: Battle, side: Side) => strengthOf(battle, side).men - lostBy(battle, side);

export const oddsTerm = (own: number, other: number) =>
  own >= 3 * other ? 4 : own >= 2 * other ? 3 : 2 * own >= 3 * other ? 2 : 4 * own >= 5 * other ? 1 : 0;

/** The highest die on which a side's flank march is seen. */
export const seenOn = (battle: Battle, side: Side) =>
  strengthOf(battle, enemyOf(side)).cavalry > strengthOf(battle, side).cavalry ? 4 : 2;

/** All that a side adds to its dice in the round to come. */
export function termsOf(battle: Battle, side: Side, tactic: Tactic): Term[] {
  const odds = oddsTerm(menLeft(battle, side), menLeft(battle, enemyOf(side)));
  const chosen = TACTIC_TERMS[tactic];
  return [
    ...(odds > 0 ? [{ kind: 'odds', value: odds } as const] : []),
    ...strengthOf(battle, side).terms,
    ...(battle.rounds.at(-1)?.[side].watch?.seen === false ? [FLANKED] : []),
    ...(chosen ? [chosen] : []),
  ];
}

export function tacticRefusal(battle: Battle, tactic: Tactic): Refusal | null {
  if (!TACTICS.includes(tactic)) return 'malformed';
  if (tactic === 'break-off') return battle.rounds.length === 0 ? 'too-early' : null;
  if (tactic === 'flank' && battle.rounds.length === ROUNDS - 1) return 'too-late';
  const isOnce = tactic === 'flank' || tactic === 'reserve';
  return isOnce && hasUsed(battle, sideToChoose(battle), tactic) ? 'tactic-used' : null;
}

/** What a side loses in a round that it wins or loses by `ahead`, in hundredths of the smaller side's men. */
export function lossPercent(ahead: number): number {
  const gap = Math.abs(ahead);
  if (gap < 3) return 4;
  return ahead > 0 ? (gap < 6 ? 3 : 2) : gap < 6 ? 6 : 8;
}

/** The attacker's dice are rolled first, and the dice for flank marches last. */
export function fightRound(battle: Battle, tactics: BySide<Tactic>, dice: Dice): Battle {
  const inOrder = <Value>(valueFor: (side: Side) => Value) => {
    const [first, second] = [valueFor(battle.attacker), valueFor(enemyOf(battle.attacker))];
    return bySide((side) => (side === battle.attacker ? first : second));
  };
  const faces = inOrder(() => rollDice(dice, 2));
  const watches = inOrder((side) => (tactics[side] === 'flank' ? dice.roll() : null));
  const terms = bySide((side) => termsOf(battle, side, tactics[side]));
  const totals = bySide((side) => sum(faces[side], (face) => face) + sum(terms[side], ({ value }) => value));
  const smaller = Math.min(...SIDES.map((side) => menLeft(battle, side)));
  const round = bySide((side): Throw => {
    const [tactic, die, total] = [tactics[side], watches[side], totals[side]];
    const share = Math.max(100, shareOf(smaller, lossPercent(total - totals[enemyOf(side)])));
    const lost = Math.min(menLeft(battle, side), tactic === 'press' ? 2 * share : share);
    const watch = die === null ? null : { die, seen: die <= seenOn(battle, side) };
    return { tactic, dice: faces[side], terms: terms[side], total, lost, watch };
  });
  return { ...battle, rounds: [...battle.rounds, round], opening: null };
}

/** Null while the battle goes on. */
export function outcomeOf(battle: Battle): { loser: Side; ending: 'rounds' | 'rout' } | null {
  const { attacker, rounds } = battle;
  const routs = (side: Side) =>
    menLeft(battle, side) <= 0 ||
    -tideOf(battle, side) >= ROUT[hasUsed(battle, side, 'reserve') ? 'spent' : 'unspent'];
  const routed = [attacker, enemyOf(attacker)].find(routs);
  if (routed) return { loser: routed, ending: 'rout' };
  if (rounds.length < ROUNDS) return null;
  return { loser: tideOf(battle, attacker) > 0 ? enemyOf(attacker) : attacker, ending: 'rounds' };
}

/** What a delegate with these habits does. A step of his plan that is spent becomes a plain fight. */
export function delegateChoice(
  battle: Battle,
  { plan, breaksAt }: { plan: readonly Tactic[]; breaksAt: number },
): Tactic {
  const round = battle.rounds.length;
  if (round > 0 && -tideOf(battle, sideToChoose(battle)) >= breaksAt) return 'break-off';
  const planned = plan[round] ?? 'fight';
  return tacticRefusal(battle, planned) ? 'fight' : planned;
}
