// What several of this game's panels have.
import type { AreaId } from '../../../../engine/map';
import type { Action } from '../../rules/actions';
import { type Board, letterOf, sleighAt } from '../../rules/state';
import { chosenSite, type Panel, type PanelSpec, sitePanel } from '../../../../ui/kit/panel-builders';
import { objectionTo, type PanelProps, type Selection } from '../panel-props';
import { CardsAside } from './cards';

export function sleighName({ board, names }: PanelProps, area: AreaId): string {
  const sleigh = sleighAt(board, area);
  return sleigh ? `${letterOf(sleigh.id)} · ${names.commander(sleigh.commander)}` : names.area(area);
}

export const rpLeft = (board: Board) => [<b>{board.accounts[board.active].left} RP</b>, ' left'];

/** Its Undo, buttons and answer are those shown while nothing is chosen. */
interface AreaQuestion extends PanelSpec<Action, Selection> {
  listed?: boolean;
  /** The best worth a look first. */
  areas: readonly AreaId[];
  /** Where to look while nothing is chosen, if not at all of them. */
  around?: readonly AreaId[];
  /** What choosing an area would ask of the rules, if anything. */
  action: (area: AreaId) => Action | null | undefined;
  nameOf?: (area: AreaId) => string;
  verb: (area: AreaId) => string;
  /** What follows from choosing it. */
  note?: (area: AreaId) => string;
}

/**
 * A step that asks for one area, and says why any other will not do. An area tapped on the map is described
 * and then confirmed. Where the step has an Undo, a chip is the answer itself.
 */
export function askForArea(context: PanelProps, question: AreaQuestion): Panel {
  const { areas, around = areas, action, nameOf, verb, note, spending, ...spec } = question;
  const sites = areas.map((area) => ({ area, name: nameOf?.(area) }));
  const chosen = chosenSite(sites, context.selection);
  const answers = sites.map(({ area, name }) => ({
    key: area,
    label: name ? verb(area).replace(context.names.area(area), name) : verb(area),
    act: action(area) ?? [],
  }));
  return sitePanel(context, {
    sites,
    chosen,
    markLabel: 'may be chosen',
    toggles: true,
    elsewhere: (area) => {
      const tried = action(area);
      return { area, objection: (tried && objectionTo(context, tried)) ?? undefined };
    },
    news: context.latest,
    newsLast: true,
    strip: true,
    more: <CardsAside context={context} />,
    unanswered: spec.buttons && false,
    ...(spec.undo && !chosen && { listed: false, chips: answers }),
    ...spec,
    scene: { focus: chosen ? [chosen.area] : around, ...spec.scene },
    ...(chosen && {
      spending,
      news: [],
      hint: note?.(chosen.area) || spec.hint,
      undo: false,
      buttons: [{ label: 'Cancel', select: {} }],
      answer: { label: verb(chosen.area), act: action(chosen.area) ?? [] },
    }),
  });
}
