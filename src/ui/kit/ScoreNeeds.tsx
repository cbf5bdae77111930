import { MapPin } from 'lucide-preact';
import type { AreaId, GameMap } from '../../engine/map';
import { enemyOf, type Side } from '../../engine/side';
import { type GoalRow, goalRows } from './goal-rows';
import { type AnyScore, isWorded, needsWords, parMeaning } from './score';

interface Props {
  map: GameMap;
  score: AnyScore;
  /** The side to be read first. */
  first: Side;
  onShow: (area: AreaId) => void;
}

function GoalItem({ label, note, pay, area, onShow }: GoalRow & Pick<Props, 'onShow'>) {
  const words = (
    <>
      <span>{label}</span> <b>{pay}</b> <small>{note}</small>
    </>
  );
  return (
    <li>
      {area === undefined ? (
        <div class="goal">{words}</div>
      ) : (
        <button type="button" class="goal" onClick={() => onShow(area)}>
          {words}
          <MapPin size={18} role="img" aria-label="Show on the map" />
        </button>
      )}
    </li>
  );
}

/** What each side still needs, and its nearest ways to get it. */
export function ScoreNeeds({ map, score, first, onShow }: Props) {
  return (
    <>
      {[first, enemyOf(first)].map((side) => {
        const rows = goalRows(map, score, side);
        return (
          <section key={side} class="needs">
            <h3 class={`${side}-ink`}>{needsWords(score, side)}</h3>
            <ul>
              {rows.map((row, index) => (
                <GoalItem key={index} {...row} onShow={onShow} />
              ))}
            </ul>
            {rows.length === 0 && <p class="note">It can reach nothing more in the time that is left.</p>}
          </section>
        );
      })}
      <p class="note">{isWorded(score) ? score.meaning : parMeaning(score)}</p>
    </>
  );
}
