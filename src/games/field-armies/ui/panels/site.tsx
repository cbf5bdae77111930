import type { ComponentChildren } from 'preact';
import type { AreaId } from '../../../../engine/map';
import type { Action } from '../../rules/actions';
import { Button, Chip } from '../../../../ui/common/Button';
import { EventList } from '../../../../ui/game/EventList';
import type { Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import { type PanelProps, objectionTo } from '../panel-props';
import { CardsAside } from './cards';

export interface SiteQuestion {
  title: string;
  aside?: ComponentChildren;
  hint: string;
  /** The best worth a look first. */
  sites: readonly AreaId[];
  /** Where to look while nothing is chosen, if not at all the sites. */
  around?: readonly AreaId[];
  /** What choosing an area would ask of the rules, if anything. */
  action: (area: AreaId) => Action | null;
  nameOf?: (area: AreaId) => string;
  verb: (area: AreaId) => string;
  /** What follows from choosing it. */
  note?: (area: AreaId) => string;
  spending?: number;
  /** The buttons while nothing is chosen. */
  buttons?: ComponentChildren;
}

/** Any step that asks for one area: tap it on the map or in the list, then confirm. */
export function sitePanel(context: PanelProps, question: SiteQuestion): Panel {
  const { names, board, latest, selection, select, act } = context;
  const { title, aside, hint, sites, action, nameOf = names.area, verb, note, buttons } = question;
  const { target } = selection;
  const chosen = target === undefined ? null : action(target);
  // Below the chips, a roll could be out of sight.
  const rolled = latest.some(({ faces }) => faces?.length);
  const tapChip = (area: AreaId) => select(area === target ? {} : { target: area });
  return {
    spending: chosen ? question.spending : 0,
    scene: {
      marks: sites.map((area) => ({
        area,
        kind: 'move',
        text: area === target ? '✓' : '',
        label: 'may be chosen',
      })),
      named: target === undefined ? [] : [target],
      focus: target === undefined ? (question.around ?? sites) : [target],
    },
    onTap: (area) => {
      if (area === null || sites.includes(area)) return select({ target: area ?? undefined });
      const tried = action(area);
      select({ area, objection: (tried && objectionTo(context, tried)) ?? undefined });
    },
    sheet: (
      <Sheet
        title={title}
        aside={aside}
        buttons={
          chosen && target !== undefined ? (
            <>
              <Button onClick={() => select({})}>Cancel</Button>
              <Button tone="primary" onClick={() => act(chosen)}>
                {verb(target)}
              </Button>
            </>
          ) : (
            (buttons ?? <Button refusal="Tap a marked area, or its name.">Choose one</Button>)
          )
        }
      >
        {target === undefined && rolled && <EventList lines={latest} />}
        <p class="soft">{(target !== undefined && note?.(target)) || hint}</p>
        <div class="chips strip" key={board.active}>
          {sites.map((area) => (
            <Chip key={area} chosen={area === target} onClick={() => tapChip(area)}>
              {nameOf(area)}
            </Chip>
          ))}
        </div>
        {target === undefined && !rolled && <EventList lines={latest} />}
        <CardsAside context={context} />
      </Sheet>
    ),
  };
}
