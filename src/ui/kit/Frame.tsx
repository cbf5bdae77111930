import { Menu } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Side, Viewer } from '../../engine/side';
import { IconButton } from '../common/Button';
import { DeferredUpdates } from '../common/DeferredUpdates';
import { SIDE } from '../common/words';
import type { Panel } from './panel';
import type { Selection } from './panel-props';
import { isNothingPicked, sheetIsUnfolded, useFirstFold } from './sheet-fold';

interface Props {
  viewer: Viewer;
  date: string;
  /** Who is asked, and what he is doing. */
  asked: Side | null;
  phase: string;
  /** How far the campaign has run. */
  progress: ComponentChildren;
  /** The phases of the turn: in the top bar where there is room, and under it on a phone. */
  strip?: ComponentChildren;
  /** Figures at the right of the top bar. */
  tallies: ComponentChildren;
  onMenu: () => void;
  map: ComponentChildren;
  selection: Selection;
  /** Whether another screen lies over this one. */
  covered: boolean;
  /** A sheet under the map on a phone, and a panel beside it on a tablet. */
  panel: Panel;
}

/** How the screen is shared between the map and the sheet. */
function shareOf({ costs, reading }: Panel, selection: Selection): string {
  if (reading) return 'reading';
  if (isNothingPicked(selection)) return sheetIsUnfolded.value ? 'unfolded' : 'folded';
  return costs ? 'aiming' : '';
}

export function Frame({
  viewer,
  date,
  asked,
  phase,
  progress,
  strip,
  tallies,
  onMenu,
  map,
  selection,
  covered,
  panel,
}: Props) {
  const frame = useRef<HTMLElement>(null);
  useFirstFold(frame);
  return (
    <main
      ref={frame}
      class={`frame for-${viewer} asks-${asked ?? 'nobody'} ${shareOf(panel, selection)}`}
      inert={covered}
      data-playing={panel.playing}
    >
      <header class={strip ? 'top-bar phased' : 'top-bar'}>
        <IconButton icon={Menu} label="Menu" onClick={onMenu} />
        <div class="dateline">
          <h1>{date}</h1>
          <p>
            {asked && (
              <b class={`${asked}-ink`}>
                {SIDE[asked]}
                <span>{` ${phase}`}</span>
                {' · '}
              </b>
            )}
            {progress}
          </p>
        </div>
        <DeferredUpdates>
          {strip}
          {tallies}
        </DeferredUpdates>
      </header>
      <div class="map-pane">
        <DeferredUpdates>{map}</DeferredUpdates>
      </div>
      {panel.sheet}
    </main>
  );
}
