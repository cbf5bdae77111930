import type { AreaId } from '../../engine/map';
import type { Reach } from '../../engine/reach';
import type { Side } from '../../engine/side';
import { anyOf } from '../common/words';
import type { Mark } from '../map/scene';

/** How far the enemy's pieces in an area can go. */
export interface EnemyReach {
  side: Side;
  areas: readonly Reach[];
  /** How much the loss of an area would cost. It only orders them. */
  worthOf: (area: AreaId) => number;
  /** Opens the sentence: "Next turn he". */
  who: string;
  /** What is hidden, and how it bears on the marks. With no areas, why there are none. */
  caveat?: string | false;
}

const MOST_NAMED = 3;

export const reachMarks = ({ side, areas }: EnemyReach) =>
  areas.map(({ area, attack, doubtful }): Mark => ({
    area,
    kind: attack ? 'attack' : 'move',
    text: attack ? (doubtful ? '?' : '!') : '',
    label: `the enemy ${doubtful ? 'might be able to' : 'can'} ${attack ? 'attack' : 'move'} here`,
    enemy: { side, doubtful },
  }));

/** The attacks that he can surely make, or else those that he might. The gravest come first. */
function attacksOf({ areas, worthOf }: EnemyReach): Reach[] {
  const attacks = areas
    .filter(({ attack }) => attack)
    .sort((a, b) => worthOf(b.area) - worthOf(a.area) || a.links - b.links);
  const sure = attacks.filter(({ doubtful }) => !doubtful);
  return sure.length > 0 ? sure : attacks;
}

/** The places that the sentence names, and those close by. The rest of a long reach is a drag away. */
export function reachInView(reach: EnemyReach) {
  const named = attacksOf(reach)
    .slice(0, MOST_NAMED)
    .map(({ area }) => area);
  const near = reach.areas.filter(({ links }) => links <= (named.length > 0 ? 1 : 2));
  return { named, focus: [...named, ...near.map(({ area }) => area)] };
}

export function reachWords(reach: EnemyReach, nameOf: (area: AreaId) => string): string {
  const { areas, who } = reach;
  if (areas.length === 0) return '';
  const attacks = attacksOf(reach);
  const names = attacks.map(({ area }) => nameOf(area));
  if (names.length === 0) return `${who} can reach the ringed places, but none of your forces.`;
  const places = anyOf(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} other places`]
      : names,
  );
  return `${who} can reach the ringed places, and ${attacks[0]?.doubtful ? 'perhaps ' : ''}attack you at ${places}.`;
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
