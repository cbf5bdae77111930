import type { Dice } from '../../../engine/dice';
import { bySide, SIDES } from '../../../engine/side';
import { formArmy } from './armies';
import { draw } from './cards';
import { type Game, setSleigh } from './game';
import type { Scenario } from './scenario';
import { type Board, freshAccount, type Secrets, SLEIGHS } from './state';
import { beginTurn } from './turn';
import { fullOf } from './units';

const noArmies = () => [...SLEIGHS.union, ...SLEIGHS.confederate].map(() => null);

export const noSecrets = (): Secrets => ({
  boxes: noArmies(),
  hand: [],
  waiting: { units: [], commanders: [] },
  returning: [],
  commitment: null,
});

/** The ground as the campaign gives it, before any sleigh is put down. */
function openingBoard({ campaign, home, sides, armies, commanders }: Scenario): Board {
  const kentucky = campaign.kentucky?.joined ?? null;
  const control = home.map((side) => side ?? kentucky);
  for (const side of SIDES) {
    const { depots, garrisons, holds } = sides[side];
    for (const area of [...depots, ...garrisons, ...holds]) control[area] = side;
  }
  for (const { area, side } of armies) control[area] = side;
  const garrisoned = SIDES.flatMap((side) => sides[side].garrisons);
  return {
    turn: campaign.firstTurn,
    phase: 'events',
    step: 'card',
    active: 'union',
    consulting: false,
    kentucky,
    control,
    depots: SIDES.flatMap((side) => sides[side].depots),
    garrisons: home.map((_, area) => (garrisoned.includes(area) ? fullOf('infantry') : null)),
    sleighs: noArmies(),
    accounts: bySide(freshAccount),
    laid: [],
    discards: [],
    effects: [],
    pending: [],
    raided: [],
    ratings: commanders.map(({ cr }) => cr),
    gone: [],
    battle: null,
    losses: { union: 0, confederate: 0 },
    cardVp: 0,
    grip: { union: 0, confederate: 0 },
    result: null,
    ending: null,
  };
}

export function start(scenario: Scenario, dice: Dice) {
  const state = { board: openingBoard(scenario), secrets: bySide(noSecrets) };
  const game: Game = { scenario, ...state, dice, events: [] };
  for (const army of scenario.armies) {
    formArmy(game, army.id, army.area, army);
    setSleigh(game, army.id, { redoubt: army.redoubt });
  }
  for (const side of SIDES) draw(game, side);
  beginTurn(game);
  return { state, events: game.events };
}
