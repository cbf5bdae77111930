import { SIDES } from '../../src/engine/side';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { refereeFor, type Setup } from '../../src/games/registry';
import type { DepartmentTypes } from '../../src/games/departments/rules';
import { MISSISSIPPI, OHIO } from '../play/six-seats';
import { begun, playedOn, withSummary } from '../storage/played';
import { LONG, longUnless } from '../sample';
import { autopilot } from './autopilot';
import { loadDice } from './field-armies';
import { expect, test } from './fixtures';
import { armyCensor, blockCensor, everythingShown } from './secrets';
import { headOf, plant } from './stored';

const GAMES = [
  { campaign: 'valley-1864', censorOf: (setup: Setup) => blockCensor(setup as Setup<BlockTypes>) },
  { campaign: 'memphis-1862', censorOf: (setup: Setup) => armyCensor(setup as Setup<FieldArmyTypes>) },
];

/** For time, a side resigns once all these have been tried. The long run plays the games out. */
const TRIALS = ['undo', 'Suggest a move', 'a roll', 'union secrets', 'confederate secrets'];

for (const { campaign, censorOf } of GAMES)
  test(`${campaign}: at no step does the DOM, the accessibility tree, the title or the address hold the other side’s secrets${longUnless(campaign === GAMES[0].campaign)}`, async ({
    page,
    host,
    hands,
  }) => {
    test.setTimeout(600_000);
    const game = begun(campaign, 'game', 5);
    const referee = refereeFor(game.setup);
    const censor = censorOf(game.setup);
    await plant(page, game);
    await page.addInitScript(autopilot);
    await page.reload();
    await loadDice(page, 1);
    await hands.press('Continue');
    await hands.button('Hold to look').waitFor();

    const click = (name: string) => hands.button(name).dispatchEvent('click');
    const met = new Set<string>();
    let before = game.head;
    const opening = censor(before.position.state as never);
    let neverShown = opening;

    async function check(what: string) {
      const { viewer, dom, tree, title, url } = await everythingShown(page);
      const head = await headOf(page);
      const secrets = censor(head.position.state as never);
      for (const side of SIDES) {
        const found = secrets[side].words.filter((word) => new RegExp(`\\b${word}\\b`).test(dom + tree));
        const drawn = await page.locator(secrets[side].shapes.join()).count();
        // The same search must find them on their owner's screen, or it would be no test.
        if (side === viewer) met.add(`${side} ${found.length > 0 && drawn > 0 ? 'secrets' : ''}`);
        else
          expect({ found, drawn }, `${side} secrets, seen by ${viewer} after ${what}`).toEqual({
            found: [],
            drawn: 0,
          });
      }
      expect(title).toBe('Bivouac');
      expect(url).toMatch(/#\/game\/game (null|\{("(depth|fromHome)":\w+,?)+\})$/);
      // No map, large or small, stays up during a hand-over.
      if (viewer === 'nobody') expect(dom).not.toMatch(/<canvas|data-area|data-stack|class="sheet/);
      const mayUndo = /button "Undo"$/m.test(tree);
      if (head.position.dice.join() !== before.position.dice.join()) {
        expect(mayUndo, `undo after a roll, after ${what}`).toBe(false);
        met.add('a roll');
      }
      met.add(what);
      if (!referee.view(head.position, 'table').result) neverShown = secrets;
      before = head;
      const { result } = referee.view(head.position, 'table');
      return {
        viewer,
        mayUndo,
        onTheMap: viewer !== 'nobody' && !dom.includes('class="battle') && !result,
      };
    }

    const detours: Record<string, () => Promise<unknown>> = {
      async 'the log'() {
        await click('Menu');
        await expect(hands.button('Replay')).toHaveCount(0);
        await click('Log');
        await check('the log');
        await page.goBack();
      },
      async 'the list of areas'() {
        await page.keyboard.press('l');
        await page.getByRole('dialog').waitFor();
        await check('the list of areas');
        await page.goBack();
      },
      async 'a reload'() {
        await page.reload();
        await loadDice(page, 1);
        await hands.button('Hold to look').waitFor();
      },
      async 'a hidden page'() {
        await page.evaluate(() => {
          Object.defineProperty(document, 'hidden', { value: true, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
          Reflect.deleteProperty(document, 'hidden');
        });
        await hands.button('Hold to look').waitFor();
      },
      async 'going back and forward'() {
        await page.evaluate(() => history.go(-1 - (history.state?.depth ?? 0)));
        await hands.button('Continue').waitFor();
        expect(page.url()).toBe(host.url);
        await page.goForward();
        await hands.button('Hold to look').waitFor();
      },
    };
    const due = Object.entries(detours);
    const untried = () => [...Object.keys(detours), ...TRIALS].filter((what) => !met.has(what));
    for (let step = 1, undone = -15, pressed; (pressed = await page.evaluate(() => pressOn())); step++) {
      if (await page.locator('.result').count()) break;
      const { viewer, mayUndo, onTheMap } = await check(pressed);
      if (!onTheMap) continue;
      if (!met.has(`${viewer} secrets`) && (await hands.button('Field Army Boxes').count())) {
        await click('Field Army Boxes');
        await check('the boxes');
        await page.goBack();
      }
      if (mayUndo && step > undone + 15) {
        await click('Undo');
        await expect.poll(async () => (await headOf(page)).revision).toBe(before.revision + 1);
        await check('undo');
        undone = step;
      } else if (viewer !== 'table' && pressed === 'Hold to look') {
        const [name, take] = due.shift() ?? [];
        if (name && take) await take().then(() => check(name));
        else if (!LONG && step > 30 && untried().length === 0)
          for (const name of ['Menu', 'Resign', 'Resign']) await hands.press(name);
      }
    }
    expect(untried()).toEqual([]);

    // The replay, as one side saw it, keeps the fog that he had. Its last scene is the result.
    await hands.press('Replay');
    const slider = page.getByRole('slider');
    const scenes = Number(await slider.getAttribute('max'));
    for (const [eyes, hidden] of [
      ['Union', 'confederate'],
      ['Confederacy', 'union'],
    ] as const) {
      await hands.press(eyes);
      for (let scene = 0; scene < scenes; scene += LONG ? 1 : 3) {
        await slider.fill(`${scene}`);
        const { tree } = await everythingShown(page);
        const shown = (await page.locator('.replay').innerHTML()) + tree;
        const { words } = (scene === 0 ? opening : neverShown)[hidden];
        expect(
          words.filter((word) => new RegExp(`\\b${word}\\b`).test(shown)),
          `scene ${scene}`,
        ).toEqual([]);
      }
      await slider.fill('0');
    }
  });

test('first-year-1861: nothing that a seat is shown changes with a team-mate’s secrets, or an enemy’s', async ({
  page,
  host,
  hands,
}) => {
  const start = begun<DepartmentTypes>('first-year-1861', 'game');
  const game = playedOn(
    start,
    ({ view }) => view.turn >= 4 && view.viewer === OHIO && view.departments[0].draft.length > 0,
  );
  const { departments } = refereeFor(game.setup).scenario;
  const twin = structuredClone(withSummary(game, { id: 'twin' }));
  const { state } = twin.head.position;
  for (const force of state.forces) {
    const { seat } = departments[force.department];
    if (seat === OHIO) continue;
    force.generals = force.generals.map((general) => ({ ...general, name: `Hush${force.department}` }));
    Object.assign(force, { brigades: [...force.brigades, ...force.brigades], order: null, fieldworks: true });
  }
  for (const department of state.departments)
    if (departments[department.id].seat !== OHIO)
      Object.assign(department, { wishes: [], depots: [], sightings: [] });
  await plant(page, game, twin);

  async function shown() {
    const { tree } = await everythingShown(page);
    return tree + (await page.locator('[data-stack]').allTextContents()).join();
  }
  async function shownIn(id: string) {
    await page.goto(`${host.url}#/game/${id}`);
    await hands.liftCurtain('Ohio');
    const sights = [await shown()];
    for (const name of ['Log', 'Score', 'Forces', 'Production', 'Dispatches']) {
      await hands.button('Menu').dispatchEvent('click');
      await page.getByRole('dialog').getByRole('button', { name }).dispatchEvent('click');
      await page.getByRole('dialog', { name }).waitFor();
      sights.push(await page.getByRole('dialog').ariaSnapshot());
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
    await hands.press(/^Seal/);
    await hands.button('Hold to look').waitFor();
    expect((await everythingShown(page)).dom).not.toMatch(/<canvas|data-stack|class="sheet|Hush/);
    return sights;
  }
  expect(await shownIn('game')).toEqual(await shownIn('twin'));

  // The same search must find a team-mate's secrets on his own screen, or it would be no test.
  await hands.liftCurtain('Mississippi');
  const own = departments.findIndex(({ seat }) => seat === MISSISSIPPI);
  expect(new Set((await everythingShown(page)).dom.match(/Hush\d/g))).toEqual(new Set([`Hush${own}`]));
});
