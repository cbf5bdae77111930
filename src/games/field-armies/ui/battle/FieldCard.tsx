import { timesIn } from '../../../../engine/lists';
import type { Side } from '../../../../engine/side';
import { fieldsOf } from '../../rules/battle';
import { crOf } from '../../rules/command';
import { battleOf, letterOf, sideOf } from '../../rules/state';
import { afterHits } from '../../rules/units';
import { groundTerms, fightingUnits, unitTerms } from '../../rules/battlefield-value';
import { Die } from '../../../../ui/common/Die';
import { count, SIDE } from '../../../../ui/common/words';
import { SideCard } from '../../../../ui/kit/SideCard';
import { Counter } from '../Counter';
import type { PanelProps } from '../panel-props';
import { fortuneName } from '../narrate';
import { Terms } from './frame';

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
  const rank = fightingUnits(field);
  const attacker = sideOf(battle.attacker);
  const terms =
    field.terms.length > 0
      ? field.terms
      : [...unitTerms(rank), ...groundTerms(scenario, board, battle, attacker, side)];
  return (
    <SideCard
      side={side}
      label={`${SIDE[side]} battlefield`}
      title={`${SIDE[side]} ${army === null ? 'garrison' : `army ${letterOf(army)}`}`}
      note={commanders.map((id) => `${names.commander(id)} ${crOf(board, id)}`).join(' + ')}
      score={battle.margin === null ? undefined : { text: `takes ${count(field.hits, 'hit')}`, loss: true }}
    >
      <div class="pieces">
        {rank.map((unit, position) => {
          const hits = timesIn(field.struck ?? struck ?? [], position);
          const left = afterHits(unit, hits);
          const notes = [position === units.length && 'garr.', hits > 0 && `−${hits}`];
          const tappable = onTap && (struck !== undefined || position < units.length);
          return (
            <Counter
              key={position}
              side={side}
              unit={left ?? unit}
              struckOut={left === null}
              note={notes.filter(Boolean).join(' ')}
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
    </SideCard>
  );
}
