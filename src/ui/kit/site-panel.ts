import type { AreaId } from '../../engine/map';
import type { Panel } from './panel';
import type { Mark } from '../map/scene';
import type { Control } from './Controls';
import type { Selection } from './panel-props';
import { type PanelContext, type PanelSpec, sheetPanel } from './sheet-panel';

/** An area that may be chosen. An action that names its area will do as it is. */
export interface Site extends Partial<Pick<Mark, 'kind' | 'text' | 'label'>> {
  area: AreaId;
  /** For its chip, if not the area's name. Null for no chip. */
  name?: string | null;
}

export interface SiteSpec<Action, S> extends PanelSpec<Action, S> {
  sites: readonly Site[];
  chosen: Site | undefined;
  /** What a screen reader says of a marked area: "may retreat here". */
  markLabel: string;
  markKind?: Mark['kind'];
  /** False to offer the sites on the map alone. */
  listed?: boolean;
  /** Whether a second tap on a chip takes the choice back. */
  toggles?: boolean;
  /** What the selection holds besides the site. */
  keep?: S;
  /** What a tap on any other area selects, if not that area for its facts. */
  elsewhere?: (area: AreaId) => S;
  /** In place of the answer while there is none. */
  unanswered?: Control<Action, S> | false;
}

export const chosenSite = <Each extends Site>(sites: readonly Each[], { target }: Selection) =>
  sites.find(({ area }) => area === target);

const UNANSWERED = { label: 'Choose one', refusal: 'Tap a marked area, or its name.' };

/** A question that one area answers: tap it on the map or in the list, then confirm. */
export function sitePanel<Action, S extends Selection>(
  context: PanelContext<Action, S>,
  spec: NoInfer<SiteSpec<Action, S>>,
): Panel {
  const { sites, keep, markLabel, markKind = 'move', unanswered = UNANSWERED } = spec;
  const chosen = spec.chosen?.area;
  const choosing = (target: AreaId | undefined): Selection => ({ ...keep, target });
  const marks = sites.map(({ area, kind = markKind, text = '', label = markLabel }) => ({
    area,
    kind,
    text: area === chosen ? '✓' : text,
    label,
  }));
  const chips = sites.map(
    ({ area, name = context.names.area(area) }) =>
      name && {
        key: area,
        label: name,
        chosen: area === chosen,
        select: choosing(spec.toggles && area === chosen ? undefined : area),
      },
  );
  return sheetPanel(context, {
    ...spec,
    scene: { marks, named: chosen === undefined ? [] : [chosen], ...spec.scene },
    onTap: (area) =>
      context.select(
        area === null || sites.some((site) => site.area === area)
          ? choosing(area ?? undefined)
          : (spec.elsewhere?.(area) ?? { area }),
      ),
    chips: [...(spec.listed === false ? [] : chips), ...(spec.chips ?? [])],
    answer: spec.answer || unanswered,
  });
}
