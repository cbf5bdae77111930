import { timesIn, unique, without } from '../../../engine/lists';
import { goalOf } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action } from '../rules/actions';
import { aimsOf, fedBy } from '../rules/aims';
import { cardWords } from '../rules/effect-words';
import { isDefended } from '../rules/ground';
import { markersOf } from '../rules/spending';
import { type ArmyId, type Board, letterOf } from '../rules/state';
import { count, listOf, NATION } from '../../../ui/common/words';
import {
  aimsIn,
  following,
  type PlanSummary,
  planWords,
  pointing,
  type Proposal,
} from '../../../ui/kit/proposal';
import { reasonsFor } from '../../../ui/kit/reasons';
import type { Names } from './names';
import { verdictOf } from './narrate';
import type { PanelProps } from './panel-props';
import { armiesName } from './risks';
import { arrowOf } from './scene';

const SPARES = 'Spare markers may follow, so that you move last.';
/** Any more are only counted. */
const MOST_PLACES = 2;

export function planSummary(context: PanelProps, plan: readonly Action[]): PlanSummary {
  const { scenario, names, view, board, latest, log } = context;
  const { newly, still } = fedBy(scenario, board, plan);
  const armiesIn = (pick: (step: Action) => ArmyId | ArmyId[]) => unique(plan.flatMap(pick));
  const marked = armiesIn((step) => (step.type === 'marker' ? step.army : []));
  const strengthened = armiesIn((step) =>
    step.type === 'reinforce' || step.type === 'upgrade' ? step.units.map(({ army }) => army) : [],
  );
  const led = armiesIn((step) => (step.type === 'send' ? step.to : step.type === 'assign' ? step.army : []));
  const about = (armies: ArmyId[], words: (whom: string) => string) =>
    armies.length > 0 ? [{ words: words(armiesName(armies)) }] : [];
  const aims = reasonsFor(aimsOf(scenario, view, plan, log), names.area);
  const cards = board.laid.map(({ card, side }) => ({
    side,
    text: `The ${NATION[side]} laid “${names.card(card)}”: ${cardWords(scenario, card)}`,
  }));
  const fought = log.findLast((event) => event.type === 'fought');
  const decided = board.battle && board.battle.margin !== null && !board.battle.over;
  return {
    title: fought && decided ? verdictOf(fought) : undefined,
    reasons: [
      ...aims.slice(0, 1),
      ...about(newly, (whom) => `Brings ${whom} back into supply`),
      ...about(without(still, newly), (whom) => `Keeps ${whom} fed`),
      ...about(strengthened, (whom) => `Strengthens ${whom}`),
      ...aims.slice(1),
      ...(plan.some(({ type }) => type === 'remove-depot') ? [{ words: 'Spends less on depots' }] : []),
      ...about(marked, (whom) => `Lets ${whom} move this turn`),
      ...about(led, (whom) => `Gives ${whom} another commander`),
    ],
    gist: board.step === 'card' ? (cards[0]?.text ?? null) : gistOf(context, plan),
    drawn: plan.flatMap((step) => drawingOf(board, step) ?? []),
    ordered: board.step === 'activation',
    news: [...(board.step === 'card' ? [] : cards), ...latest],
  };
}

/** From the action alone, since a later step may be for an army that has yet to be formed. */
function drawingOf(board: Board, step: Action): Proposal | null {
  if (step.type === 'move') {
    const tone = isDefended(board, board.active, goalOf(step)) ? 'attack' : board.active;
    return following('', arrowOf(step.path, step.way, tone));
  }
  // A closed depot would be ticked like an opened one.
  if (step.type === 'remove-depot') return null;
  const area = 'area' in step ? step.area : 'army' in step ? board.sleighs[step.army]?.area : undefined;
  return area === undefined ? null : pointing('', area);
}

/** A plan for markers that does not end in a pass leaves the count open until the enemy has placed his. */
function gistOf({ names, board }: PanelProps, plan: readonly Action[]): string | null {
  const aims = stepsIn(names, plan);
  if (plan.at(-1)?.type !== 'marker') return planWords(aims);
  if (aims) return `${planWords(aims)} ${SPARES}`;
  const [own, enemy] = [markersOf(board, board.active), markersOf(board, enemyOf(board.active))];
  return `You have ${count(own, 'marker')} down, and the enemy ${enemy}. ${SPARES}`;
}

/** What a plan adds up to, or null if its first action is all there is. */
function stepsIn(names: Names, plan: readonly Action[]): string | null {
  const steps = plan.filter(({ type }) => type !== 'pass' && type !== 'commit');
  if (steps.every((step) => step === plan[0])) return null;

  const marked = steps.flatMap((step) => (step.type === 'marker' ? step.army : []));
  const armies = unique(marked).map((army) =>
    timesIn(marked, army) > 1 && unique(marked).length > 1
      ? `${letterOf(army)} (${timesIn(marked, army)})`
      : letterOf(army),
  );
  const atPlaces = (verb: string, type: Action['type'], one: string, many: string) => {
    const places = steps.flatMap((step) =>
      step.type === type && 'area' in step ? names.area(step.area) : [],
    );
    if (places.length > MOST_PLACES) return `${verb} ${places.length} ${many}`;
    return places.length > 0 && `${verb} ${places.length > 1 ? many : one} at ${listOf(places)}`;
  };
  const given = (wanted: Action['type']) => steps.filter(({ type }) => type === wanted).length;
  return aimsIn(
    atPlaces('build', 'redoubt', 'a redoubt', 'redoubts'),
    atPlaces('open', 'depot', 'a depot', 'depots'),
    atPlaces('close', 'remove-depot', 'the depot', 'depots'),
    marked.length > 0 &&
      `place ${count(marked.length, 'marker')} on ${armies.length > 1 ? 'armies' : 'army'} ${listOf(armies)}`,
    ...steps.map(
      (step) => step.type === 'move' && `take army ${letterOf(step.army)} to ${names.area(goalOf(step))}`,
    ),
    ...steps.map(
      (step) =>
        step.type === 'send' && `send ${names.commander(step.commander)} to army ${letterOf(step.to)}`,
    ),
    given('discard-all') > 0 && 'give no more orders',
    given('advance') > 0 && 'advance',
    given('upgrade') > 0 && 'bring units to full strength',
    given('promote') > 0 && 'promote',
    atPlaces('raise', 'raise', 'an army', 'armies'),
    given('reinforce') > 0 && 'reinforce',
    given('assign') > 0 && `post ${count(given('assign'), 'commander')}`,
    given('garrison') > 0 && `leave ${count(given('garrison'), 'garrison')}`,
    given('recall') > 0 && `take back ${count(given('recall'), 'garrison')}`,
  );
}
