import { Pencil, Share, Trash2 } from 'lucide-preact';
import index from 'virtual:campaign-index';
import { turnNameOf } from '../../games/registry';
import { absentIn, computersIn, isByFile, peopleIn, playerOf } from '../../storage/seating';
import type { Summary } from '../../storage/summary';
import { Button, IconButton } from '../common/Button';
import { count, listOf, progressOf, seatName, timeOf } from '../common/words';
import { prepareToOpen } from '../game/opening';
import { LAZY_PARTS } from '../lazy-parts';
import { goToGame } from '../route';
import { CampaignPicture } from './CampaignPicture';
import { turnIn } from './whose-turn';

interface Handles {
  onExport: () => void;
  onDelete: () => void;
}

/** With more than two seats, there is room to name only a lone player's. */
function tallyOf(game: Summary): string {
  const { seating } = game;
  const [[own, ...others], away, computers] = [peopleIn(seating), absentIn(seating), computersIn(seating)];
  const rest = [
    ...(away.length > 0 ? [`${away.length} by file`] : []),
    ...(computers.length > 0 ? [count(computers.length, 'computer')] : []),
  ];
  const here = own && others.length === 0 ? seatName(game, own) : `${others.length + 1} players`;
  return rest.length > 0 ? `${here}, with ${listOf(rest)}` : here;
}

function playersIn(game: Summary): string {
  const { seating } = game;
  const [people, [computer]] = [peopleIn(seating), computersIn(seating)];
  if (people.length === 0) return 'The computer plays both sides';
  if (game.seatNames) return tallyOf(game);
  const here = listOf(people.map((seat) => seatName(game, seat)));
  if (isByFile(seating)) return `${here}, by file`;
  if (computer) return `${here}, against the computer (${playerOf(seating, computer)})`;
  return 'Two players';
}

const listingFor = ({ campaign }: Summary) => index.find(({ id }) => id === campaign);

/** A finger is down for about a tenth of a second, in which its game can be on the way. */
function prepareFor(game: Summary): void {
  const listing = listingFor(game);
  void LAZY_PARTS.game.fetch();
  if (listing) prepareToOpen(listing.ruleset, listing.map);
}

interface Props extends Handles {
  game: Summary;
  name: string;
  /** The first game has a picture: of the campaign and not the position, which has secrets. */
  first: boolean;
  onRename: () => void;
}

export function GameCard({ game, name, first, onRename, onExport, onDelete }: Props) {
  const turn = turnIn(game);
  return (
    <li class="card saved-game">
      {first && <CampaignPicture id={game.campaign} />}
      <div class="caption">
        <b>{name}</b>
        {turn && <span class={turn.yours ? 'note flagged' : 'note'}>{turn.words}</span>}
        <span class="note">{playersIn(game)}</span>
        <span class="note">
          {progressOf(game, turnNameOf(listingFor(game)?.ruleset))} · {timeOf(game.playedAt)}
        </span>
      </div>
      <IconButton icon={Pencil} label={`Rename ${name}`} onClick={onRename} />
      <IconButton icon={Share} label={`Export ${name}`} onClick={onExport} />
      <IconButton icon={Trash2} label={`Delete ${name}`} onClick={onDelete} />
      <Button
        tone={first && turn?.yours ? 'primary' : 'plain'}
        onPointerDown={() => prepareFor(game)}
        onClick={() => goToGame(game.id)}
      >
        {game.result ? 'Review' : 'Continue'}
      </Button>
    </li>
  );
}

export function DamagedCard({ name, onExport, onDelete }: Handles & { name: string }) {
  return (
    <li class="card saved-game">
      <div class="caption">
        <b>{name}</b>
        <span class="note attack-ink">
          This record is damaged. Export it and import the file, which may give you a sound copy.
        </span>
      </div>
      <IconButton icon={Trash2} label={`Delete ${name}`} onClick={onDelete} />
      <Button onClick={onExport}>Export</Button>
    </li>
  );
}
