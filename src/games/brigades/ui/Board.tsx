import './board.css';
import { Eye, Users } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { at } from '../../../engine/lists';
import { sideOf } from '../../../engine/seat';
import { enemyOf, type Side } from '../../../engine/side';
import { SIDE } from '../../../ui/common/words';
import type { MapContent } from '../../../ui/kit/BoardMap';
import { GameBoard, type GameDisplay } from '../../../ui/kit/GameBoard';
import { turnsLeftFigure } from '../../../ui/kit/top-bar-figures';
import { type BoardProps, useBoard } from '../../../ui/kit/useBoard';
import { useCarriedSelection } from '../../../ui/kit/useCarriedSelection';
import type { BrigadeTypes } from '../rules';
import { entryOf, fieldOf } from '../rules/field';
import { refusal } from '../rules/orders';
import { outlookOf } from '../rules/outlook';
import { isTwilight } from '../rules/sight';
import { Armies } from './Armies';
import { Briefing } from './Briefing';
import { describeAction } from './describe-action';
import { namesOf } from './names';
import { narrate } from './narrate';
import type { PanelProps, Selection } from './panel-props';
import { areaPanel } from './panels/area';
import { outlookScene } from './panels/outlook';
import { troopsPanel } from './panels/troops';
import { turnPanel } from './panels/turn';
import { planSummary } from './plan-summary';
import { cues } from './playback/cues';
import { useHalfTurns } from './playback/useHalfTurns';
import { REFUSALS } from './refusals';
import { review } from './review';
import { STEP_RULES } from './rule-links';
import { battleOf, gunWashes, scenes } from './scene';
import { scoreOf } from './score';
import { allTroops, arrowOf, isBrigade, troopsOf, whoIsAt } from './troops';
import { useChances } from './useChances';

const display: GameDisplay<BrigadeTypes> = { review, scoreOf, currency: '', scenes, Briefing, cues };

/** The troops that are picked, with what their order would bring and what else they could attack. */
function usePicked(context: PanelProps) {
  const { scenario, view, field, selection, ordering } = context;
  const who = selection.who ?? (selection.area === undefined ? undefined : whoIsAt(field, selection.area)[0]);
  const picked = useMemo(() => {
    if (!ordering || !who) return undefined;
    const troops = troopsOf(field, who);
    const outlook = outlookOf(
      scenario,
      view,
      troops.following.map(({ id }) => id),
    );
    return { troops, outlook, ...outlookScene(context, troops, outlook) };
  }, [field, ordering, JSON.stringify(who)]);
  const marks = useChances(field, selection.ordered ? undefined : picked?.troops);
  return picked && { ...picked, marks };
}

export function Board(props: BoardProps<BrigadeTypes>) {
  const { scenario } = props.match;
  const { untouched, carry } = useCarriedSelection<Selection>(props.screen.view);
  const playback = useHalfTurns(useBoard(props, untouched));
  const { state } = playback;
  const { view, decision, suggestion, log } = state.screen;
  const { selection, select, act } = state.panelProps;
  const field = useMemo(() => fieldOf(scenario, view), [view]);
  const context: PanelProps = {
    ...state.panelProps,
    latest: playback.lines,
    names: namesOf(scenario),
    field,
    ordering: !!decision,
    give(instruction, next) {
      const refused = refusal(scenario, view, instruction);
      if (refused) select({ ...selection, objection: REFUSALS[refused] });
      else {
        carry({ ...next, objection: undefined });
        act(instruction);
      }
    },
  };
  const picked = usePicked(context);
  const standing = useMemo(
    () => (decision ? allTroops(field).map((troops) => ({ troops, arrows: arrowOf(field, troops) })) : []),
    [field, !decision],
  );
  const [gunsShown, showGuns] = useState<Side>();

  function notice() {
    if (playback.panel) return { ...playback.panel, playing: true };
    if (picked)
      return troopsPanel(context, picked.troops, picked.outlook, {
        marks: picked.marks,
        arrows: picked.arrows,
      });
    return selection.area === undefined ? null : areaPanel(context, selection.area);
  }

  /** A picked battery's, or those in a tapped area. The layer shows a side's, or its picked division's. */
  function gunsInQuestion() {
    if (playback.panel) return [];
    const inHand =
      picked?.troops.units ?? (selection.area === undefined ? [] : at(field.batteries, selection.area));
    if (inHand.length > 0 && !inHand.some(isBrigade(field))) return inHand;
    const all = field.batteries.flat().filter((unit) => entryOf(field, unit).side === gunsShown);
    return picked && gunsShown === view.side ? all.filter((unit) => inHand.includes(unit)) : all;
  }

  function mapContent(): MapContent<BrigadeTypes> {
    const guns = gunsInQuestion();
    const side = guns[0] && entryOf(field, guns[0]).side;
    const viewer = sideOf(view.viewer);
    const own = viewer === 'table' ? view.side : viewer;
    const inHand = picked?.troops.following.map(({ id }) => id);
    const arrows = standing.flatMap((each) => (each.troops.name === picked?.troops.name ? [] : each.arrows));
    const fire = selection.ordered && !suggestion ? picked?.washes : undefined;
    const sight = side && `${SIDE[side]} guns’ fire points`;
    return {
      scene: {
        stacks: [],
        hatched: [],
        arrows: arrows.map((arrow) => ({ ...arrow, faint: true })),
        battle: {
          ...battleOf(scenario, view, playback.paths, inHand),
          washes: side ? gunWashes(field, side, guns) : fire,
          ...playback.battle,
        },
      },
      moves: [],
      // A scene leaves the map wherever its last beat was.
      refocusOn: [!playback.panel && !!decision],
      waiting: [],
      onTap: (area) => select({ area }),
      rule: STEP_RULES.orders,
      supply: { sides: [] },
      legend:
        sight ??
        (picked?.marks.length ? '% chance in a charge' : fire?.length ? 'Points of enemy fire' : undefined),
      tool: {
        label: 'What the guns can see',
        icon: Eye,
        pressed: !!gunsShown,
        onClick: () => showGuns(gunsShown ? (gunsShown === own ? enemyOf(own) : undefined) : own),
      },
    };
  }

  return (
    <GameBoard
      display={display}
      state={state}
      context={context}
      topBar={{
        date: `Turn ${view.turn}, ${context.names.time(view.turn)}`,
        activity: playback.panel ? 'moves' : 'orders',
        progress: view.result
          ? 'Game over'
          : [
              isTwilight(scenario, view.turn) && 'dusk, ',
              turnsLeftFigure(view.turn, scenario.campaign.turns),
            ],
      }}
      map={mapContent}
      panels={{
        describe: (action) => describeAction(context, action),
        summarise: (plan) => planSummary(context, plan),
        notice,
        interlude: playback.interlude,
        handOver: { title: 'Pass the device' },
        question: () => turnPanel(context, playback.report, playback.scene),
      }}
      battle={null}
      pages={[{ name: 'The armies', icon: Users, body: <Armies context={context} /> }, playback.page]}
      log={() => narrate(scenario, log)}
      spoken={playback.spoken}
    />
  );
}
