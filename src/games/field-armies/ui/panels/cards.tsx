import type { Event } from '../../rules/events';
import type { Secrets } from '../../rules/state';
import { Button } from '../../../../ui/common/Button';
import { NATION } from '../../../../ui/common/words';
import { EventList } from '../../../../ui/game/EventList';
import type { Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import { WideOnly } from '../../../../ui/game/WideOnly';
import type { PanelProps } from '../panel-props';
import { Dispatch } from '../Dispatch';
import { cardWords } from '../../rules/effect-words';
import { CardsInPlay, EventCard } from '../EventCard';

export function layPanel({
  scenario,
  names,
  view,
  board,
  latest,
  selection,
  select,
  act,
}: PanelProps): Panel {
  const { card } = selection;
  return {
    reading: true,
    sheet: (
      <Sheet
        title="Lay a card"
        aside="You keep the other"
        buttons={
          <Button
            tone="primary"
            refusal={card === undefined && 'Tap the card that you want to lay.'}
            onClick={() => card !== undefined && act({ type: 'lay', card })}
          >
            {card === undefined ? 'Tap one of your cards' : `Lay “${names.card(card)}”`}
          </Button>
        }
      >
        <EventList
          lines={[
            ...latest,
            ...board.laid.map(({ card: laid, side }) => ({
              side,
              text: `The ${NATION[side]} laid “${names.card(laid)}”: ${cardWords(scenario, laid)}`,
            })),
          ]}
        />
        <div class="event-cards">
          {view.own?.hand.map((id) => (
            <EventCard
              key={id}
              scenario={scenario}
              card={id}
              chosen={id === card}
              onClick={() => select({ card: id })}
            />
          ))}
        </div>
      </Sheet>
    ),
  };
}

export function dispatchPanel(
  context: PanelProps,
  own: Secrets,
  log: readonly Event[],
  onDone: () => void,
): Panel {
  return {
    reading: true,
    sheet: (
      <Sheet
        title="Your dispatch"
        aside="It is also in the menu"
        buttons={
          <Button tone="primary" onClick={onDone}>
            Carry on
          </Button>
        }
      >
        <Dispatch context={context} side={context.board.active} own={own} log={log} />
      </Sheet>
    ),
  };
}

/** Both cards and both RP rolls, for the table to read before anything is spent. */
export function openingPanel({ scenario, board, latest, solo }: PanelProps, onDone: () => void): Panel {
  return {
    reading: true,
    sheet: (
      <Sheet
        title="This turn"
        aside={!solo && 'For both players to see'}
        buttons={
          <Button tone="primary" onClick={onDone}>
            Carry on
          </Button>
        }
      >
        <EventList lines={latest} />
        <CardsInPlay scenario={scenario} board={board} />
      </Sheet>
    ),
  };
}

/** Beside the map of a tablet there is room to keep them in sight. */
export function CardsAside({ context: { scenario, board } }: { context: PanelProps }) {
  return (
    <WideOnly>
      <h3>Cards in play</h3>
      <CardsInPlay scenario={scenario} board={board} />
    </WideOnly>
  );
}
