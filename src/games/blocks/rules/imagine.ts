import { type Dice, drawFrom } from '../../../engine/dice';
import { at } from '../../../engine/lists';
import { type Side, SIDES } from '../../../engine/side';
import { dealByReports } from './deal-by-reports';
import { muster } from './pieces';
import type { Scenario, Unit } from './scenario';
import { strengthOnArrival } from './special/approach-march';
import { type Block, copyBlock, idleCommand, isInfantry, OFF_MAP, type State } from './state';
import { lastUpkeep } from './upkeep';
import type { Back, View } from './view';

/** `remembered` may give the places of a side's hidden blocks, which then have the strengths last seen. */
export function imagine(
  scenario: Scenario,
  view: View,
  dice: Dice,
  remembered?: (side: Side) => Map<Unit, Back | null> | null,
): State {
  // Every block is taken as lost until the view, or the deal, finds it a place.
  const blocks = scenario.units.map((unit): Block => {
    const block = muster(unit);
    const isDue = view.due.includes(unit.id);
    block.status = isDue ? 'due' : 'lost';
    block.area = OFF_MAP;
    block.entrenched = false;
    block.sp = isDue ? (view.sightings[unit.id]?.sp ?? strengthOnArrival(scenario, view, unit.id)) : 0;
    return block;
  });
  for (const block of view.own) blocks[block.id] = copyBlock(block);
  for (const face of view.faces) place(at(blocks, face.id), face, face.sp).faceUp = true;

  for (const side of SIDES.filter((each) => each !== view.viewer)) {
    const known = remembered?.(side);
    const hidden = [...(known ?? dealByReports(scenario, view, side, dice))].map(([unit, back]) => {
      const block = at(blocks, unit.id);
      const sp = view.sightings[unit.id]?.sp ?? unit.sp;
      if (back) {
        const { approach } = back;
        const couldPair = side === view.active && approach?.bySea === false && approach.links < unit.moves;
        const paired = couldPair && dice.draw(2) === 1;
        const way = approach && { from: approach.from, links: approach.links, bySea: approach.bySea, paired };
        return place(block, { area: back.area, entrenched: back.entrenched, approach: way }, sp);
      }
      return Object.assign(block, { status: 'raiding', sp, returns: view.turn + dice.roll() });
    });
    if (!known) guessStrengths(scenario, view, side, hidden.filter(isInfantry), dice);
  }

  for (const hook of scenario.hooks.imagineBlocks) hook(scenario, view, blocks, dice);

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
  for (const hook of scenario.hooks.imagineState) hook(scenario, view, state, dice);
  return state;
}

function place(
  block: Block,
  { area, entrenched, approach }: Pick<Block, 'area' | 'entrenched' | 'approach'>,
  sp: number,
): Block {
  block.status = 'afield';
  block.area = area;
  block.entrenched = entrenched;
  block.approach = approach;
  block.sp = sp;
  block.ordered = approach !== null;
  return block;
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
