// Whole games of each campaign at random, with every action audited. GAMES=1000 plays a thousand.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { expect, it } from 'vitest';
import { playOut } from '../../../../src/ai/play-out';
import { SIDES } from '../../../../src/engine/side';
import type { BlockTypes } from '../../../../src/games/blocks/rules';
import type { Event } from '../../../../src/games/blocks/rules/events';
import type { Scenario } from '../../../../src/games/blocks/rules/scenario';
import type { State } from '../../../../src/games/blocks/rules/state';
import type { Play } from '../../random-games';
import { sample } from '../../../sample';
import { CAMPAIGNS } from './support/campaigns';

const GAMES = Number(process.env.GAMES ?? sample(3, 12));

/** The steps that an event says were lost in battle or by surrender, one entry a step. */
function casualtiesIn(event: Event): readonly number[] {
  if (event.type === 'round') return [...event.volleys.union.struck, ...event.volleys.confederate.struck];
  if (event.type === 'pursuit') return event.struck;
  if (event.type === 'straggled' && event.hit) return [event.block];
  return event.type === 'surrendered' ? new Array(event.sp).fill(event.block) : [];
}

function wastageIn(scenario: Scenario, event: Event): readonly number[] {
  if (event.type === 'went-home') return event.own?.steps ?? [];
  if (event.type === 'sickened' || ('lostStep' in event && event.lostStep)) return [event.block];
  if (event.type === 'approach-changed' && event.die !== null)
    return scenario.approachMarch!.blocks.flatMap((id) => new Array(scenario.approachMarch!.steps).fill(id));
  if (event.type === 'drafted') return [event.garrison];
  const mauled = event.type === 'raider-returned' && event.own?.mauled ? [event.own.block] : [];
  return mauled.filter((id) => scenario.units[id].kind === 'battle-cavalry');
}

function gainsIn(scenario: Scenario, event: Event): readonly number[] {
  if (event.type === 'drafted') return [event.block];
  if (event.type === 'reinforced') return event.steps;
  if (event.type !== 'replaced') return [];
  ok(event.steps.length <= scenario.campaign.sides[event.side].replacements, 'too many replacements');
  return event.steps;
}

function auditStrength(scenario: Scenario, { before, after }: Play<BlockTypes>) {
  const [was, now] = [before.position.state, after.moment.position.state];
  const sp = was.blocks.map((block) => block.sp);
  const losses = { ...was.losses };
  for (const side of SIDES) {
    const own = (ids: readonly number[]) => ids.filter((id) => scenario.units[id].side === side);
    for (const event of after.reports[side]) {
      for (const id of own([...casualtiesIn(event), ...wastageIn(scenario, event)])) sp[id] -= 1;
      for (const id of own(gainsIn(scenario, event))) sp[id] += 1;
      losses[side] += own(casualtiesIn(event)).length;
    }
  }
  deepStrictEqual({ sp: now.blocks.map((block) => block.sp), losses: now.losses }, { sp, losses });
}

function auditPosition(scenario: Scenario, { blocks, leaders, command, step, control }: State) {
  ok(command.cap >= 0, 'CAP overspent');
  for (const { id, kind, side, status, area, sp } of blocks) {
    ok(sp >= 0 && sp <= 12, 'strength out of range');
    strictEqual(area >= 0, status === 'afield');
    if (kind !== 'cavalry' && kind !== 'dummy') strictEqual(sp === 0, status === 'lost');
    if (status !== 'afield') continue;
    if (kind === 'garrison') deepStrictEqual([area, control[area]], [scenario.units[id].area, side]);
    if (step === 'drafts' || step === 'replacements')
      ok(!blocks.some((b) => b.area === area && b.side !== side), 'a battle was left unfought');
  }
  for (const mount of leaders.filter((id) => id !== null)) {
    deepStrictEqual([blocks[mount].kind, blocks[mount].status], ['infantry', 'afield']);
  }
}

it.each(CAMPAIGNS)(
  `plays ${GAMES} games of $id to a result, with nothing amiss`,
  { timeout: GAMES * 20_000 },
  ({ referee }) => {
    const { scenario } = referee;
    const tally = { actions: 0, battles: 0, suddenDeaths: 0, union: 0, confederate: 0 };
    for (let seed = 1; seed <= GAMES; seed++) {
      const { last, actions } = playOut(referee, seed, (before, action, after) => {
        auditStrength(scenario, { before, action, after });
        auditPosition(scenario, after.moment.position.state);
        if (action.type === 'fight') tally.battles += 1;
        if (after.reports.table.some((event) => event.type === 'game-over' && event.suddenDeath !== null))
          tally.suddenDeaths += 1;
      });
      ok(last.view.result, `game ${seed} has no result`);
      tally[last.view.result.winner] += 1;
      tally.actions += actions;
    }
    if (process.env.FIGURES) console.log(tally);
    expect(tally.battles).toBeGreaterThan(0);
  },
);
