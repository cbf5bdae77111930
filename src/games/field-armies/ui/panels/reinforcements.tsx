import { at, timesIn, toggled, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import type { Action } from '../../rules/actions';
import { suggestedAssignments } from '../../rules/suggested-assignments';
import { placing } from '../../rules/proposals';
import { withClosingPass } from '../../rules/quick-answers';
import { newArmySites, suggestedPostings } from '../../rules/reinforcements';
import { boxIn, letterOf, type Secrets, sleighAt, sleighsOf } from '../../rules/state';
import { armOf } from '../../rules/units';
import { count, listOf } from '../../../../ui/common/words';
import { type Panel, sheetPanel, sitePanel } from '../../../../ui/kit/panel-builders';
import { ArmyInside } from '../ArmyBox';
import { BoxesAside } from '../Boxes';
import { Commanders } from '../Commander';
import { Counter } from '../Counter';
import { type PanelProps, objectionTo } from '../panel-props';
import { sleighName } from './common';

function suggestion({ scenario, board, names }: PanelProps, own: Secrets) {
  const units = suggestedPostings(scenario, board, own);
  const posts = suggestedAssignments(scenario, board, own);
  const words = sleighsOf(board, board.active).flatMap(({ id }) => {
    const arms = units.filter(({ army }) => army === id).map(({ unit }) => armOf(unit));
    const pieces = [
      ...unique(arms).map((arm) => `${timesIn(arms, arm)} ${arm}`),
      ...posts.filter(({ army }) => army === id).map(({ commander }) => names.commander(commander)),
    ];
    return pieces.length > 0 ? `${listOf(pieces)} to ${letterOf(id)}` : [];
  });
  const actions: Action[] = [...(units.length > 0 ? [{ type: 'reinforce', units } as const] : []), ...posts];
  return { actions, words: words.join('; ') };
}

function Waiting({ context, own: { waiting } }: { context: PanelProps; own: Secrets }) {
  const { board, selection, select } = context;
  const choice = (list: 'picked' | 'commanders', id: number) => ({
    chosen: !!selection[list]?.includes(id),
    onClick: () => select({ ...selection, [list]: toggled(selection[list] ?? [], id) }),
  });
  return (
    <>
      <div class="pieces">
        {waiting.units.map((unit, index) => (
          <Counter key={index} side={board.active} unit={unit} {...choice('picked', index)} />
        ))}
      </div>
      <Commanders context={context} ids={waiting.commanders} propsOf={(id) => choice('commanders', id)} />
    </>
  );
}

export function reinforcementsPanel(context: PanelProps, own: Secrets): Panel {
  const { picked = [], commanders = [] } = context.selection;
  if (picked.length + commanders.length > 0) return placingPanel(context, own);
  const { words, actions } = suggestion(context, own);
  const mayEnd = !objectionTo(context, { type: 'pass' });
  return sheetPanel(context, {
    reading: true,
    title: 'Reinforcements',
    aside: 'Placed in secret',
    news: context.latest,
    pieces: <Waiting context={context} own={own} />,
    hint: words
      ? `Tap pieces to place them yourself. Suggested: ${words}.`
      : own.waiting.units.length + own.waiting.commanders.length > 0
        ? 'These can wait for a later turn. To place one now, tap it.'
        : 'Nothing is waiting.',
    more: <BoxesAside context={context} own={own} />,
    undo: 'button',
    buttons: [mayEnd && { label: 'Done', tone: words ? 'plain' : 'primary', act: { type: 'pass' } }],
    answer: words && { label: 'As suggested', act: withClosingPass(own, actions) },
  });
}

/**
 * Some of the waiting pieces are picked. Any area may be tried, and the rules say why it will not do.
 * It can all be undone, so only an army tapped on the map is looked into first.
 */
function placingPanel(context: PanelProps, own: Secrets): Panel {
  const { scenario, board, names, selection, select, act } = context;
  const { picked = [], commanders = [], target } = selection;
  const pieces = { units: picked.map((index) => at(own.waiting.units, index)), commanders: [...commanders] };
  const armies = sleighsOf(board, board.active).filter(({ supplied }) => supplied);
  const camps = picked.length > 0 ? newArmySites(scenario, board) : [];
  const plan = target === undefined ? [] : placing(scenario, board, own, pieces, target);
  const [first] = plan;
  const objection = first && objectionTo(context, first);
  const there = target === undefined ? undefined : sleighAt(board, target);
  const host = there?.side === board.active ? there : undefined;
  const sites = [
    ...armies.map(({ area }) => ({ area })),
    ...camps.map((area) => ({ area, text: '+', label: 'a new army may form here' })),
  ];
  const placeAt = (area: AreaId) => {
    const actions = placing(scenario, board, own, pieces, area);
    if (objectionTo(context, at(actions, 0))) select({ ...selection, target: area });
    else act(...withClosingPass(own, actions));
  };
  const panel = sitePanel(context, {
    sites,
    listed: false,
    chips: armies.map(({ id, area }) => ({
      label: `To ${sleighName(context, area)} (${count(boxIn(own, id).units.length, 'unit')})`,
      onClick: () => placeAt(area),
    })),
    chosen: target === undefined ? undefined : { area: target },
    markLabel: 'may be reinforced',
    keep: selection,
    elsewhere: (area) => ({ ...selection, target: area }),
    scene: { focus: target === undefined ? undefined : [target] },
    title: 'Reinforcements',
    aside: camps.length > 0 ? 'Tap an army, or a +' : 'Tap an army',
    pieces: <Waiting context={context} own={own} />,
    hint: `Tap the army that they join${camps.length > 0 ? ', or a city marked + to raise a new one' : ''}.`,
    objection,
    strip: true,
    more: host ? <ArmyInside context={context} sleigh={host} /> : <BoxesAside context={context} own={own} />,
    buttons: [{ label: 'Cancel', select: {} }],
    answer: target !== undefined && {
      label: host ? `To army ${letterOf(host.id)}` : `Raise at ${names.area(target)}`,
      refusal: objection,
      act: withClosingPass(own, plan),
    },
    unanswered: { label: 'Pick where', refusal: 'Tap the army or city that they are to go to.' },
  });
  return {
    ...panel,
    onTap: (area) => (area !== null && camps.includes(area) ? placeAt(area) : panel.onTap?.(area)),
  };
}
