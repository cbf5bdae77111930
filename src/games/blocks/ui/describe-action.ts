import { at, lastOf, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action, Move } from '../rules/actions';
import { holdsEnemy } from '../rules/move-refusal';
import { afterPaying, ENTRENCH_CAP } from '../rules/orders';
import type { BlockId } from '../rules/scenario';
import { PONTOON_CAP } from '../rules/special/pontoons';
import { ownBlock } from '../rules/view';
import { siteName } from '../rules/special/crossings';
import { halves } from '../../../ui/common/words';
import {
  type ActionSentences,
  following,
  pointing,
  type Proposal,
  proposalFrom,
} from '../../../ui/kit/proposal';
import type { PanelProps } from './panel-props';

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
  const words = `${what}${way}${cap > 0 ? `, for ${cap} CAP.` : '. It costs no CAP.'}`;
  const tone = attack ? 'attack' : view.active;
  return { ...following(words, { path, tone }, { hatched: attack ? [to] : [] }), spending: cap };
}

function sentences(context: PanelProps): ActionSentences<Action> {
  const { scenario, names, view } = context;
  const whereIs = (id: BlockId) =>
    view.own.find((own) => own.id === id && own.status === 'afield')?.area ?? [];
  const about = (words: string, ...blocks: BlockId[]) => pointing(words, ...unique(blocks.flatMap(whereIs)));
  const field = view.battle ? [view.battle.area] : [];
  const defending = (words: string, path: readonly AreaId[]) =>
    following(words, { path, tone: enemyOf(view.active) }, { named: path });
  const giveOut = ({ steps }: { steps: readonly BlockId[] }) =>
    about(`Add strength: ${names.steps(steps, 1)}.`, ...steps);
  return {
    move: (move) => moving(context, move),
    deploy: ({ block, area }) => pointing(`Put ${names.block(block)} at ${names.area(area)}.`, area),
    'end-deployment': () => 'Leave the blocks where they stand, and begin.',
    bridge({ crossing }) {
      const site = at(scenario.crossings, crossing);
      const words = `Lay a pontoon at ${siteName(scenario, site)}, for ${PONTOON_CAP} CAP.`;
      return { ...pointing(words, ...site.ends), spending: PONTOON_CAP };
    },
    rush: () => `Rush ${scenario.approachMarch?.title ?? ''}.`,
    expedition: ({ block }) =>
      about(`Send ${names.block(block)} to ${scenario.expedition?.title ?? ''}.`, block),
    arrive: ({ block, area }) => pointing(`Place ${names.block(block)} at ${names.area(area)}.`, area),
    return: ({ block, area }) => pointing(`Bring ${names.block(block)} back at ${names.area(area)}.`, area),
    'send-home': ({ steps }) => about(`Send them home: ${names.steps(steps, -1)}.`, ...steps),
    replace: giveOut,
    reinforce: giveOut,
    draft: ({ garrison, block }) =>
      about(`Draw 1 SP from the ${names.block(garrison)} for ${names.block(block)}.`, garrison, block),
    'end-drafts': () => 'Leave the garrisons as they are, and go on to orders.',
    entrench: ({ block }) => ({
      ...about(`Dig in with ${names.block(block)}, for ${ENTRENCH_CAP} CAP.`, block),
      spending: ENTRENCH_CAP,
    }),
    raid: ({ block }) => about(`Send ${names.block(block)} on a raid.`, block),
    probe: ({ block, area }) =>
      following(`Probe ${names.area(area)} with ${names.block(block)}, to see what is there.`, {
        path: [whereIs(block), area].flat(),
        tone: view.active,
        faint: true,
      }),
    lead: ({ leader, block }) =>
      about(`Have ${names.leader(leader)} ride with ${names.block(block)}.`, block),
    call({ block }) {
      const call = scenario.calls.find((each) => each.block === block);
      return pointing(
        `Call up ${names.block(block)}, at a cost of ${halves(call?.vp ?? 0)} VP.`,
        ...(call?.areas ?? []),
      );
    },
    'end-orders': () => 'End your orders.',
    react: ({ block, area }) =>
      defending(`Send ${names.block(block)} to ${names.area(area)}.`, [whereIs(block), area].flat()),
    'no-reaction': () => 'Send no block to help the defenders.',
    fight: ({ area }) => pointing(`Fight at ${names.area(area)} next.`, area),
    'main-force'({ block }) {
      const from = ownBlock(view, block)?.approach?.from;
      const column = from === undefined ? '' : ` from ${names.area(from)}`;
      return pointing(`Lead with ${names.block(block)} and the rest of the column${column}.`, ...field);
    },
    'fight-on': () =>
      pointing(
        `${view.step === 'stand' ? 'Stand' : 'Press on'}, round by round, for as long as that is the best course.`,
        ...field,
      ),
    withdraw: () => pointing('Withdraw from the battle.', ...field),
    retreat: ({ area }) => defending(`Retreat to ${names.area(area)}.`, [...field, area]),
  };
}

export const describeAction = (context: PanelProps, action: Action) =>
  proposalFrom(sentences(context), action);
