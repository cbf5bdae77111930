import { SIDES } from '../../../engine/side';
import type { Step } from '../rules/state';
import { Die } from '../../../ui/common/Die';
import { capitalised, SIDE } from '../../../ui/common/words';
import { present } from '../../../ui/kit/Controls';
import type { TopBar } from '../../../ui/kit/top-bar-figures';
import { shortDateOf, WEATHER_NAMES } from './names';
import type { PanelProps } from './panel-props';

const ACTIVITIES: Partial<Record<Step, string>> = {
  deployment: 'set-up',
  initiative: 'initiative',
  march: 'march',
  'grand-assault': 'assault',
  retreat: 'defence',
  advance: 'advance',
};

export function topBarOf({ scenario, view, log }: PanelProps): TopBar {
  const { turn, step, weather } = view;
  const { turns } = scenario.campaign;
  const dice = step !== 'over' && log.findLast((event) => event.type === 'initiative')?.dice;
  const today = weather[turn - 1]?.map((kind) => WEATHER_NAMES[kind].replace(/^slow .*/, 'slow')) ?? [];
  return {
    date: shortDateOf(scenario, turn),
    activity: ACTIVITIES[step],
    progress: (
      <>
        {dice &&
          SIDES.map((side) => (
            <i key={side} class={`initiative-die ${side}`}>
              <span class="unseen">{SIDE[side]} initiative: </span>
              <Die face={dice[side]} />
            </i>
          ))}
        {capitalised(
          present([(turns > 1 || !dice) && `day ${turn}${turns > 1 ? `/${turns}` : ''}`, ...today]).join(
            ', ',
          ),
        )}
      </>
    ),
  };
}
