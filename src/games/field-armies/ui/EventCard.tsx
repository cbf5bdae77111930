import { at } from '../../../engine/lists';
import type { Scenario } from '../rules/scenario';
import type { Board, CardId } from '../rules/state';
import { NATION } from '../../../ui/common/words';
import { Pickable, type Picking } from '../../../ui/kit/Piece';
import { cardWords } from '../rules/effect-words';

interface Props extends Picking {
  scenario: Scenario;
  card: CardId;
  byline?: string;
}

export function EventCard({ scenario, card, byline, ...picking }: Props) {
  const { number, year, title, history } = at(scenario.campaign.cards, card);
  return (
    <Pickable kind="event-card" {...picking}>
      <b>{title}</b>
      <i class="byline">{byline ?? `No. ${number} · ${year}`}</i>
      <span class="effect">{cardWords(scenario, card)}</span>
      <i class="history">{history}</i>
    </Pickable>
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
