import './score-sheet.css';
import { hasThresholds, type Result, resultOf } from '../../engine/result';
import { enemyOf, SIDES } from '../../engine/side';
import { NATION, parWords } from '../common/words';
import type { Score } from './score';
import { RowItem, Rows } from './Section';
import { VictoryTable } from './VictoryTable';

/** Where each side's points came from, and what they make. */
export function ScoreSheet({ score, result }: { score: Score; result: Result | null }) {
  const { ledgers, leads, scale, step, summary, note, sudden, aboutToWin } = score;
  const onPoints = !sudden && !result?.resigned;
  const [low, high] = [resultOf(leads[0], scale), resultOf(leads[1], scale)];
  const isSure = low.winner === high.winner && low.level === high.level && !aboutToWin;
  const sides = hasThresholds(scale) ? [scale.side, enemyOf(scale.side)] : SIDES;
  return (
    <>
      {sides.map((side) => (
        <ul key={side} class="rows ledger">
          <RowItem bold side={side} label={ledgers[side].title ?? NATION[side]} value={ledgers[side].total} />
          {ledgers[side].rows.map((row, index) => (
            <RowItem key={index} {...row} />
          ))}
        </ul>
      ))}
      {summary && <Rows rows={summary} />}
      {note && !result && <p class="note">{note}</p>}
      {result && onPoints && !hasThresholds(scale) && <p>{parWords(leads[0], scale.par)}</p>}
      {onPoints && <VictoryTable scale={scale} step={step} forecast={isSure ? low : null} />}
    </>
  );
}
