import {
  Bot,
  ClipboardList,
  Eye,
  EyeOff,
  Handshake,
  House,
  Library,
  List,
  Lock,
  type LucideIcon,
  Mails,
  Share,
  SlidersHorizontal,
} from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Match } from '../../play/match';
import { computersIn, isByFile, peopleIn } from '../../storage/seating';
import type { RulesetTypes } from '../../engine/ruleset';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { UpdateOffer } from '../common/UpdateOffer';
import { playerName } from '../common/words';
import { PaceField } from '../computer/PaceControls';
import { PlayersDialog } from '../computer/PlayersDialog';
import { exportGame } from '../files/file-dialogs';
import { ORDERS_BY_FILE, OrdersByFileDialog } from '../files/OrdersByFileDialog';
import { AREA_LIST, listingAreas } from '../map/AreaList';
import { PinDialog } from '../pin/PinDialog';
import { goHome } from '../route';
import { lookUp } from '../common/RuleLink';
import { Settings } from '../settings/Settings';
import { OrdersDialog, STANDING_ORDERS } from '../standing/OrdersDialog';
import { ResignDialog } from './ResignDialog';

interface Props<T extends RulesetTypes> {
  match: Match<T>;
  view: T['view'];
  pages: readonly { name: string; icon: LucideIcon; open: () => void }[];
  onClose: () => void;
}

export function GameMenu<T extends RulesetTypes>({ match, view, pages, onClose }: Props<T>) {
  const { viewer, result } = view;
  const [asking, setAsking] = useState<'players' | 'pin' | 'resign' | 'settings' | 'orders' | 'files' | null>(
    null,
  );
  const people = peopleIn(match.seats.seating);
  const present = people.filter((seat) =>
    viewer === 'table' ? match.seats.speaksFor(seat) : seat === viewer,
  );
  const seat = viewer === 'table' ? null : viewer;
  const hasPin = seat && match.summary.locks[seat];
  // Neither a guided game nor a draft of orders ahead is a game of its own.
  const isStored = !match.guided && !match.seats.areDrafting;
  const keepsSecrets =
    !result && !match.seats.areDrafting && (seat ? match.seats.hasCurtain(seat) : match.seats.haveSecrets);

  if (asking === 'pin' && seat) return <PinDialog match={match} seat={seat} onClose={onClose} />;
  if (asking === 'players') return <PlayersDialog match={match} viewer={viewer} onClose={onClose} />;
  if (asking === 'orders') return <OrdersDialog match={match} onClose={onClose} />;
  if (asking === 'files') return <OrdersByFileDialog match={match} onClose={onClose} />;
  if (asking === 'settings') return <Settings onClose={onClose} />;
  if (asking === 'resign')
    return (
      <ResignDialog
        seats={present}
        names={match.summary}
        onResign={(seat) => void match.resign(seat).then(onClose)}
        onClose={onClose}
      />
    );
  return (
    <Dialog title={match.setup.campaign.title} onClose={onClose}>
      <UpdateOffer />
      <nav class="menu">
        {!result && match.ordersByFile && isByFile(match.seats.seating) && (
          <Button tone="quiet" icon={Mails} onClick={() => setAsking('files')}>
            {ORDERS_BY_FILE}
          </Button>
        )}
        {pages.map(({ name, icon, open }) => (
          <Button key={name} tone="quiet" icon={icon} onClick={open}>
            {name}
          </Button>
        ))}
        <Button
          tone="quiet"
          icon={List}
          onClick={() => {
            onClose();
            listingAreas.value = true;
          }}
        >
          {AREA_LIST}
        </Button>
        <Button tone="quiet" icon={Library} onClick={lookUp(`${match.setup.ruleset}#`)}>
          Rulebook
        </Button>
        {keepsSecrets &&
          people.length > 1 &&
          (viewer === 'table' ? (
            people
              .filter((seat) => match.seats.hasCurtain(seat))
              .map((seat) => (
                <Button key={seat} tone="quiet" icon={Eye} onClick={() => match.peek(seat)}>
                  Look as the {playerName(match.summary, seat)}
                </Button>
              ))
          ) : (
            <Button tone="quiet" icon={EyeOff} onClick={() => match.seats.cover()}>
              Hide the screen
            </Button>
          ))}
        {seat && keepsSecrets && (hasPin || people.length > 1 || isByFile(match.seats.seating)) && (
          <Button tone="quiet" icon={Lock} onClick={() => setAsking('pin')}>
            {hasPin ? 'Change your PIN' : 'Set a PIN'}
          </Button>
        )}
        {!result && isStored && match.seats.standing && (
          <Button tone="quiet" icon={ClipboardList} onClick={() => setAsking('orders')}>
            {STANDING_ORDERS}
          </Button>
        )}
        {isStored && (
          <Button
            tone="quiet"
            icon={Share}
            onClick={() => {
              onClose();
              exportGame(match);
            }}
          >
            Export the game
          </Button>
        )}
        {!result && isStored && (
          <Button tone="quiet" icon={Bot} onClick={() => setAsking('players')}>
            Players and levels
          </Button>
        )}
        {!result && isStored && present.length > 0 && (
          <Button tone="quiet" icon={Handshake} onClick={() => setAsking('resign')}>
            Resign
          </Button>
        )}
        <Button tone="quiet" icon={SlidersHorizontal} onClick={() => setAsking('settings')}>
          Settings
        </Button>
        <Button tone="quiet" icon={House} onClick={goHome}>
          Save and leave
        </Button>
      </nav>
      {!result && computersIn(match.seats.seating).length > 0 && <PaceField />}
    </Dialog>
  );
}
