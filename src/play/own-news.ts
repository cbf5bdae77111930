import { newsFor } from '../engine/chronicle';
import type { RulesetTypes } from '../engine/ruleset';
import type { Seat } from '../engine/seat';
import type { GameInPlay } from './game-in-play';
import type { Screen } from './screen';

/** Among people at one device: each is shown his own dice and losses before he gives it up, and only once. */
export class OwnNews<T extends RulesetTypes> {
  /** It is not stored, so after a reload he may be told again. */
  readonly #read: Map<Seat, Set<T['event']>>;

  constructor(private readonly game: GameInPlay<T>) {
    this.#read = new Map(game.referee.seats.map((seat) => [seat, new Set()]));
  }

  /** Whether any of these events is one that the seat must see, and would not see on the table. */
  keepsDevice(seat: Seat, events: readonly T['event'][], onTheTable: readonly T['event'][]): boolean {
    return events.some((event) => this.game.hints.mustSee(event, seat) && !onTheTable.includes(event));
  }

  /** The viewer has gone on from this screen. A look from the table may have shown him only a suggestion. */
  markRead(screen: Screen<T>): void {
    if (screen.kind !== 'board' || (screen.waitsOn && screen.latest.length === 0)) return;
    const { view, news, latest } = screen;
    for (const [seat, read] of this.#read) {
      if (view.viewer !== 'table' && view.viewer !== seat) continue;
      for (const event of [...news, ...latest]) if (this.game.hints.mustSee(event, seat)) read.add(event);
    }
  }

  /** `people` are those at the device. */
  unreadBy(seat: Seat, people: readonly Seat[]): T['event'][] {
    const news = newsFor(this.game.chronicle, seat, (other) => people.includes(other));
    return news.filter((event) => !this.#read.get(seat)?.has(event));
  }
}
