// What a device that is playing must know of simultaneous orders by file.
import type { Entry } from '../engine/chronicle';
import type { Change } from '../engine/game';
import type { RulesetTypes } from '../engine/ruleset';
import { bySeat, type Seat, seatsIn } from '../engine/seat';
import { isSeal, waitingAt } from '../engine/stages';
import type { Progress } from '../storage/format';
import { isByFile, playerOf, type Players, seatingOf } from '../storage/seating';
import type { Player, Seating, Summary } from '../storage/summary';
import type { GameInPlay } from './game-in-play';
import type { SaveQueue } from './save-queue';

/** For a device that joins the game. The computer's seats stay with the one that has them, since no two would play them alike. */
export const joiningAs = (own: readonly Seat[], players: Players): Seating =>
  seatingOf(
    bySeat(seatsIn(players), (seat) => (own.includes(seat) ? 'person' : 'absent')),
    own[0] ?? 'table',
  );

/** Whether the computer gave the seat's latest orders, on whichever device. */
export const computerLastPlayed = <T extends RulesetTypes>(chronicle: readonly Entry<T>[], seat: Seat) =>
  !!chronicle.filter((entry) => isSeal(entry)).findLast(({ by }) => by === seat)?.unbidden;

/**
 * Who answers for the seat that is asked. The computer answers alike in a battle on every device and at every level.
 * So by file each device lets it fight the battles of a turn that it gave the orders for, and no file need be sent.
 */
export function playerAsked<T extends RulesetTypes>(
  game: GameInPlay<T>,
  players: Players,
): Player | undefined {
  const { asked, referee, moment, chronicle } = game;
  if (!asked) return undefined;
  const isAlike = referee.rules.simultaneous && isByFile(players) && referee.rules.midBattle(moment.view);
  return isAlike && computerLastPlayed(chronicle, asked) ? 'normal' : playerOf(players, asked);
}

/** Whether a seat here has sealed anything since a file last went out, that the others cannot work out alone. */
export function hasUnsent<T extends RulesetTypes>(
  { sent, seating }: Pick<Summary, 'sent' | 'seating'>,
  chronicle: readonly Entry<T>[],
): boolean {
  if (sent === undefined) return true;
  return chronicle.some((entry, revision) => {
    if (revision <= sent || !isSeal(entry) || seating[entry.by] === 'absent') return false;
    const isAlike = entry.sealed.midBattle && computerLastPlayed(chronicle.slice(0, revision), entry.by);
    return !isAlike;
  });
}

export class OrdersByFile<T extends RulesetTypes> {
  constructor(
    private readonly game: GameInPlay<T>,
    private readonly saves: SaveQueue,
  ) {}

  /** The seats whose orders this device lacks, which is no secret. */
  get waiting(): Seat[] {
    return waitingAt(this.game.referee, this.game.head.position);
  }

  get unsent(): boolean {
    return hasUnsent(this.saves.summary.value, this.game.chronicle);
  }

  /** Whether a stage has been played here with a seal that the other devices still lack. */
  get holdsOthersUp(): boolean {
    const { sent = 0, seating } = this.saves.summary.value;
    const { chronicle } = this.game;
    const played = chronicle.findLastIndex((entry) => isSeal(entry) && entry.sealed.last);
    return isByFile(seating) && hasUnsent({ sent, seating }, chronicle.slice(0, played + 1));
  }

  progressAfter({ entry }: Change<T>): Pick<Progress, 'unsent'> {
    return { unsent: hasUnsent(this.saves.summary.peek(), [...this.game.chronicle, entry]) };
  }

  /** For the device that a seat here is handed to. */
  seatingFor(seat: Seat): Seating {
    return joiningAs([seat], this.saves.summary.peek().seating);
  }

  /** For a file that is made now: what to call once it has gone. The computer may have sealed more by then. */
  sending(): () => Promise<void> {
    const sent = this.game.head.revision;
    return () => {
      const { seating } = this.saves.summary.peek();
      return this.saves.arrange({ sent, unsent: hasUnsent({ sent, seating }, this.game.chronicle) });
    };
  }
}
