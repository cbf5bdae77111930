// Follows a game for two through the screens that its match publishes, and finds what a player was never shown.
import { type Dice, SeededDice } from '../../../src/engine/dice';
import type { Change } from '../../../src/engine/game';
import { contains, without } from '../../../src/engine/lists';
import type { Reports } from '../../../src/engine/referee';
import type { RulesetTypes } from '../../../src/engine/ruleset';
import { type Side, SIDES } from '../../../src/engine/side';
import { Match } from '../../../src/play/match';
import type { BoardScreen } from '../../../src/play/screen';
import { refereeFor } from '../../../src/games/registry';
import type { SavedGame } from '../../../src/storage/format';
import type { Line } from '../../../src/ui/kit/EventList';
import { scripted } from '../../play/scripted';

export interface Played<T extends RulesetTypes> {
  scenario: T['scenario'];
  action: T['action'];
  before: T['state'];
  after: T['state'];
  /** With nothing hidden. */
  events: readonly T['event'][];
}

export interface Roll {
  /** Null for a die that is rolled for neither side. */
  side: Side | null;
  what: string;
  faces: readonly number[];
}

export interface Loss {
  side: Side;
  what: string;
  isToldBy: (text: string) => boolean;
}

export interface Auditor<T extends RulesetTypes> {
  /** The dice that the action's events own up to. */
  rolls(played: Played<T>): Roll[];
  /** How many more the rules may keep secret. */
  secretDice(played: Played<T>): number;
  /** From the states, so that a loss with no event is found. */
  losses(played: Played<T>): Loss[];
  /** Nobody takes the device, so all must be told on the table before the next action. */
  onTheTable?: true;
  /** The words and dice that a screen makes of those of its events that are `wanted`. */
  lines(scenario: T['scenario'], screen: BoardScreen<T>, wanted: (event: T['event']) => boolean): Line[];
}

interface Owed<T extends RulesetTypes> {
  side: Side;
  what: string;
  reports: Reports<T>;
  isToldBy: (lines: Line[]) => boolean;
}

/** Every die under one of these keys, however deep. */
export function facesIn(value: unknown, keys = ['die', 'faces', 'blue', 'grey']): number[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) =>
    keys.includes(key) ? [part ?? []].flat() : facesIn(part, keys),
  );
}

/** Plays to the end. Returns what went untold, and every kind of die and loss that came up. */
export async function follow<T extends RulesetTypes>(
  game: SavedGame<T>,
  auditor: Auditor<T>,
  choose: (screen: BoardScreen<T>) => T['action'],
) {
  const { rules, scenario } = refereeFor(game.setup);
  const changes: Change<T>[] = [];
  const store = {
    save: async (_: unknown, change: unknown) => void changes.push(change as Change<T>),
    arrange: async () => {},
  };
  const match = new Match(store, game, scripted());
  const [untold, met] = [[] as string[], new Set<string>()];
  let owed: Owed<T>[] = [];
  let { position } = game.head;

  function account(action: T['action']) {
    const { head, entry } = changes.pop()!;
    if (entry.kind === 'undo') throw new Error('Nothing is undone here.');
    const [real, rolled] = [new SeededDice(position.dice), [] as number[]];
    const dice: Dice = {
      draw: (count) => real.draw(count),
      roll: () => rolled[rolled.push(real.roll()) - 1],
    };
    const { state: after, events } = rules.apply(scenario, position.state, action, dice);
    const played = { scenario, action, before: position.state, after, events };
    position = head.position;

    const rolls = auditor.rolls(played).filter(({ faces }) => faces.length > 0);
    const known = rolls.flatMap(({ faces }) => faces);
    if (without(rolled, known).length > auditor.secretDice(played))
      untold.push(`a die of "${(action as { type: string }).type}" is in no event`);
    const { reports } = entry;
    for (const { side, what, faces } of rolls) {
      const own = (lines: Line[]) => lines.filter((line) => (line.side ?? side) === side);
      const isToldBy = (lines: Line[]) =>
        contains(
          own(lines).flatMap((line) => line.faces ?? []),
          faces,
        );
      if (side) owed.push({ side, what: `the die of ${what}`, reports, isToldBy });
    }
    for (const { side, what, isToldBy } of auditor.losses(played))
      owed.push({ side, what, reports, isToldBy: (lines) => lines.some(({ text }) => isToldBy(text)) });
    for (const { what } of owed) met.add(what);
  }

  for (let holder: Side | undefined; ;) {
    const screen = match.screen.value;
    if (screen.kind === 'unsaved') throw screen.error;
    const viewer = screen.kind === 'curtain' ? screen.viewer : screen.view.viewer;
    // A finished game lays everything open, so its end is no change of hands.
    if (screen.kind === 'board' && screen.view.result) return { untold, met };
    // What he lays on the table, he sees there.
    if (screen.kind === 'board')
      owed = owed.filter(
        ({ side, reports, isToldBy }) =>
          (viewer !== side && viewer !== 'table') ||
          !isToldBy(auditor.lines(scenario, screen, (event) => reports[viewer].includes(event))),
      );
    if (holder !== viewer) {
      untold.push(...owed.flatMap(({ side, what }) => (side === holder ? what : [])));
      owed = owed.filter(({ side }) => side !== holder);
      holder = SIDES.find((side) => side === viewer);
    }
    if (screen.kind === 'curtain') match.seats.lift();
    else if (screen.decision) {
      if (auditor.onTheTable) untold.push(...owed.splice(0).map(({ what }) => what));
      const action = choose(screen);
      await match.act(action);
      account(action);
    } else match.passOn();
  }
}
