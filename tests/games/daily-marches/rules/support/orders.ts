// Actions, written with ids and hex numbers. A path leaves out the hex that it starts from.
import type { Action, Work } from '../../../../../src/games/daily-marches/rules/actions';
import type { Example } from './example';

export type Order<Kind extends Action = Action> = (game: Example) => Kind;

export const pass: Order = () => ({ type: 'pass' });
export const rest: Order = () => ({ type: 'rest' });
export const halt: Order = () => ({ type: 'halt' });
export const stand: Order = () => ({ type: 'stand' });

const forUnit =
  <Type extends 'march' | 'dig' | 'force' | 'show'>(type: Type) =>
  (unit: string) =>
  (game: Example) => ({ type, unit: game.id(unit) });

export const march = forUnit('march');
export const dig = forUnit('dig');
export const force = forUnit('force');
export const show = forUnit('show');

export function burn(unit: string, hex: string): Order<Work> {
  return (game) => ({ type: 'burn', unit: game.id(unit), hex: game.hex(hex) });
}

export function lay(unit: string, hex: string | null): Order {
  return (game) => ({ type: 'lay', unit: game.id(unit), hex: hex === null ? null : game.hex(hex) });
}

export function special(rule: string, unit?: string, hex?: string): Order<Work> {
  return (game) => ({
    type: 'special',
    rule,
    ...(unit && { unit: game.id(unit) }),
    ...(hex && { hex: game.hex(hex) }),
  });
}

export function transfer(leader: string, unit: string): Order {
  return (game) => ({ type: 'transfer', leader: game.leader(leader), unit: game.id(unit) });
}

export function lead(
  leader: string,
  units: string,
  more: { works?: Order<Work>[]; joins?: string } = {},
): Order {
  return (game) => ({
    type: 'lead',
    leader: game.leader(leader),
    units: game.ids(units),
    works: more.works?.map((work) => work(game)),
    joins: more.joins ? game.id(more.joins) : undefined,
  });
}

export function assault(leader: string, units: string, target: string): Order {
  return (game) => ({
    type: 'assault',
    leader: game.leader(leader),
    units: game.ids(units),
    target: game.hex(target),
  });
}

const pathOf = (game: Example, unit: string, hexes: string) => [
  game.state.units[game.id(unit)].hex,
  ...game.hexes(hexes),
];

export function move(unit: string, hexes = '', refuse?: 'refusing'): Order {
  return (game) => ({
    type: 'move',
    unit: game.id(unit),
    path: pathOf(game, unit, hexes),
    ...(refuse && { refuse: true }),
  });
}

export function attack(unit: string, target: string, byWayOf = ''): Order {
  return (game) => ({
    type: 'attack',
    unit: game.id(unit),
    path: pathOf(game, unit, byWayOf),
    target: game.hex(target),
  });
}

export function retreat(hexes: string): Order {
  return (game) => ({ type: 'retreat', path: [game.state.retreat!.hex, ...game.hexes(hexes)] });
}

export function grandAssault(hexes: string): Order {
  return (game) => ({ type: 'grand-assault', hexes: game.hexes(hexes) });
}

export function advance(units: string): Order {
  return (game) => ({ type: 'advance', units: game.ids(units) });
}

export function deploy(hexes: string): Order {
  return (game) => ({ type: 'deploy', hexes: game.hexes(hexes) });
}
