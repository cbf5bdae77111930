import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action, Move } from '../rules/actions';
import { holdsEnemy } from '../rules/move-refusal';
import { afterPaying, ENTRENCH_CAP } from '../rules/orders';
import type { BlockId } from '../rules/scenario';
import { PONTOON_CAP } from '../rules/special/pontoons';
import { ownBlock } from '../rules/view';
import { halves } from '../../../ui/common/words';
import { pointing, type Proposal } from '../../../ui/computer/suggestion';
import type { PanelProps } from './panel-props';
import { siteName } from './special-words';

function moving({ names, view }: PanelProps, { orders, path }: Move): Proposal {
  const [from, to] = [at(path, 0), lastOf(path)];
  const attack = holdsEnemy(view, to);
  const who = names.blocks(orders.map(({ block }) => block));
  const { order } = at(orders, 0);
  const via = path.length > 2 ? `, by way of ${names.area(at(path, path.length - 2))}` : '';
  const way = order === 'rail' || order === 'sea' ? ` by ${order}` : via;
  const cap = view.command ? view.command.cap - afterPaying(view.command, orders).cap : 0;
  const what = attack
    ? `Attack ${names.area(to)} with ${who} from ${names.area(from)}`
    : `Move ${who} from ${names.area(from)} to ${names.area(to)}`;
  return {
    words: `${what}${way}${cap > 0 ? `, for ${cap} CAP.` : '. It costs no CAP.'}`,
    spending: cap,
    scene: {
      arrows: [{ path, tone: attack ? 'attack' : view.active }],
      hatched: attack ? [to] : [],
      named: [from, to],
      focus: path,
    },
  };
}

export function describeAction(context: PanelProps, action: Action): Proposal {
  const { scenario, names, view } = context;
  const whereAre = (...blocks: readonly BlockId[]) => [
    ...new Set(
      blocks.flatMap((id) => view.own.find((own) => own.id === id && own.status === 'afield')?.area ?? []),
    ),
  ];
  const field = view.battle ? [view.battle.area] : [];
  const falling = (words: string, path: readonly AreaId[]): Proposal => ({
    words,
    scene: { arrows: [{ path, tone: enemyOf(view.active) }], named: path, focus: path },
  });
  switch (action.type) {
    case 'move':
      return moving(context, action);
    case 'deploy':
      return pointing(`Put ${names.block(action.block)} at ${names.area(action.area)}.`, action.area);
    case 'end-deployment':
      return { words: 'Leave the blocks where they stand, and begin.' };
    case 'bridge': {
      const site = at(scenario.crossings, action.crossing);
      const words = `Lay a pontoon at ${siteName(scenario, site)}, for ${PONTOON_CAP} CAP.`;
      return { ...pointing(words, ...site.ends), spending: PONTOON_CAP };
    }
    case 'rush':
      return { words: `Rush ${scenario.approachMarch?.title ?? ''}.` };
    case 'expedition':
      return pointing(
        `Send ${names.block(action.block)} to ${scenario.expedition?.title ?? ''}.`,
        ...whereAre(action.block),
      );
    case 'arrive':
      return pointing(`Place ${names.block(action.block)} at ${names.area(action.area)}.`, action.area);
    case 'return':
      return pointing(`Bring ${names.block(action.block)} back at ${names.area(action.area)}.`, action.area);
    case 'send-home':
      return pointing(`Send them home: ${names.steps(action.steps, -1)}.`, ...whereAre(...action.steps));
    case 'replace':
    case 'reinforce':
      return pointing(`Give out the steps: ${names.steps(action.steps, 1)}.`, ...whereAre(...action.steps));
    case 'draft':
      return pointing(
        `Draw 1 SP from the ${names.block(action.garrison)} for ${names.block(action.block)}.`,
        ...whereAre(action.garrison, action.block),
      );
    case 'end-drafts':
      return { words: 'Leave the garrisons as they are, and go on to orders.' };
    case 'entrench':
      return {
        ...pointing(
          `Dig in with ${names.block(action.block)}, for ${ENTRENCH_CAP} CAP.`,
          ...whereAre(action.block),
        ),
        spending: ENTRENCH_CAP,
      };
    case 'raid':
      return pointing(`Send ${names.block(action.block)} on a raid.`, ...whereAre(action.block));
    case 'probe':
      return pointing(`Probe ${names.area(action.area)} with ${names.block(action.block)}.`, action.area);
    case 'lead':
      return pointing(
        `Have ${names.leader(action.leader)} ride with ${names.block(action.block)}.`,
        ...whereAre(action.block),
      );
    case 'call': {
      const call = scenario.calls.find(({ block }) => block === action.block);
      return pointing(
        `Call ${names.block(action.block)}, for ${halves(call?.vp ?? 0)} VP.`,
        ...(call?.areas ?? []),
      );
    }
    case 'end-orders':
      return { words: 'End your orders.' };
    case 'react':
      return falling(`Send ${names.block(action.block)} to ${names.area(action.area)}.`, [
        ...whereAre(action.block),
        action.area,
      ]);
    case 'no-reaction':
      return { words: 'Send nobody in.' };
    case 'fight':
      return pointing(`Fight at ${names.area(action.area)} next.`, action.area);
    case 'main-force': {
      const from = ownBlock(view, action.block)?.approach?.from;
      const column = from === undefined ? '' : ` from ${names.area(from)}`;
      return pointing(
        `Lead with ${names.block(action.block)} and the rest of the column${column}.`,
        ...field,
      );
    }
    case 'fight-on':
      return pointing(`${view.step === 'stand' ? 'Stand' : 'Press on'} for another round.`, ...field);
    case 'withdraw':
      return pointing('Withdraw from the battle.', ...field);
    case 'retreat':
      return falling(`Retreat to ${names.area(action.area)}.`, [...field, action.area]);
  }
}
