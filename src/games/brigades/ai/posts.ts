// Where brigades should stand: to hold ground, to charge from next turn, or to wait just behind.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { isEnemy } from '../rules/field';
import { groundAgainst } from '../rules/terrain';
import { fitnessOf, isInBounds, type Survey } from './survey';

/** An area further than this from its brigades, going round the enemy, is no post. */
const FURTHEST = 3;

/** About how well two fresh brigades would do from one area against another, with the help that is already there. */
function prospectOf({ field, side, thumb }: Survey, from: AreaId, target: AreaId): number {
  const { scenario, holders, brigades } = field;
  const [lead, second] = at(brigades, target);
  const front =
    (lead ? fitnessOf(field, thumb, lead) : 0) + (second ? fitnessOf(field, thumb, second) / 2 : 0);
  const away = scenario.linksFrom(from);
  const isFlank = at(scenario.neighbours, target).some(
    (other) => holders[other] === side && at(away, other) > 1,
  );
  const edge = 3 - 3 * front - groundAgainst(scenario, target, 'infantry', from).value + (isFlank ? 3 : 0);
  return 1 / (1 + Math.exp(-edge / 2.5));
}

/** By area: what its first brigade is worth there. */
export function postsOf(survey: Survey): number[] {
  const { field, side, thumb, worths, fromOwn, fromEnemy } = survey;
  const { scenario } = field;
  const isPost = (area: AreaId) =>
    !isEnemy(field, side, area) && at(fromOwn, area) <= FURTHEST && isInBounds(field, side, area);
  const posts = worths.map((worth, area) => {
    if (!isPost(area) || worth === 0) return 0;
    let [staging, exposed, defence, nearest] = [0, 0, 0, Infinity];
    for (const next of at(scenario.neighbours, area)) {
      const links = at(fromEnemy, next);
      if (links <= nearest && links < at(fromEnemy, area)) {
        const { value } = groundAgainst(scenario, area, 'infantry', next);
        defence = links < nearest ? value : Math.min(defence, value);
        nearest = links;
      }
      if (!isEnemy(field, side, next)) continue;
      exposed += 1;
      if (isInBounds(field, side, next))
        staging = Math.max(staging, at(worths, next) * prospectOf(survey, area, next));
    }
    const ground = defence === 0 && worth < thumb.key ? thumb.open : 1 + thumb.ground * defence;
    const threat = thumb.threat ** Math.min(4, at(fromEnemy, area) - 1);
    const guns = thumb.guns * Math.min(3, at(field.batteries, area).length);
    return (
      (thumb.holding * worth * ground + guns) * threat + thumb.staging * staging - thumb.exposure * exposed
    );
  });
  return posts.map((post, area) => {
    if (!isPost(area) || at(fromEnemy, area) < 2) return post;
    let ahead = 0;
    for (const next of at(scenario.neighbours, area)) ahead = Math.max(ahead, at(posts, next));
    return Math.max(post, thumb.reserve * ahead);
  });
}
