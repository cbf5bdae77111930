import type { Action } from '../../rules/actions';
import { garrisonOrders, garrisonPosts } from '../../rules/proposals';
import { garrisonsForAll } from '../../rules/quick-answers';
import { boxIn, letterOf, type Secrets } from '../../rules/state';
import { isWeakened } from '../../rules/units';
import { conquestsOf, isUnguarded } from '../../rules/victory';
import { count, listOf } from '../../../../ui/common/words';
import { Chips, type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import { BoxesAside } from '../Boxes';
import type { PanelProps } from '../panel-props';

const chipOf = (act: Action) => ({
  label: act.type === 'garrison' ? `Leave ${isWeakened(act.unit) ? 'weakened' : 'full'}` : 'Take back',
  act,
});

export function garrisonsPanel(context: PanelProps, own: Secrets): Panel {
  const { scenario, view, board, names } = context;
  const posts = garrisonPosts(scenario, board);
  const empty = conquestsOf(scenario, board, board.active).flatMap(({ area }) =>
    isUnguarded(board, area) ? names.area(area) : [],
  );
  const all = garrisonsForAll(scenario, view);
  const row = ({ army, area, captured }: (typeof posts)[number]) => (
    <li key={army} aria-label={names.area(area)}>
      <span>
        <b>{names.area(area)}</b>
        <small>
          {letterOf(army)}, {count(boxIn(own, army).units.length, 'unit')}
          {board.garrisons[area] !== null ? ' · garrisoned' : captured && ' · captured'}
        </small>
      </span>
      <Chips context={context} controls={garrisonOrders(scenario, view, army).map(chipOf)} />
    </li>
  );
  return sheetPanel(context, {
    reading: true,
    scene: { named: posts.map(({ area }) => area) },
    title: 'Garrisons',
    aside: 'One infantry unit each',
    hint: 'An army may leave a unit to hold its city. A captured city left empty goes back to the enemy.',
    warning: empty.length > 0 && `Nobody holds ${listOf(empty)}, which the enemy will get back.`,
    more: [<ul class="garrisons">{posts.map(row)}</ul>, <BoxesAside context={context} own={own} />],
    undo: all.length > 1 ? 'icon' : 'always',
    buttons: [all.length > 1 && { label: 'One in each', note: `${all.length} cities`, act: all }],
    answer: { label: 'End my turn', act: { type: 'pass' } },
  });
}
