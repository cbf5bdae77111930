import { describe, expect, test } from 'vitest';
import type { Action } from '../../../../src/games/departments/rules/actions';
import { decision, plainSeal } from '../../../../src/games/departments/rules/decision';
import type { Event, Report } from '../../../../src/games/departments/rules/events';
import { describeAction } from '../../../../src/games/departments/ui/describe-action';
import { dateOf, menName, namesOf } from '../../../../src/games/departments/ui/names';
import { narrate } from '../../../../src/games/departments/ui/narrate';
import { placesOf } from '../../../../src/games/departments/ui/sheet/period';
import { battleAtBowlingGreen, warOf } from './wars';

const war = warOf('first-year-1861');
const { scenario } = war;
const [area, from] = ['nashville', 'cairo'].map(war.area);
const who = { id: 1, general: 'Galt', men: 18_000 };
const clash = { die: 3, total: 5 };
const both = <T>(value: T) => ({ union: value, confederate: value });

const fought = battleAtBowlingGreen({ delegates: true });
fought.act('union', { type: 'tactic', tactic: 'fight' });
const battle = { ...fought.view('union').battle!, area };
const sighting = { area, turn: 2, men: 9000, detail: null, ships: ['cottonclad' as const] };
const message = { kind: 'help', area } as const;

/** The compiler asks for one of each kind, and a phrase that its sentence must have. */
const SAMPLES: {
  [Type in Event['type']]: [Omit<Extract<Report, { type: Type }>, 'type'>, string | null];
} = {
  turn: [{ carrying: [] }, 'Early April 1861'],
  'winter-coming': [{}, 'loses 10% of its men'],
  decided: [{ area, day: 3, attacker: 'union', winner: 'union' }, 'The Union won a battle at Nashville'],
  capitulated: [{ area }, 'The Confederate garrison of Nashville was starved out'],
  taken: [{ area, department: 0, city: true }, 'The Union took Nashville'],
  scored: [{ kind: 'cities', points: 40, area }, 'scored 40 for taking Nashville'],
  fortified: [{ area, room: 4000 }, 'room for 4,000'],
  rail: [{ area, damage: 3, mended: false }, 'destroyed for good'],
  kentucky: [{ violated: true, day: 3, die: null }, 'joined the Union, because Confederates marched in'],
  missouri: [{}, 'Missouri'],
  emergency: [{}, 'troops were sent'],
  ended: [{ result: { winner: 'union', level: 'decisive', margin: 9 } as never }, 'Decisive Union victory'],
  fortnight: [{ forces: [], squadrons: [] }, null],
  given: [{ who, area, from: 1, to: 0, accepted: true }, 'Mississippi gave you Galt’s 18,000'],
  moved: [
    { who, day: 6, from, area, by: 'river', last: true },
    'Galt reached Nashville on 6 April, by river',
  ],
  sailed: [{ squadron: 2, day: 6, from, area, last: true }, 'squadron from Cairo reached Nashville'],
  halted: [{ who, day: 1, area, reason: 'rail-closed' }, 'the railroad ahead is cut'],
  retreated: [{ who, day: 14, from, area, beaten: true }, 'retreated from Cairo to Nashville'],
  surrendered: [{ who: { ...who, general: null }, area }, 'The garrison surrendered at Nashville'],
  'left-to-raid': [{ who, area: from, target: area, turns: 2 }, 'raid Nashville, for 2 turns'],
  returned: [{ who, area }, 'back from his raid'],
  worked: [{ who, area, work: 'depot', done: true }, 'Galt built a depot at Nashville.'],
  drilled: [{ who, area }, 'finished their drill'],
  ate: [{ who, area, rations: 14 }, '14 days’ rations left'],
  hungry: [{ who, area, lost: 900 }, 'lost 900 men to hunger'],
  'falling-back': [{ who, area, to: from }, 'must fall back on Cairo'],
  wintered: [{ who, area, lost: 1800 }, 'lost 1,800 men to the winter'],
  rallied: [{ who, area }, 'fit to fight again'],
  'too-few': [{ who, area, needed: 13_000 }, 'too few men to take Nashville'],
  'depot-lost': [{ area }, 'Your depot at Nashville'],
  produced: [{ item: 'ironclad', area, who: null }, 'A new ironclad'],
  mustered: [
    { who, area, brigades: { infantry: 4, cavalry: 1 }, drill: 2 },
    '4 infantry and 1 cavalry brigades',
  ],
  replaced: [{ name: 'Galt', by: 'Voss', area, fell: true, demoralised: false }, 'Galt fell at Nashville'],
  promoted: [{ name: 'Galt', area }, 'senior general'],
  temperament: [{ name: 'Galt', area, temperament: 'cautious' }, 'attacks only at 2 to 1'],
  sighted: [{ area, sighting }, 'Enemy at Nashville: 9,000 with 1 cottonclad'],
  vedettes: [{ area: from, facing: area, own: clash, won: false }, 'stopped by enemy cavalry at Nashville'],
  dispatch: [
    { to: 0, dispatch: { from: 1, written: 1, arrives: 2, forces: [], message, answer: null } },
    'writes: “Help me at Nashville”',
  ],
  recalled: [{}, 'called you back'],
  contact: [
    {
      area,
      day: 6,
      from: [from],
      men: both(9000),
      generals: { union: 'Galt', confederate: null },
      outcome: 'invested',
    },
    'Galt’s 9,000 laid siege to 9,000 Confederates at Nashville',
  ],
  battle: [{ area, battle }, 'The battle of Nashville began'],
  round: [{ area, battle }, 'Round 1 at Nashville'],
  'battle-ended': [
    {
      area,
      battle: {
        ...battle,
        winner: 'confederate',
        ending: 'rout',
        lost: { union: 900, confederate: 300 },
        surrendered: 0,
      },
    },
    'You lost 900, the enemy 300',
  ],
  naval: [
    {
      area,
      day: 2,
      ships: both(['ironclad']),
      rolls: both(clash),
      winner: 'union',
      sunk: ['ironclad'],
      to: null,
    },
    'Your ships beat Confederate ships',
  ],
  raided: [
    { area, general: 'Galt', rolls: null, lost: 0, damage: 1, burnt: true },
    'Galt’s raiders tore up the railroad and burnt the depot',
  ],
};

