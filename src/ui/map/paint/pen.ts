import { clamp } from '../../../engine/clamp';
import { distance, type Line, type Point } from '../../../engine/plane';
import type { Face } from '../layout/fonts';
import type { Palette, Token } from '../palette';
import { type Box, grown, overlap } from '../shapes';
import type { Stroke } from '../terrain';

export interface Layer {
  zoom: number;
  /** The part of the zoomed sheet to paint. */
  window: Box;
  /** Canvas pixels to a CSS pixel. */
  density: number;
  /** Leaves out the fine lines, which take half the time, from a picture that is only seen in passing. */
  rough?: boolean;
}

export const fontOf = ({ size, weight, italic, sans }: Face, palette: Palette) =>
  `${italic ? 'italic ' : ''}${weight} ${size}px ${palette[sans ? 'sans' : 'serif']}`;

/** In CSS pixels. */
const GRAIN = 1.5;

interface StrokeStyle {
  alpha?: number;
  dash?: number[];
  cap?: CanvasLineCap;
}

interface TextStyle {
  align?: CanvasTextAlign;
  halo?: number;
  alpha?: number;
}

/** Draws lines of the sheet on a canvas, at widths given in CSS pixels. */
export class Pen {
  /** Lines thin as the map recedes, or it would be all ink. */
  readonly weight: number;
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly zoom: number;
  readonly rough: boolean;
  /** The part of the zoomed sheet that the canvas covers. */
  readonly window: Box;
  /** The same and a little more, in sheet units. */
  readonly sight: Box;

  constructor(
    { zoom, window, density, rough = false }: Layer,
    private readonly palette: Palette,
  ) {
    const canvas = new OffscreenCanvas(Math.ceil(window.width * density), Math.ceil(window.height * density));
    const context = canvas.getContext('2d');
    if (!context) throw new Error('There is no memory left to draw the map.');
    context.setTransform(density, 0, 0, density, -window.x * density, -window.y * density);
    [this.context, this.zoom, this.window, this.rough] = [context, zoom, window, rough];
    this.weight = clamp(Math.sqrt(zoom), 0.45, 1.15);
    const { x, y, width, height } = grown(window, 16);
    this.sight = { x: x / zoom, y: y / zoom, width: width / zoom, height: height / zoom };
  }

  colour(token: Token): string {
    return this.palette[token];
  }

  /** Hands over what has been drawn. Safari counts a canvas against its memory until it is emptied. */
  takePicture(): ImageBitmap {
    const { canvas } = this.context;
    const picture = canvas.transferToImageBitmap();
    canvas.width = canvas.height = 0;
    return picture;
  }

  /** Draws about a point of the zoomed sheet. */
  about([x, y]: Point, scale: number, draw: () => void): void {
    this.context.save();
    this.context.transform(scale, 0, 0, scale, x, y);
    draw();
    this.context.restore();
  }

  /** From a point on its baseline. With a `halo`, that is drawn instead. */
  write(
    text: string,
    [x, y]: Point,
    face: Face,
    token: Token,
    { align = 'center', halo = 0, alpha = 1 }: TextStyle = {},
  ): void {
    const { context } = this;
    context.font = fontOf(face, this.palette);
    context.letterSpacing = `${face.spacing}px`;
    context.textRendering = 'geometricPrecision';
    context.textAlign = align;
    context.globalAlpha = alpha;
    context.fillStyle = context.strokeStyle = this.colour(token);
    context.lineWidth = halo;
    context.lineJoin = 'round';
    context.setLineDash([]);
    context[halo ? 'strokeText' : 'fillText'](text, x, y);
  }

  sees(box: Box): boolean {
    return overlap(grown(box, 4), this.sight) > 0;
  }

  /** The strokes in sight, or none in a rough picture. */
  fine(strokes: readonly Stroke[]): Path2D {
    return this.trace(this.rough ? [] : this.inSight(strokes));
  }

  inSight(strokes: readonly Stroke[]): Line[] {
    return strokes.filter(({ box }) => this.sees(box)).map(({ line }) => line);
  }

  trace(lines: readonly Line[]): Path2D {
    const path = new Path2D();
    // From far off most points of a line fall on one pixel, and each would cost a join.
    const grain = GRAIN / this.zoom;
    for (const line of lines) {
      let last: Point | undefined;
      for (const point of line) {
        if (last && point !== line.at(-1) && distance(last, point) < grain) continue;
        path[last ? 'lineTo' : 'moveTo'](point[0] * this.zoom, point[1] * this.zoom);
        last = point;
      }
    }
    return path;
  }

  box({ x, y, width, height }: Box, outset = 0): Path2D {
    const path = new Path2D();
    const { zoom } = this;
    path.rect(x * zoom - outset, y * zoom - outset, width * zoom + 2 * outset, height * zoom + 2 * outset);
    return path;
  }

  /** All that is in sight but the inside of these rings. */
  outside(rings: readonly Line[]): Path2D {
    const path = this.box(this.sight);
    path.addPath(this.trace(rings));
    return path;
  }

  /** Its radius is in sheet units. */
  disc([x, y]: Point, radius: number): Path2D {
    const path = new Path2D();
    path.arc(x * this.zoom, y * this.zoom, radius * this.zoom, 0, 2 * Math.PI);
    return path;
  }

  stroke(
    path: Path2D,
    token: Token,
    width: number,
    { alpha = 1, dash = [], cap = 'round' }: StrokeStyle = {},
  ): void {
    const { context } = this;
    context.strokeStyle = this.colour(token);
    context.globalAlpha = alpha;
    context.lineWidth = width;
    context.lineCap = cap;
    context.lineJoin = 'round';
    context.setLineDash(dash);
    context.stroke(path);
  }

  fill(path: Path2D, token: Token, alpha = 1): void {
    this.context.fillStyle = this.colour(token);
    this.context.globalAlpha = alpha;
    this.context.fill(path, 'evenodd');
  }

  within(path: Path2D, draw: () => void): void {
    this.context.save();
    this.context.clip(path, 'evenodd');
    draw();
    this.context.restore();
  }
}

/** From 0 to 1, and always the same for the same number, so that a repaint changes nothing. */
export function jitter(seed: number): number {
  const wave = Math.sin(seed * 12.9898) * 43758.5453;
  return wave - Math.floor(wave);
}
