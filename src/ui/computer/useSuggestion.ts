import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { AreaId } from '../../engine/map';
import type { RulesetTypes } from '../../engine/ruleset';
import { type Line, withoutBareHeading } from '../kit/EventList';
import type { Panels } from '../kit/GameBoard';
import type { Panel } from '../kit/panel';
import type { PanelProps } from '../kit/panel-props';
import { type Prompt, promptPanel } from '../kit/prompt';
import { sceneOf } from '../kit/proposal';
import type { BoardState } from '../kit/useBoard';
import type { Arrow } from '../map/scene';
import { paced } from './pace';
import { suggestionPrompt } from './suggestion';

/** Long enough to see a piece slide, or a line come and go. */
const STEP_MS = 350;
/** Long enough to read a battle's dice, and to say stop. */
const BATTLE_MS = 1800;

interface Surroundings<T extends RulesetTypes> extends Pick<
  Panels<T>,
  'describe' | 'summarise' | 'unread' | 'interlude'
> {
  /** What a page of news that the suggestion stands in for would have told, and the moves that it would have drawn. */
  news: readonly Line[] | null;
  trail: () => readonly Arrow[];
  inBattle: boolean;
}

/** The suggestion that is up, with the news that goes with it. A plan that was taken whole goes on at the player's pace. */
export function useSuggestion<T extends RulesetTypes>(
  state: BoardState<T>,
  { select }: PanelProps<T>,
  { describe, summarise, unread = [], interlude, news, trail, inBattle }: Surroundings<T>,
): { prompt: Prompt; panel: Panel } | null {
  const { match, screen, page } = state;
  const { suggestion } = screen;
  const offer = useMemo(() => {
    if (suggestion?.state !== 'ready' && suggestion?.state !== 'taking') return null;
    const plan = suggestion.state === 'ready' ? [suggestion.action, ...suggestion.sequel] : suggestion.plan;
    const [first] = plan;
    return first === undefined ? null : { steps: plan.length, first: describe(first), ...summarise(plan) };
  }, [suggestion]);
  const lines = withoutBareHeading(news ? (offer?.news ?? news) : interlude.lines);

  // What he must say that he has seen is not carried off by the next step.
  const { dwell } = interlude;
  const held = dwell === null || (screen.news.length > 0 && lines.length > 0);
  const runs = suggestion?.state === 'taking' && !held && page === null;
  const wait = runs && (suggestion.eventful ? Math.max(dwell, inBattle ? BATTLE_MS : STEP_MS) : STEP_MS);
  useLayoutEffect(() => {
    if (wait === false) return undefined;
    const timer = setTimeout(() => (document.hidden ? match.pausePlan() : match.proceed()), paced(wait));
    return () => clearTimeout(timer);
  }, [suggestion, wait]);

  if (!suggestion) return null;
  const prompt = { ...suggestionPrompt(state, suggestion, offer, held), offer: !runs && (!!offer || !!news) };
  if (suggestion.state === 'ready') prompt.buttons = offer?.buttons ?? prompt.buttons;
  const scene = offer && (offer.drawn.length > 0 ? sceneOf(offer) : offer.first.scene);
  const arrows = [
    ...(news ? trail() : []).map((arrow) => ({ ...arrow, faint: true })),
    ...(scene?.arrows ?? []),
  ];
  // The map keeps still while the plan that it shows is carried out.
  const focus = runs ? undefined : scene?.focus;

  /** A tap on the map begins an order by hand. */
  function onTap(area: AreaId | null) {
    if (area === null || !screen.decision) return;
    match.dismissSuggestion();
    select({ area });
  }

  const panel = promptPanel(prompt, { ...scene, arrows, focus }, lines, interlude.aside);
  const spending = offer?.steps === 1 ? offer.first.spending : undefined;
  // Private news, which no later page will tell him, must not lie below the fold.
  const reading = !runs && !screen.solo && unread.length > 0;
  return { prompt, panel: { ...panel, onTap, spending, reading } };
}
