// Every way that a side could still score, from the open board alone.
import type { Goal, Travel } from '../../../engine/goals';
import { sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { count, listOf } from '../../../engine/words';
import { settled } from './final-count';
import { isDefended } from './ground';
import { inForce } from './in-force';
import { namesOf } from './names';
import { homeOf, type Scenario, trackOf } from './scenario';
import { ruleOf } from './special';
import { raidSites } from './special/cavalry-raids';
import { cityValue } from './special/points';
import { type Board, PHASES, sleighsOf } from './state';
import { SEA_RP, STAGE } from './travel-costs';
import { outrightAreas, TURNS_TO_HOLD } from './victory';

/** The most that the dice add to a turn's RP. */
const BEST_ROLL = 5;
/** About what a battle pays, where battles score. */
const USUAL_BATTLE = 8;

/** How far the side's armies could go on the RP of the turns up to `lastTurn`. */
function travelOf(scenario: Scenario, board: Board, side: Side, lastTurn: number): Travel {
  const { total, left } = board.accounts[side];
  const mostOn = (turn: number) => trackOf(scenario, turn, side).rp + BEST_ROLL;
  const now = board.phase === 'reinforcements' ? 0 : total > 0 ? left : mostOn(board.turn);
  let budget = now;
  for (let turn = board.turn + 1; turn <= lastTurn; turn++) budget += mostOn(turn);
  const markersAreOut = board.phase === 'movement' && board.step !== 'markers';
  return {
    forces: sleighsOf(board, side).map(({ area, markers }) => ({
      area,
      spent: markersAreOut && markers === 0 ? now : 0,
    })),
    budget,
    road: 1,
    rail: 1 / STAGE,
    river: 1 / STAGE,
    sea: side === 'union' ? SEA_RP : undefined,
    isOwn: (area) => board.control[area] === side,
    isDefended: (area) => isDefended(board, side, area),
  };
}

export function goalsOf(scenario: Scenario, board: Board, side: Side): Goal[] {
  const { lastTurn, campaign } = scenario;
  const names = namesOf(scenario);
  const enemy = enemyOf(side);
  const end = settled(scenario, board);
  const travel = travelOf(scenario, board, side, lastTurn);
  const points = ruleOf(scenario, 'points');
  const paying = (worth: number) => ({ worth, pay: points ? count(worth, 'point') : `${worth} VP` });
  const anyOf = (areas: readonly AreaId[]) => ({ areas, travel });
  const armies = anyOf(sleighsOf(board, enemy).map(({ area }) => area));

  const goals: Goal[] = [...scenario.cities.keys()]
    .filter((area) => end.control[area] === enemy)
    .map((area) => ({
      title: (place) => {
        if (board.control[area] === side) return `Occupy ${place}`;
        return `${homeOf(scenario, board, area) === side ? 'Take back' : 'Take'} ${place}`;
      },
      ...paying(cityValue(scenario, end, area) ?? 0),
      where: anyOf([area]),
    }));

  const prizes = outrightAreas(scenario, side);
  const lacking = prizes.filter((area) => end.control[area] !== side);
  const takenBy = lastTurn - (TURNS_TO_HOLD - board.grip[side]) + 1;
  if (prizes.length > 0 && takenBy >= board.turn)
    goals.push({
      title: `Hold ${listOf(prizes.map(names.area))} for two turns running`,
      pay: 'Wins',
      worth: campaign.victory.decisive / Math.max(1, lacking.length) ** 2,
      where:
        lacking.length > 0
          ? { areas: lacking, travel: travelOf(scenario, board, side, takenBy) }
          : { areas: prizes },
    });
  const lost = outrightAreas(scenario, enemy);
  if (lost.length > 0 && lost.every((area) => end.control[area] === enemy))
    goals.push({
      title: (place) => `Break the enemy’s hold on ${place}`,
      pay: 'Saves the war',
      worth: Infinity,
      where: anyOf(lost),
    });

  if (PHASES.indexOf(board.phase) <= PHASES.indexOf('movement') && !board.accounts[side].wonSignificantly) {
    const vp = sum(inForce(board, side, 'win-for-vp'), (effect) => effect.vp);
    goals.push({
      title: 'Win a significant victory this turn',
      note: 'by a card',
      ...paying(vp),
      where: armies,
    });
  }
  if (!points) return goals;

  const raids = ruleOf(scenario, 'cavalry-raids');
  const depots = sleighsOf(board, side)
    .flatMap((sleigh) => raidSites(scenario, board, sleigh))
    .filter((area) => board.depots.includes(area));
  const gunboats = board.flotillas?.[side] && board.flotillas[enemy];
  const boats = {
    ...travel,
    forces: [board.flotillas?.[side] ?? []].flat().map(({ area }) => ({ area, spent: 0 })),
  };
  goals.push(
    { title: 'Win a battle', pay: '1 for each 1,000 men lost', worth: USUAL_BATTLE, where: armies },
    {
      title: (place) => `Raid the depot at ${place} with cavalry`,
      ...paying(raids?.points ?? 0),
      where: anyOf(depots),
    },
    {
      title: 'Beat the enemy’s gunboats',
      ...paying(ruleOf(scenario, 'flotillas')?.points ?? 0),
      where: { areas: gunboats ? [gunboats.area] : [], travel: boats },
    },
  );
  if (side === 'confederate' && board.control.includes(null))
    goals.push({
      title: 'Wait for Kentucky to secede',
      note: 'it may on a turn’s roll, and will if the Union enters it first',
      ...paying(ruleOf(scenario, 'kentucky-even-odds')?.points ?? 0),
    });
  return goals;
}
