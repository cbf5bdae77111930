import { at, best, lastOf, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { hungerOf } from '../../rules/outlook';
import { retreatsOf } from '../../rules/retreats';
import { battleOf, letterOf, sleighAt } from '../../rules/state';
import { Button } from '../../../../ui/common/Button';
import { count, NATION } from '../../../../ui/common/words';
import type { Panel } from '../../../../ui/game/panel';
import type { PanelProps } from '../panel-props';
import { HUNGER } from '../names';
import { sitePanel } from './site';

export function retreatPanel(context: PanelProps, showBoard: () => void): Panel {
  const { scenario, board, names, selection } = context;
  const retreats = retreatsOf(scenario, board);
  const wayTo = (area: AreaId) =>
    best(
      retreats.filter(({ path }) => lastOf(path) === area),
      ({ hits }) => -hits,
    );
  const sites = unique(retreats.map(({ path }) => lastOf(path)));
  const hungerAt = hungerOf(scenario, board, board.active);
  const costs = at(retreats, 0).hits > 0;
  const panel = sitePanel(context, {
    title: `The ${NATION[board.active]} retreats`,
    hint: costs
      ? 'Every way lies past an enemy army, at one hit for each area next to it.'
      : 'Pick where the army falls back to.',
    sites,
    action: (area) => {
      const path = wayTo(area)?.path;
      return path ? { type: 'retreat', path } : null;
    },
    verb: (area) => `To ${names.area(area)}`,
    note: (area) => {
      const [host, hits, hunger] = [sleighAt(board, area), wayTo(area)?.hits ?? 0, hungerAt(area)];
      const notes = [
        hits > 0 && `It takes ${count(hits, 'hit')}.`,
        host && `It joins army ${letterOf(host.id)}, or goes one area further if the two are too large.`,
        hunger && HUNGER[hunger],
      ];
      return notes.filter(Boolean).join(' ');
    },
    buttons: <Button onClick={showBoard}>Battlefields</Button>,
  });
  const chosen = selection.target === undefined ? undefined : wayTo(selection.target);
  const arrows = chosen ? [{ path: chosen.path, tone: board.active }] : [];
  return {
    ...panel,
    scene: { ...panel.scene, arrows, focus: [battleOf(board).area, ...sites] },
  };
}
