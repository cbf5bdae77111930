// Actions in the words of an example. Lists of blocks and of areas are names with spaces between.
import type { Action, Order } from '../../../../../src/games/blocks/rules/actions';
import type { Example } from './example';

export type Said = (game: Example) => Action;

const go =
  (order: Order) =>
  (blocks: string, way: string): Said =>
  (game) => ({
    type: 'move',
    orders: game.ids(blocks).map((block) => ({ block, order })),
    path: [game.block(blocks.split(' ')[0]).area, ...way.split(' ').map((area) => game.area(area))],
  });
export const march = go('march');
export const pair = go('paired');
export const shift = go('shift');
export const rail = go('rail');
export const sail = go('sea');
export const marchOn = go('onward');
export const feint = go('feint');

const ofBlock =
  (type: 'entrench' | 'raid' | 'call' | 'expedition' | 'main-force') =>
  (block: string): Said =>
  (game) => ({ type, block: game.id(block) });
export const entrench = ofBlock('entrench');
export const raid = ofBlock('raid');
export const call = ofBlock('call');
export const expedition = ofBlock('expedition');
export const mainForce = ofBlock('main-force');

const toArea =
  (type: 'probe' | 'react' | 'return' | 'arrive' | 'deploy') =>
  (block: string, area: string): Said =>
  (game) => ({ type, block: game.id(block), area: game.area(area) });
export const probe = toArea('probe');
export const react = toArea('react');
export const arrive = toArea('arrive');
export const deploy = toArea('deploy');
export const returnTo = toArea('return');

const ofArea =
  (type: 'fight' | 'retreat') =>
  (area: string): Said =>
  (game) => ({ type, area: game.area(area) });
export const fight = ofArea('fight');
export const retreat = ofArea('retreat');

const allot =
  (type: 'replace' | 'reinforce' | 'send-home') =>
  (steps: Record<string, number>): Said =>
  (game) => ({
    type,
    steps: Object.entries(steps).flatMap(([block, count]) => new Array<number>(count).fill(game.id(block))),
  });
export const replace = allot('replace');
export const reinforce = allot('reinforce');
export const sendHome = allot('send-home');

export const draft =
  (garrison: string, block: string): Said =>
  (game) => ({ type: 'draft', garrison: game.id(garrison), block: game.id(block) });
export const lead =
  (leader: string, block: string): Said =>
  (game) => ({ type: 'lead', leader: game.leader(leader), block: game.id(block) });

/** The crossing is named by either bank, or by both. */
export const bridge =
  (...banks: string[]): Said =>
  (game) => ({
    type: 'bridge',
    crossing: game.scenario.crossings.findIndex(({ ends }) =>
      banks.every((bank) => ends.includes(game.area(bank))),
    ),
  });

export const rush: Said = () => ({ type: 'rush' });
export const endDeployment: Said = () => ({ type: 'end-deployment' });
export const endDrafts: Said = () => ({ type: 'end-drafts' });
export const endOrders: Said = () => ({ type: 'end-orders' });
export const noReaction: Said = () => ({ type: 'no-reaction' });
export const fightOn: Said = () => ({ type: 'fight-on' });
export const withdraw: Said = () => ({ type: 'withdraw' });
