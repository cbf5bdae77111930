import { clamp, grown, overlap, type Box, type Line, type Point } from '../shapes';
import type { Stroke } from '../terrain';

type Token =
  | 'paper'
  | 'panel'
  | 'ink'
  | 'ink-soft'
  | 'shade'
  | 'water'
  | 'water-ink'
  | 'relief'
  | 'road'
  | 'union-ink'
  | 'confederate-ink'
  | 'union-wash'
  | 'confederate-wash';

interface Nib {
  alpha?: number;
  dash?: number[];
  cap?: CanvasLineCap;
}

/** Draws lines of the sheet on a canvas, at widths given in CSS pixels. */
export class Pen {
  /** Lines thin as the map recedes, or it would be all ink. */
  readonly weight: number;
  private readonly tokens: CSSStyleDeclaration;
  private readonly sight: Box;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly zoom: number,
    /** The part of the zoomed sheet that the canvas covers. */
    readonly window: Box,
  ) {
    this.weight = clamp(Math.sqrt(zoom), 0.45, 1.15);
    this.tokens = getComputedStyle(context.canvas);
    const { x, y, width, height } = grown(window, 16);
    this.sight = { x: x / zoom, y: y / zoom, width: width / zoom, height: height / zoom };
  }

  colour(token: Token): string {
    return this.tokens.getPropertyValue(`--${token}`);
  }

  inSight(strokes: readonly Stroke[]): Line[] {
    return strokes.filter(({ box }) => overlap(grown(box, 4), this.sight) > 0).map(({ line }) => line);
  }

  trace(lines: readonly Line[]): Path2D {
    const path = new Path2D();
    for (const line of lines) {
      line.forEach(([x, y], index) => path[index ? 'lineTo' : 'moveTo'](x * this.zoom, y * this.zoom));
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

  stroke(path: Path2D, token: Token, width: number, { alpha = 1, dash = [], cap = 'round' }: Nib = {}): void {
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
export function waver(seed: number): number {
  const wave = Math.sin(seed * 12.9898) * 43758.5453;
  return wave - Math.floor(wave);
}
