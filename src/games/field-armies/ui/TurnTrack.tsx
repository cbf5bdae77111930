import { SIDES, type Side } from '../../../engine/side';
import { turnNumber } from '../../../engine/turn-number';
import { seasonOf } from '../rules/calendar';
import { arrivalsOf } from '../rules/reinforcements';
import { trackOf } from '../rules/scenario';
import { armOf, ARMS } from '../rules/units';
import { count, NATION } from '../../../ui/common/words';
import type { PanelProps } from './panel-props';
import { dateOf } from './names';

/** What is coming: each turn's base RP, reinforcements and combat experience. */
export function TurnTrack({ context: { scenario, board, names } }: { context: PanelProps }) {
  const { track, election } = scenario.campaign;
  const cell = (turn: number, side: Side) => {
    const { rp, upgrades, promotions } = trackOf(scenario, turn, side);
    const { units, commanders } = arrivalsOf(scenario, board, side, turn);
    const arms = ARMS.flatMap((arm) => {
      const number = units.filter((unit) => armOf(unit) === arm).length;
      return number > 0 ? `${number} ${arm}` : [];
    });
    const experience = [
      upgrades > 0 && `${count(upgrades, 'unit')} to full strength`,
      promotions > 0 && count(promotions, 'promotion'),
    ];
    const lines =
      turn < scenario.lastTurn
        ? [arms.join(', '), commanders.map(names.commander).join(', '), experience.filter(Boolean).join(', ')]
        : [];
    return (
      <td key={side}>
        <b>{rp} RP</b>
        {lines.map((line) => line && <small key={line}>{line}</small>)}
      </td>
    );
  };
  return (
    <table class="track">
      <thead>
        <tr>
          <th>Turn</th>
          {SIDES.map((side) => (
            <th key={side} class={`${side}-ink`}>
              {NATION[side]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {track
          .filter(({ turn }) => turn >= board.turn)
          .map(({ turn }) => (
            <tr key={turn} aria-current={turn === board.turn}>
              <th scope="row">
                {turnNumber(scenario.campaign, turn)} · {dateOf(turn)}
                {seasonOf(turn) === 'winter' && <small>Short supply lines</small>}
                {turn === election?.turn && (
                  <small class="attack-ink">Election: the Union needs {election.score}</small>
                )}
              </th>
              {SIDES.map((side) => cell(turn, side))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
