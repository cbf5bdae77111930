import { Eye } from 'lucide-preact';
import { unique } from '../../../engine/lists';
import type { MarchTypes } from '../rules';
import { commandsAt, readyUnits } from '../rules/ready';
import type { UnitId } from '../rules/state';
import { hexOf } from '../rules/units';
import { SIDE } from '../../../ui/common/words';
import type { MapContent } from '../../../ui/kit/BoardMap';
import type { BoardState } from '../../../ui/kit/useBoard';
import type { PanelProps } from './panel-props';
import { tickedIn } from './panels/activation';
import { draftOf } from './panels/deployment';
import { nextMarcher } from './panels/march';
import { STEP_RULES } from './rule-links';
import { arrowsOf, lastMoves, stacksOf } from './scene';

function pickedOf(context: PanelProps): readonly UnitId[] {
  const { scenario, view, selection } = context;
  if (view.step === 'march') return [nextMarcher(context).unit];
  const { area, confirming, picked = [] } = selection;
  const commands =
    view.step === 'initiative' && area !== undefined && !confirming ? commandsAt(scenario, view, area) : [];
  return commands.length > 0 ? tickedIn(commands, selection).picked : picked;
}

export function mapContent(
  context: PanelProps,
  { screen, peek }: BoardState<MarchTypes>,
  unread: boolean,
): MapContent<MarchTypes> {
  const { scenario, view, selection, select, solo, log } = context;
  const { step, march, attack } = view;
  const asks = !!screen.decision && !screen.suggestion && !unread;
  const drafted = asks && step === 'deployment' ? { ...view, hiddenAt: draftOf(context) } : view;
  const waiting =
    step === 'initiative'
      ? readyUnits(scenario, view)
      : step === 'march'
        ? march?.marchers.map(({ unit }) => unit)
        : [];
  const idle = asks && step === 'initiative' && selection.area === undefined && !selection.order;
  const hider = view.viewer === 'table' && view.hidden.length > 0 && scenario.deployment?.side;
  return {
    scene: {
      stacks: stacksOf({ ...context, view: drafted }, asks ? pickedOf(context) : []),
      arrows: idle ? arrowsOf(lastMoves(log)) : [],
      hatched: attack ? [attack.target] : [],
    },
    moves: screen.latest,
    // Between people, each new initiative may be the other's.
    refocusOn: [unread, view.turn, step === 'deployment', step === 'initiative' && asks && view.active],
    waiting: asks ? unique(waiting?.map((unit) => hexOf(view, unit)) ?? []) : [],
    nextLabel: 'Next unit that can act',
    onTap: (area) => select({ picked: step === 'initiative' ? undefined : selection.picked, area }),
    rule: STEP_RULES[step],
    supply: { sides: [] },
    tool: !solo &&
      hider && { label: `Look at the hidden ${SIDE[hider]} units`, icon: Eye, onClick: () => peek(hider) },
  };
}
