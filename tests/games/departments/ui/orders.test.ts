import { afterAll, describe, expect, test, vi } from 'vitest';
import type { Action } from '../../../../src/games/departments/rules/actions';
import {
  battleOn,
  navalFightOn,
  raidAgainst,
  turnsToMake,
} from '../../../../src/games/departments/rules/outlook';
import type { Sighting, State } from '../../../../src/games/departments/rules/state';
import { enemiesIn, routerFor } from '../../../../src/games/departments/rules/ways';
import { piecePanel } from '../../../../src/games/departments/ui/panels/force';
import { pagesOf } from '../../../../src/games/departments/ui/pages';
import { frontOf, stacksOf } from '../../../../src/games/departments/ui/scene';
import { sealOf, stillWriting, suggestedButtons } from '../../../../src/games/departments/ui/sealing';
import { controlsOf } from '../../../ui/kit/player';
import { commanderIn } from './commander';
import { warOf } from './wars';

// The panels' modules look at the window as they load.
vi.hoisted(() => {
  const parts = { matchMedia: () => new EventTarget(), addEventListener() {}, history: {}, location: {} };
  for (const [name, part] of Object.entries(parts)) vi.stubGlobal(name, part);
});
afterAll(() => void vi.unstubAllGlobals());

const [TWIN, YEAR] = ['twin-rivers-1862', 'first-year-1861'];
const seen = (area: number, turn: number, more: Partial<Sighting> = {}): Sighting => ({
  ...{ area, turn, men: 6000, detail: null, ships: [] },
  ...more,
});
const forceIn = ({ forces }: State, area: number) => forces.find((force) => force.area === area)!;

describe('an order', () => {
  test('is two taps, with its day and its supply shown before and after', () => {
    const commander = commanderIn(TWIN).tap('munfordville');
    expect(commander.markAt('bowling-green')).toMatchObject({ kind: 'attack', text: '9', warn: false });
    // The railroad feeds Nashville once Bowling Green is cleared, but reaches no further.
    expect(commander.markAt('nashville')).toMatchObject({ text: '23', warn: false });
    expect(commander.markAt('murfreesboro')).toMatchObject({ warn: true });

    commander.tap('nashville');
    expect(commander.routeFrom('munfordville')).toEqual(['march:bowling-green', 'march:nashville']);
    expect(commander.words).toMatch(/day 9 of next turn.*A depot will feed it.*12,000 at Bowling Green/);
    expect(commander.tap('munfordville', 'murfreesboro').words).toMatch(
      /No supply there.*Build a depot nearer/,
    );
  });

  test('goes round the enemy, unless the sighting is old', () => {
    function passesHopkinsville(turn: number | null) {
      const { context, area, forceAt } = commanderIn(TWIN, (state, area) => {
        state.turn = 4;
        state.departments[0].sightings = turn ? [seen(area('hopkinsville'), turn)] : [];
      });
      const route = routerFor(context.scenario, context.view, forceAt('paducah'))(area('bowling-green'));
      expect(route.at(-1)!.to).toBe(area('bowling-green'));
      return route.some(({ to }) => to === area('hopkinsville'));
    }
    expect([null, 3, 1].map(passesHopkinsville)).toEqual([true, false, true]);
  });

  test('can go another way, or by way of a place, and a closed way says why', () => {
    const commander = commanderIn(TWIN).tap('cairo', 'columbus-ky').press('River');
    expect(commander.routeFrom('cairo')).toEqual(['river:columbus-ky']);
    commander.press('By way of…').tap('paducah');
    expect(commander.routeFrom('cairo')![0]).toMatch(/:paducah$/);
    expect(commander.routeFrom('cairo')!.at(-1)).toMatch(/:columbus-ky$/);

    commander.press('Close').tap('paducah', 'henry-donelson').press('River');
    expect(commander.words).toContain('Too few transports: it needs 4');
    expect(commander.routeFrom('paducah')).toEqual(['march:henry-donelson']);
  });

  test('into neutral Kentucky waits to be confirmed', () => {
    const commander = commanderIn(YEAR).tap('cincinnati', 'louisville');
    expect(commander.routeFrom('cincinnati')).toBeNull();
    expect(commander.words).toContain('drive it to the Confederacy');
    expect(commander.press('Give the order').routeFrom('cincinnati')!.at(-1)).toMatch(/:louisville$/);
  });

  test('is not given by a tap that may have meant to pick another force', () => {
    const commander = commanderIn(TWIN).tap('cairo', 'paducah');
    expect(commander.routeFrom('cairo')).toBeNull();
    expect(
      commander
        .press(/^Send .* here$/)
        .routeFrom('cairo')!
        .at(-1),
    ).toMatch(/:paducah$/);
  });

  test('that the rules refuse is not marked, and a tap says why', () => {
    const commander = commanderIn(TWIN, (state, area) => (forceIn(state, area('paducah')).hungry = 1));
    expect(commander.tap('paducah').markAt('jackson-tn')).toBeUndefined();
    expect(commander.tap('jackson-tn').words).toContain('A hungry force');
    expect(commander.routeFrom('paducah')).toBeNull();
  });

  test('says when those who are sent are too few to take a city', () => {
    const commander = commanderIn(TWIN).tap('nashville');
    expect(commander.words).toContain('home guard yields to 13,000 men');
    const words = (from: string) => commander.press('Close').tap(from, 'nashville').words;
    expect(words('munfordville')).not.toContain('to capture the city');
    commander.tap('munfordville').press('Halt').tap('cairo', 'memphis');
    expect(commander.words).toContain('It takes 11,750 men, some of them infantry, to capture the city.');
  });

  test('to attack says who might not, until he must', () => {
    const commander = commanderIn(TWIN).tap('paducah', 'henry-donelson');
    expect(commander.words).toContain('is cautious or prudent, he will lay siege instead');
    expect(commander.press('Must attack').words).not.toContain('lay siege');
    expect(commander.forceAt('paducah').stance).toBe('attack');
  });

  test('on a fort can be to besiege it, and says when that is why he will not attack', () => {
    const commander = commanderIn(TWIN).tap('paducah', 'henry-donelson').press('Besiege');
    expect(commander.forceAt('paducah').stance).toBe('hold');
    expect(commander.words).toContain('has orders not to attack, and will lay siege');
    expect(commander.press('Besiege').forceAt('paducah').stance).toBe('discretion');
    // Too few to shut the garrison in.
    expect(commander.tap('cairo', 'henry-donelson').words).not.toContain('Besiege');
  });

  test('to a squadron stops at a fort, and raiders are away for their turns', () => {
    const commander = commanderIn(TWIN, (state, area) => {
      const force = forceIn(state, area('munfordville'));
      force.brigades = force.brigades.filter(({ arm }) => arm === 'cavalry');
    });
    commander.tap('paducah', 'paducah');
    expect(commander.markAt('nashville')).toBeUndefined();
    expect(commander.tap('nashville').words).toContain('cannot pass an enemy fort');
    expect(commander.tap('henry-donelson').words).toContain('Squadron to Henry/Donelson');
    commander.tap('munfordville').press('Raid').tap('nashville');
    expect(commander.words).toMatch(/raids Nashville.*2 turns.*cavalry at Bowling Green/);
  });
});

