// What it is worth, in points by rule of thumb, for a force to take a place or to hold one.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { experienceAmong, menOf } from '../rules/forces';
import { DAYS, type Force, type Id, type View } from '../rules/state';
import { MOST_RATIONS } from '../rules/works';
import type { Place, Survey } from './place';
import { THUMB } from './thumb';

export interface Job {
  kind: 'take' | 'hold' | 'join' | 'raid';
  area: AreaId;
  gain: number;
  /** Of winning there. */
  chance: number;
  /** The larger force that is joined. */
  host?: Id;
}

/** The jobs that have been given, the largest force's first. */
export type Given = { force: Force; job: Job }[];

export const isHostile = ({ side }: Survey, place: Place) => place.holder !== side || place.isSeen;

export const soon = (days: number) => 0.5 ** (days / THUMB.patience);

/** The chance of winning an attack, with `edge` for the other terms. */
function attackChance(men: number, against: number, edge: number): number {
  if (against < 300) return 1;
  const odds = Math.max(-4.5, Math.min(4.5, 4 * Math.log(men / against)));
  return 1 / (1 + Math.exp(0.15 - 0.75 * (odds + edge)));
}

function edgeOf({ brigades, demoralised, hungry }: Force): number {
  const rifles = brigades.filter(({ rifled }) => rifled).length;
  const guns = brigades.some(({ arm }) => arm === 'artillery') ? 0.5 : 0;
  return (
    0.4 * experienceAmong(brigades) +
    guns +
    (0.7 * rifles) / brigades.length -
    2 * Number(demoralised) -
    Math.sign(hungry)
  );
}

/** A fort that cannot be stormed may be starved, if there is time. */
function taking({ view, side, daysLeft }: Survey, place: Place, men: number, edge: number, days: number) {
  const room = place.holder === side ? 0 : at(view.board.forts, place.area);
  const isFort = place.enemy > 300 && 2 * room >= place.enemy;
  const against = place.enemy + place.helpers * Math.min(1, days / DAYS + 0.3);
  const chance = attackChance(men, against, edge - (isFort ? 3.5 : place.enemy > 300 ? 1 : 0));
  const stakes =
    (THUMB.battle * Math.min(men, against) * Math.min(1, 0.3 + place.enemy / (against + 1))) / 1000;
  // What is lost again pays the enemy half.
  const keeps = 1 - 0.5 * attackChance(place.nearby + 300, men, -1);
  const stormed = place.worth * keeps * chance ** 1.5 + stakes * (2 * chance - 1);
  if (!isFort || men <= 1.1 * place.enemy || daysLeft < days + DAYS) return { chance, gain: stormed };
  const kept = 1 - attackChance(against + place.helpers, men, -edge);
  return {
    chance,
    gain: Math.max(stormed, 0.7 * (kept * (place.worth + place.enemy / 400) + stakes * (2 * kept - 1))),
  };
}

/** Whether these men would be shut in a fort and starved. */
export const isTrap = ({ board }: View, { area, threat }: Place, men: number, rations: number) =>
  !!threat &&
  2 * at(board.forts, area) >= men &&
  threat.men > THUMB.trap * men * (1 + rations / MOST_RATIONS);

function holding({ view }: Survey, place: Place, force: Force, others: number, days: number) {
  const [men, edge, { rations }] = [menOf(force), edgeOf(force), force];
  const { threat, area, worth } = place;
  if (!threat) return { chance: 1, gain: place.isAsked ? worth / 2 / (1 + others / 6000) : 0 };
  const room = at(view.board.forts, area);
  const isReady = days === 0 || days + DAYS <= threat.days;
  const worksFor = (all: number) => (2 * room >= all && 1.5 * all > threat.men ? 2.5 : isReady ? 1 : 0.5);
  const chanceWith = (all: number) =>
    all < 300 || isTrap(view, place, all, days === 0 ? rations : 0)
      ? 0
      : 1 - attackChance(threat.men, all, -edge - worksFor(all));
  const chance = chanceWith(men + others);
  const stakes = (THUMB.battle * Math.min(men, threat.men)) / 1000;
  const inTime = days <= threat.days + 3 ? 1 : 0.5;
  return {
    chance,
    gain: threat.chance * inTime * (worth * (chance - chanceWith(others)) + 0.5 * stakes * (2 * chance - 1)),
  };
}

/** What these men add to those who are already bound for a place. */
export function jobAt(survey: Survey, place: Place, force: Force, days: number, given: Given): Job {
  const { area, friends, isAsked } = place;
  const [men, edge] = [menOf(force), edgeOf(force)];
  let others = friends;
  for (const each of given)
    if (each.job.area === area && each.job.kind !== 'raid') others += menOf(each.force);
  const factor = soon(days) * (isAsked ? THUMB.asked : 1);
  if (!isHostile(survey, place)) {
    const { chance, gain } = holding(survey, place, force, others, days);
    return { kind: 'hold', area, chance, gain: gain * factor };
  }
  // Two forces seldom arrive on one day.
  // Team-mates who stand with it see the same chance, and would march at the same pace.
  const beside =
    days > 0 && days < 20 && place.enemy > men / 2 ? 0.7 * (survey.places.get(force.area)?.friends ?? 0) : 0;
  const { chance, gain } = taking(survey, place, men + beside + 0.6 * others, edge, days);
  const before =
    others > 0
      ? Math.max(
          0,
          taking(survey, place, 0.6 * others, edge, days).gain,
          taking(survey, place, others, edge, days).gain,
        )
      : 0;
  const takes =
    menOf(force, 'infantry') > 0 && (men >= place.guard || men + others >= place.guard * 1.2) ? 1 : 0;
  return { kind: 'take', area, chance, gain: (gain - before) * factor * takes };
}
