// The chance of winning a battle, if each side that is directed chooses as well as it can. A delegate is taken to be
// prudent, and losses are taken not to change the odds in men.
import { sum } from '../../../engine/lists';
import { type BySide, bySide, enemyOf, type Side } from '../../../engine/side';
import {
  FLANKED,
  hasUsed,
  lostBy,
  oddsTerm,
  ROUNDS,
  ROUT,
  seenOn,
  sideToChoose,
  TACTIC_TERMS,
  tideOf,
} from './battle';
import { HABITS } from './generals';
import type { Battle, Tactic } from './state';

/** A side's part of a position, as bits. */
const [RESERVE_USED, FLANK_USED, FLANKING] = [1, 2, 4];
/** The ways in 1,296 that two dice beat two by each margin from -10 to 10. */
const MARGINS = [1, 4, 10, 20, 35, 56, 80, 104, 125, 140, 146, 140, 125, 104, 80, 56, 35, 20, 10, 4, 1];

/** All of a battle that is not its position. Pairs are the attacker's and the defender's. */
interface Setting {
  /** The attacker's terms less the defender's, in round one and after it. */
  edges: readonly [number, number];
  seen: readonly [number, number];
  delegated: readonly [boolean, boolean];
}

/** For the attacker. The battles of a game have few settings between them, so their positions are remembered. */
function solver({ edges, seen, delegated }: Setting) {
  const known = new Map<number, number>();

  function choices(round: number, flags: number, isDelegated: boolean): Tactic[] {
    const open: Tactic[] = ['fight', 'press'];
    if (!(flags & RESERVE_USED)) open.push('reserve');
    if (!(flags & FLANK_USED) && round < ROUNDS - 1) open.push('flank');
    return isDelegated ? [open.find((tactic) => tactic === HABITS.prudent.plan[round]) ?? 'fight'] : open;
  }

  /** Each set of flags that may follow a choice, with its chance. */
  function sequels(flags: number, tactic: Tactic, seenUpTo: number): [number, number][] {
    const after =
      (flags & ~FLANKING) | (tactic === 'reserve' ? RESERVE_USED : tactic === 'flank' ? FLANK_USED : 0);
    return tactic === 'flank'
      ? [
          [after, seenUpTo / 6],
          [after | FLANKING, 1 - seenUpTo / 6],
        ]
      : [[after, 1]];
  }

  const bonus = (flags: number, tactic: Tactic) =>
    (TACTIC_TERMS[tactic]?.value ?? 0) + (flags & FLANKING ? FLANKED.value : 0);
  const routsAt = (flags: number) => (flags & RESERVE_USED ? ROUT.spent : ROUT.unspent);

  function fought(
    round: number,
    tide: number,
    own: number,
    other: number,
    opening: Tactic,
    reply: Tactic,
  ): number {
    const middle = tide + edges[round === 0 ? 0 : 1] + bonus(own, opening) - bonus(other, reply);
    let chance = 0;
    for (const [ours, oursShare] of sequels(own, opening, seen[0]))
      for (const [theirs, theirsShare] of sequels(other, reply, seen[1]))
        MARGINS.forEach((ways, index) => {
          chance +=
            (oursShare * theirsShare * ways * before(round + 1, middle + index - 10, ours, theirs)) / 1296;
        });
    return chance;
  }

  const opened = (round: number, tide: number, own: number, other: number, opening: Tactic) =>
    Math.min(
      ...choices(round, other, delegated[1]).map((reply) => fought(round, tide, own, other, opening, reply)),
    );

  function before(round: number, tide: number, own: number, other: number): number {
    if (round === ROUNDS || -tide >= routsAt(own) || tide >= routsAt(other)) return Number(tide > 0);
    const breaks = round > 0 && Math.abs(tide) >= HABITS.prudent.breaksAt;
    if (breaks && delegated[tide < 0 ? 0 : 1]) return Number(tide > 0);
    const key = ((tide * ROUNDS + round) * 8 + own) * 8 + other;
    const chance =
      known.get(key) ??
      Math.max(
        ...choices(round, own, delegated[0]).map((opening) => opened(round, tide, own, other, opening)),
      );
    known.set(key, chance);
    return chance;
  }
  return { choices, before, opened, fought };
}

const SOLVERS = new Map<string, ReturnType<typeof solver>>();
const MOST_SOLVERS = 200;

function positionOf(battle: Battle) {
  const { attacker, parties, rounds } = battle;
  const pair = <Value>(values: BySide<Value>) => [values[attacker], values[enemyOf(attacker)]] as const;
  const edgeIn = (stage: 'first' | 'later') => {
    const men = bySide((side) => parties[side][stage].men - lostBy(battle, side));
    const [own, other] = pair(
      bySide(
        (side) =>
          oddsTerm(men[side], men[enemyOf(side)]) + sum(parties[side][stage].terms, ({ value }) => value),
      ),
    );
    return own - other;
  };
  const setting: Setting = {
    edges: [edgeIn(rounds.length === 0 ? 'first' : 'later'), edgeIn('later')],
    seen: pair(bySide((side) => seenOn(battle, side))),
    delegated: pair(bySide((side) => parties[side].delegated)),
  };
  const key = JSON.stringify(setting);
  if (SOLVERS.size > MOST_SOLVERS) SOLVERS.clear();
  const solved = SOLVERS.get(key) ?? solver(setting);
  SOLVERS.set(key, solved);
  const flags = bySide(
    (side) =>
      RESERVE_USED * Number(hasUsed(battle, side, 'reserve')) +
      FLANK_USED * Number(hasUsed(battle, side, 'flank')) +
      FLANKING * Number(rounds.at(-1)?.[side].watch?.seen === false),
  );
  return { solved, flags, position: [rounds.length, tideOf(battle, attacker), ...pair(flags)] as const };
}

export function chanceOf(battle: Battle, side: Side): number {
  const { solved, position } = positionOf(battle);
  const chance = battle.opening ? solved.opened(...position, battle.opening) : solved.before(...position);
  return side === battle.attacker ? chance : 1 - chance;
}

/** For the side that is to choose. Breaking off is left out, since it has none. */
export function chancesByTactic(battle: Battle): { tactic: Tactic; chance: number }[] {
  const { solved, flags, position } = positionOf(battle);
  const { opening, rounds } = battle;
  return solved.choices(rounds.length, flags[sideToChoose(battle)], false).map((tactic) => ({
    tactic,
    chance: opening ? 1 - solved.fought(...position, opening, tactic) : solved.opened(...position, tactic),
  }));
}
