import { useLayoutEffect, useState } from 'preact/hooks';
import { at } from '../../../../engine/lists';
import { SIDES } from '../../../../engine/side';
import { useBack } from '../../../../ui/common/back';
import type { Prompt } from '../../../../ui/kit/panel-props';
import { useBattleToggle } from '../../../../ui/kit/useBattleToggle';
import type { BoardState } from '../../../../ui/kit/useBoard';
import type { DepartmentTypes } from '../../rules';
import type { Event, EventOf } from '../../rules/events';
import { narrate } from '../narrate';
import type { PanelProps } from '../panel-props';
import { ofType, type Period } from '../sheet/period';
import { markSeen, seenIn } from '../sheet/seen';
import { BattleBoard } from './BattleBoard';
import { roundLines } from './words';
import { Working } from './Working';

const keyOf = ({ turn, area }: EventOf<'battle' | 'battle-ended'>) => `battle ${turn} ${area}`;

/** What lies over the map: the end of a battle that the viewer directed, a fight that he has opened, or the battle that waits. */
export function useBattles(
  { match, screen, watching }: Omit<BoardState<DepartmentTypes>, 'panelProps'>,
  context: PanelProps,
  { events }: Period,
) {
  const { scenario, view, log, notes } = context;
  const { viewer, battle, turn } = view;
  // What was seen on the table is not shown to each seat again.
  const seen = [...seenIn(notes), ...seenIn(match.notes.of('table'))];
  const directed = ofType(events, 'battle').filter(({ battle: { parties } }) =>
    SIDES.some(
      (side) =>
        !parties[side].delegated &&
        ['table', at(scenario.departments, parties[side].department).seat].includes(viewer),
    ),
  );
  const unread = watching
    ? undefined
    : ofType(events, 'battle-ended').find(
        (ended) => directed.map(keyOf).includes(keyOf(ended)) && !seen.includes(keyOf(ended)),
      );

  const [opened, open] = useState<Event | null>(null);
  const past = unread ?? opened;
  const close = () => (unread ? markSeen(notes, keyOf(unread)) : open(null));
  useBack(!!past && close);

  // He first sees on the map how the turn's battles came about.
  const approach = `approach ${turn}`;
  const isMet = seen.includes(approach);
  const isFought = !!battle && !watching;
  const { shown, toggled, toggle } = useBattleToggle(view, {
    isShown: (aside) => isFought && isMet && !aside && !past,
    waits: isFought && !!screen.decision,
  });
  const isShown = shown && isFought;
  const waits = isFought && (toggled || (!!screen.decision && !isMet));
  const show = () => (isMet ? toggle() : markSeen(notes, approach));
  // A suggestion takes the place of the sheet that would have led him to the battle.
  const isAdvised = waits && !isMet && !!screen.suggestion;
  useLayoutEffect(() => {
    if (isAdvised) show();
  }, [isAdvised]);

  const board = past
    ? () => <Working key={log.indexOf(past)} scenario={scenario} events={log} opened={past} onClose={close} />
    : isShown
      ? (prompt: Prompt | null) => (
          <BattleBoard context={context} battle={battle} prompt={prompt} onMap={toggle} />
        )
      : null;
  const spoken = unread ? narrate(scenario, [unread], viewer) : isShown ? roundLines(battle) : null;
  return { board, waits, show, open, spoken, isUnread: !!unread };
}
