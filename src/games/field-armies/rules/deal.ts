// Likely boxes for a side's sleighs, from nothing but the board and the campaign.
import { type Dice, drawFrom } from '../../../engine/dice';
import { sum } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import { fieldedBy } from './battle';
import { crOf, scrOf, spanOf } from './command';
import { arrivalsOf } from './reinforcements';
import { type Scenario, trackOf } from './scenario';
import {
  type ArmyId,
  type Board,
  type Box,
  type CommanderId,
  type Secrets,
  type Sleigh,
  sleighsOf,
} from './state';
import { fullOf, inOrder, isWeakened, MOST_UNITS, type Unit } from './units';

interface Guess {
  id: ArmyId;
  commander: CommanderId;
  known: (Box & { turn: number }) | undefined;
  /** Units on a battlefield are out of their box, and still count against its twelve. */
  away: number;
  units: Unit[];
  commanders: CommanderId[];
}

export function dealBoxes(scenario: Scenario, board: Board, side: Side, dice: Dice): Secrets['boxes'] {
  const all = orderOfBattle(scenario, board, side);
  const kinds: readonly Unit[] = all.units.length > 0 ? all.units : [fullOf('infantry')];
  const sleighs = sleighsOf(board, side);
  const armies = sleighs.map((sleigh): Guess => {
    const { id, commander } = sleigh;
    const known = lastKnown(scenario, sleighs, sleigh);
    const away = fieldedBy(board, id).length;
    const units = away > 0 ? [] : known?.units.length ? [...known.units] : [drawFrom(dice, kinds)];
    return { id, commander, known, away, units, commanders: [commander] };
  });
  dealCommanders(scenario, board, side, armies, all.commanders, dice);

  const garrisoned = board.garrisons.filter(
    (unit, area) => unit !== null && board.control[area] === side,
  ).length;
  const dealt = sum(armies, ({ units, away }) => units.length + away);
  const spans = new Map(armies.map((army) => [army, spanOf(scenario, board, army, army.commander).units]));
  for (let left = all.units.length - board.losses[side] - garrisoned - dealt; left > 0; left--) {
    const roomy = armies.filter(({ units, away }) => units.length + away < MOST_UNITS);
    const unfilled = roomy.filter((army) => army.units.length + army.away < (spans.get(army) ?? 0));
    if (roomy.length > 0)
      drawFrom(dice, [...roomy, ...unfilled, ...unfilled]).units.push(drawFrom(dice, kinds));
  }
  dealExperience(
    scenario,
    board,
    side,
    armies.toSorted((a, b) => (spans.get(b) ?? 0) - (spans.get(a) ?? 0)),
  );
  return board.sleighs.map((_, id) => {
    const army = armies.find((each) => each.id === id);
    return army ? { units: inOrder(army.units), commanders: army.commanders } : null;
  });
}

/** Everything that has come to a side before this turn's reinforcements. */
function orderOfBattle(scenario: Scenario, board: Board, side: Side): Box {
  const boxes: Box[] = scenario.armies.filter((army) => army.side === side);
  for (let turn = scenario.campaign.firstTurn; turn < board.turn; turn++) {
    boxes.push(arrivalsOf(scenario, board, side, turn));
  }
  const garrisons = scenario.sides[side].garrisons.map(() => fullOf('infantry'));
  return {
    units: [...boxes.flatMap(({ units }) => units), ...garrisons],
    commanders: boxes.flatMap(({ commanders }) => commanders).filter((id) => !board.gone.includes(id)),
  };
}

/** When an army has split, most of what was seen of it has probably gone with its commander. */
function lastKnown(scenario: Scenario, sleighs: readonly Sleigh[], sleigh: Sleigh): Guess['known'] {
  const recordOf = ({ id, seen }: Sleigh) => {
    const start = scenario.armies.find((army) => army.id === id);
    return seen ?? (start && { ...start, turn: scenario.campaign.firstTurn });
  };
  const heirOf = (other: Sleigh) => {
    const leader = recordOf(other)?.commanders[0];
    return other.commander === leader
      ? other
      : (sleighs.find(({ commander }) => commander === leader) ?? other);
  };
  const source = [sleigh, ...sleighs].find((other) => recordOf(other) && heirOf(other) === sleigh);
  return source && recordOf(source);
}

function dealCommanders(
  scenario: Scenario,
  board: Board,
  side: Side,
  armies: Guess[],
  all: readonly CommanderId[],
  dice: Dice,
): void {
  const field = board.battle?.fields?.[side];
  const unseen = all.filter((each) => !armies.some(({ commander }) => commander === each));
  for (const id of unseen.sort((a, b) => crOf(board, b) - crOf(board, a))) {
    const open = armies.filter(
      ({ commander }) =>
        commander !== scenario.standIns[side] && scrOf(scenario, commander) >= scrOf(scenario, id),
    );
    const last =
      open.find((army) => army.id === field?.army && field.commanders.includes(id)) ??
      open.find(({ known }) => known?.commanders.includes(id));
    // A junior is most likely where he can be directed.
    const wanting = open.filter(
      (army) =>
        spanOf(scenario, board, army, army.commander).leaders.length <= scrOf(scenario, army.commander),
    );
    if (open.length > 0)
      (
        last ?? drawFrom(dice, scrOf(scenario, id) === 0 && wanting.length > 0 ? wanting : open)
      ).commanders.push(id);
  }
}

/** The latest combat experience goes to the armies not seen since, widest span first. */
function dealExperience(scenario: Scenario, board: Board, side: Side, armies: readonly Guess[]): void {
  let turn = board.turn - 1;
  while (turn >= scenario.campaign.firstTurn && trackOf(scenario, turn, side).upgrades === 0) turn--;
  let due = turn < scenario.campaign.firstTurn ? 0 : trackOf(scenario, turn, side).upgrades;
  for (const { known, units } of armies) {
    if (known && known.turn > turn) due -= known.units.filter((unit) => !isWeakened(unit)).length / 2;
    else
      for (const [index, unit] of units.entries()) if (isWeakened(unit) && due-- > 0) units[index] = unit - 1;
  }
}
