// Gives each unit a goal, and the hex to make for: the goal itself, or the best ground on the enemy's way to it.
import type { Idea } from '../../../ai/general';
import { hexDistance, NOWHERE, sideBetween } from '../../../engine/hexes';
import { at, best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { isRiver } from '../rules/ground';
import type { UnitId } from '../rules/state';
import { fortAt } from '../rules/units';
import { has, HELD, presenceOf } from '../rules/zones';
import { awayFrom, chanceToReach, enemiesOf, type Force, type Goal, type Survey } from './survey';
import { THUMB } from './thumb';

export interface Job {
  /** Movement points from each hex to where it is wanted. */
  away: Uint8Array;
  /** The goal's points, and the part of them that hangs on this unit. */
  prize: number;
  worth: number;
  /** So many movement points away is near enough, once another is there first. */
  slack: number;
  defends: boolean;
}

export type Jobs = Map<UnitId, Job>;

interface Task extends Omit<Job, 'prize' | 'slack'> {
  goal: Goal;
  /** The strength that it calls for, and that has been sent. */
  needed: number;
  sent: number;
}

/** Where to stop an enemy on his way: in a fort, behind a river, or else in the goal. */
function postAgainst(survey: Survey, side: Side, goal: Goal, from: AreaId): AreaId {
  const { scenario, board } = survey;
  const distances = survey.distances[enemyOf(side)];
  const away = distances.to(goal.hexes);
  const enemy = presenceOf(scenario, board, enemyOf(side));
  let [post, merit] = [from, 0];
  for (
    let hex = from, next = distances.next(away, hex);
    next !== NOWHERE;
    hex = next, next = distances.next(away, hex)
  ) {
    const left = awayFrom(away, next);
    const ground = fortAt(scenario, board, next)
      ? 4
      : isRiver(sideBetween(scenario.hexes, hex, next))
        ? 2.5
        : 0;
    const own = ground + (left > 0 ? -left / 30 : goal.hexes.length === 1 ? 2.2 : 1);
    if (own > merit && !has(enemy, next, HELD)) [post, merit] = [next, own];
  }
  return post;
}

function tasksFor(survey: Survey, side: Side, goal: Goal): Task[] {
  const { scenario, board, distances } = survey;
  const theirs = distances[enemyOf(side)].to(goal.hexes);
  let [opposed, threat, foremost, most] = [0, 0, NOWHERE, 0];
  for (const enemy of enemiesOf(survey, side)) {
    const points = awayFrom(theirs, enemy.hex);
    const chance = chanceToReach(enemy.range, points);
    const weight =
      ((points === 0 ? enemy.defence : enemy.attack) * chance) /
      (1 + (points / (5 + THUMB.gathering * enemy.range)) ** 2);
    opposed += weight;
    if (!enemy.infantry) continue;
    threat = Math.max(threat, chance);
    if (weight > most) [foremost, most] = [enemy.hex, weight];
  }
  // Hidden units could be anywhere.
  if (board.hiddenAt.length === 0) opposed += sum(board.hidden, (id) => at(board.units, id).manpower) / 2;
  const holder =
    goal.kind === 'control' ? board.control[scenario.objectives.indexOf(at(goal.hexes, 0))] : null;
  const defends = holder ? holder === side : goal.side !== side;
  const away = distances[side].to(goal.hexes);
  if (!defends)
    return [
      {
        goal,
        away,
        defends,
        worth: goal.worth + goal.beside,
        needed: 1 + THUMB.attackers * opposed,
        sent: 0,
      },
    ];
  const holding = {
    goal,
    away,
    defends,
    worth: goal.worth * threat,
    needed: 1 + THUMB.defenders * opposed,
    sent: 0,
  };
  if (foremost === NOWHERE || awayFrom(theirs, foremost) === 0) return [holding];
  const post = postAgainst(survey, side, goal, foremost);
  const guarding = { ...holding, away: distances[side].to(post) };
  if (goal.hexes.length > 1) return [guarding];
  return post === goal.hexes[0]
    ? [holding]
    : [holding, { ...guarding, worth: THUMB.guarding * holding.worth }];
}

/** What one more unit would do for a task. */
function shortageOf({ goal, defends, needed, sent }: Task, force: Force): number {
  if (!defends && !force.infantry) return 0.2 * Math.min(1, sent, needed / (1 + sent));
  if (!defends && (goal.kind === 'each' || goal.kind === 'fresh')) return 1;
  return sent === 0 ? 1 : 0.9 / (1 + (sent / needed) ** 3);
}

function meritOf({ away, worth }: Task, { hex, range }: Force): number {
  const points = awayFrom(away, hex);
  return (
    (worth * chanceToReach(range, points)) /
    (points === 0 ? 1 / (1 + THUMB.staying) : 1 + points / (3 + range * THUMB.roaming))
  );
}

function share(forces: readonly Force[], tasks: readonly Task[]): Jobs {
  const jobs: Jobs = new Map();
  const rows = forces.map((force) => {
    const merits = tasks.map((task) => meritOf(task, force));
    return { force, merits, most: Math.max(...merits) };
  });
  // Those who are best placed choose first.
  for (const { force, merits } of rows.sort((a, b) => b.most - a.most)) {
    let task: Task | undefined;
    for (let index = 0, most = -1; index < tasks.length; index++) {
      const each = at(tasks, index);
      const crowd = each.defends ? 0 : each.sent / THUMB.army;
      const merit = (at(merits, index) * shortageOf(each, force)) / (1 + crowd * crowd);
      if (merit <= most) continue;
      task = tasks[index];
      most = merit;
    }
    if (!task) continue;
    const { away, defends, goal, sent } = task;
    const worth = task.worth * Math.max(THUMB.spare, shortageOf(task, force));
    const isManned = forces.some(
      ({ hex, id, infantry }) => infantry && id !== force.id && awayFrom(away, hex) === 0,
    );
    const slack = sent > 0 && isManned && (defends || goal.kind === 'place') ? 3 : 0;
    jobs.set(force.id, { away, defends, prize: goal.worth, worth, slack });
    task.sent += defends ? force.defence : force.attack;
  }
  return jobs;
}

/** One idea gives every unit the same job, or sends each to the nearest goal that nobody has gone for. */
function jobsByIdea(survey: Survey, side: Side, tasks: readonly Task[], idea: Idea): Jobs {
  const { forces, distances, scenario } = survey;
  const open = tasks.some(({ defends }) => !defends) ? tasks.filter(({ defends }) => !defends) : tasks;
  const richest = best(open, ({ goal }) => goal.worth);
  const largest = best(forces[side], ({ attack }) => attack);
  if (!richest || !largest) return new Map();
  const toGoal = ({ goal }: Task) => ({
    away: distances[side].to(goal.hexes),
    prize: goal.worth,
    worth: goal.worth,
    slack: 0,
    defends: false,
  });
  const isNear = ({ hex }: Force) => hexDistance(scenario.hexes, hex, largest.hex) <= 1;
  const gathered = sum(forces[side], (force) => (isNear(force) ? force.attack : -2 * force.attack)) > 0;
  const taken = new Set<Task>();
  return new Map(
    forces[side].map((force) => {
      if (idea === 'sit-still')
        return [
          force.id,
          { away: distances[side].to(force.hex), prize: 1, worth: 1, slack: 0, defends: true },
        ];
      if (idea === 'great-stack' && !(gathered && isNear(force)))
        return [force.id, { ...toGoal(richest), away: distances[side].to(largest.hex) }];
      if (idea !== 'raid') return [force.id, toGoal(richest)];
      const task = best(
        open,
        (each) => -awayFrom(toGoal(each).away, force.hex) - (taken.has(each) ? 100 : 0),
      );
      taken.add(task ?? richest);
      return [force.id, toGoal(task ?? richest)];
    }),
  );
}

/** Sits in the goals that it has to defend, or if there are none in those that it can reach, and presses nobody. */
function holdObjectives(survey: Survey, side: Side, forces: readonly Force[], tasks: readonly Task[]): Jobs {
  const own = tasks.some(({ defends }) => defends) ? tasks.filter(({ defends }) => defends) : tasks;
  // A goal's first task is the one that stands for it. Any other guards the way to it.
  const posts = own
    .filter(({ goal }, index) => goal !== own[index - 1]?.goal)
    .map((task) => ({ ...task, away: survey.distances[side].to(task.goal.hexes), defends: true }));
  return share(forces, posts);
}

/** The nearest infantry goes alone to each goal with no enemy in it, the richest first. The rest sit on the objectives. */
function takeEmpty(survey: Survey, side: Side, tasks: readonly Task[]): Jobs {
  const isEmpty = ({ hexes }: Goal) =>
    hexes.some((hex) => !enemiesOf(survey, side).some((enemy) => enemy.hex === hex));
  const empty = tasks.filter(({ defends, goal }) => !defends && isEmpty(goal));
  const jobs: Jobs = new Map();
  const idle = () => survey.forces[side].filter(({ id }) => !jobs.has(id));
  for (const { away, goal, worth } of empty.sort((a, b) => b.worth - a.worth)) {
    const able = idle().filter(({ infantry, hex, range }) => infantry && awayFrom(away, hex) <= range);
    const nearest = best(able, ({ hex }) => -awayFrom(away, hex));
    if (nearest) jobs.set(nearest.id, { away, prize: goal.worth, worth, slack: 0, defends: false });
  }
  return new Map([...jobs, ...holdObjectives(survey, side, idle(), tasks)]);
}

export function jobsOf(survey: Survey, side: Side, idea?: Idea): Jobs {
  const tasks = survey.goals.flatMap((goal) => tasksFor(survey, side, goal));
  if (idea === 'hold-objectives') return holdObjectives(survey, side, survey.forces[side], tasks);
  if (idea === 'take-empty') return takeEmpty(survey, side, tasks);
  return idea ? jobsByIdea(survey, side, tasks, idea) : share(survey.forces[side], tasks);
}
