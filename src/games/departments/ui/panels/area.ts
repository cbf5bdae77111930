import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { capitalised, oneStop } from '../../../../ui/common/words';
import { areaFactsPanel, type Panel } from '../../../../ui/kit/panel-builders';
import { sightingsIn } from '../../rules/estimate';
import { menOf } from '../../rules/forces';
import { holderOf, isCity, menToTake } from '../../rules/scenario';
import { messageChips } from '../Dispatches';
import { orderWords } from '../force-words';
import { ageOf, brigadesName, menName, shipsName, sightingWords } from '../names';
import { type PanelProps, pieceName } from '../panel-props';
import { dispatchesIn, railWords, returnedMen, viewsIn } from '../scene';
import { piecesAt } from './force';

export function areaPanel(context: PanelProps, area: AreaId): Panel {
  const { scenario, view, names } = context;
  const { board, turn } = view;
  const [department, fort, damage] = [
    board.control[area] ?? null,
    at(board.forts, area),
    at(board.damage, area),
  ];
  const guard = menToTake(scenario, board, area);
  const seen = sightingsIn(view).find((sighting) => sighting.area === area);
  const brigades = seen?.detail ? `; ${brigadesName(seen.detail.brigades)}` : '';
  const pieces = viewsIn(context).flatMap((each) => piecesAt(each, area));
  return areaFactsPanel(context, {
    area,
    holder: holderOf(scenario, board, area),
    facts: [
      isCity(scenario, area) && `a city worth ${at(board.worth, area)} points`,
      guard > 0 && `its home guard yields to ${menName(guard)} men`,
      fort > 0 && `a fort for ${menName(fort)} men`,
      view.departments.some(({ depots }) => depots.some((depot) => depot.area === area)) && 'your depot',
      at(scenario.reaches, area).length > 0 && 'a river landing',
      scenario.map.ports.includes(area) && 'a port',
      scenario.rich[area] && 'rich country',
      damage > 0 && railWords(damage),
      department !== null && scenario.departments.length > 2 && names.department(department),
    ],
    details: [
      department === null && 'Troops that enter neutral Kentucky drive it to the other side.',
      ...pieces.map((piece) => {
        const size = 'ships' in piece ? shipsName(piece.ships) : `${menName(menOf(piece))} men`;
        return oneStop(`${capitalised(pieceName(piece))}, ${size}. ${orderWords(context, piece)}.`);
      }),
      seen && `Last report (${ageOf(turn - seen.turn)}): ${sightingWords(seen)}${brigades}.`,
      ...dispatchesIn(view).flatMap(({ from, written, forces }) =>
        forces.map(
          (force) =>
            force.area === area &&
            `${names.department(from)}: ${returnedMen(force.men)} (${ageOf(turn - written)}).`,
        ),
      ),
    ],
    more: messageChips(context, area),
  });
}
