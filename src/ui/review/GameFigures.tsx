import './review.css';
import { at, sum } from '../../engine/lists';
import { type Frame, turnEnds, viewIn } from '../../engine/replay';
import type { RulesetTypes } from '../../engine/ruleset';
import { seatsIn, sideOf } from '../../engine/seat';
import { bySide } from '../../engine/side';
import { turnNumber } from '../../engine/turn-number';
import { calendarOf, type Setup, turnNameOf } from '../../games/registry';
import { Chart } from './Chart';
import { LuckTable } from './LuckTable';
import { luckIn, type Review } from './review';

export interface ReviewProps<T extends RulesetTypes> {
  scenario: T['scenario'];
  review: Review<T>;
  frames: readonly Frame<T>[];
}

/** How the game went, in figures. A game of one turn has nothing to chart. */
export function GameFigures<T extends RulesetTypes>({
  scenario,
  review,
  frames,
  setup,
}: ReviewProps<T> & { setup: Setup<T> }) {
  const [name, calendar] = [turnNameOf(setup.ruleset), calendarOf(setup)];
  const ends = turnEnds(frames);
  const firstTurn = at(frames, 0).views.union.turn;
  // The frame that ends a turn already stands in the next.
  const played = ends.slice(0, -1).map(({ views }) => turnNumber({ firstTurn }, views.union.turn));
  const turns = ['Start', ...played.map(String)];
  const vp = bySide((side) =>
    ends.flatMap(({ views }) => review.figuresOf(scenario, views[side], side).vp ?? []),
  );
  const strength = bySide((side) =>
    ends.map((frame) =>
      sum(
        seatsIn(frame.views).filter((seat) => sideOf(seat) === side),
        (seat) => review.figuresOf(scenario, viewIn(frame, seat), side).strength,
      ),
    ),
  );
  const throws = frames
    .flatMap(({ events }) => events.both)
    .flatMap((event) => review.throwsIn(scenario, event));
  return (
    <>
      {calendar.lastTurn > firstTurn && (
        <>
          <Chart title={`${review.points ?? 'VP'} by ${name}`} turns={turns} lines={vp} />
          <Chart title={`${review.measure} by ${name}`} turns={turns} lines={strength} />
        </>
      )}
      <LuckTable rows={luckIn(throws)} />
    </>
  );
}
