import type { AreaId } from '../../../../engine/map';
import type { Action } from '../../rules/actions';
import type { Event } from '../../rules/events';
import { marchTo, obstacleToMarch } from '../../rules/long-march';
import { canMove } from '../../rules/marches';
import { offersFor } from '../../rules/offers';
import { prospectsOf } from '../../rules/prospects';
import type { BlockId } from '../../rules/scenario';
import { banWords } from '../../rules/special/bans';
import type { Block } from '../../rules/state';
import { ownBlock } from '../../rules/view';
import { Destinations } from '../../../../ui/kit/destinations';
import type { Marches } from '../../../../ui/kit/next-legs';
import type { PanelProps, Selection } from '../panel-props';
import { REFUSALS } from '../refusals';

export function whyNoMarch({ scenario, view }: PanelProps, stack: readonly Readonly<Block>[], to: AreaId) {
  const { refusal, ban } = obstacleToMarch(scenario, view, stack, to);
  return ban ? banWords(scenario, ban) : REFUSALS[refusal];
}

const isOrderTo = (block: BlockId, event: Event) =>
  event.type === 'moved'
    ? event.own?.blocks.includes(block)
    : (event.type === 'entrenched' || event.type === 'raid-began') && event.own?.block === block;

export function marchesOf(context: PanelProps): Marches<Action, Selection> {
  const { scenario, names, view, log } = context;
  const stackOf = (pieces: readonly BlockId[]) => view.own.filter(({ id }) => pieces.includes(id));
  return {
    destinations: new Destinations(context, {
      areaOf: (block) => ownBlock(view, block)?.area,
      ordersOf: (block) => log.filter((event) => isOrderTo(block, event)).length,
    }),
    marchersOf: ({ area, pieces }) =>
      stackOf(pieces).every(canMove)
        ? {
            name: pieces.length > 1 ? `${pieces.length} blocks` : names.blocks(pieces),
            picked: { area, blocks: pieces },
          }
        : null,
    nextLeg({ pieces, to }) {
      const stack = stackOf(pieces);
      const offers = offersFor(scenario, view, stack);
      const last = offers.find((offer) => offer.to === to);
      const march = last ? { leg: last, turns: 1 } : marchTo(scenario, view, stack, offers, to);
      if (!march) return whyNoMarch(context, stack, to);
      const { move, cap, attack } = march.leg;
      return {
        action: move,
        arrow: { path: move.path, tone: attack ? 'attack' : view.active },
        cost: cap > 0 ? `${cap} CAP` : 'free',
        turns: march.turns,
        needsALook: attack || prospectsOf(scenario, view, move).some(({ kind }) => kind !== 'pair-open'),
      };
    },
  };
}
