import type { Dice } from '../../../engine/dice';
import type { AreaId, GameMap } from '../../../engine/map';
import { type BySide, ofSide, type Side } from '../../../engine/side';
import type { Refusal, Sortie } from './actions';
import type { Campaign, TrackEntry } from './campaign';
import type { Event } from './events';
import type { ArmyId, Board, Box, CommanderId, Secrets, Sleigh, View } from './state';
import { type Arm, ARMS, type Unit } from './units';

export interface Commander {
  id: CommanderId;
  side: Side;
  name: string;
  /** 0 for a junior. */
  scr: number;
  /** As he starts. The board has it as it stands. */
  cr: number;
  /** When he arrives, or null if he is set up on the map or is a stand-in. */
  turn: number | null;
}

export interface StartingArmy extends Box {
  id: ArmyId;
  side: Side;
  area: AreaId;
  redoubt: boolean;
}

export interface Scenario {
  campaign: Campaign;
  map: GameMap;
  lastTurn: number;
  /** Null in Kentucky, whose home side is the one that it joins. */
  home: readonly (Side | null)[];
  cities: ReadonlyMap<AreaId, number>;
  capital: AreaId | null;
  sides: BySide<Record<'sources' | 'depots' | 'garrisons' | 'holds', readonly AreaId[]>>;
  /** The campaign's commanders, and after them each side's stand-in. */
  commanders: readonly Commander[];
  standIns: BySide<CommanderId>;
  armies: readonly StartingArmy[];
  /** What each of the campaign's special rules does. */
  special: readonly Hooks[];
}

/** What the rules work on while one action is played out. `board` and `secrets` are shallow copies. */
export interface Game {
  readonly scenario: Scenario;
  readonly board: Board;
  readonly secrets: BySide<Secrets>;
  readonly dice: Dice;
  readonly events: Event[];
}

/** Where a special rule may step into the others. */
export interface Hooks {
  /** After Kentucky's roll, and before the cards are drawn. */
  turnBegins?(game: Game): void;
  /** After empty cities have gone home, and before victory is checked. */
  turnEnds?(game: Game): void;
  /** Before these units leave the map. */
  surrendered?(game: Game, units: readonly Unit[]): void;
  /** After any retreat and advance. */
  battleEnded?(game: Game): void;
  /** How far Kentucky's die favours the Union, in place of the usual 1. */
  kentuckyLean?: number;
  /** `area` is one of the state's. */
  kentuckyJoined?(game: Game, side: Side, area: AreaId): void;
  /** A side's VP, in place of those for the cities that it holds. */
  vp?(scenario: Scenario, board: Board, side: Side): number;
  sortie?: SortieRule;
}

/** An order that an army's marker can buy, in place of a move. */
export interface SortieRule {
  type: Sortie['type'];
  /** The areas to which it can be sent, and paid for. */
  targets(scenario: Scenario, view: View, sleigh: Sleigh): AreaId[];
  refusal(scenario: Scenario, view: View, sortie: Sortie): Refusal | null;
  carryOut(game: Game, sortie: Sortie): void;
}

export function unitsOf(counts: Record<Arm, number>, kindOf: (arm: Arm) => Unit): Unit[] {
  const units: Unit[] = [];
  for (const arm of ARMS) {
    const unit = kindOf(arm);
    for (let left = counts[arm]; left > 0; left--) units.push(unit);
  }
  return units;
}

export function trackOf({ campaign }: Scenario, turn: number, side: Side): TrackEntry {
  const entry = campaign.track[turn - campaign.firstTurn];
  if (!entry) throw new RangeError(`The track has no turn ${turn}.`);
  return ofSide(entry, side);
}

export function homeOf({ home }: Scenario, { kentucky }: Board, area: AreaId): Side | null {
  return home[area] ?? kentucky;
}

export const isFortification = ({ map }: Scenario, area: AreaId) => (map.areas[area]?.fortress ?? 0) > 0;

/** Whether an area lies in a card's region. A card that names none reaches everywhere. */
export function inRegion({ map }: Scenario, region: string | undefined, area: AreaId): boolean {
  return region === undefined || (map.regions.get(region)?.includes(area) ?? false);
}
