import { type Dice, drawFrom } from '../../../engine/dice';
import { at } from '../../../engine/lists';
import { type Side, SIDES } from '../../../engine/side';
import { MOST_SP } from './campaign';
import { dealByReports } from './deal-by-reports';
import { muster } from './pieces';
import type { Scenario } from './scenario';
import { strengthOnArrival } from './special/approach-march';
import { turnCalled } from './special/calls';
import { rollToCome } from './special/reinforcements';
import { type Block, copyBlock, idleCommand, isInfantry, OFF_MAP, type State } from './state';
import type { View } from './view';

export function imagine(scenario: Scenario, view: View, dice: Dice): State {
  // Every block is taken as lost until the view, or the deal, finds it a place.
  const blocks = scenario.units.map((unit): Block => {
    const block = { ...muster(unit), area: OFF_MAP, entrenched: false };
    if (!view.due.includes(unit.id)) return { ...block, status: 'lost', sp: 0 };
    const sp = view.sightings[unit.id]?.sp ?? strengthOnArrival(scenario, view, unit.id);
    return { ...block, status: 'due', sp };
  });
  for (const block of view.own) blocks[block.id] = copyBlock(block);
  for (const face of view.faces) place(at(blocks, face.id), face, face.sp).faceUp = true;

  for (const side of SIDES.filter((each) => each !== view.viewer)) {
    const hidden = [...dealByReports(scenario, view, side, dice)].map(([unit, back]) => {
      const block = at(blocks, unit.id);
      const sp = view.sightings[unit.id]?.sp ?? unit.sp;
      if (back) {
        const { approach } = back;
        const couldPair = side === view.active && approach?.bySea === false && approach.links < unit.moves;
        const paired = couldPair && dice.draw(2) === 1;
        return place(block, { ...back, approach: approach && { ...approach, paired } }, sp);
      }
      return Object.assign(block, { status: 'raiding', sp, returns: view.turn + dice.roll() });
    });
    guessStrengths(scenario, view, side, hidden.filter(isInfantry), dice);
  }

  guessArrivals(scenario, view, blocks, dice);

  const cap = view.step === 'orders' ? scenario.campaign.sides[view.active].cap : 0;
  const state: State = {
    turn: view.turn,
    active: view.active,
    step: view.step,
    blocks,
    leaders: view.leaders.map((mount, leader) => {
      if (mount !== 'hidden') return mount;
      const { side } = at(scenario.leaders, leader);
      const unseen = blocks.filter(
        (block) =>
          block.side === side &&
          isInfantry(block) &&
          block.status === 'afield' &&
          block.area !== view.battle?.area,
      );
      return drawFrom(dice, unseen).id;
    }),
    control: view.control,
    command: { ...(view.command ?? { ...idleCommand(), cap }) },
    screened: view.screened,
    origins: view.origins,
    battle: view.battle && { ...view.battle },
    sightings: view.sightings,
    losses: view.losses,
    disbanded: view.disbanded,
    awards: view.awards,
    bans: view.bans,
    alarms: view.alarms,
    owed: view.owed,
    result: view.result,
  };
  const { rations } = scenario;
  if (rations) state.rations = view.rations ?? scenario.units.map(() => dice.draw(rations.most + 1));
  if (view.almanac) state.almanac = view.almanac;
  if (view.reports) state.reports = view.reports;
  guessReinforcements(scenario, view, state, dice);
  return state;
}

/** The last turn in which the side has had its upkeep. */
function lastUpkeep({ campaign }: Scenario, view: View, side: Side): number {
  return side === view.active || side === campaign.first ? view.turn : view.turn - 1;
}

/** A block that the enemy has called, and that has not come, is due on one of the turns that its die allows. */
function guessArrivals(scenario: Scenario, view: View, blocks: readonly Block[], dice: Dice): void {
  scenario.calls.forEach(({ side, block, takes }, index) => {
    const called = turnCalled(view, index);
    if (side === view.viewer || called === undefined || !view.due.includes(block)) return;
    const latest = called + (takes ?? 6);
    const earliest = takes ? latest : Math.min(lastUpkeep(scenario, view, side) + 1, latest);
    at(blocks, block).returns = earliest + dice.draw(latest - earliest + 1);
  });
}

/** Makes the enemy's past rolls afresh. Steps that came join his leader's block, unless it has been seen since. */
function guessReinforcements(scenario: Scenario, view: View, state: State, dice: Dice): void {
  scenario.reinforcements.forEach((rule, index) => {
    if (rule.side === view.viewer) return;
    const last = lastUpkeep(scenario, view, rule.side);
    let turn = 1;
    while (turn <= last && !rollToCome(rule, turn, dice).came) turn++;
    if (turn > last) return;
    state.owed = state.owed.with(index, 0);
    const mount = state.blocks.find(({ id }) => id === state.leaders[rule.leader]);
    if (!mount || mount.faceUp || (view.sightings[mount.id]?.turn ?? 0) >= turn) return;
    mount.sp = Math.min(mount.sp + rule.steps, MOST_SP);
  });
}

function place(
  block: Block,
  { area, entrenched, approach }: Pick<Block, 'area' | 'entrenched' | 'approach'>,
  sp: number,
): Block {
  return Object.assign(block, {
    status: 'afield',
    area,
    entrenched,
    approach,
    sp,
    ordered: approach !== null,
  });
}

/** Plays each past upkeep's published losses and replacements onto the infantry not seen since. */
function guessStrengths(scenario: Scenario, view: View, side: Side, infantry: readonly Block[], dice: Dice) {
  for (let turn = 1; turn <= lastUpkeep(scenario, view, side); turn++) {
    const unseen = infantry.filter(({ id }) => (view.sightings[id]?.turn ?? 0) < turn);
    const spread = (steps: number, change: number, takes: (block: Block) => boolean) => {
      for (let step = 0; step < steps && unseen.some(takes); step++) {
        drawFrom(dice, unseen.filter(takes)).sp += change;
      }
    };
    for (const rule of scenario.goingHome.filter((each) => each.side === side && each.turn === turn)) {
      spread(rule.steps, -1, ({ id, sp }) => sp > 1 && !rule.exempt.includes(id));
    }
    spread(scenario.campaign.sides[side].replacements, 1, ({ id, sp }) => sp < at(scenario.units, id).sp);
  }
}
