import { type Signal, signal } from '@preact/signals';
import { interpolate } from 'd3-interpolate';
import { select } from 'd3-selection';
import 'd3-transition';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { at } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import type { Point } from '../../engine/plane';
import { prefersReducedMotion } from '../settings/motion';
import {
  type Aim,
  centre,
  CLOSEST_ZOOM,
  fillWith,
  frame,
  keepWithin,
  OVERSCAN,
  PLAYING_ZOOM,
  reveal,
  windowOf,
  type Camera,
} from './camera';
import { centreOf, encloses, grown, holds, scaled, type Size } from './shapes';
import type { Focus, ShownMap } from './shown-map';

const GLIDE_MS = 320;

/** Pans and zooms one mounted map, by the player's hand or to follow the game. */
export class Viewport {
  /** Where it is at this instant. */
  readonly camera: Signal<Camera>;
  private readonly zoom = zoom<HTMLElement, unknown>().interpolate(interpolate);
  private readonly surface;
  /** What the map was last asked to be drawn for. */
  private aim: Aim | undefined;
  /** Where a glide is heading, so that the next one starts its reckoning from there. */
  private goal: Camera | undefined;
  /** The zoom that the player last chose. The map draws back to show a wide focus, and then returns to it. */
  private chosenZoom = PLAYING_ZOOM;
  private inHand = false;
  /** Whether the player has moved the map since the game last did. */
  private dragged = false;
  /** The focus changed under the player's finger, and is followed when it lifts. */
  private overdue = false;

