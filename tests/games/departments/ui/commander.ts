// Gives orders through the board's panels, with no browser.
import { expect } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { seedFrom } from '../../../../src/engine/dice';
import type { DepartmentTypes } from '../../../../src/games/departments/rules';
import type { Action } from '../../../../src/games/departments/rules/actions';
import type { State } from '../../../../src/games/departments/rules/state';
import { namesOf } from '../../../../src/games/departments/ui/names';
import type { PanelProps, Selection } from '../../../../src/games/departments/ui/panel-props';
import { areaPanel } from '../../../../src/games/departments/ui/panels/area';
import { pickedIn, piecePanel } from '../../../../src/games/departments/ui/panels/force';
import { turnPanel } from '../../../../src/games/departments/ui/panels/turn';
import { refereeFor, type Setup } from '../../../../src/games/registry';
import { controlsOf, wordsOf } from '../../../ui/kit/player';

/** The Union's first seat, on the first turn of a campaign that `arrange` may change. */
export function commanderIn(
  campaign: string,
  arrange?: (state: State, area: (id: string) => number) => void,
) {
  const referee = refereeFor(findCampaign(campaign) as Setup<DepartmentTypes>);
  const { scenario } = referee;
  const area = (id: string) => scenario.map.areas.findIndex((each) => each.id === id);
  const position = structuredClone(referee.start(seedFrom(1)).moment.position);
  arrange?.(position.state, area);
  let moment = referee.look(position, 'union');
  let selection: Selection = {};
  const notes = new Map<string, unknown>();

  function actAndSelect(action: Action, next: Selection) {
    ({ moment } = referee.act(moment, action));
    selection = next;
  }

  const commander = {
    area,
    get context() {
      return {
        scenario,
        view: referee.view(moment.position, 'union'),
        finalViews: null,
        names: namesOf(scenario),
        drafting: true,
        byFile: false,
        notes: { read: (name) => notes.get(name), write: (name, value) => void notes.set(name, value) },
        selection,
        select: (next) => void (selection = next),
        act: (action) => actAndSelect(action, {}),
        actAndSelect,
        openPage() {},
      } as Partial<PanelProps> as PanelProps;
    },
    get panel() {
      const { context } = commander;
      const piece = pickedIn(context);
      if (piece) return piecePanel(context, piece);
      return selection.area === undefined
        ? turnPanel(context, { title: 'Report' })
        : areaPanel(context, selection.area);
    },
    get words() {
      return wordsOf(commander.panel);
    },
    forceAt: (id: string) => commander.context.view.forces.find((force) => force.area === area(id))!,
    /** As "rail:nashville". */
    routeFrom(id: string) {
      const { order } = commander.forceAt(id);
      return order?.kind === 'move'
        ? order.route.map(({ to, by }) => `${by}:${scenario.map.areas[to].id}`)
        : null;
    },
    markAt: (id: string) => commander.panel.scene?.marks?.find((mark) => mark.area === area(id)),
    tap(...ids: string[]) {
      for (const id of ids)
        (commander.panel.onTap ?? ((tapped) => (selection = { area: tapped! })))(area(id));
      return commander;
    },
    press(name: string | RegExp) {
      const controls = controlsOf(commander.panel);
      const control = controls.find(({ label }) =>
        label.match(typeof name === 'string' ? `^${name}$` : name),
      );
      expect(control, `${name} among ${controls.map(({ label }) => label)}`).toBeDefined();
      if (control.act) actAndSelect(control.act, {});
      else if (control.select) selection = control.select;
      else control.onClick();
      return commander;
    },
  };
  return commander;
}