test('a besieger is not idle, is offered no work that needs the place, and sees the odds of an assault', () => {
  const commander = commanderIn(TWIN, (state, area) => {
    forceIn(state, area('paducah')).area = area('henry-donelson');
  });
  expect(controlsOf(commander.panel).at(-1).note).toMatch(/^\w+ and \w+ idle$/);
  expect(commander.tap('henry-donelson').words).toContain('Besieging 9,000 men');
  expect(commander.words).not.toMatch(/Depot|Repair/);
  expect(commander.press('Starve or assault…').words).toMatch(/9,000 in a fort.*keep up the siege/);
  expect(commander.press('Must attack').words).not.toContain('keep up the siege');
});

test('two squadrons in one place are told apart by their ships, and can be joined', () => {
  const commander = commanderIn(TWIN, ({ squadrons }, area) => (squadrons[1].area = area('paducah')));
  commander.tap('paducah').press('1 mortar boat').press('Join the squadron');
  expect(commander.context.view.squadrons.map(({ ships }) => ships.length)).toEqual([3]);
});

test('a seat with two departments is told why their forces cannot join', () => {
  const commander = commanderIn(YEAR).tap('cincinnati');
  const { context } = commander;
  const { departments, forces } = warOf(YEAR).view('union-3');
  const own = commander.forceAt('cincinnati');
  const view = {
    ...context.view,
    departments: [...context.view.departments, ...departments],
    forces: [own, { ...forces[0], area: own.area }],
  };
  controlsOf(piecePanel({ ...context, view }, own))
    .find(({ label }) => label.startsWith('Join'))!
    .onClick();
  expect(commander.words).toContain('different departments');
});

describe('the odds', () => {
  test('count the gunboats and the friends who arrive in the same turn', () => {
    const commander = commanderIn(TWIN).tap('paducah', 'columbus-ky');
    const odds = () => {
      const { scenario, view } = commander.context;
      const route = [{ to: commander.area('columbus-ky'), by: 'march' } as const];
      return battleOn(scenario, view, commander.forceAt('paducah'), route)!.odds!;
    };
    const alone = odds();
    expect(alone).toMatchObject({ inFort: true, others: [] });
    commander.tap('cairo', 'columbus-ky');
    const helped = odds();
    expect(helped.others).toHaveLength(1);
    expect(helped.chance).toBeGreaterThan(alone.chance);
    commander.tap('cairo', 'cairo', 'columbus-ky');
    expect(odds().chance).toBeGreaterThan(helped.chance + 0.2);
  });

  test('of ships and of raiders are those of one die against another', () => {
    const commander = commanderIn(TWIN);
    const { scenario, view } = commander.context;
    // A mortar boat adds 1, for the Union, and a cottonclad 2: the Union needs two more on the die.
    const mortar = { ...view.squadrons[1], route: [commander.area('memphis')] };
    expect(navalFightOn(scenario, view, mortar)!.chance).toBe(10 / 36);
    expect(raidAgainst(scenario, view, commander.forceAt('paducah'), commander.area('decatur'))).toBeNull();
  });
});

