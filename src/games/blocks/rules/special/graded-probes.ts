// Graded probes. The die is hidden from the prober, so he cannot tell a false report from a true one.
import * as v from 'valibot';
import { drawFrom } from '../../../../engine/dice';
import { at, sum } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { whole } from '../../../../engine/map-file';
import { enemyOf } from '../../../../engine/side';
import { listOf } from '../../../../engine/words';
import { leadersWith } from '../battle-line';
import { removeDummies } from '../dummies';
import { type Game, tell } from '../game';
import type { BlockId, LeaderId, Scenario } from '../scenario';
import { type Placed, specialRule } from '../special-rule';
import { type Block, blocksIn, isDummy, type Report, stands } from '../state';
import { namesOf } from '../words';

const Entry = v.strictObject({
  rule: v.literal('graded-probes'),
  small: whole(1, 99),
  medium: whole(2, 199),
});

/** The most SP that a report calls small, and medium. */
export interface Grades extends Placed {
  small: number;
  medium: number;
}

declare module '../special-parts' {
  interface SpecialFields {
    grades: Grades | null;
  }
  interface SpecialEvents {
    reported: { block: BlockId; report: Report };
  }
}

export const gradedProbesRule = specialRule({
  entries: [Entry],
  single: true,
  blank: () => ({ grades: null }),
  prepare(entry, fields) {
    fields.grades = entry;
  },
  check({ grades }, report) {
    if (grades && grades.medium <= grades.small) report(`${grades.place}.medium`, 'it must be above "small"');
  },
  describe: ({ grades }) =>
    grades
      ? [
          `A probe brings a report, which may be false. Up to ${grades.small} SP are called small, and up to ${grades.medium} medium.`,
        ]
      : [],
  hooks: {
    probe(game, prober, area, screened) {
      if (game.scenario.grades) gradedProbe(game, game.scenario.grades, prober, area, screened);
    },
  },
  events: {
    reported: {
      secret: true,
      words(scenario, { block, report }) {
        const names = namesOf(scenario);
        return `${names.block(block)} reported from ${names.area(report.area)}: ${reportWords(scenario, report)}.`;
      },
    },
  },
});

/** The lowest total that gives each kind of report. Below them all it is false. */
const GRADES = { size: 2, strength: 4, leaders: 5, everything: 6 };
export const ERRORS = { small: 1, medium: 2, large: 3 };
const SCREENED = -2;
/** Cavalry of this rating or more adds 1. */
const GOOD_RATING = 3;

interface Force {
  arm: Report['arm'];
  sp: number;
  leaders: readonly LeaderId[];
}

export const sizeOf = ({ small, medium }: Grades, sp: number): Report['size'] =>
  sp <= small ? 'small' : sp <= medium ? 'medium' : 'large';

/** What the prober knows that he adds. */
function probeModifier({ units, conditions }: Scenario, block: Readonly<Block>): number {
  return (
    Number(at(units, block.id).rating >= GOOD_RATING) + Number(!block.approach) - Number(conditions.rain)
  );
}

/** A 1 always brings a false report. */
const isHonest = (die: number, modifier: number) => die > 1 && die + modifier >= GRADES.size;

export function trueReportChance(scenario: Scenario, prober: Readonly<Block>, screened: boolean): number {
  const modifier = probeModifier(scenario, prober) + (screened ? SCREENED : 0);
  return [1, 2, 3, 4, 5, 6].filter((die) => isHonest(die, modifier)).length / 6;
}

/** The least and the most SP that a true report can mean. */
export function reportedRange({ small, medium }: Grades, { arm, size, sp }: Report): [number, number] {
  const least = { small: Number(arm === 'infantry'), medium: small + 1, large: medium + 1 }[size];
  const most = { small, medium, large: Infinity }[size];
  if (sp === null) return [least, most];
  const error = sp > 0 ? ERRORS[size] : 0;
  return [Math.max(least, sp - error), Math.min(most, sp + error)];
}

