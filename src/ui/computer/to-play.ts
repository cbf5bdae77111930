import type { RulesetTypes } from '../../engine/ruleset';
import { type BySide, enemyOf, type Side } from '../../engine/side';
import type { BoardScreen } from '../../play/screen';
import { peopleIn } from '../../play/seating';
import type { Player } from '../../storage/summary';

/** While the computer's move is still being shown it is the computer's go, though the rules have gone on to the person's. */
export function sideToPlay<T extends RulesetTypes>(
  { asked, interlude }: BoardScreen<T>,
  players: BySide<Player>,
): Side | null {
  const [person] = peopleIn(players);
  return asked && interlude && person ? enemyOf(person) : asked;
}
