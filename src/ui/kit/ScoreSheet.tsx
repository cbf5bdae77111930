import './score-sheet.css';
import { type Result, resultOf, type VictoryScale } from '../../engine/result';
import { type BySide, SIDES } from '../../engine/side';
import { halves, NATION, parWords, resignationWords } from '../common/words';
import { VictoryTable } from './VictoryTable';
import { type Row, RowItem, Rows } from './Section';

/** One side's points, and where they came from. */
export interface Ledger {
  /** The side's name, unless given. */
  title?: string;
  total: string;
  rows: readonly Row[];
}

/** How a game stands. The top bar, the score's page and the result are all made from it. */
export interface Score {
  /** The name of its page. */
  title: string;
  ledgers: BySide<Ledger>;
  /** The Union's lead, which is read against the scale. */
  lead: number;
  /** For the top bar to show in place of the lead. */
  totals?: BySide<number>;
  scale: VictoryScale;
  /** The least by which the lead can change. */
  step?: number;
  /** What belongs to neither ledger. */
  summary?: readonly Row[];
  note?: string;
  /** What ended the game, if it was neither the points nor a resignation. */
  endedBy?: string;
  /** Said of a result on points, before what par asked for. */
  remarks?: readonly string[];
}

export function reasonFor(result: Result, { endedBy, remarks = [], totals, lead, scale }: Score): string {
  if (result.resigned) return resignationWords(result);
  const points = totals
    ? [`Union ${halves(totals.union)} VP, Confederacy ${halves(totals.confederate)}.`]
    : [];
  return endedBy ?? [...remarks, ...points, parWords(lead, scale.par)].join(' ');
}

export function ScoreSheet({ score, result }: { score: Score; result: Result | null }) {
  const { ledgers, lead, scale, step, summary, note, endedBy } = score;
  return (
    <>
      {SIDES.map((side) => (
        <ul key={side} class="rows ledger">
          <RowItem bold side={side} label={ledgers[side].title ?? NATION[side]} value={ledgers[side].total} />
          {ledgers[side].rows.map((row, index) => (
            <RowItem key={index} {...row} />
          ))}
        </ul>
      ))}
      {summary && <Rows rows={summary} />}
      {note && !result && <p class="note">{note}</p>}
      {!endedBy && !result?.resigned && (
        <VictoryTable scale={scale} step={step} forecast={resultOf(lead, scale)} />
      )}
    </>
  );
}
