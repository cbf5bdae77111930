import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { percentages } from '../../../ui/kit/reasons';
import type { Mark } from '../../../ui/map/scene';
import { type Field, isEnemy } from '../rules/field';
import { instructed, refusal } from '../rules/orders';
import { outlookOf } from '../rules/outlook';
import { isBrigade, ordering, type Troops } from './troops';

/** Only so many enemy areas are tried, within so many links. */
const NEAREST = { areas: 8, links: 4 };

/** The nearest first. */
export function targetsOf(field: Field, { area: from, units }: Troops): AreaId[] {
  if (from === null || !units.some(isBrigade(field))) return [];
  const links = field.scenario.linksFrom(from);
  return [...links.keys()]
    .filter((area) => at(links, area) <= NEAREST.links && isEnemy(field, field.state.side, area))
    .sort((a, b) => at(links, a) - at(links, b))
    .slice(0, NEAREST.areas);
}

/** There is none if another enemy would be met first. */
function markOf({ scenario, state }: Field, { who, units }: Troops, area: AreaId): Mark[] {
  const order = ordering(who, { type: 'attack', to: area });
  if (refusal(scenario, state, order)) return [];
  const ids = units.map(({ id }) => id);
  const { charge } = outlookOf(scenario, instructed(scenario, state, order), ids);
  if (charge?.area !== area) return [];
  const chance = percentages([charge.odds().attackerWins]);
  const text = chance.replace('over ', '>').replace('under ', '<').replace('%', '');
  return [{ area, kind: 'attack', text, label: `attack, ${chance} to win` }];
}

/** The odds of each attack that some troops could make. They are dear, so they come one by one. */
export function useChances(field: Field, troops: Troops | undefined): readonly Mark[] {
  const key = JSON.stringify(troops?.who);
  const [found, setFound] = useState<{ field: Field; key: string; marks: Mark[] }>();
  useEffect(() => {
    const targets = troops ? targetsOf(field, troops) : [];
    const marks: Mark[] = [];
    let timer = setTimeout(function next() {
      const area = targets.shift();
      if (!troops || area === undefined) return;
      marks.push(...markOf(field, troops, area));
      setFound({ field, key, marks: [...marks] });
      timer = setTimeout(next);
    });
    return () => clearTimeout(timer);
  }, [field, key]);
  return found?.field === field && found.key === key ? found.marks : [];
}
