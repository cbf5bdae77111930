import type { Action } from '../../rules/actions';
import { homeOf } from '../../rules/scenario';
import { boxIn, letterOf, type Secrets, type Sleigh, sleighsOf } from '../../rules/state';
import { fullOf, weakenedOf } from '../../rules/units';
import { conquestsOf, isUnguarded } from '../../rules/victory';
import { Button, Chip } from '../../../../ui/common/Button';
import { count, listOf } from '../../../../ui/common/words';
import type { Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import { UndoButton } from '../../../../ui/game/UndoButton';
import { BoxesAside } from '../Boxes';
import { type PanelProps, objectionTo } from '../panel-props';

export function garrisonsPanel(context: PanelProps, own: Secrets): Panel {
  const { scenario, board, names, act } = context;
  const side = board.active;
  const isCaptured = ({ area }: Sleigh) => homeOf(scenario, board, area) !== side;
  const armies = sleighsOf(board, side)
    .filter(({ area }) => scenario.cities.has(area))
    .sort((a, b) => Number(isCaptured(b)) - Number(isCaptured(a)));
  const empty = conquestsOf(scenario, board, side).filter(({ area }) => isUnguarded(board, area));
  const offers = ({ id: army }: Sleigh) => {
    const all: [string, Action][] = [
      ['Leave weakened', { type: 'garrison', army, unit: weakenedOf('infantry') }],
      ['Leave full', { type: 'garrison', army, unit: fullOf('infantry') }],
      ['Take back', { type: 'recall', army }],
    ];
    return all.filter(([, action]) => !objectionTo(context, action));
  };
  return {
    scene: { named: armies.map(({ area }) => area) },
    sheet: (
      <Sheet
        title="Garrisons"
        aside="One infantry unit each"
        buttons={
          <>
            <UndoButton undo={context.undo} />
            <Button tone="primary" onClick={() => act({ type: 'pass' })}>
              End my turn
            </Button>
          </>
        }
      >
        <p class="soft">A garrison keeps a captured city when the army moves on.</p>
        {empty.length > 0 && (
          <p class="attack-ink">
            Nobody holds {listOf(empty.map(({ area }) => names.area(area)))}, which the enemy will get back.
          </p>
        )}
        <ul class="garrisons">
          {armies.map((sleigh) => (
            <li key={sleigh.id} aria-label={names.area(sleigh.area)}>
              <span>
                <b>{names.area(sleigh.area)}</b>
                <small>
                  {letterOf(sleigh.id)}, {count(boxIn(own, sleigh.id).units.length, 'unit')}
                  {board.garrisons[sleigh.area] !== null
                    ? ' · garrisoned'
                    : isCaptured(sleigh) && ' · captured'}
                </small>
              </span>
              {offers(sleigh).map(([name, action]) => (
                <Chip key={name} onClick={() => act(action)}>
                  {name}
                </Chip>
              ))}
            </li>
          ))}
        </ul>
        <BoxesAside context={context} own={own} />
      </Sheet>
    ),
  };
}
