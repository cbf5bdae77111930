import { sum } from '../../../engine/lists';
import { resultOf } from '../../../engine/result';
import { type Side, SIDES } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { ruleOf } from '../rules/special';
import { earningName } from '../rules/special/points';
import type { Board } from '../rules/state';
import { conquestsOf, isUnguarded, scoreOf, vpOf } from '../rules/victory';
import { halves, NATION, signed } from '../../../ui/common/words';
import { VictoryScaleBar } from '../../../ui/game/VictoryScaleBar';
import { endingsOf } from './Briefing';
import { dateOf, namesOf } from './names';

function Points({
  scenario,
  board,
  side,
  start,
}: {
  scenario: Scenario;
  board: Board;
  side: Side;
  start: number;
}) {
  const names = namesOf(scenario);
  return (
    <ul class="rows ledger">
      <li class={`${side}-ink`}>
        <b>{NATION[side]}</b>
        <b>{vpOf(scenario, board, side)} points</b>
      </li>
      <li>
        <span>At the start</span>
        <span>{start}</span>
      </li>
      {board.earnings
        ?.filter((each) => each.side === side)
        .map((each, index) => (
          <li key={index}>
            <span>
              {earningName(names, each)}
              <small>{dateOf(each.turn)}</small>
            </span>
            <span>{each.points}</span>
          </li>
        ))}
    </ul>
  );
}

export function Score({ scenario, board }: { scenario: Scenario; board: Board }) {
  const names = namesOf(scenario);
  const { victory } = scenario.campaign;
  const score = scoreOf(scenario, board);
  const points = ruleOf(scenario, 'points');
  return (
    <>
      {SIDES.map((side) => {
        if (points)
          return (
            <Points key={side} scenario={scenario} board={board} side={side} start={points.start[side]} />
          );
        const cities = conquestsOf(scenario, board, side).filter(({ vp }) => vp > 0);
        return (
          <ul key={side} class="rows ledger">
            <li class={`${side}-ink`}>
              <b>Taken by the {NATION[side]}</b>
              <b>{sum(cities, ({ vp }) => vp)} VP</b>
            </li>
            {cities.map(({ area, vp }) => (
              <li key={area}>
                <span>
                  {names.area(area)}
                  {isUnguarded(board, area) && <small>Empty: it goes back at the end of the turn</small>}
                </span>
                <span>{vp}</span>
              </li>
            ))}
          </ul>
        );
      })}
      <ul class="rows">
        {board.cardVp !== 0 && (
          <li>
            <span>Cards, for the Union</span>
            <span>{signed(board.cardVp)}</span>
          </li>
        )}
        <li>
          <b>The Union’s score</b>
          <b>{halves(score)}</b>
        </li>
      </ul>
      {!board.result && <p class="note">{endingsOf(scenario).slice(1).join(' ')}</p>}
      {(board.ending ?? 'score') === 'score' && (
        <VictoryScaleBar step={1} scale={victory} forecast={resultOf(score, victory)} />
      )}
    </>
  );
}
