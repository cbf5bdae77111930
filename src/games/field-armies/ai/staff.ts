import type { Dice } from '../../../engine/dice';
import { at, sum } from '../../../engine/lists';
import type { Scenario } from '../rules/scenario';
import type { View } from '../rules/state';
import type { Style } from '../../../ai/general';
import { type Appraiser, appraiser } from './appraise';
import { allows, fixation } from './ideas';
import { junctionGain } from './junction';
import { type Option, optionsFor } from './options';
import { futuresOf } from './outcomes';
import { exchanged, type Force, type Position, positionOf } from './position';
import { type Survey, surveyOf } from './survey';
import { TEMPERS } from './temper';

export interface Proposal extends Option {
  force: Force;
  /** What it adds to the position, less the price of its RP. */
  gain: number;
  futures: { chance: number; position: Position; gain: number }[];
}

/** Sizes up the board for one decision, and weighs orders against it. */
export class Staff {
  readonly survey: Survey;
  #position: Position | null = null;
  readonly #appraisers = new Map<Position, Appraiser>();

  constructor(
    scenario: Scenario,
    readonly view: View,
    private readonly style: Style,
    private readonly dice: Dice,
    temper = TEMPERS[style],
  ) {
    this.survey = surveyOf(scenario, view.board, temper);
  }

  /** The same general, looking as far as his RP go and underrating nothing. */
  thorough(): Staff {
    const { scenario, temper } = this.survey;
    return new Staff(scenario, this.view, this.style, this.dice, { ...temper, range: Infinity, doubt: 0 });
  }

  get position(): Position {
    const { scenario, temper } = this.survey;
    return (this.#position ??= positionOf(scenario, this.view, temper.worlds, this.dice));
  }

  own({ forces } = this.position): Force[] {
    return forces.filter(({ side }) => side === this.survey.side);
  }

  /** It is quickest when `near` is much like the position. */
  appraise(position: Position, near = this.position): number {
    const appraise =
      this.#appraisers.get(near) ?? fixation(this.style, this.survey, near) ?? appraiser(this.survey, near);
    this.#appraisers.set(near, appraise);
    return appraise(position);
  }

  /** What one army might do with so many RP, at that price for each: best first. */
  proposals(position: Position, force: Force, budget: number, price: number): Proposal[] {
    const { doubt } = this.survey.temper;
    const options = optionsFor(this.survey, position, force, budget).filter(({ order }) =>
      allows(this.style, this.survey, force, order),
    );
    return this.weigh(position, force, options, price)
      .map((proposal) => {
        const { order, rp, futures } = proposal;
        const joins = this.survey.temper.joins
          ? junctionGain(this.survey, position, at(futures, 0).position, force, order, budget - rp)
          : 0;
        const merit = Math.max(proposal.gain + joins + rp * price, 0);
        return {
          ...proposal,
          gain: proposal.gain + joins - (Math.min(merit, doubt) * this.dice.draw(100)) / 100,
        };
      })
      .sort((a, b) => b.gain - a.gain);
  }

  /** Those of an army's options that make sense in the position, each at its true worth. */
  weigh(position: Position, force: Force, options: readonly Option[], price: number): Proposal[] {
    if (options.length === 0) return [];
    const near = exchanged(position, [force], []);
    const before = this.appraise(position, near);
    return options.flatMap(({ order, rp }) => {
      const futures = futuresOf(this.survey, position, force, order).map(
        ({ chance, position: advanced, halted, extra = 0 }) => {
          const [onward, back] = [
            this.appraise(advanced, near),
            halted ? this.appraise(halted, near) : -Infinity,
          ];
          return {
            chance,
            position: halted && back > onward ? halted : advanced,
            gain: Math.max(onward, back) + extra - before,
          };
        },
      );
      if (futures.length === 0) return [];
      return {
        order,
        rp,
        force,
        futures,
        gain: sum(futures, ({ chance, gain }) => chance * gain) - rp * price,
      };
    });
  }
}
