import { Badge, type LucideIcon } from 'lucide-preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { AreaId } from '../../engine/map';
import type { RulesetTypes } from '../../engine/ruleset';
import { sideOf } from '../../engine/seat';
import type { Side } from '../../engine/side';
import { PaceButton } from '../computer/PaceControls';
import { SuggestButton } from '../computer/suggestion';
import { NextPieceButton, SupplyButton } from './MapTools';
import type { Panel } from './panel';
import { MapButton } from '../map/MapButton';
import { MapView } from '../map/MapView';
import type { Scene } from '../map/scene';
import type { Rule } from '../common/citation';
import { RuleButton } from '../common/RuleLink';
import type { PanelProps } from './panel-props';
import { backgroundOf, type Scenes } from './scenes';
import { SendReminder } from '../files/SendReminder';
import { FoldTab, isNothingPicked, sheetIsCut, sheetIsUnfolded } from './sheet-fold';
import type { BoardState } from './useBoard';

/** What a game puts on its map just now. */
export interface MapContent<T extends RulesetTypes> {
  /** The panel's arrows and hatching are drawn over these. Any other field overrules the kit's. */
  scene: Pick<Scene, 'stacks' | 'arrows' | 'hatched'> &
    Partial<Pick<Scene, 'prizes' | 'focus' | 'centred' | 'battle'>>;
  /** The moves among them slide, whenever this is a new list. */
  moves: readonly T['event'][];
  /** The map goes back to the front whenever one of these changes. */
  refocusOn?: readonly unknown[];
  /** Where there are pieces that may still be given an order. */
  waiting: readonly AreaId[];
  /** What the button that goes round them is called, if they are not pieces awaiting orders. */
  nextLabel?: string;
  /** For a tap that the panel has no use for. */
  onTap: (area: AreaId | undefined) => void;
  /** The rule behind the question, unless the panel names one. */
  rule: Rule;
  /** The button goes through `sides`, and then off. */
  supply: { sides: readonly Side[]; shownUnasked?: boolean; legend?: (side: Side) => string };
  legend?: string;
  tool?: false | { label: string; icon: LucideIcon; pressed?: boolean; onClick: () => void };
}

interface Props<T extends RulesetTypes> {
  state: BoardState<T>;
  context: PanelProps<T>;
  panel: Panel;
  scenes: Scenes<T>;
  /** It is called here, a frame after the panel is drawn, so that the answer to a tap does not wait for it. */
  contentOf: (panel: Panel) => MapContent<T>;
  currency: string;
}

/** The map moves only when a panel has somewhere to show, and when there is a new `front`. */
function useFocus(front: readonly AreaId[], wanted: readonly AreaId[] | undefined): readonly AreaId[] {
  const focus = useRef({ front, areas: front });
  if (focus.current.front !== front) focus.current = { front, areas: front };
  focus.current.areas = wanted ?? focus.current.areas;
  return focus.current.areas;
}

/** A choice made with the button does not carry into, or out of, a phase that shows the overlay unasked. */
function useSupplyOverlay({ sides, shownUnasked = false }: MapContent<RulesetTypes>['supply']) {
  const [choice, setChoice] = useState<{ shownUnasked: boolean; side: Side | undefined } | null>(null);
  const shown = choice?.shownUnasked === shownUnasked ? choice.side : shownUnasked ? sides[0] : undefined;
  const next = () => setChoice({ shownUnasked, side: sides[shown ? sides.indexOf(shown) + 1 : 0] });
  return { shown, next };
}

/** The map of a game in play, with its buttons and its legend. */
export function BoardMap<T extends RulesetTypes>(props: Props<T>) {
  const { state, context, panel, scenes, currency } = props;
  const { view, finalViews, selection, select, suggest } = context;
  const { decision, interlude, suggestion } = state.screen;
  const content = props.contentOf(panel);
  const { scene, moves, tool } = content;
  const { shown, next } = useSupplyOverlay(content.supply);

  const background = useMemo(() => backgroundOf(scenes, context), [view, finalViews]);
  const supply = useMemo(() => shown && scenes.supplyOf(context, shown), [view, shown]);
  const marches = useMemo(() => scenes.marchesOf(context, moves), [moves]);
  const front = useMemo(() => scenes.frontOf(context), content.refocusOn ?? []);
  const { marks = [], arrows = [], hatched = [], named = [], focus: wanted, centred } = panel.scene ?? {};
  const focus = useFocus(front, scene.focus ?? wanted);
  // A move, a picked piece's reach and whatever is named or attacked must be seen whole.
  const choosing =
    !scene.focus && !centred && selection.area === undefined && [arrows, hatched, named].flat().length === 0;
  const waiting = decision && !suggestion ? content.waiting : [];
  // The sheet and the camera stay as they are until the stack is put down.
  const [held, setHeld] = useState<AreaId>();
  const { panelAt } = panel;
  const heldMarks = held !== undefined && waiting.includes(held) && panelAt?.(held).scene?.marks;
  const legend = (shown && content.supply.legend?.(shown)) ?? (panel.legend || content.legend);

  return (
    <MapView
      map={state.match.scenario.map}
      scene={{
        ...background,
        viewer: view.viewer === 'table' ? (state.screen.asked ?? view.viewer) : sideOf(view.viewer),
        stacks: scene.stacks,
        battle: scene.battle,
        prizes: scene.prizes ?? background.prizes,
        supply,
        marches,
        marks: heldMarks || marks,
        arrows: [...scene.arrows, ...arrows],
        hatched: [...scene.hatched, ...hatched],
        named: [...scene.hatched, ...named],
        focus,
        centred: scene.centred ?? centred,
      }}
      choosing={choosing}
      onTap={panel.onTap ?? ((area) => content.onTap(area ?? undefined))}
      dragging={
        panelAt && {
          from: waiting,
          onLift: setHeld,
          onDrop(from, to) {
            setHeld(undefined);
            if (to !== null && waiting.includes(from)) panelAt(from).onDrop?.(to);
          },
        }
      }
      buttons={
        <>
          <NextPieceButton
            label={content.nextLabel}
            waiting={waiting}
            selected={selection.area}
            onSelect={(area) => select({ area })}
          />
          {tool && (
            <MapButton label={tool.label} pressed={tool.pressed} onClick={tool.onClick}>
              <tool.icon size={20} aria-hidden />
            </MapButton>
          )}
          {content.supply.sides.length > 0 && <SupplyButton pressed={!!shown} onClick={next} />}
        </>
      }
    >
      {suggest && <SuggestButton onClick={suggest} />}
      {decision && <RuleButton rule={panel.rule ?? content.rule} />}
      {interlude && interlude.state !== 'absent' && <PaceButton />}
      {panel.costs || heldMarks ? (
        <p class="legend">
          <i class="disc" /> {currency} to move <Badge size={16} aria-hidden /> to attack
        </p>
      ) : (
        legend && <p class="legend">{legend}</p>
      )}
      {isNothingPicked(context.selection) && <SendReminder {...state} />}
      {(sheetIsCut.value || sheetIsUnfolded.value) && <FoldTab unfolded={sheetIsUnfolded.value} />}
    </MapView>
  );
}
