import { clamp } from '../../../engine/clamp';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Point } from '../../../engine/plane';
import type { Side } from '../../../engine/side';
import type { ProjectedMap } from '../projected-map';
import { DETAIL_ZOOM, DISTANT_ZOOM } from '../camera';
import type { Badge, Mark, Prize, Scene } from '../scene';
import { type Box, scaled, shifted, square } from '../shapes';

/** The radius of each symbol at full size. */
export const RADIUS = {
  town: 4.5,
  city: 5.5,
  source: 9.5,
  fortress: 11,
  citadel: 13,
  move: 11,
  step: 13,
  attack: 13,
  covered: 11,
  uncovered: 11,
};
const PRIZE_HEIGHT = 14;
const MINOR_PRIZE_ZOOM = 0.3;
const SPECK = 0.3;

export interface PlacedBadge extends Pick<Badge, 'side' | 'kind'> {
  /** From far off, a depot stands for its garrison too. */
  manned: boolean;
  box: Box;
  scale: number;
  /** It may stand well off to keep clear of a button, so a line shows whose it is. */
  stem: boolean;
}

export interface PlacedSeat {
  area: AreaId;
  /** On the zoomed sheet. Every box of the layout is measured from its area's point. */
  point: Point;
  /** Symbols shrink only when the seats are too close for them. */
  scale: number;
  radius: number;
  /** Whose source of supply it is. */
  source: Side | undefined;
  /** Neither a source nor a fortress. */
  plain: boolean;
  /** So small that a name or a piece may cover it. */
  speck: boolean;
  mark: Mark | undefined;
  markScale: number;
  prizes: { prize: Prize; box: Box }[];
  anchor: Box | undefined;
  badges: PlacedBadge[];
}

export function placeSeats(
  projected: ProjectedMap,
  scene: Pick<Scene, 'marks' | 'prizes' | 'badges'>,
  zoom: number,
): PlacedSeat[] {
  const distant = zoom < DISTANT_ZOOM;
  return projected.map.areas.map(({ fortress, rank, port }, area) => {
    const mark = scene.marks.find((each) => each.area === area);
    const markScale = clamp(Math.min(0.5 + zoom, (at(projected.nearestGap, area) * zoom) / 25), 0.68, 1);
    const source = scene.badges?.find((badge) => badge.area === area && badge.kind === 'source')?.side;
    const plain = !source && fortress === 0;
    const speck = distant && plain && rank > 1 && !mark;
    const scale = speck ? SPECK : clamp(0.4 + zoom, 0.5, 1);
    const open = source ? 'source' : rank === 1 ? 'city' : 'town';
    const symbol = scale * RADIUS[fortress > 0 ? (source ? 'citadel' : 'fortress') : open];
    const radius = mark ? markScale * RADIUS[mark.kind] : symbol;

    // Prizes hang at the seat's lower left, and the anchor at its lower right.
    const corner = radius * 0.6;
    let edge = 1 - corner;
    const prizes = scene.prizes
      .filter((prize) => prize.area === area && !distant && (rank === 1 || zoom > MINOR_PRIZE_ZOOM))
      .map((prize) => {
        const [width, height] = [scale * (PRIZE_HEIGHT + 5 * (prize.text.length - 1)), scale * PRIZE_HEIGHT];
        edge -= width + 0.5;
        return { prize, box: { x: edge, y: corner - 1, width, height } };
      });
    const anchor = port && zoom > DETAIL_ZOOM ? square([corner + 7, corner + 6], 5) : undefined;
    return {
      area,
      point: scaled(at(projected.seats, area), zoom),
      scale,
      radius,
      source,
      plain,
      speck,
      mark,
      markScale,
      prizes,
      anchor,
      badges: [],
    };
  });
}

/** How far from its seat a piece stands. Close to, room is kept for a mark, so that nothing hops about. */
export const standOffGap = ({ radius }: PlacedSeat, zoom: number) =>
  Math.max(radius, zoom > 0.7 ? RADIUS.attack - 2 : 0) + 2;

/** What a seat covers of the zoomed sheet. */
export function seatBoxes({ point, radius, prizes, anchor, badges, speck }: PlacedSeat): Box[] {
  const boxes = [...[...prizes, ...badges].map(({ box }) => box), ...(anchor ? [anchor] : [])];
  return [square(point, speck ? 0 : radius), ...boxes.map((box) => shifted(box, point))];
}
