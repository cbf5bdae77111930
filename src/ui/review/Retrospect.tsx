import './review.css';
import { type Frame, turnEnds } from '../../engine/replay';
import type { RulesetTypes } from '../../engine/ruleset';
import { bySide } from '../../engine/side';
import { Chart } from './Chart';
import { LuckTable } from './LuckTable';
import { luckIn, type Review } from './review';

export interface ReviewProps<T extends RulesetTypes> {
  scenario: T['scenario'];
  review: Review<T>;
  frames: readonly Frame<T>[];
}

/** How the game went, in figures. */
export function Retrospect<T extends RulesetTypes>({ scenario, review, frames }: ReviewProps<T>) {
  const ends = turnEnds(frames);
  const turns = ends.map((_, nth) => `${ends[nth - 1]?.views.union.turn ?? 'Start'}`);
  const lines = (figure: 'vp' | 'strength') =>
    bySide((side) => ends.map(({ views }) => review.figuresOf(scenario, views[side], side)[figure]));
  const throws = frames
    .flatMap(({ events }) => events.both)
    .flatMap((event) => review.throwsIn(scenario, event));
  return (
    <>
      <Chart title="VP by turn" turns={turns} lines={lines('vp')} />
      <Chart title={`${review.measure} by turn`} turns={turns} lines={lines('strength')} />
      <LuckTable rows={luckIn(throws)} />
    </>
  );
}
