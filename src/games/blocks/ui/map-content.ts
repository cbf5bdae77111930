import type { BlockTypes } from '../rules';
import { contestedAreas } from '../rules/state';
import type { MapContent } from '../../../ui/kit/BoardMap';
import type { Screen } from '../../../ui/kit/useBoard';
import { conditionsInBrief } from './condition-words';
import { trailOf } from './news';
import type { PanelProps } from './panel-props';
import { waitingIn } from '../rules/offers';
import { nextStack } from './panels/orders';
import { pickedIn } from './panels/stack';
import { STEP_RULES } from './rule-links';
import { arrowsOf, attacksMade } from './scene';
import { stacksOf } from './stacks';

/** Whether the selected area has blocks to which the viewer may now give orders. */
export const isOrdering = ({ view, choices, selection: { area } }: PanelProps) =>
  choices.length > 0 && view.step === 'orders' && area !== undefined && !!view.stacks[view.active][area];

export function mapContent(
  context: PanelProps,
  screen: Screen<BlockTypes>,
  hasNews: boolean,
): MapContent<BlockTypes> {
  const { scenario, view, tokens, solo, select } = context;
  const { area, blocks = [] } = screen.suggestion ? {} : context.selection;
  const ordering = area !== undefined && !hasNews && isOrdering(context);
  const next = screen.suggestion || hasNews ? undefined : nextStack(context);
  const lifted = ordering ? area : next;
  const trail = solo && !ordering && !hasNews ? arrowsOf(trailOf(screen)) : [];
  return {
    scene: {
      stacks: stacksOf(tokens, lifted !== undefined ? pickedIn(context, lifted).map(({ id }) => id) : blocks),
      arrows: [...trail, ...attacksMade(view)],
      hatched: contestedAreas(view.stacks),
    },
    moves: screen.latest,
    // When the news is put down, or the computer has moved.
    refocusOn: [hasNews, solo && view.active === view.viewer],
    waiting: view.step === 'orders' && !hasNews ? waitingIn(view) : [],
    onTap: (tapped) => select({ picked: context.selection.picked, area: tapped }),
    rule: STEP_RULES[view.step],
    supply: { sides: view.viewer === 'table' ? [] : [view.viewer] },
    legend: view.result ? undefined : conditionsInBrief(scenario).join(' · '),
  };
}