describe('events in words', () => {
  test.each(Object.entries(SAMPLES))('%s has a sentence and a place', (type, [fields, phrase]) => {
    const event = { ...fields, type, turn: 1, side: 'union', audience: null } as Event;
    const lines = narrate(scenario, [event], 'union').map(({ text }) => text.replaceAll('\u00a0', ' '));
    expect(lines).toEqual(phrase ? [expect.stringContaining(phrase)] : []);
    const places = placesOf(scenario, war.view('union'), event);
    expect(places.length).toBeGreaterThan(0);
    if (phrase?.includes('Nashville')) expect(places).toContain(area);
  });

  test('a meeting is told to each side in its own terms, and to the table in neither’s', () => {
    const contact = fought.log('union').filter(({ type }) => type === 'contact');
    const [union, confederate, table] = (['union', 'confederate', 'table'] as const).map(
      (viewer) => narrate(fought.scenario, contact, viewer)[0].text,
    );
    expect(union).toMatch(/^\w+’s 16,500 attacked 12,000 Confederates under /);
    expect(confederate).toMatch(/^16,500 Union troops under \w+ attacked \w+’s 12,000 /);
    expect(table).not.toContain('’s');
  });

  test('dates and numbers', () => {
    const long = warOf('western-war-1861').scenario;
    const winter = long.dates.findIndex((date) => date.winter) + 1;
    expect([dateOf(long, 2), dateOf(long, winter)]).toEqual(['Late April 1861', 'Winter 1861–62']);
    expect([namesOf(long).day(2, 14), namesOf(long).day(winter, 3)]).toEqual(['29\u00a0April', 'day 3']);
    expect(namesOf(fought.scenario).day(2, 14)).toBe('28\u00a0Feb');
    expect([900, 12_300, 1_000_000].map(menName)).toEqual(['900', '12,300', '1,000,000']);
  });
});

describe('actions in words', () => {
  test('whatever a seat is offered has a whole sentence', () => {
    const offered = [war, fought].flatMap(({ scenario: own, view }) =>
      decision(own, view('union'))!.choices.flatMap((choice) => {
        const actions =
          choice.kind === 'menu' ? choice.actions() : choice.kind === 'action' ? [choice.action] : [];
        return actions.map((action) => describeAction({ scenario: own, view: view('union') }, action).words);
      }),
    );
    expect(offered.length).toBeGreaterThan(30);
    for (const words of offered) expect(words).toMatch(/^[A-Z](?!.*(undefined|null|NaN)).*\.$/);
  });

  test('a seal tells each stance once, after the orders', () => {
    const twin = warOf('twin-rivers-1862');
    const view = twin.view('union');
    const [, march] = twin.attack('union', 'munfordville', 'bowling-green');
    const stances = view.forces.map(({ id }) => ({ type: 'stance', force: id, stance: 'hold' }) as const);
    expect(
      describeAction({ scenario: twin.scenario, view }, plainSeal(view, [...stances, march])).words,
    ).toMatch(/^Send \w+ to Bowling Green\. \w+, \w+ and \w+ will not attack\. Then seal\.$/);
  });

  test('a seal tells its orders in turn, even one for a force that an earlier one made', () => {
    const view = war.view('union');
    const [force] = view.forces;
    const made = view.departments[0].numbered;
    const seal: Action = plainSeal(view, [
      { type: 'detach', force: force.id, brigades: [force.brigades[0].id], general: null },
      { type: 'merge', force: made, into: force.id },
    ]);
    expect(describeAction({ scenario, view }, seal).words).toMatch(
      /^Leave 1 brigade to hold Cincinnati\. Join the garrison with \w+ at Cincinnati\. Then seal\.$/,
    );
  });
});
