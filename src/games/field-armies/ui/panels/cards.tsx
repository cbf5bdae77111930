import type { Event } from '../../rules/events';
import type { Secrets } from '../../rules/state';
import { NATION } from '../../../../ui/common/words';
import { WideOnly } from '../../../../ui/kit/WideOnly';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';
import { Dispatch } from '../Dispatch';
import { cardWords } from '../../rules/effect-words';
import { CardsInPlay, EventCard } from '../EventCard';

export function layPanel(context: PanelProps): Panel {
  const { scenario, names, view, board, latest, select } = context;
  const { card } = context.selection;
  const laid = board.laid.map(({ card, side }) => ({
    side,
    text: `The ${NATION[side]} laid “${names.card(card)}”: ${cardWords(scenario, card)}`,
  }));
  const hand = view.own?.hand.map((id) => (
    <EventCard
      key={id}
      scenario={scenario}
      card={id}
      chosen={id === card}
      onClick={() => select({ card: id })}
    />
  ));
  return sheetPanel(context, {
    reading: true,
    title: 'Lay a card',
    aside: 'You keep the other',
    news: [...latest, ...laid],
    pieces: <div class="event-cards">{hand}</div>,
    buttons: (card === undefined ? (view.own?.hand ?? []) : [card]).map((id) => ({
      label: `Lay “${names.card(id)}”`,
      tone: 'primary',
      act: { type: 'lay', card: id },
    })),
  });
}

export function dispatchPanel(
  context: PanelProps,
  own: Secrets,
  log: readonly Event[],
  onDone: () => void,
): Panel {
  return sheetPanel(context, {
    reading: true,
    title: 'Your dispatch',
    aside: 'It is also in the menu',
    more: <Dispatch context={context} side={context.board.active} own={own} log={log} />,
    answer: { label: 'Carry on', onClick: onDone },
  });
}

/** Both cards and both RP rolls, for the table to read before anything is spent. */
export function openingPanel(context: PanelProps, onDone: () => void): Panel {
  return sheetPanel(context, {
    reading: true,
    title: 'This turn',
    aside: !context.solo && 'For both players to see',
    news: context.latest,
    more: <CardsInPlay scenario={context.scenario} board={context.board} />,
    answer: { label: 'Carry on', onClick: onDone },
  });
}

/** Beside the map of a tablet there is room to keep them in sight. */
export const CardsAside = ({ context: { scenario, board } }: { context: PanelProps }) => (
  <WideOnly>
    <h3>Cards in play</h3>
    <CardsInPlay scenario={scenario} board={board} />
  </WideOnly>
);
