import { sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type Result, resultOf } from '../../../engine/result';
import { type BySide, bySide, enemyOf, type Side } from '../../../engine/side';
import { type Game, tell } from './game';
import type { Scenario } from './scenario';
import type { Award, State } from './state';
import type { View } from './view';

export type LedgerLine = { vp: number } & (
  | { source: 'losses'; sp: number }
  | { source: 'held'; area: AreaId }
  | { source: 'cut-off'; area: AreaId }
  | { source: Award['source']; index: number; turns: number[]; areas: AreaId[] }
);

export interface Ledger {
  lines: BySide<LedgerLine[]>;
  totals: BySide<number>;
  /** The result, were the game to end on these figures. */
  forecast: Result;
}

/** All of it is public, so a view serves as well as a state. */
export function ledger(scenario: Scenario, facts: State | View): Ledger {
  const lines = bySide((side): LedgerLine[] => {
    const sp = facts.losses[enemyOf(side)];
    const held = scenario.objectives.filter(
      (each) => each.side === side && facts.control[each.area] === side && each.vp > 0 && !each.eachTurn,
    );
    const { vp: rate, perSp } = scenario.lossRates[side];
    const cutOff = scenario.hooks.objectivesCutOff.flatMap((hook) => hook(scenario, facts, side));
    return [
      { source: 'losses', sp, vp: Math.floor((sp * rate) / perSp) },
      ...awardLines(facts.awards, side),
      ...held.map(({ area, vp }): LedgerLine =>
        cutOff.includes(area) ? { source: 'cut-off', area, vp: 0 } : { source: 'held', area, vp },
      ),
    ];
  });
  const totals = bySide((side) => sum(lines[side], (line) => line.vp));
  return { lines, totals, forecast: resultOf(totals.union - totals.confederate, scenario.campaign.victory) };
}

function awardLines(awards: readonly Award[], side: Side): LedgerLine[] {
  const lines: Extract<LedgerLine, { turns: number[] }>[] = [];
  for (const { source, index, turn, vp, area } of awards.filter((each) => each.side === side)) {
    let line = lines.find((each) => each.source === source && each.index === index);
    if (!line) lines.push((line = { source, index, turns: [], areas: [], vp: 0 }));
    line.turns.push(turn);
    if (area !== undefined) line.areas.push(area);
    line.vp += vp;
  }
  return lines;
}

export function award(game: Game, what: Omit<Award, 'turn'>): void {
  const earned = { turn: game.state.turn, ...what };
  game.state.awards = [...game.state.awards, earned];
  tell(game, { type: 'scored', side: what.side, award: earned });
}

/** Scored when both sides have played the turn. */
export function scoreObjectives(game: Game): void {
  const { scenario, state } = game;
  scenario.objectives.forEach(({ area, side, vp, eachTurn }, index) => {
    if (eachTurn && state.control[area] === side) award(game, { side, vp, source: 'objective', index });
  });
}

export function endGame(game: Game, result: Result, suddenDeath: AreaId | null): void {
  if (game.state.result) return;
  game.state.result = result;
  game.state.step = 'over';
  tell(game, { type: 'game-over', side: result.winner, result, suddenDeath });
}
