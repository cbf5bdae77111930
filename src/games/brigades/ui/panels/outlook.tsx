// What an order would bring, in words and on the map.
import { at, best, groupBy, sum } from '../../../../engine/lists';
import { RuleLink } from '../../../../ui/common/RuleLink';
import { count, listOf, signed } from '../../../../ui/common/words';
import { detailsOf } from '../../../../ui/kit/move-details';
import type { Arrow, Wash } from '../../../../ui/map/scene';
import type { Term } from '../../rules/events';
import type { Outlook } from '../../rules/outlook';
import type { UnitId } from '../../rules/scenario';
import type { PanelProps } from '../panel-props';
import { termName } from '../playback/terms';
import { STEP_RULES } from '../rule-links';
import { arrowOf, isBrigade, type Troops } from '../troops';
import { warningsOf } from '../warnings';

function timing({ names, view }: PanelProps, { order }: Troops, { turn, charge, paths }: Outlook) {
  if (order.type === 'rest') return 'They go back until no enemy is next to them, and then hold.';
  if (order.type === 'hold' || turn === null) return null;
  if (!charge && paths.length === 0) return null;
  const when = turn === view.turn ? 'this turn' : `on turn ${turn}`;
  if (!charge) return `At best they get there ${when}.`;
  const many = charge.chargers.length > 1;
  const first = charge.area === order.to ? '' : ' first';
  return `${listOf(charge.chargers.map(names.unit))}${first} charge${many ? '' : 's'} ${names.area(charge.area)}, at best ${when}.`;
}

function Terms({ whose, terms }: { whose: string; terms: readonly Term[] }) {
  const each = terms.map(
    (term) =>
      `${termName(term).replace(/^(?!Confederate)./, (first) => first.toLowerCase())}\u00a0${signed(term.value)}`,
  );
  return (
    <li>
      <RuleLink rule={STEP_RULES.charges}>{`${whose} ${signed(sum(terms, ({ value }) => value))}`}</RuleLink>{' '}
      {each.join(', ')}
    </li>
  );
}

export function outlookDetails(context: PanelProps, troops: Troops, outlook: Outlook) {
  const { names, view } = context;
  const { charge, fire } = outlook;
  return (
    <>
      {detailsOf({
        odds: charge && {
          move: [view.divisions, view.corps, charge.chargers, charge.area],
          reckon: () => [charge.odds()],
          side: view.side,
          losses: 'stands lost',
        },
        remark: timing(context, troops, outlook),
        warnings: warningsOf(context.field, troops, outlook),
        rows: null,
      })}
      <ul class="outlook">
        {fire.length > 0 && (
          <li>
            <RuleLink rule={STEP_RULES.fire}>Under fire</RuleLink>{' '}
            {fire.map(({ area, points }) => `${count(points, 'point')} at ${names.area(area)}`).join(', ')}
            {charge && '. The odds allow for it.'}
          </li>
        )}
        {charge && charge.defenders.length > 0 && (
          <>
            <Terms whose="Your die" terms={charge.terms.chargers} />
            <Terms whose="His die" terms={charge.terms.defenders} />
            {charge.terms.defenders.some(({ ground }) => ground === 'sunken-road') && (
              <li>A narrow win does not take a sunken road.</li>
            )}
          </>
        )}
      </ul>
    </>
  );
}

/** One arrow from each area that they start in, and the fire on the way. */
export function outlookScene({ field, view }: PanelProps, troops: Troops, { paths, fire }: Outlook) {
  const marches = ({ unit }: { unit: UnitId }) => isBrigade(field)(at(view.units, unit));
  const drawn = paths.some(marches) ? paths.filter(marches) : paths;
  const arrows = [...groupBy(drawn, ({ path }) => path[0]).values()].map((some): Arrow => ({
    path: best(some, ({ path }) => path.length)?.path ?? [],
    tone: troops.order.type === 'attack' ? 'attack' : view.side,
  }));
  const washes = fire.map(({ area, points }): Wash => ({
    area,
    tone: 'attack',
    strength: Math.min(1, 0.25 + points / 16),
    text: `${points}`,
    label: `under ${count(points, 'point')} of fire`,
  }));
  // Troops who cannot set out yet are still shown their way.
  return { arrows: arrows.length > 0 ? arrows : arrowOf(field, troops), washes };
}
