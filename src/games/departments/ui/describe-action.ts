import { lastOf, unique } from '../../../engine/lists';
import { capitalised, count, listOf } from '../../../engine/words';
import { type ActionSentences, following, pointing, type Proposal } from '../../../ui/kit/proposal';
import { proposalFrom, sceneOf } from '../../../ui/kit/proposal';
import type { Action, Instruction } from '../rules/actions';
import { theOne } from '../rules/forces';
import { instruct } from '../rules/orders';
import type { Scenario } from '../rules/scenario';
import { type Id, type Order, type Stance, STANCES, type Tactic, type View } from '../rules/state';
import { copyOf } from '../rules/umpire';
import { BY_WAY, forceName, ITEM, messageWords, namesOf, STANCE, WORK } from './names';

const TACTICS: Record<Tactic, string> = {
  fight: 'Fight on as you are.',
  press: 'Press the enemy, at twice the losses.',
  reserve: 'Send in the reserve.',
  flank: 'March round the flank, to strike next round.',
  'break-off': 'Break off, and give up the battle.',
};

const STANCE_OF_ALL: Record<Stance, string> = {
  discretion: 'judge the odds',
  attack: 'attack',
  hold: 'not attack',
  avoid: 'avoid battle',
};

function sentences(scenario: Scenario, view: View): ActionSentences<Action> {
  const names = namesOf(scenario);
  const forceOf = (id: Id) => theOne(view.forces, id);
  const who = (id: Id) => forceName(forceOf(id));
  const where = (id: Id) => names.area(forceOf(id).area);
  const about = (id: Id, words: string) => pointing(capitalised(words), forceOf(id).area);
  const general = (force: Id, id: Id) => theOne(forceOf(force).generals, id).name;

  function ordering(id: Id, order: Order | null): Proposal {
    const { area, side } = forceOf(id);
    if (!order) return about(id, `Halt ${who(id)} at ${where(id)}.`);
    if (order.kind === 'work') return about(id, `Have ${who(id)} ${WORK[order.work]} at ${where(id)}.`);
    if (order.kind === 'raid')
      return pointing(`Send ${who(id)} to raid ${names.area(order.target)}.`, order.target);
    const ways = unique(order.route.map(({ by }) => by));
    const how = ways.flatMap((way) => (way === 'march' ? [] : BY_WAY[way]));
    const words = `${`Send ${who(id)} to ${names.area(lastOf(order.route).to)} ${listOf(how)}`.trim()}.`;
    const by = ways.length === 1 ? ways.find((way) => way === 'river' || way === 'sea') : undefined;
    return following(words, { path: [area, ...order.route.map(({ to }) => to)], tone: side, by });
  }

  /** Each is put into words as those before it leave things. Those given one stance share a sentence. */
  function several(orders: readonly Instruction[], ending: string): Proposal {
    const draft = copyOf(view);
    const drawn = orders.flatMap((order) => {
      const proposal = order.type === 'stance' ? [] : describeAction({ scenario, view: draft }, order);
      instruct(draft, order);
      return proposal;
    });
    const told = draft.forces.filter(({ id }) =>
      orders.some((order) => order.type === 'stance' && order.force === id),
    );
    const stances = STANCES.flatMap((stance) => {
      const some = told.filter((force) => force.stance === stance).map(forceName);
      return some.length > 0 ? capitalised(`${listOf(some)} will ${STANCE_OF_ALL[stance]}.`) : [];
    });
    const words =
      [...drawn.map((each) => each.words), ...stances, ending].join(' ').trim() || 'Change nothing.';
    return { words, scene: sceneOf({ drawn, ordered: false, reasons: [], gist: null }) };
  }

  return {
    order: ({ force, order }) => ordering(force, order),
    stance: ({ force, stance }) => about(force, `Tell ${who(force)} to ${STANCE[stance]}.`),
    resist: ({ force, resists }) =>
      about(force, `Tell ${who(force)} to ${resists ? 'go after raiders' : 'let raiders pass'}.`),
    detach: ({ force, brigades, general: id }) =>
      about(
        force,
        id === null
          ? `Leave ${count(brigades.length, 'brigade')} to hold ${where(force)}.`
          : `Give ${general(force, id)} ${count(brigades.length, 'brigade')} of his own at ${where(force)}.`,
      ),
    merge: ({ force, into }) => about(into, `Join ${who(force)} with ${who(into)} at ${where(into)}.`),
    give: ({ force, to }) =>
      about(
        force,
        to === null ? `Keep ${who(force)}.` : `Give ${who(force)} to the ${names.department(to)}.`,
      ),
    post: ({ force, general: id, to }) =>
      about(to, `Send ${general(force, id)} to ${who(to)} at ${where(to)}.`),
    appoint: ({ force, general: id }) =>
      about(force, `Put ${general(force, id)} in command at ${where(force)}.`),
    relieve: ({ force, general: id, relieved }) =>
      about(force, relieved ? `Dismiss ${general(force, id)}.` : `Keep ${general(force, id)} in his post.`),
    sail({ squadron, route }) {
      const { area, side } = theOne(view.squadrons, squadron);
      if (route.length === 0) return pointing(`Keep the ships at ${names.area(area)}.`, area);
      const words = `Send the ships at ${names.area(area)} to ${names.area(lastOf(route))}.`;
      return following(words, { path: [area, ...route], tone: side, by: 'river' });
    },
    combine({ into }) {
      const { area } = theOne(view.squadrons, into);
      return pointing(`Make one squadron of the ships at ${names.area(area)}.`, area);
    },
    headquarters: ({ at }) =>
      at === null ? 'Keep headquarters in the rear.' : about(at, `Take headquarters to ${who(at)}.`),
    muster: ({ area }) =>
      area === null
        ? 'Gather recruits in your best city.'
        : pointing(`Gather recruits at ${names.area(area)}.`, area),
    wishes: ({ wishes }) =>
      wishes.length > 0
        ? `Have the cities make: ${wishes.map((item) => ITEM[item]).join(', ')}.`
        : 'Start nothing new in the cities.',
    message: ({ message }) =>
      message
        ? pointing(`Write to your allies: “${messageWords(names, message)}”.`, message.area)
        : 'Send no message.',
    answer: ({ to, agrees }) =>
      `${agrees === null ? 'Send no answer' : agrees ? 'Answer yes' : 'Answer no'} to the ${names.department(to)}.`,
    orders: ({ orders }) => several(orders, ''),
    seal: ({ orders, carries }) =>
      several(
        orders,
        `${orders.length > 0 ? 'Then seal' : 'Seal your orders as they stand'}${carries > 0 ? `, and carry on for ${count(carries, 'more turn')}` : ''}.`,
      ),
    tactic: ({ tactic }) => TACTICS[tactic],
    delegate: () => 'Leave the rest of the battle to your general.',
  };
}

export function describeAction(
  { scenario, view }: { scenario: Scenario; view: View },
  action: Action,
): Proposal {
  return proposalFrom(sentences(scenario, view), action);
}
