import { NOWHERE } from '../../../../engine/hexes';
import { at } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import { layingSites } from '../../rules/bridges';
import { isBarred, mayRest } from '../../rules/decision';
import { endedByPass, readyUnits } from '../../rules/ready';
import { resultOf, scoreOf } from '../../rules/victory';
import { count, NATION, resultName } from '../../../../ui/common/words';
import { type ControlOf, type Panel, present, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';

const PASS = { type: 'pass' } as const;

const lastOrDay = ({ scenario, view }: PanelProps) =>
  view.turn === scenario.campaign.turns ? 'game' : 'day';

/** A pass that ends the day or the game is asked about first, and is never the button that is lit. */
export function passButtons(context: PanelProps): ControlOf<PanelProps>[] {
  const { scenario, view } = context;
  if (isBarred(scenario, view, PASS)) return [];
  const ended = endedByPass(scenario, view);
  return present<ControlOf<PanelProps>>([
    mayRest(scenario, view) && { label: 'Rest', note: 'keep passing', select: { confirming: 'rest' } },
    ended
      ? { label: `End ${ended}…`, select: { confirming: 'pass' } }
      : { label: 'Pass', note: `2 passes end the ${lastOrDay(context)}`, act: PASS },
  ]);
}

export function passPanel(context: PanelProps): Panel {
  const { scenario, view, names } = context;
  const ended = endedByPass(scenario, view) ?? 'day';
  const ready = readyUnits(scenario, view);
  const own = scenario.unitsOf[view.active];
  const laying = own.some((unit) => at(view.units, unit).laying !== NOWHERE);
  const idle = laying ? [] : own.filter((unit) => layingSites(scenario, view, unit).length > 0);
  return sheetPanel(context, {
    title: `End the ${ended}?`,
    aside: `${count(ready.length, 'unit')} could still act`,
    hint:
      ended === 'game'
        ? `If you pass, the game is scored as it stands: ${resultName(resultOf(scenario, scoreOf(scenario, view)))}.`
        : 'If you pass, night falls. Every unit loses 3 fatigue, but those at 3 or 4 wake exhausted.',
    warning:
      ended === 'day' &&
      idle.length > 0 &&
      `No bridge is ordered for tonight. ${names.units(idle)} could lay one.`,
    // A second slip in the same place keeps playing.
    buttons: [
      { label: 'Keep playing', tone: 'primary', select: {} },
      { label: `Yes, end the ${ended}`, act: PASS },
    ],
  });
}

export const restPanel = (context: PanelProps): Panel =>
  sheetPanel(context, {
    title: 'Rest?',
    hint: `You pass, and keep passing until the ${NATION[enemyOf(context.view.active)]} attacks, comes beside you or takes an objective. If it passes too, the ${lastOrDay(context)} ends.`,
    buttons: [{ label: 'Keep playing', select: {} }],
    answer: { label: 'Yes, rest', act: { type: 'rest' } },
  });
