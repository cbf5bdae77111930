import './top-bar-figures.css';
import { Check } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { Result } from '../../engine/result';
import { type BySide, type Side, SIDES } from '../../engine/side';
import { NATION, SIDE } from '../common/words';
import { type AnyScore, standingWords } from './score';

/** What is left to spend: the spender's alone, or both sides', which opens a page. Null is not yet known. */
type Budget = { spender: Side } & ({ left: number } | { sides: BySide<number | null>; page: string });

/** What a game says in the top bar. */
export interface TopBar {
  date: string;
  /** What the side that is asked is doing. */
  activity?: string;
  /** How far the campaign has run. */
  progress: ComponentChildren;
  /** The phases of a turn, and the index of this one. All are done if it is past the last. */
  phases?: readonly string[];
  phase?: number;
  budget?: Budget;
}

/** A phone has no room for the word "turns" beside the name of a side. */
export const turnsLeftFigure = (turn: number, lastTurn: number) =>
  turn === lastTurn ? (
    'last turn'
  ) : (
    <>
      {lastTurn - turn + 1} <i class="turns">turns </i>left
    </>
  );

export function PhaseStrip({ names, current = 0 }: { names: readonly string[]; current?: number }) {
  return (
    <ol class="phases" aria-label="Phases of the turn">
      {names.map((name, index) => (
        <li key={name} aria-current={index === current ? 'step' : undefined}>
          {index < current && <Check size={13} aria-hidden />}
          {name}
        </li>
      ))}
    </ol>
  );
}

function Pips({ side, left, spending }: { side: Side; left: number; spending: number }) {
  return (
    <span class={`pips ${side}`} aria-hidden>
      {Array.from({ length: left }, (_, pip) => (
        <i key={pip} class={pip >= left - spending ? 'spending' : undefined} />
      ))}
    </span>
  );
}

interface BudgetProps {
  budget: Budget;
  currency: string;
  /** The cost of the order being planned. */
  spending: number;
  openPage: (name: string) => void;
}

export function BudgetFigure({ budget, currency, spending, openPage }: BudgetProps) {
  if ('left' in budget)
    return (
      <div class="tally">
        <span class="eyebrow">
          {currency} {budget.left}
        </span>
        <Pips side={budget.spender} left={budget.left} spending={spending} />
      </div>
    );
  return (
    <button type="button" class="tally budgets" onClick={() => openPage(budget.page)}>
      {SIDES.map((side) => {
        const left = budget.sides[side];
        const cost = side === budget.spender ? spending : 0;
        return (
          <span key={side}>
            <span class="eyebrow">
              <span class="long" aria-hidden>
                {SIDE[side]} ·{' '}
              </span>
              <span class="unseen">{SIDE[side]} </span>
              <b class={`${side}-ink`}>
                {left ?? '–'}
                {left !== null && cost > 0 && `→${left - cost}`}
              </b>{' '}
              {currency}
            </span>
            <Pips side={side} left={left ?? 0} spending={cost} />
          </span>
        );
      })}
      <small class="unseen">{budget.page}</small>
    </button>
  );
}

interface ScoreProps {
  score: AnyScore;
  result: Result | null;
  onClick: () => void;
}

export function ScoreFigure({ score, result, onClick }: ScoreProps) {
  const { side, words } = standingWords(score, result);
  return (
    <button type="button" class="tally standing" onClick={onClick}>
      <b class={side && `${side}-ink`}>{side ? NATION[side] : 'Too close'}</b> <span>{words}</span>
    </button>
  );
}