export function gradedProbe(
  game: Game,
  grades: Grades,
  prober: Block,
  area: AreaId,
  screened: boolean,
): void {
  const { scenario, state, dice } = game;
  const { id, side } = prober;
  const hidden = blocksIn(state, area, enemyOf(side)).filter((block) => !block.faceUp);
  const real = hidden.filter((block) => !isDummy(block));
  const modifier = probeModifier(scenario, prober) + (screened ? SCREENED : 0);
  const die = dice.roll();
  const truth: Force = {
    arm: real.some(stands) ? 'infantry' : 'cavalry',
    sp: sum(real, ({ sp }) => sp),
    leaders: leadersWith(game, real).map((leader) => leader.id),
  };
  const file = (force: Force, grade: number) => {
    const size = sizeOf(grades, force.sp);
    const error = grade < GRADES.everything && force.sp > 0 ? ERRORS[size] : 0;
    const estimate = () => (error ? Math.max(1, force.sp - error + dice.draw(2 * error + 1)) : force.sp);
    const sp = grade >= GRADES.strength ? estimate() : null;
    const leaders = grade >= GRADES.leaders ? force.leaders : null;
    const report = { side, area, turn: state.turn, count: hidden.length, arm: force.arm, size, sp, leaders };
    const kept = (state.reports ?? []).filter((each) => each.side !== side || each.area !== area);
    state.reports = [...kept, report];
    tell(game, { type: 'reported', side, block: id, report });
  };

  if (!isHonest(die, modifier)) {
    // It takes the form of a true report that this probe could have brought.
    const totals = [2, 3, 4, 5, 6].map((face) => face + modifier);
    const forms = totals.filter((total) => total >= GRADES.size && total < GRADES.everything);
    return file(falseForce(game, grades, hidden, truth), drawFrom(dice, forms));
  }
  const grade = die + modifier;
  if (real.length > 0) file(truth, grade);
  if (real.length > 0 && grade < GRADES.everything) return;
  removeDummies(game, hidden);
  for (const found of real) {
    found.faceUp = true;
    tell(game, { type: 'probed', side, area, found: found.id, sp: found.sp, own: { block: id, die } });
  }
}

/** A force of another size or arm than the true one, which so many of the enemy's blocks could make up. */
function falseForce(
  { scenario, state, dice }: Game,
  grades: Grades,
  hidden: readonly Block[],
  truth: Force,
): Force {
  const { side } = at(hidden, 0);
  const strongest = scenario.units
    .filter((unit) => unit.side === side && stands(unit))
    .sort((a, b) => b.sp - a.sp)
    .slice(0, hidden.length);
  const isTrue = (sp: number) => truth.arm === 'infantry' && sizeOf(grades, sp) === sizeOf(grades, truth.sp);
  const strengths = Array.from({ length: sum(strongest, ({ sp }) => sp) }, (_, less) => less + 1);
  const untrue = strengths.filter((sp) => !isTrue(sp));
  // Nobody would believe in cavalry that digs.
  const horse = truth.arm === 'infantry' && !hidden.some(({ entrenched }) => entrenched);
  const sp = drawFrom(dice, horse || untrue.length === 0 ? [0, ...untrue] : untrue);
  if (sp === 0) return { arm: 'cavalry', sp, leaders: [] };
  const inPlay = scenario.leaders.filter(
    (leader) => leader.side === side && state.leaders[leader.id] !== null,
  );
  const leaders = sp > grades.small ? inPlay.filter(() => dice.draw(2) === 1).map(({ id }) => id) : [];
  return { arm: 'infantry', sp, leaders };
}

export function reportWords(scenario: Scenario, { arm, size, sp, leaders }: Report): string {
  const { small = 0, medium = 0 } = scenario.grades ?? {};
  const range = { small: `up to ${small}`, medium: `${small + 1} to ${medium}`, large: `over ${medium}` }[
    size
  ];
  const force = `a ${size} force of ${arm}${sp === 0 ? '' : `, ${sp === null ? range : `about ${sp}`} SP`}`;
  if (!leaders) return force;
  return `${force}, with ${leaders.length > 0 ? listOf(leaders.map(namesOf(scenario).leader)) : 'no leader'}`;
}
