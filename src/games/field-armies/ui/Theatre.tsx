import { Badge, Boxes, Eye } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { enemyOf, type Side, SIDES } from '../../../engine/side';
import type { Event } from '../rules/events';
import { sleighsOf } from '../rules/state';
import { SIDE } from '../../../ui/common/words';
import { PaceButton } from '../../../ui/computer/PaceControls';
import { SuggestButton } from '../../../ui/computer/suggestion';
import { useFocus } from '../../../ui/game/hooks';
import { NextPieceButton, SupplyButton } from '../../../ui/game/MapTools';
import type { Panel } from '../../../ui/game/panel';
import { MapButton } from '../../../ui/map/MapButton';
import { MapView } from '../../../ui/map/MapView';
import { RuleButton } from '../../../ui/rulebook/RuleLink';
import type { PanelProps } from './panel-props';
import { useRoutesAhead } from './routes';
import { STEP_RULES } from './rule-links';
import { arrowsOf, badgesOf, frontOf, marchesOf, prizesOf, sightingsOf, stacksOf, supplyOf } from './scene';

interface Props {
  context: PanelProps;
  panel: Panel;
  /** What the last action brought about: its moves stay on the map until the next is planned. */
  latest: readonly Event[];
  inInterlude: boolean;
  onBoxes: () => void;
}

/** The map, and its supply overlay. */
export function Theatre({
  context,
  panel: { scene = {}, onTap, costs, rule },
  latest,
  inInterlude,
  onBoxes,
}: Props) {
  const { scenario, board, view, finalViews, selection, select } = context;
  const laidOpen = SIDES.flatMap((each) => finalViews?.[each].own ?? []);
  const side = view.viewer === 'table' ? board.active : view.viewer;
  // The overlay comes on by itself for depots, and the button takes it through both sides and off.
  const [asked, setAsked] = useState<{ phase: string; shown: Side | null } | null>(null);
  const shown = asked?.phase === board.phase ? asked.shown : board.phase === 'depots' ? side : null;
  const next = shown === null ? side : shown === side ? enemyOf(side) : null;

  const ground = useMemo(
    () => ({
      badges: badgesOf(scenario, board),
      prizes: prizesOf(scenario, board),
      sightings: finalViews ? [] : sightingsOf(board, view.viewer),
    }),
    [board, finalViews],
  );
  const supply = useMemo(() => shown && supplyOf(scenario, board, shown), [board, shown]);
  const moves = useMemo(() => arrowsOf(latest), [latest]);
  const marches = useMemo(() => marchesOf(board, latest), [latest]);
  const opening = useMemo(() => frontOf(scenario, board, side), []);
  const front = useMemo(() => (moves.length > 0 ? moves.flatMap(({ path }) => path) : null), [moves]);
  // A move just made stays in view until the next player picks an army.
  const watching =
    !context.prompt && selection.area === undefined && (board.step === 'activation' || !scene.focus);
  const focus = useFocus(opening, (watching ? front : null) ?? scene.focus);
  const fought = board.battle && !board.battle.over ? [board.battle.area] : [];
  const ordering = context.choices.length > 0 && board.step === 'activation' && !context.prompt;
  const waiting = sleighsOf(board, side).filter(({ markers }) => ordering && markers > 0);
  useRoutesAhead(
    context,
    waiting.map(({ id }) => id),
  );
  return (
    <MapView
      map={scenario.map}
      scene={{
        ...ground,
        // Beside discs that give costs, discs that give VP would be misread.
        prizes: costs ? [] : ground.prizes,
        viewer: side,
        control: board.control,
        stacks: stacksOf(scenario, board, selection.area ?? selection.target, laidOpen),
        supply,
        marches,
        marks: scene.marks ?? [],
        arrows: scene.arrows ?? (scene.marks?.length ? [] : moves),
        hatched: fought,
        named: [...fought, ...(scene.named ?? [])],
        focus,
        // The computer's last move comes with the player's next question.
        centred: watching && front ? context.solo : scene.centred,
      }}
      onTap={onTap ?? ((area) => select({ ...selection, area: area ?? undefined, objection: undefined }))}
      buttons={
        <>
          <NextPieceButton
            waiting={waiting.map(({ area }) => area)}
            selected={selection.area}
            onSelect={(area) => select({ area })}
          />
          {!board.result && (view.own || !context.solo) && (
            <MapButton
              label={view.own ? 'Field Army Boxes' : `Look at the ${SIDE[side]} boxes`}
              onClick={onBoxes}
            >
              {view.own ? <Boxes size={20} aria-hidden /> : <Eye size={20} aria-hidden />}
            </MapButton>
          )}
          <SupplyButton
            pressed={shown !== null}
            onClick={() => setAsked({ phase: board.phase, shown: next })}
          />
        </>
      }
    >
      {context.suggest && <SuggestButton onClick={context.suggest} />}
      {context.choices.length > 0 && <RuleButton rule={rule ?? STEP_RULES[board.step]} />}
      {inInterlude && <PaceButton />}
      {costs ? (
        <p class="legend">
          <i class="disc" /> RP to move <Badge size={16} aria-hidden /> to attack
        </p>
      ) : (
        shown && <p class="legend">{SIDE[shown]} supply: links and reach</p>
      )}
    </MapView>
  );
}
