import { sum } from '../../../engine/lists';
import { enemyOf, type Side, SIDES } from '../../../engine/side';
import { depotBill } from '../rules/depots';
import type { Event } from '../rules/events';
import { arrivalsOf } from '../rules/reinforcements';
import { boxIn, letterOf, type Secrets, sleighsOf } from '../rules/state';
import { supplyTest } from '../rules/supply';
import { stepsIn } from '../rules/units';
import { vpOf } from '../rules/victory';
import { count, listOf, NATION, SIDE, signed } from '../../../ui/common/words';
import { EventList } from '../../../ui/kit/EventList';
import { needsWords } from '../../../ui/kit/score';
import { Section } from '../../../ui/kit/Section';
import type { PanelProps } from './panel-props';
import { unitsName } from './names';
import { narrate } from './narrate';
import { scoreSheetOf } from './score';
import { earningName } from '../rules/special/points';
import { reportWords } from '../rules/special/reconnaissance';

const ACTIONS: readonly Event['type'][] = [
  'kentucky',
  'fought',
  'captured',
  'reverted',
  'destroyed',
  'garrison-surrendered',
  'cavalry-raided',
  'pursued',
  'gunboats-fought',
  'commander-gone',
  'raised',
];

interface Props {
  context: PanelProps;
  side: Side;
  own: Secrets;
  log: readonly Event[];
}

/** A player's whole position on one page, with what has happened since the last turn began. */
export function Dispatch({ context: { scenario, view, board, names }, side, own, log }: Props) {
  const since = log.findLastIndex((event) => event.type === 'turn-began' && event.turn < board.turn);
  const actions = narrate(
    scenario,
    log.slice(Math.max(since, 0)).filter(({ type }) => ACTIONS.includes(type)),
  );
  const armies = sleighsOf(board, side);
  const fed = supplyTest(scenario, board, side);
  const hungry = armies.filter(({ area }) => !fed(area)).map(({ id }) => `army ${letterOf(id)}`);
  const { linked, cut, rp } = depotBill(scenario, board, side);
  const due = arrivalsOf(scenario, board, side, board.turn);
  const coming = [
    ...(due.units.length > 0 ? [unitsName(due.units)] : []),
    ...(due.commanders.length > 0 ? [names.commanders(due.commanders)] : []),
  ];
  const earned = (board.earnings ?? []).filter(({ turn }) => turn >= board.turn - 1);
  const gunboats = (each: Side) => {
    const flotilla = board.flotillas?.[each];
    return flotilla
      ? `${SIDE[each]} gunboats, strength ${flotilla.strength}, lie at ${names.area(flotilla.area)}.`
      : [];
  };
  const sections = {
    Intelligence: [
      `The enemy has ${count(sleighsOf(board, enemyOf(side)).length, 'army', 'armies')} in the field.`,
      ...(own.reports ?? []).map((report) => reportWords(names, report)),
      gunboats(enemyOf(side)),
    ],
    Forces: [
      ...armies.map(({ id, area, commander }) => {
        const { units } = boxIn(own, id);
        return `${letterOf(id)}: ${names.commander(commander)}, at ${names.area(area)}, with ${count(units.length, 'unit')} (strength ${stepsIn(units)}).`;
      }),
      gunboats(side),
    ],
    Supply: [
      `${count(linked, 'supplied depot')}${cut > 0 ? ` and ${cut} cut off` : ''}, for ${rp} RP.`,
      hungry.length > 0 ? `No depot reaches ${listOf(hungry)}.` : 'Every army is within reach of supply.',
    ],
    Reinforcements: [
      coming.length > 0 && board.turn < scenario.lastTurn
        ? `As this turn ends: ${coming.join('; ')}.`
        : 'None this turn.',
    ],
    Points: [
      `${listOf(SIDES.map((each) => `${NATION[each]} ${vpOf(scenario, board, each)}`))}${board.cardVp === 0 ? '' : `, and ${signed(board.cardVp)} from cards`}. ${needsWords(scoreSheetOf(scenario, view, log), side)}`,
      ...SIDES.flatMap((each) => {
        const own = earned.filter((earning) => earning.side === each);
        const causes = own.map((earning) => `${earningName(names, earning)} ${earning.points}`).join('; ');
        return own.length > 0 ? `${NATION[each]} +${sum(own, ({ points }) => points)}: ${causes}.` : [];
      }),
    ],
  };
  return (
    <div class="dispatch">
      <Section title="Actions">
        {actions.length > 0 ? <EventList lines={actions} /> : <p>Nothing to report.</p>}
      </Section>
      {Object.entries(sections).map(([title, lines]) => (
        <Section key={title} title={title} paragraphs={lines.flat()} />
      ))}
    </div>
  );
}
