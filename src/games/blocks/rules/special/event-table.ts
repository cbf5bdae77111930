// The roll that opens each turn, and what it does at once. What lasts is in `conditions`.
import { drawFrom } from '../../../../engine/dice';
import { at } from '../../../../engine/lists';
import { enemyOf, type Side } from '../../../../engine/side';
import { type Game, tell } from '../game';
import type { BlockId, LeaderId, Scenario } from '../scenario';
import { isCavalry, isInfantry } from '../state';
import { award } from '../victory';
import { hasten } from './approach-march';
import { effectsOf } from './conditions';
import { TOLD_APART } from './effects';
import { delayPontoons } from './pontoons';
import { almanacOf, type Dated, note } from './today';

export function rollEvent(game: Game): void {
  const { scenario, state, dice } = game;
  const { table } = scenario;
  if (!table) return;
  const [first, second] = [dice.roll(), dice.roll()];
  const roll = table.dice === 'd66' ? 10 * first + second : first + second;
  const found = table.rows.findIndex(({ rolls }) => rolls.includes(roll));
  const index = found < 0 ? null : found;
  note(game, { rows: [...almanacOf(state).rows, index] });
  tell(game, { type: 'event-rolled', side: state.active, faces: [first, second], index });

  const told = game.events.length;
  const effects = effectsOf(table, index);
  for (const each of effects) {
    if (each.effect === 'pontoons-delayed') delayPontoons(game);
    else if (each.effect === 'approach-sooner') hasten(game, each.by, null);
    else if (each.effect === 'sickness') sicken(game, each.side);
    else if (each.effect === 'relief') relieve(game, each.leader, each.successor);
  }
  const isPending = effects.some((each) =>
    each.effect === 'arrival'
      ? state.turn >= each.from && at(state.blocks, each.block).status === 'due'
      : !TOLD_APART.includes(each.effect),
  );
  if (effects.length > 0 && !isPending && game.events.length === told)
    tell(game, { type: 'came-to-nothing', side: state.active });
}

function sicken(game: Game, side: Side): void {
  const liable = game.state.blocks.filter(
    (block) => block.side === side && isInfantry(block) && block.status === 'afield' && block.sp > 1,
  );
  if (liable.length === 0) return;
  const block = drawFrom(game.dice, liable);
  block.sp -= 1;
  tell(game, { type: 'sickened', side, block: block.id });
}

function relieve(game: Game, leader: LeaderId, successor: LeaderId): void {
  const { scenario, state } = game;
  const mount = state.leaders[leader] ?? null;
  if (mount === null) return;
  state.leaders = state.leaders.with(leader, null).with(successor, mount);
  const index = scenario.successions.findIndex((each) => each.leader === leader);
  tell(game, { type: 'relieved', side: at(scenario.leaders, leader).side, index });
}

export function isBroughtByEvent({ table }: Scenario, facts: Dated, block: BlockId): boolean {
  return almanacOf(facts).rows.some((row, index) =>
    effectsOf(table, row).some(
      (each) => each.effect === 'arrival' && each.block === block && index + 1 >= each.from,
    ),
  );
}

export function scorePartisans(game: Game): void {
  const { scenario, state } = game;
  for (const { side, area, vp } of scenario.conditions.partisans) {
    if (!state.blocks.some((block) => block.side === side && isCavalry(block) && block.area === area))
      award(game, { side: enemyOf(side), vp, source: 'partisans', index: 0 });
  }
}
