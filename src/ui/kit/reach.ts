import type { AreaId } from '../../engine/map';
import type { Reach } from '../../engine/reach';
import type { Side } from '../../engine/side';
import { anyOf } from '../common/words';
import type { Mark } from '../map/scene';

/** How far the enemy's pieces in an area can go. */
export interface EnemyReach {
  side: Side;
  areas: readonly Reach[];
  /** Opens the sentence: "Next turn he". */
  who: string;
  /** What is hidden, and how it bears on the marks. With no areas, why there are none. */
  caveat?: string | false;
}

/** The map is brought no wider than this many links. The rest of a long reach is a drag away. */
const IN_VIEW = 3;
const MOST_NAMED = 3;

export const reachMarks = ({ side, areas }: EnemyReach) =>
  areas.map(({ area, attack, doubtful }): Mark => ({
    area,
    kind: attack ? 'attack' : 'move',
    text: attack ? (doubtful ? '?' : '!') : '',
    label: `the enemy ${doubtful ? 'might be able to' : 'can'} ${attack ? 'attack' : 'move'} here`,
    enemy: { side, doubtful },
  }));

export const reachInView = ({ areas }: EnemyReach) =>
  areas.flatMap(({ area, links }) => (links <= IN_VIEW ? area : []));

export function reachWords({ areas, who }: EnemyReach, nameOf: (area: AreaId) => string): string {
  if (areas.length === 0) return '';
  const attacks = areas.filter(({ attack }) => attack).sort((a, b) => a.links - b.links);
  const sure = attacks.filter(({ doubtful }) => !doubtful);
  const names = (sure.length > 0 ? sure : attacks).map(({ area }) => nameOf(area));
  if (names.length === 0) return `${who} can reach the ringed places, but none of your forces.`;
  const places = anyOf(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} other places`]
      : names,
  );
  return `${who} can reach the ringed places, and ${sure.length > 0 ? '' : 'perhaps '}attack you at ${places}.`;
}

/** "you hold about 35% of the time". A few hundred trials cannot show that anything is certain. */
export function holdWords(chances: readonly number[]): string {
  const percents = chances.map((chance) => Math.round(chance * 20) * 5);
  const [least, most] = [Math.min(...percents), Math.max(...percents)];
  if (least >= 95) return 'you almost always hold';
  if (most <= 5) return 'you almost always lose';
  const [from, to] = [Math.max(least, 5), Math.min(most, 95)];
  return `you hold about ${from === to ? from : `${from}–${to}`}% of the time`;
}
