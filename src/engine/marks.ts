import type { AreaId } from './map';

const LAST_STAMP = 2 ** 30;

/** The areas that a search has reached. It is emptied at no cost, so one serves every search that runs to its end. */
export class Marks {
  private stamps = new Int32Array(0);
  private stamp = 0;

  /** Begins a search of a map with so many areas. */
  clear(areas: number): void {
    if (this.stamps.length < areas || this.stamp === LAST_STAMP) {
      this.stamps = new Int32Array(areas);
      this.stamp = 0;
    }
    this.stamp += 1;
  }

  add(area: AreaId): void {
    this.stamps[area] = this.stamp;
  }

  has(area: AreaId): boolean {
    return this.stamps[area] === this.stamp;
  }
}