describe('the map', () => {
  test('dates a sighting, and drops one that cannot be true any more', () => {
    const galt = {
      detail: { generals: ['Galt'], brigades: { infantry: 2, cavalry: 0, artillery: 0, engineers: 0 } },
    };
    const { context, area } = commanderIn(TWIN, (state, area) => {
      state.turn = 8;
      state.departments[0].sightings = [
        seen(area('memphis'), 1),
        seen(area('paducah'), 7),
        seen(area('corinth'), 5, galt),
        seen(area('nashville'), 8, galt),
        seen(area('shiloh'), 6),
      ];
    });
    const { scenario, view } = context;
    expect(enemiesIn(scenario, view).map((enemy) => enemy.area)).toEqual([area('nashville'), area('shiloh')]);
    const enemies = stacksOf(scenario, [view]).filter(({ side }) => side === 'confederate');
    expect(enemies.map(({ label }) => label)).toEqual([
      'Enemy: 6,000 under Galt (fresh)',
      'Enemy: 6,000 (2 turns old)',
    ]);
  });

  test('opens on every department that the seat holds', () => {
    const { context } = commanderIn(YEAR);
    const { departments, forces } = warOf(YEAR).view('union-3');
    const view = {
      ...context.view,
      departments: [...context.view.departments, ...departments],
      forces: [...context.view.forces, ...forces],
    };
    expect(frontOf({ ...context, view })).toEqual(
      expect.arrayContaining(view.forces.map(({ area }) => area)),
    );
  });

  test('says what ails a force', () => {
    const { context } = commanderIn(TWIN, (state, area) =>
      Object.assign(forceIn(state, area('munfordville')), { hungry: 1, demoralised: true, fieldworks: true }),
    );
    const labels = stacksOf(context.scenario, [context.view], undefined, true).map(({ label }) => label);
    expect(labels.join()).toContain('16,500 men, hungry, demoralised, dug in, no order');
  });
});

describe('sealing', () => {
  test('is one tap, which names the idle, and then says who is still writing', () => {
    const commander = commanderIn(TWIN).tap('paducah').press('Dig');
    expect(controlsOf(commander.panel).at(-1).note).toMatch(/^\w+ and \w+ idle$/);
    expect(stillWriting({}, commander.context.view)).toBeNull();
    expect(stillWriting({}, commander.press('Seal').context.view)).toBe('Still writing: the Confederacy.');
  });

  test('a suggestion uses the player’s settings, or takes its orders and leaves them open', () => {
    const commander = commanderIn(TWIN);
    const orders = [{ type: 'stance', force: commander.forceAt('cairo').id, stance: 'hold' } as const];
    const suggested = { type: 'seal', orders, carries: 2, delegates: true } as const;
    const done: Action[] = [];
    const context = { ...commander.context, act: (action: Action) => void done.push(action) };
    const [take, seal] = controlsOf({ sheet: suggestedButtons(context, [suggested]) });
    seal.onClick();
    expect([take.act, ...done]).toEqual([
      { type: 'orders', orders },
      { ...suggested, carries: 0, delegates: false },
    ]);
  });

  test('warns of troops that were stopped on the river in neutral Kentucky', () => {
    expect(commanderIn(YEAR).words).not.toContain('Kentucky');
    const stopped = commanderIn(
      YEAR,
      (state, area) => (forceIn(state, area('cincinnati')).area = area('louisville')),
    );
    expect(stopped.words).toContain('will land in neutral Kentucky');
  });

  test('delegates in a game by file, unless the player has said not to', () => {
    const { context } = commanderIn(TWIN);
    const byFile = { ...context, byFile: true };
    expect([sealOf(context).delegates, sealOf(byFile).delegates]).toEqual([false, true]);
    context.notes.write('delegates', false);
    expect(sealOf(byFile).delegates).toBe(false);
  });
});

test('a campaign has pages only for what it has', () => {
  const pagesIn = (id: string) =>
    pagesOf(commanderIn(id).context).flatMap(({ name, body }) => (body ? name : []));
  expect(pagesIn(TWIN)).toEqual(['Forces', 'Headquarters', 'Carry on']);
  expect(pagesIn(YEAR)).toEqual(['Forces', 'Production', 'Dispatches', 'Headquarters', 'Carry on']);
});

test('an item is done when its cities have made up its price', () => {
  const { context, area } = commanderIn(YEAR);
  const { scenario } = context;
  const cities = [area('cincinnati')];
  const each = 2 * scenario.values[cities[0]];
  const turns = (left: number) =>
    turnsToMake(scenario, 1, 0, { item: 'ironclad', done: 2000 - left, cities });
  expect([turns(each), turns(each + 1), turns(0)]).toEqual([1, 2, 1]);
});
