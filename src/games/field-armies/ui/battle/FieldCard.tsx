import { timesIn } from '../../../../engine/lists';
import type { Side } from '../../../../engine/side';
import { fieldsOf } from '../../rules/battle';
import { crOf } from '../../rules/command';
import { battleOf, letterOf, sideOf } from '../../rules/state';
import { afterHits } from '../../rules/units';
import { groundTerms, rankOf, unitTerms } from '../../rules/value';
import { Die } from '../../../../ui/common/Die';
import { count, SIDE } from '../../../../ui/common/words';
import { Counter } from '../Counter';
import type { PanelProps } from '../panel-props';
import { fortuneName } from '../narrate';
import { Terms } from './Terms';

interface Props {
  context: PanelProps;
  side: Side;
  /** The hits being placed, or the unit being removed: positions on the battlefield. */
  struck?: readonly number[];
  chosen?: number;
  onTap?: (position: number) => void;
}

/** One revealed battlefield. */
export function FieldCard({ context: { scenario, board, names }, side, struck, chosen, onTap }: Props) {
  const battle = battleOf(board);
  const field = fieldsOf(board)[side];
  const { army, commanders, units, fortune } = field;
  const rank = rankOf(field);
  const attacker = sideOf(battle.attacker);
  const terms =
    field.terms.length > 0
      ? field.terms
      : [...unitTerms(rank), ...groundTerms(scenario, board, battle, attacker, side)];
  return (
    <section class="side-card field" aria-label={`${SIDE[side]} battlefield`}>
      <header>
        <div>
          <h2 class={`${side}-ink`}>
            {army === null ? `${SIDE[side]} garrison` : `${SIDE[side]} army ${letterOf(army)}`}
          </h2>
          <p class="note">
            {commanders.map((id) => `${names.commander(id)} ${crOf(board, id)}`).join(' + ')}
          </p>
        </div>
        {battle.margin !== null && <b class="hits">takes {count(field.hits, 'hit')}</b>}
      </header>
      <div class="pieces">
        {rank.map((unit, position) => {
          const hits = timesIn(field.struck ?? struck ?? [], position);
          const left = afterHits(unit, hits);
          const note = [position === units.length && 'garr.', hits > 0 && `−${hits}`]
            .filter(Boolean)
            .join(' ');
          const tappable = onTap && (struck !== undefined || position < units.length);
          return (
            <Counter
              key={position}
              side={side}
              unit={left ?? unit}
              struckOut={left === null}
              note={note || undefined}
              hit={hits > 0}
              chosen={position === chosen || hits > 0}
              onClick={tappable ? () => onTap(position) : undefined}
            />
          );
        })}
      </div>
      {fortune && (
        <p class="fortune">
          <Die face={fortune.blue} /> − <Die face={fortune.grey} />
          <span>{fortuneName(fortune)}</span>
        </p>
      )}
      <Terms terms={terms} />
    </section>
  );
}
