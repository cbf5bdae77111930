import './playback.css';
import { FastForward, Pause, Play, StepForward } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { sum } from '../../../../engine/lists';
import { Chip, IconButton } from '../../../../ui/common/Button';
import { SIDE } from '../../../../ui/common/words';
import { Sheet } from '../../../../ui/kit/Sheet';
import type { Scenario } from '../../rules/scenario';
import { type Item, placeName, reportOf, unitsName } from '../narrate';
import type { Beat } from './beats';
import { ReportLines } from './Report';
import type { Playing } from './useScene';

/** No more can be read in a beat. */
const MOST_LINES = 2;
const MOST_LETTERS = 140;

function captionsOf(scenario: Scenario, { events, ahead }: Beat): Item[] {
  const [first] = events;
  if (!ahead || !first)
    return reportOf(scenario, [{ events }])
      .filter(({ weight }, nth) => nth === 0 || weight > 1)
      .slice(0, MOST_LINES)
      .filter((_, nth, all) => nth === 0 || sum(all, ({ text }) => text.length) <= MOST_LETTERS);
  const text =
    first.type === 'charge'
      ? `${unitsName(scenario, first.chargers)} charged ${placeName(scenario, first.area)}…`
      : `The ${SIDE[first.side]} troops set about their orders…`;
  return [{ side: first.side, text, weight: 0, areas: [], events: [] }];
}

interface Props {
  scenario: Scenario;
  playing: Playing;
  buttons: ComponentChildren;
}

/** Its controls are kept out of the row of buttons, where a late tap would answer the next question. */
export function SceneSheet({ scenario, playing, buttons }: Props) {
  const { half, beat, paused, pause, next, skip, skipAll } = playing;
  const heading = (
    <div class="scene-title">
      <h2 class={`${beat.events[0]?.side ?? half.side}-ink`}>{beat.title}</h2>
      {paused && <IconButton icon={StepForward} label="Step on" onClick={next} />}
      <IconButton
        icon={paused ? Play : Pause}
        label={paused ? 'Go on' : 'Pause'}
        onClick={() => pause(!paused)}
      />
      <Chip icon={FastForward} onClick={skipAll || skip}>
        {skipAll ? 'Skip all' : 'Skip'}
      </Chip>
    </div>
  );
  return (
    <Sheet title={`${SIDE[half.side]} half`} heading={heading} buttons={buttons}>
      <div class="scene-lines" onClickCapture={() => pause(true)}>
        <ReportLines scenario={scenario} items={captionsOf(scenario, beat)} onShow={() => pause(true)} />
      </div>
    </Sheet>
  );
}