  constructor(
    element: HTMLElement,
    private readonly shown: ShownMap,
    private size: Size,
    private focus: Focus,
    private readonly onAim: (aim: Aim) => void,
  ) {
    const sight = { size, zoom: PLAYING_ZOOM, inSight: () => false };
    const areas = focus.areas.length > 0 ? shown.partOf(focus, sight) : shown.opening(focus, sight);
    const camera =
      areas.length > 0
        ? fillWith(
            frame(this.seatsOf(areas), size, PLAYING_ZOOM, shown.margins),
            shown.seats,
            size,
            shown.margins,
          )
        : shown.whole(size);
    this.camera = signal(camera);
    this.surface = select(element).call(this.zoom).on('dblclick.zoom', null);
    this.zoom
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent && transform.k !== this.camera.peek().k) this.chosenZoom = transform.k;
        if (sourceEvent) [this.goal, this.inHand, this.dragged] = [undefined, true, true];
        this.camera.value = transform;
        // A long drag is drawn afresh before it runs off what has been drawn.
        const drawn =
          this.aim &&
          Math.abs(this.aim.k - transform.k) < 1e-6 &&
          grown(windowOf(this.aim, this.size), 0.8 * OVERSCAN);
        if (sourceEvent && drawn && !encloses(drawn, windowOf(transform, this.size))) this.aimAt(transform);
      })
      .on('end', () => {
        this.inHand = false;
        this.aimAt(this.heading());
        if (this.overdue) this.bringIn(this.wanted());
      });
    this.setLimits();
    this.moveTo(camera, false);
  }

  dispose(): void {
    this.zoom.on('zoom end', null);
    this.surface.interrupt().on('.zoom', null);
  }

  /** Keeps the top of the map still while a sheet rises under it, and the focus in sight if it was. */
  resize(size: Size): void {
    if (size === this.size) return;
    const { x, y, k } = this.heading();
    const watched = this.wanted().filter((area) => this.shows(area));
    const grew = size.height > this.size.height;
    const widening = size.width - this.size.width;
    this.size = size;
    this.setLimits();
    if (this.inHand) return;
    const kept = this.wanted({ ...this.focus, areas: watched, divisible: false });
    const camera = this.showing({ x: x + widening / 2, y, k }, this.seatsOf(kept));
    const { dragged } = this;
    this.moveTo(camera, this.goal !== undefined);
    // It may have drawn back while a tall sheet squeezed it.
    if (grew && !dragged && watched.length > 0) this.bringIn(this.wanted());
  }

  follow(focus: Focus): void {
    const moves = focus.areas.join() !== this.focus.areas.join() || (focus.centred && !this.focus.centred);
    this.focus = focus;
    if (moves) this.bringIn(this.wanted());
  }

  bringIn(areas: readonly AreaId[], glide = true): void {
    this.overdue = this.inHand;
    if (this.inHand || areas.length === 0) return;
    const [camera, seats] = [this.heading(), this.seatsOf(areas)];
    const closer = frame(seats, this.size, this.chosenZoom, this.shown.margins);
    this.moveTo(closer.k > 1.1 * camera.k ? this.filled(closer) : this.showing(camera, seats), glide);
  }

  shows(area: AreaId): boolean {
    const camera = this.heading();
    return holds(windowOf(camera, this.size), scaled(at(this.shown.seats, area), camera.k));
  }

  isWhole(camera: Camera): boolean {
    return camera.k < 1.1 * this.whole().k;
  }

  /** From the whole map to the focus, or from anywhere else to the whole map. */
  toggle(): void {
    const camera = this.heading();
    this.chosenZoom = this.isWhole(camera) ? PLAYING_ZOOM : this.whole().k;
    if (!this.isWhole(camera)) {
      this.moveTo(this.whole(), true);
      return;
    }
    const middle = scaled(centreOf(windowOf(camera, this.size)), 1 / camera.k);
    const areas = this.wanted();
    const close = frame(
      areas.length > 0 ? this.seatsOf(areas) : [middle],
      this.size,
      PLAYING_ZOOM,
      this.shown.margins,
    );
    // A focus as wide as the map would leave the button with nothing to do.
    const inwards = frame([middle], this.size, Math.max(PLAYING_ZOOM, 1.5 * camera.k));
    this.moveTo(this.isWhole(close) ? inwards : close, true);
  }

  zoomBy(factor: number): void {
    this.zoom.scaleBy(this.surface, factor);
    this.chosenZoom = this.camera.peek().k;
  }

  private whole = () => this.shown.whole(this.size);
  /** Far enough past the sheet to pull its corners out from under the legend and the button. */
  private range = () => grown(this.shown.bounds, 70);
  private filled = (camera: Camera) => fillWith(camera, this.shown.seats, this.size, this.shown.margins);
  private heading = () => this.goal ?? this.camera.peek();
  private seatsOf = (areas: readonly AreaId[]) => areas.map((area) => at(this.shown.seats, area));
  private screen = (): [Point, Point] => [
    [0, 0],
    [this.size.width, this.size.height],
  ];

  private wanted(focus = this.focus): readonly AreaId[] {
    const inSight = (area: AreaId) => this.shows(area);
    return this.shown.partOf(focus, { size: this.size, zoom: this.chosenZoom, inSight });
  }

  private aimAt(camera: Camera): void {
    const [x, y, k] = [Math.round(camera.x), Math.round(camera.y), Number(camera.k.toPrecision(8))];
    const { aim } = this;
    const undragged = this.dragged && aim?.k === k ? aim.undragged : { x, y, k };
    if (JSON.stringify(aim) !== JSON.stringify({ x, y, k, undragged }))
      this.onAim((this.aim = { x, y, k, undragged }));
  }

  private showing(camera: Camera, seats: readonly Point[]): Camera {
    const shown = (this.focus.centred ? centre : reveal)(camera, seats, this.size, this.shown.margins);
    return shown.k < camera.k ? this.filled(shown) : shown;
  }

  private setLimits(): void {
    const { x, y, width, height } = this.range();
    this.zoom
      .extent(this.screen())
      .scaleExtent([this.whole().k, CLOSEST_ZOOM])
      .translateExtent([
        [x, y],
        [x + width, y + height],
      ]);
  }

  private moveTo(wanted: Camera, glide: boolean): void {
    this.dragged = false;
    const allowed = wanted.k < this.whole().k ? this.whole() : wanted;
    const { x, y, k } = keepWithin(allowed, this.range(), this.size);
    const camera = zoomIdentity.translate(x, y).scale(k);
    if (!glide || prefersReducedMotion()) {
      this.goal = undefined;
      this.zoom.transform(this.surface, camera);
      return;
    }
    const now = this.heading();
    if (now.k === camera.k && Math.hypot(now.x - camera.x, now.y - camera.y) < 1) return this.aimAt(now);
    this.goal = camera;
    this.aimAt(camera);
    const arrive = () => {
      if (this.goal === camera) this.goal = undefined;
    };
    this.zoom.transform(this.surface.transition().duration(GLIDE_MS).on('end interrupt', arrive), camera);
  }
}
