// Fights a turn's battles in order, stopping whenever a seat must choose.
import { at } from '../../../engine/lists';
import { type BySide, bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { delegateChoice, fightRound, lostBy, menLeft, outcomeOf, sideToChoose } from './battle';
import { openBattle } from './battle-terms';
import { changeBrigades, commanderOf, endOrder, forcesAt, leadingForce, shareOf, takeLosses } from './forces';
import { habitsOf, noteChoice, replaceGeneral } from './generals';
import { glimpse, meet } from './intelligence';
import { scoreVictory } from './points';
import { cameFrom, refugeOf, retreat, surrender, wayBack } from './retreats';
import { type Battle, DAYS, type Decided, type Force, type Tactic } from './state';
import { announce, departmentsOf, recall, removeEmpty, tellAll, type Umpire } from './umpire';

const ROUT_PERCENT = 10;

const forcesIn = ({ state }: Umpire, { area }: Battle) => bySide((side) => forcesAt(state, area, side));
const presentIn = (forces: BySide<Force[]>) => departmentsOf([...forces.union, ...forces.confederate]);

/** Returns the men who surrender. Those who sallied from a fort go back into it. */
function withdraw(umpire: Umpire, battle: Battle, loser: Side, routed: boolean): number {
  const forces = forcesIn(umpire, battle);
  const isAttacker = loser === battle.attacker;
  const barred = cameFrom(forces[enemyOf(loser)]);
  let surrendered = 0;
  for (const force of forces[loser]) {
    if (isAttacker && force.besieged) continue;
    const isTrapped = !isAttacker && routed && battle.inFort;
    const to = isAttacker ? wayBack(umpire, force) : isTrapped ? undefined : refugeOf(umpire, force, barred);
    if (to === undefined) surrendered += surrender(umpire, force);
    else retreat(umpire, force, to, DAYS, true);
  }
  return surrendered;
}

function endBattle(umpire: Umpire, battle: Battle, loser: Side, ending: Decided['ending']): void {
  const { state } = umpire;
  const { area, day, attacker, parties, rounds } = battle;
  const winner = enemyOf(loser);
  const forces = forcesIn(umpire, battle);
  const present = presentIn(forces);
  const leading = bySide((side) => leadingForce(forces[side]));
  const fallen = SIDES.flatMap((side) => {
    const force = leading[side];
    const general = force && commanderOf(force);
    const isHit = rounds.some((round) => round[side].dice.every((face) => face === 1));
    return general && isHit ? { force, general } : [];
  });
  const lost = bySide((side) => lostBy(battle, side));
  if (ending === 'rout') lost[loser] += shareOf(menLeft(battle, loser), ROUT_PERCENT);
  for (const side of SIDES) {
    const force = leading[side];
    if (force && parties[side].delegated) noteChoice(umpire, force);
    takeLosses(forces[side], lost[side]);
    for (const each of forces[side]) {
      endOrder(each);
      each.fought = true;
      changeBrigades(each, ({ battles, demoralised }) => ({
        battles: battles + 1,
        demoralised: demoralised || (side === loser && ending === 'rout'),
      }));
      each.generals = each.generals.map((general) => ({ ...general, battles: general.battles + 1 }));
    }
  }
  removeEmpty(umpire);
  // The battle is told before what came of it, which must be known first.
  const after = umpire.events.length;
  const surrendered = withdraw(umpire, battle, loser, ending === 'rout');
  lost[loser] += surrendered;
  const retreats = umpire.events.splice(after);
  const decided: Decided = { ...battle, opening: null, winner, ending, lost, surrendered };
  state.decided = [...state.decided, { turn: state.turn, battle: decided }];
  state.battle = null;
  tellAll(umpire, attacker, present, { type: 'battle-ended', area, battle: decided });
  announce(umpire, winner, { type: 'decided', area, day, attacker, winner });
  umpire.events.push(...retreats);

  const victors = forcesAt(state, area, winner);
  if (forcesAt(state, area, loser).length === 0) for (const force of victors) force.besieged = false;
  const leaders = bySide((side) => parties[side].department);
  scoreVictory(umpire, { area, winner, victors, leaders, present, lost });
  for (const { force, general } of fallen)
    if (state.forces.includes(force)) replaceGeneral(umpire, force, general, true);
  // Each side sees where the other went.
  for (const side of SIDES) {
    const told = departmentsOf(forces[enemyOf(side)]);
    const left = forces[side].filter((force) => state.forces.includes(force));
    meet(umpire, told, area, forcesAt(state, area, side));
    glimpse(
      umpire,
      told,
      left.filter((force) => force.area !== area),
    );
  }
}

/** The choice of the side that is asked. */
export function choose(umpire: Umpire, battle: Battle, tactic: Tactic): void {
  const { state, dice } = umpire;
  const { attacker, opening, area } = battle;
  if (tactic === 'break-off') return endBattle(umpire, battle, sideToChoose(battle), 'broke-off');
  if (!opening) return void (state.battle = { ...battle, opening: tactic });
  const fought = fightRound(
    battle,
    bySide((side) => (side === attacker ? opening : tactic)),
    dice,
  );
  const outcome = outcomeOf(fought);
  if (outcome) return endBattle(umpire, fought, outcome.loser, outcome.ending);
  state.battle = fought;
  if (SIDES.some((side) => !fought.parties[side].delegated))
    tellAll(
      umpire,
      attacker,
      SIDES.map((side) => fought.parties[side].department),
      { type: 'round', area, battle: fought },
    );
}

export function delegate({ state }: Umpire, battle: Battle): void {
  const side = sideToChoose(battle);
  state.battle = {
    ...battle,
    parties: { ...battle.parties, [side]: { ...battle.parties[side], delegated: true } },
  };
}

/** Returns false if it stops for a seat's choice. */
export function fightBattles(umpire: Umpire): boolean {
  const { scenario, state } = umpire;
  state.board.fighting = null;
  for (;;) {
    const { battle } = state;
    const [contact, ...later] = state.contacts;
    if (battle) {
      const asked = sideToChoose(battle);
      if (!battle.parties[asked].delegated) {
        const seats = bySide((side) => at(scenario.departments, battle.parties[side].department).seat);
        state.board.fighting = { area: battle.area, seats, asked };
        return false;
      }
      choose(umpire, battle, delegateChoice(battle, habitsOf(leadingForce(forcesIn(umpire, battle)[asked]))));
    } else if (contact) {
      const opened = openBattle(scenario, state, contact);
      const present = presentIn(forcesIn(umpire, opened));
      [state.battle, state.contacts] = [opened, later];
      recall(umpire, present);
      tellAll(umpire, contact.attacker, present, { type: 'battle', area: contact.area, battle: opened });
    } else return true;
  }
}
