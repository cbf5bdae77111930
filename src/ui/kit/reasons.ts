// Why a plan is suggested, in one line.
import type { Aim } from '../../engine/aims';
import { clamp } from '../../engine/clamp';
import { unique } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { oneStop } from '../common/words';
import { inVp } from './score';

export interface Reason {
  words: string;
  /** The same with the chance of winning a battle, as in "at 70%". It is reckoned once the sheet is up. */
  withOdds?: () => string;
}

/** Any more would not fit on a line or two. */
const MOST_REASONS = 2;

/** The weightiest first. */
const VERBS: Record<Aim['kind'], string> = {
  takes: 'Takes',
  attacks: 'Fights for',
  leaves: 'Gives up the fight for',
  holds: 'Holds',
  threatens: 'Threatens',
  covers: 'Covers',
  nears: 'Closes on',
  returns: 'Moves back towards',
  supplied: 'Stays in supply at',
  scouts: 'Scouts',
};

/** One reason for each place: battles first, unless for a place of no worth, and the richer of two alike. Odds are dear, so only one has them. */
export function reasonsFor(aims: readonly Aim[], nameOf: (area: AreaId) => string, unit = inVp): Reason[] {
  const rank = ({ kind, chances, vp }: Aim) =>
    chances && (vp > 0 || kind !== 'takes') ? -1 : Object.keys(VERBS).indexOf(kind);
  return aims
    .toSorted((a, b) => rank(a) - rank(b) || b.vp - a.vp)
    .filter((aim, index, all) => all.findIndex(({ area }) => area === aim.area) === index)
    .map((aim, index, all): Aim =>
      aim.chances && index > all.findIndex(({ chances }) => chances)
        ? { ...aim, kind: 'attacks', chances: undefined }
        : aim,
    )
    .map(({ kind, area, vp, eachTurn, chances, exact }) => {
      const digs = aims.some((aim) => aim.area === area && aim.digs);
      const worth = vp > 0 ? `, ${unit(vp)}${eachTurn ? ' a turn' : ''}` : '';
      const digging = digs ? `${worth && ','} and digs in` : '';
      const odds = kind === 'leaves' ? 'where your chance is' : 'at';
      const what = `${nameOf(area)}${worth}${digging}`;
      const withOdds = (reckoned: readonly number[]) => {
        const unlikely = kind !== 'leaves' && Math.max(...reckoned) < 0.5;
        return `${VERBS[unlikely ? 'attacks' : kind]} ${what}, ${odds} ${percentages(reckoned, exact)}`;
      };
      return { words: `${VERBS[kind]} ${what}`, withOdds: chances && (() => withOdds(chances())) };
    });
}

/** A few hundred trials cannot show that anything is certain. */
export function percentages(chances: readonly number[], exact = false): string {
  if (exact) return `${unique(chances.map((chance) => Math.round(chance * 100))).join('–')}%`;
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  if (least > 0.95) return 'over 95%';
  if (most < 0.05) return 'under 5%';
  const rounded = [least, most].map((chance) => clamp(Math.round(chance * 20) * 5, 5, 95));
  return `${unique(rounded).join('–')}%`;
}

/** "Takes Winchester, 3 VP, at 70%." The odds are left out until they are `reckoned`. */
export function whyLine(reasons: readonly Reason[], reckoned: boolean): string {
  const sentences = reasons
    .slice(0, MOST_REASONS)
    .map(({ words, withOdds }) => `${reckoned && withOdds ? withOdds() : words}.`);
  return oneStop(sentences.join(' '));
}
