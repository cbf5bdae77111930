import type { Odds } from '../../../engine/odds';
import { type Estimate, estimateOf } from '../rules/estimates';
import { type ArmyId, sleighOf } from '../rules/state';
import { count } from '../../../ui/common/words';
import { rangeWords, totalInBrief } from '../../../ui/kit/strength-words';
import { dateOf } from './names';
import type { PanelProps } from './panel-props';

const unitsWords = (least: number, most: number) =>
  least === most ? count(most, 'unit') : `${rangeWords(least, most)} units`;

export function sizeWords(estimate: Estimate): string {
  if (estimate.from === 'scouts') return unitsWords(estimate.least, estimate.most);
  const seen = count(estimate.units.length, 'unit');
  if (estimate.from === 'part') return `part of ${seen}`;
  return estimate.reduced ? `${seen}, less losses` : `${seen} or more`;
}

export function ageWords({ from, since, turn }: Estimate): string {
  const [first, last] = [dateOf(since).toLowerCase(), dateOf(turn).toLowerCase()];
  return `${from === 'scouts' ? 'scouted' : 'seen'} ${since === turn ? `in ${last}` : `since ${first}`}`;
}

/** For a crowded place on the map. */
export function inBrief(estimate: Estimate) {
  const seen = estimate.units.length;
  const figure =
    estimate.from === 'scouts'
      ? totalInBrief(estimate)
      : `${seen}${estimate.from === 'seen' && !estimate.reduced ? '+' : '?'}`;
  const what = estimate.from === 'part' ? `Part of ${seen}` : `${figure} units`;
  return { what, when: dateOf(estimate.since).toLowerCase().replace(/ \d\d/, ' ’') };
}

/** The enemy that a battle's odds assume. */
export function enemyWords(
  { view, log }: Pick<PanelProps, 'view' | 'log'>,
  foe: ArmyId | null,
  odds: readonly Odds[],
): string {
  if (foe === null) return 'a garrison of one unit';
  const estimate = estimateOf(view, sleighOf(view.board, foe), log);
  const sizes = odds.flatMap(({ defence }) => defence ?? []);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const army = `${least === most ? 'about ' : ''}${unitsWords(least, most)}`;
  if (!estimate) return `${army}, none of them seen`;
  const basis = {
    scouts: 'as',
    seen: `${estimate.units.length} of them`,
    part: `part of ${estimate.units.length}`,
  };
  return `${army}, ${basis[estimate.from]} ${ageWords(estimate)}`;
}
