import { at, best, lastOf } from '../../../engine/lists';
import { type AreaId, distances } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { ASK, type Setting, type StandingOrders, suggestedIn } from '../../../engine/standing-orders';
import type { FieldArmyTypes } from '.';
import { fieldsOf } from './battle';
import { raidTargets, sackTargets } from './cards';
import { crOf, scrOf } from './command';
import { depotsOf, sourcesOf } from './depots';
import { namesOf, unitName } from './names';
import { ahead, frontMarker, noBuilding } from './orders-ahead';
import { mostMissed } from './quick-answers';
import { retreatsOf } from './retreats';
import { battleOf, sleighOf, sleighsOf, type Step, type View } from './state';

type Answer = Setting<FieldArmyTypes>['answer'];

const asks =
  (...steps: Step[]) =>
  ({ board }: View) =>
    steps.includes(board.step);

const battlefield: Answer = (scenario, { board }, decision) => {
  if (board.step === 'reveal') return { action: { type: 'roll' }, words: null };
  const words = `Fielded the strongest units at ${namesOf(scenario).area(battleOf(board).area)}.`;
  return { action: suggestedIn(decision), words };
};

const losses: Answer = (_, { board }, decision) => {
  if (board.step === 'hits') return { action: suggestedIn(decision), words: 'Spread the hits.' };
  const { units } = fieldsOf(board)[enemyOf(board.active)];
  const unit = mostMissed(units);
  return {
    action: { type: 'remove-unit', unit },
    words: `Kept the enemy’s ${unitName(unit)} off the field.`,
  };
};

/** Takes the way with fewest hits, and of those the one that ends nearest to any of `goals`. */
const retreatTo =
  (goals: (...question: Parameters<Answer>) => AreaId[]): Answer =>
  (scenario, view, decision) => {
    const away = distances(scenario.map, goals(scenario, view, decision));
    const ways = retreatsOf(scenario, view.board);
    const { path } =
      best(ways, (way) => -way.hits * 100 - Math.min(at(away, lastOf(way.path)), 99)) ?? at(ways, 0);
    return {
      action: { type: 'retreat', path },
      words: `Retreated to ${namesOf(scenario).area(lastOf(path))}.`,
    };
  };

const advanceIf =
  (wanted: (...question: Parameters<Answer>) => boolean): Answer =>
  (scenario, view, decision) => {
    const goes = wanted(scenario, view, decision);
    const place = namesOf(scenario).area(battleOf(view.board).area);
    return {
      action: { type: goes ? 'advance' : 'pass' },
      words: `${goes ? 'Advanced' : 'Did not advance'} into ${place}.`,
    };
  };

const cardTarget: Answer = (scenario, { board }) => {
  const names = namesOf(scenario);
  if (board.step === 'raid') {
    const armies = sleighsOf(board, enemyOf(board.active)).map(({ area }) => area);
    const [away, depots] = [distances(scenario.map, armies), raidTargets(scenario, board)];
    const area = best(depots, (each) => -at(away, each)) ?? at(depots, 0);
    return { action: { type: 'raid', area }, words: `Burned the depot at ${names.area(area)}.` };
  }
  const leaderOf = (army: number) => sleighOf(board, army).commander;
  const armies = sackTargets(scenario, board);
  const army =
    best(armies, (id) => scrOf(scenario, leaderOf(id)) + crOf(board, leaderOf(id))) ?? at(armies, 0);
  return { action: { type: 'sack', army }, words: `Had ${names.commander(leaderOf(army))} dismissed.` };
};

const only = (name: string, label: string, rule: string, answer: Answer) => ({
  byFile: name,
  settings: [{ name, label, rule, answer }],
});

export const standing: StandingOrders<FieldArmyTypes> = {
  ahead,
  beginsTurn: ({ type }) => type === 'turn-began',
  showsAgain: (events, { board }) => {
    const fields = board.battle?.fields;
    const settled = !!fields?.union.struck && !!fields.confederate.struck;
    return settled && events.some(({ type }) => type === 'fought' || type === 'hits-taken');
  },
  orders: [
    {
      name: 'battlefield',
      title: 'Who fights',
      covers: asks('battlefield', 'reveal'),
      ...only(
        'strongest',
        'The strongest',
        'Field the units that add most to your total, keep the next best in reserve, and roll.',
        battlefield,
      ),
    },
    {
      name: 'losses',
      title: 'Losses',
      covers: asks('hits', 'fortune'),
      ...only(
        'spread',
        'Spread them',
        'Weaken full units before losing any. When the enemy’s luck is bad, send away the unit that he will miss most.',
        losses,
      ),
    },
    {
      name: 'retreat',
      title: 'Where to retreat',
      covers: asks('retreat'),
      byFile: 'supply',
      settings: [
        {
          name: 'supply',
          label: 'To supply',
          rule: 'Of the ways with fewest hits, take the one that ends nearest a depot or a source of supply.',
          answer: retreatTo((scenario, { board }) => [
            ...depotsOf(board, board.active),
            ...sourcesOf(scenario, board, board.active),
          ]),
        },
        {
          name: 'friends',
          label: 'To friends',
          rule: 'Of the ways with fewest hits, take the one that ends nearest another of your armies.',
          answer: retreatTo((_, { board }) =>
            sleighsOf(board, board.active).flatMap(({ id, area }) =>
              id === battleOf(board).retreat?.army ? [] : area,
            ),
          ),
        },
      ],
    },
    {
      name: 'advance',
      title: 'Advancing after a battle',
      covers: asks('advance'),
      byFile: 'always',
      settings: [
        {
          name: 'always',
          label: 'Always',
          rule: 'Take the ground whenever the enemy has left it.',
          answer: advanceIf(() => true),
        },
        {
          name: 'cities',
          label: 'Into cities',
          rule: 'Take a city that the enemy has left, and otherwise stay where you are.',
          answer: advanceIf(({ cities }, { board }) => cities.has(battleOf(board).area)),
        },
      ],
    },
    {
      name: 'cards',
      title: 'A card’s target',
      covers: asks('raid', 'sack'),
      ...only(
        'worst',
        'Most harm',
        'Burn the depot nearest an enemy army. Dismiss the commander whose ratings add up highest.',
        cardTarget,
      ),
    },
    {
      name: 'building',
      title: 'Redoubts and depots',
      covers: asks('redoubts', 'depots', 'removal'),
      ...only(
        'pass',
        'Pass',
        'Build nothing. If you cannot pay for your depots, give up those furthest from your armies.',
        (scenario, { board }) => noBuilding(scenario, board),
      ),
      byFile: ASK,
    },
    {
      name: 'markers',
      title: 'Markers',
      covers: asks('markers'),
      ...only(
        'front',
        'One each',
        'Put one on each army, nearest the enemy first, while that leaves 1 RP for each to move with.',
        (scenario, { board }) => frontMarker(scenario, board),
      ),
      byFile: ASK,
    },
    {
      name: 'experience',
      title: 'Experience and promotions',
      covers: asks('upgrades', 'promotions'),
      ...only(
        'offered',
        'As offered',
        'Bring up to strength and promote those whom the app first offers.',
        (_, { board }, decision) => ({
          action: suggestedIn(decision),
          words: `Took the ${board.step === 'upgrades' ? 'experience' : 'promotions'} as offered.`,
        }),
      ),
      byFile: ASK,
    },
  ],
};
