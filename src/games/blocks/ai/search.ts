import { at } from '../../../engine/lists';
import type { Command } from '../rules/state';
import { appraise } from './appraise';
import type { Board } from './board';
import type { Options } from './options';
import { copyPiece, type Piece } from './piece';
import { amended, halvesLeft, layOut, type Manoeuvre, type Scheme } from './scheme';

export interface Tried {
  scheme: Scheme;
  value: number;
  spare: number;
}

/** What half a CAP is taken to be worth in each pass: dear at first, so that the best uses get it. */
const [DEAR, CHEAP] = [0.08, 0.02];
/** How many of a pass's most promising manoeuvres are tried on top of one another. */
const SHORTLIST = 60;

/** Improves a scheme a manoeuvre at a time, for as long as its budget of appraisals lasts. */
export class Search {
  readonly idle: Tried;
  private readonly start: readonly Piece[];
  private budget = 0;

  constructor(
    private readonly board: Board,
    private readonly command: Readonly<Command>,
    options: Options,
    private readonly allowance: number,
  ) {
    this.start = board.mover.pieces.map(copyPiece);
    this.renew();
    const scheme = options.map((each) => at(each, 0));
    this.idle = this.weigh(scheme, halvesLeft(command, scheme));
  }

  /** Gives it a whole budget. */
  renew(): void {
    const pieces = this.board.mover.pieces.length + this.board.waiter.pieces.length;
    this.budget = this.allowance * Math.min(1, this.board.doctrine.usualPieces / pieces);
  }

  /** Leaves the pieces where the scheme puts them, and returns its bonuses. */
  layOut({ scheme, spare }: Pick<Tried, 'scheme' | 'spare'>): number {
    return layOut(this.board.mover.pieces, this.start, scheme, spare);
  }

  /** The best scheme found, and the manoeuvres as they ranked on their own. */
  improve(manoeuvres: readonly Manoeuvre[]): { found: Tried; openings: Manoeuvre[] } {
    const openings = this.rank(this.idle, manoeuvres, DEAR);
    let found = this.combine(this.idle, openings.slice(0, SHORTLIST), DEAR);
    let ranked = openings;
    for (const price of [CHEAP, 0]) {
      // What looked worst on the last pass is not worth another look.
      ranked = this.rank(found, ranked.slice(0, Math.max(SHORTLIST, ranked.length * 0.4)), price);
      found = this.combine(found, ranked.slice(0, SHORTLIST), price);
    }
    return { found, openings };
  }

  /** One short pass, for a plan that need only be roughly right. */
  sketch(manoeuvres: readonly Manoeuvre[]): Tried {
    return this.combine(this.idle, this.rank(this.idle, manoeuvres, CHEAP).slice(0, SHORTLIST / 4), CHEAP);
  }

  /** Best first, as additions to a scheme; one that is not tried ranks as a small loss. Budget is kept back to combine them. */
  rank(from: Tried, manoeuvres: readonly Manoeuvre[], price: number): Manoeuvre[] {
    const ranked = manoeuvres.map((manoeuvre) => {
      const tried = this.budget > SHORTLIST ? this.attempt(from, manoeuvre) : null;
      return { manoeuvre, worth: worthOf(tried ?? from, price) - (tried ? 0 : 0.3) };
    });
    return ranked.sort((a, b) => b.worth - a.worth).map(({ manoeuvre }) => manoeuvre);
  }

  /** Adds each manoeuvre that improves the plan. */
  combine(from: Tried, manoeuvres: readonly Manoeuvre[], price: number): Tried {
    let current = from;
    for (const manoeuvre of manoeuvres) {
      const tried = this.budget > 0 ? this.attempt(current, manoeuvre) : null;
      if (tried && worthOf(tried, price) > worthOf(current, price) + 1e-9) current = tried;
    }
    return current;
  }

  /** Null if the manoeuvre changes nothing, or cannot be paid for. */
  attempt(from: Tried, manoeuvre: Manoeuvre): Tried | null {
    if (manoeuvre.every(({ place, option }) => from.scheme[place] === option)) return null;
    const scheme = amended(from.scheme, manoeuvre);
    const spare = halvesLeft(this.command, scheme);
    return spare < 0 ? null : this.weigh(scheme, spare);
  }

  private weigh(scheme: Scheme, spare: number): Tried {
    this.budget -= 1;
    return { scheme, spare, value: this.layOut({ scheme, spare }) + appraise(this.board) };
  }
}

const worthOf = ({ value, spare }: Tried, price: number) => value + price * spare;
