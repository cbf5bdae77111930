import { Check } from 'lucide-preact';
import { SIDES } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { type Board, type Phase, PHASES } from '../rules/state';
import { scoreOf } from '../rules/victory';
import { halves, SIDE } from '../../../ui/common/words';

const PHASE_NAMES: Record<Phase, string> = {
  events: 'Events',
  resources: 'RP',
  redoubts: 'Redoubts',
  depots: 'Depots',
  supply: 'Supply',
  movement: 'Movement',
  reinforcements: 'Reinforce',
};

export function PhaseStrip({ board }: { board: Board }) {
  const now = board.result ? PHASES.length : PHASES.indexOf(board.phase);
  return (
    <ol class="phases" aria-label="Phases of the turn">
      {PHASES.map((phase, index) => (
        <li key={phase} aria-current={index === now ? 'step' : undefined}>
          {index < now && <Check size={13} aria-hidden />}
          {PHASE_NAMES[phase]}
        </li>
      ))}
    </ol>
  );
}

interface Props {
  scenario: Scenario;
  board: Board;
  spending: number;
  onTrack: () => void;
  onScore: () => void;
}

export function Tallies({ scenario, board, spending, onTrack, onScore }: Props) {
  const score = scoreOf(scenario, board);
  return (
    <>
      <button type="button" class="tally rp" onClick={onTrack}>
        {SIDES.map((side) => {
          const { left, total } = board.accounts[side];
          const after = left - (side === board.active ? spending : 0);
          return (
            <span key={side}>
              <span class="eyebrow">
                <span class="long" aria-hidden>
                  {SIDE[side]} ·{' '}
                </span>
                <span class="unseen">{SIDE[side]} </span>
                <b class={`${side}-ink`}>
                  {total === 0 ? '–' : left}
                  {after < left && `→${after}`}
                </b>{' '}
                RP
              </span>
              <span class={`pips ${side}`}>
                {Array.from({ length: left }, (_, pip) => (
                  <i key={pip} class={pip >= after ? 'spending' : undefined} />
                ))}
              </span>
            </span>
          );
        })}
        <small class="unseen">Turn track</small>
      </button>
      <button type="button" class="tally" onClick={onScore}>
        <span class="eyebrow">Score</span>
        <b>
          {halves(score)} <small class="soft">par {halves(scenario.campaign.victory.par)}</small>
        </b>
      </button>
    </>
  );
}
