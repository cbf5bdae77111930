import { at } from '../../../engine/lists';
import type { Scenario } from '../rules/scenario';
import type { Board, CardId } from '../rules/state';
import { NATION } from '../../../ui/common/words';
import { cardWords } from './effect-words';

interface Props {
  scenario: Scenario;
  card: CardId;
  byline?: string;
  chosen?: boolean;
  onClick?: () => void;
}

export function EventCard({ scenario, card, byline, chosen, onClick }: Props) {
  const { number, year, title, history } = at(scenario.campaign.cards, card);
  const face = (
    <>
      <b>{title}</b>
      <i class="byline">{byline ?? `No. ${number} · ${year}`}</i>
      <span class="effect">{cardWords(scenario, card)}</span>
      <i class="history">{history}</i>
    </>
  );
  return onClick ? (
    <button type="button" class="event-card" aria-pressed={chosen} onClick={onClick}>
      {face}
    </button>
  ) : (
    <div class="event-card">{face}</div>
  );
}

export function CardsInPlay({ scenario, board }: { scenario: Scenario; board: Board }) {
  return (
    <div class="event-cards">
      {board.laid.map(({ card, side }) => (
        <EventCard key={card} scenario={scenario} card={card} byline={`laid by the ${NATION[side]}`} />
      ))}
    </div>
  );
}
