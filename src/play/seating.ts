import { type BySide, bySide, type Side, SIDES, type Viewer } from '../engine/side';
import type { Player, Seating } from '../storage/summary';

/** The people at this device. */
export const peopleIn = (players: BySide<Player>): Side[] =>
  SIDES.filter((side) => players[side] === 'person');

export const isByFile = (players: BySide<Player>) => SIDES.some((side) => players[side] === 'absent');

export const byFileAs = (side: Side): Seating => ({
  ...bySide<Player>((each) => (each === side ? 'person' : 'absent')),
  watcher: side,
});

/** The one view that is ever shown, or null if two people pass the device. */
export function soleViewer(seating: Seating): Viewer | null {
  const [person, other] = peopleIn(seating);
  return other ? null : (person ?? seating.watcher);
}
