// Every way that a side could still score, as far as the viewer knows its blocks.
import type { Goal, Travel } from '../../../engine/goals';
import { sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { halves } from '../../../engine/words';
import type { Kind } from './campaign';
import { RAIL_LINKS } from './orders';
import { latestRaidDie } from './raids';
import type { Scenario } from './scenario';
import { payOf, payOn } from './special/bounties';
import { isUnentered } from './special/inroads';
import { spoilsLeft } from './special/spoils';
import { type Award, canFight, isCavalry, isInfantry, UPKEEP_STEPS } from './state';
import { ledger } from './victory';
import type { View } from './view';
import { namesOf } from './words';

/** About what a battle costs its loser, for weighing it against a place. */
const USUAL_LOSS = 3;
const BEFORE_BATTLES: readonly string[] = ['deployment', 'orders', ...UPKEEP_STEPS];

type Arm = (block: { kind: Kind }) => boolean;

/** How far an arm could go by the end of a turn. A face-down block might be of any arm. */
function travelOf(scenario: Scenario, view: View, side: Side, isOfArm: Arm, lastTurn: number): Travel {
  const { campaign, units } = scenario.printed ?? scenario;
  const isActive = view.active === side;
  const movesNow = isActive ? BEFORE_BATTLES.includes(view.step) : side !== campaign.first;
  const arm = units.filter((unit) => unit.side === side && isOfArm(unit) && unit.moves > 0);
  const isOurs = ({ id }: { id: number }) => arm.some((unit) => unit.id === id);
  const own = view.own.filter((block) => block.status === 'afield' && isOurs(block));
  const backs = view.backs.filter((back) => back.side === side && arm.length > 0);
  return {
    forces: [
      ...own.map(({ area, ordered, onward }) => ({ area, spent: Number(movesNow && ordered && !onward) })),
      ...[...view.faces.filter(isOurs), ...backs].map(({ area }) => ({ area, spent: 0 })),
    ],
    budget: lastTurn - view.turn + Number(movesNow),
    road: 1 / Math.max(1, ...arm.map(({ moves }) => moves)),
    rail: 1 / RAIL_LINKS,
    sea: side === 'union' ? 1 : undefined,
    isOwn: (area) => view.control[area] === side,
    isDefended: (area) => !!view.stacks[enemyOf(side)][area],
  };
}

export function goalsOf(scenario: Scenario, view: View, side: Side): Goal[] {
  const { campaign, objectives, homecoming, earlyEnd, expedition } = scenario;
  const { turn, control } = view;
  const enemy = enemyOf(side);
  const turnsLeft = campaign.turns - turn + 1;
  const by = (arm: Arm, lastTurn = campaign.turns) => {
    const travel = travelOf(scenario, view, side, arm, lastTurn);
    return (...areas: AreaId[]) => ({ areas, travel });
  };
  const [foot, horse, fighters] = [by(isInfantry), by(isCavalry), by(canFight)];
  const anyArm = by((block) => isInfantry(block) || isCavalry(block));
  const enemies = fighters(...view.stacks[enemy].flatMap((blocks, area) => (blocks > 0 ? area : [])));
  const paying = (worth: number, rate = '') => ({ worth, pay: `${halves(worth)} VP${rate}` });
  const perLoss = ({ vp, perSp }: { vp: number; perSp: number }) => ({
    pay: `${halves(vp)} VP for each ${perSp} SP`,
    worth: (vp * USUAL_LOSS) / perSp,
    where: enemies,
  });
  const isOwn = (rule: { side: Side }) => rule.side === side;
  const isPaid = (source: Award['source'], index: number) =>
    view.awards.some((each) => each.source === source && each.index === index);
  const { lines } = ledger(scenario, view);
  const isCutOff = (whose: Side, area: AreaId) =>
    lines[whose].some((line) => line.source === 'cut-off' && line.area === area);

  // A rule that scores does not compile until it is here.
  const goals: Record<Award['source'] | 'losses', Goal[]> = {
    losses: [{ title: 'Inflict losses', ...perLoss(scenario.lossRates[side]) }],
    objective: objectives.flatMap(({ area, vp, eachTurn, suddenDeath, side: whose }): Goal | [] => {
      const held = control[area] === side;
      const verb = whose !== side ? 'Take back' : !held ? 'Take' : eachTurn ? 'Hold' : 'Get supply to';
      if (held ? whose !== side || !(eachTurn || isCutOff(side, area)) : isCutOff(enemy, area)) return [];
      const pay = suddenDeath
        ? { pay: 'Wins', worth: campaign.victory.decisive }
        : { ...paying(vp, eachTurn ? ' a turn' : ''), worth: eachTurn ? vp * turnsLeft : vp };
      return { title: (place) => `${verb} ${place}`, ...pay, where: held ? { areas: [area] } : foot(area) };
    }),
    bounty: scenario.bounties.flatMap((bounty, index) => {
      if (!isOwn(bounty) || (bounty.once && isPaid('bounty', index))) return [];
      const turns = Array.from({ length: bounty.once ? 1 : turnsLeft }, (_, later) => turn + later);
      const worth = sum(turns, (each) => payOn(bounty, each));
      return { title: bounty.title, pay: payOf(bounty, turn), worth, where: foot(...bounty.areas) };
    }),
    inroad: scenario.inroads.flatMap((inroad, index) => {
      const areas = [...inroad.areas].filter((area) => isUnentered(scenario, view, index, area));
      const worth = inroad.vp * Math.min(areas.length, turnsLeft);
      return isOwn(inroad)
        ? { title: inroad.title, ...paying(inroad.vp, ' each'), worth, where: foot(...areas) }
        : [];
    }),
    spoil: spoilsLeft(scenario, view)
      .filter(isOwn)
      .map(({ title, vp, area, cavalryToo }) => ({
        title: (place) => `${title} at ${place}`,
        ...paying(vp),
        where: (cavalryToo ? anyArm : foot)(area),
      })),
    laurel: scenario.victoryBonuses
      .filter((bonus) => isOwn(bonus) && view.leaders[bonus.leader] !== null)
      .map((bonus) => ({
        title: `Win a battle with ${namesOf(scenario).leader(bonus.leader)}`,
        ...perLoss(bonus),
      })),
    raid:
      scenario.raids && latestRaidDie(scenario, turn) >= 1 && horse().travel.forces.length > 0
        ? [{ title: 'Send cavalry on a raid', note: 'if it goes well', ...paying(1) }]
        : [],
    partisans: scenario.conditions.partisans.filter(isOwn).map(({ area, vp }) => ({
      title: (place) => `End this turn with cavalry at ${place}`,
      ...paying(vp, ' saved'),
      where: by(isCavalry, turn)(area),
    })),
    expedition: [],
    homecoming: [],
    'early-end': [],
    // It only ever costs its side.
    call: [],
  };

  if (expedition && isOwn(expedition)) {
    const { title, from, turn: day, results } = expedition;
    const { worth, pay } = paying(Math.max(...results.map(({ vp }) => vp)));
    const where = by(isCavalry, day)(...from);
    const note = `cavalry must leave on turn ${day - 1} or ${day}`;
    if (where.travel.budget > 0)
      goals.expedition.push({ title, note, worth: worth / 2, pay: `Up to ${pay}`, where });
  }
  if (homecoming && isOwn(homecoming)) {
    const { areas, travel } = foot(...homecoming.areas);
    const forces = travel.forces.filter(({ area }) => !areas.includes(area));
    goals.homecoming.push({
      title: `End with infantry ${homecoming.where}`,
      ...paying(homecoming.vp, ' a block'),
      worth: (homecoming.vp * forces.length) / turnsLeft,
      where: { areas, travel: { ...travel, forces } },
    });
  } else if (homecoming) {
    const title = `Keep enemy infantry from ending ${homecoming.where}`;
    goals.homecoming.push({ title, ...paying(homecoming.vp, ' a block'), where: enemies });
  }
  if (earlyEnd && turnsLeft > 1) {
    const { holding, losing, vp } = earlyEnd;
    goals['early-end'].push({
      title: isOwn(earlyEnd)
        ? `Hold objectives worth ${halves(holding)} VP`
        : `Destroy ${losing} SP in all, at better than two for one`,
      note: 'ends the campaign',
      ...paying(vp, ' for each turn left'),
      worth: (vp * turnsLeft) / 2,
    });
  }
  return Object.values(goals).flat();
}
