import { bySide, enemyOf, type Side } from '../../../engine/side';
import type { Event } from '../rules/events';
import { homeOf, type Scenario } from '../rules/scenario';
import { cityValue } from '../rules/special/points';
import type { Board, Earning, Ending } from '../rules/state';
import { conquestsOf, outrightAreas, scoreOf } from '../rules/victory';
import { halves, listOf, NATION } from '../../../ui/common/words';
import { type Gain, historyOf, type Story, together } from '../../../ui/kit/result-words';
import { dateOf, namesOf } from './names';

const DEEDS = [
  ['city', 'taking'],
  ['battle', 'winning at'],
  ['raid', 'raiding'],
  ['gunboats', 'beating the gunboats at'],
] as const;

const during = (turn: number) => `in ${dateOf(turn).toLowerCase()}`;

/** What a finished game turned on. */
export function storyOf(scenario: Scenario, board: Board, log: readonly Event[], byPoints: boolean): Story {
  const names = namesOf(scenario);
  const history = historyOf(log, board.turn, during);

  function earned(side: Side): Gain[] {
    const from = (kind: Earning['source']) =>
      (board.earnings ?? []).filter((each) => each.side === side && each.source === kind);
    const gainOf = ({ area, turn, points }: Earning) => ({
      place: names.area(area),
      when: ` ${during(turn)}`,
      vp: points,
    });
    return [
      ...DEEDS.map(([kind, verb]) => together(verb, from(kind).map(gainOf))),
      ...from('secession').map(({ turn, points }) => ({
        what: `Kentucky’s secession ${during(turn)}`,
        vp: points,
      })),
    ];
  }

  /** The cities that a side began with made no part of the margin. */
  function conquered(side: Side): Gain {
    const taken = conquestsOf(scenario, board, side).filter(({ area }) => history.taken(side, area));
    const gains = taken.map(({ area, vp }) => ({
      place: names.area(area),
      when: history.taken(side, area),
      vp,
    }));
    return together('taking', gains);
  }

  const held = (side: Side) => {
    const places = outrightAreas(scenario, side).map((area) => names.area(area) + history.taken(side, area));
    return `the ${NATION[side]} took ${listOf(places)}, and won outright by holding ${places.length > 1 ? 'them' : 'it'} for two turns running`;
  };
  const endings: Partial<Record<Ending, string>> = {
    election: `Lincoln lost the election${history.ended}, with the Union’s score at ${halves(scoreOf(scenario, board))} when he needed ${scenario.campaign.election?.score ?? 0}`,
    sources: held('union'),
    capital: held('confederate'),
  };
  return {
    history,
    early: board.ending === 'election',
    ending: endings[board.ending ?? 'score'],
    gains: bySide((side) => [
      ...(byPoints ? earned(side) : [conquered(side)]),
      { what: 'event cards', vp: side === 'union' ? board.cardVp : -board.cardVp },
    ]),
    misses: bySide((side) =>
      [...scenario.cities.keys()]
        .filter((area) => board.control[area] === enemyOf(side) && homeOf(scenario, board, area) !== side)
        .map((area) => ({ area, name: names.area(area), vp: cityValue(scenario, board, area) ?? 0 })),
    ),
  };
}
