// An option for any block campaign. It only adds to the campaign, so a saved game needs nothing more.
import { at, sum, unique } from '../../../engine/lists';
import { type Side, SIDES } from '../../../engine/side';
import type { BlockEntry, Campaign } from './campaign';
import { blocksHeldBack } from './prepare';

const MOST_DUMMIES = 4;

export function withDeeperFog(campaign: Campaign): Campaign {
  const { setup, rules } = campaign;
  const called = blocksHeldBack(campaign);
  const starting = setup.filter(({ id, turn }) => turn === undefined && !called.has(id));
  const strongest = Math.max(2, ...setup.map((entry) => ('sp' in entry ? entry.sp : 0)));
  const grades = { small: Math.round(strongest / 2), medium: Math.round(1.5 * strongest) };
  return {
    ...campaign,
    setup: [...setup, ...SIDES.flatMap((side) => dummiesFor(starting, side))],
    rules: rules.some(({ rule }) => rule === 'graded-probes')
      ? rules
      : [...rules, { rule: 'graded-probes', ...grades }],
  };
}

/** One for every two infantry blocks on the map, dealt round its camps from the strongest. */
function dummiesFor(setup: readonly BlockEntry[], side: Side): BlockEntry[] {
  const own = setup.filter((entry) => entry.side === side);
  if (own.some(({ kind }) => kind === 'dummy')) return [];
  const infantry = own.filter((entry) => entry.kind === 'infantry');
  const strength = (camp: string) => sum(infantry, ({ area, sp }) => (area === camp ? sp : 0));
  const camps = unique(infantry.map(({ area }) => area)).sort((a, b) => strength(b) - strength(a));
  return Array.from({ length: Math.min(MOST_DUMMIES, Math.ceil(infantry.length / 2)) }, (_, index) => {
    const area = at(camps, index % camps.length);
    const entrenched = infantry.every((entry) => entry.area !== area || entry.entrenched);
    const id = `deeper fog: ${side} ${index + 1}`;
    return { id, side, name: `Dummy ${index + 1}`, kind: 'dummy', area, entrenched };
  });
}
