import { newsFor } from '../engine/chronicle';
import type { Reports } from '../engine/referee';
import type { RulesetTypes } from '../engine/ruleset';
import { bySide, type Side, SIDES, type Viewer } from '../engine/side';
import type { GameInPlay } from './game-in-play';
import type { Screen } from './screen';

/** Between two people: each is shown his own dice and losses before he gives up the device, and only once. */
export class OwnNews<T extends RulesetTypes> {
  /** It is not stored, so after a reload he may be told again. */
  readonly #read = bySide(() => new Set<T['event']>());

  constructor(private readonly game: GameInPlay<T>) {}

  /** Whether an action brought a side something that he would not see if the device went straight on. */
  keepsDevice(side: Side, reports: Reports<T>, next: Viewer): boolean {
    const onTheTable = next === 'table' ? reports.table : [];
    return reports[side].some((event) => this.game.hints.mustSee(event, side) && !onTheTable.includes(event));
  }

  /** The viewer has gone on from this screen. A look from the table may have shown him only a suggestion. */
  markRead(screen: Screen<T>): void {
    if (screen.kind !== 'board' || (screen.waitsOn && screen.latest.length === 0)) return;
    const { view, news, latest } = screen;
    for (const side of view.viewer === 'table' ? SIDES : [view.viewer])
      for (const event of [...news, ...latest])
        if (this.game.hints.mustSee(event, side)) this.#read[side].add(event);
  }

  unreadBy(side: Side): T['event'][] {
    return newsFor(this.game.chronicle, side).filter((event) => !this.#read[side].has(event));
  }
}
