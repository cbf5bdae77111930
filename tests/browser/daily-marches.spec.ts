import { hexNumbered } from '../../src/engine/hexes';
import type { MarchTypes } from '../../src/games/daily-marches/rules';
import type { Unit } from '../../src/games/daily-marches/rules/state';
import { refereeFor } from '../../src/games/registry';
import { begun, withSummary } from '../storage/played';
import { answer, goToGame, hexesMarked, openGame, playToResult, stateOf, titleOf } from './daily-marches';
import { expect, test } from './fixtures';
import { byKeyboard } from './guide';
import { tapHex } from './hexes';
import { expectToFit, inspect } from './inspect';
import { plant } from './stored';
import { watchDom } from './watch-dom';

/** A game at its start, but for where some units are and whose initiative it is. */
function arranged(campaign: string, active: 'union' | 'confederate', places: Record<string, string> = {}) {
  const game = begun<MarchTypes>(campaign, campaign, 3);
  const { scenario } = refereeFor(game.setup);
  const { state } = game.head.position;
  const hex = (number: string) => hexNumbered(scenario.hexes, number);
  const unit = (id: string) => scenario.units.findIndex((each) => each.id === id);
  const placed = (each: Unit, id: number) => {
    const number = places[scenario.units[id].id];
    return number ? { ...each, hex: hex(number) } : each;
  };
  Object.assign(state, { active, units: state.units.map(placed) });
  return { game, hex, unit, scenario };
}

test('two people play Monocacy to a result by touch, with no curtain', async ({ page, hands }) => {
  await openGame(page, begun('monocacy-1864', 'monocacy', 3));
  await tapHex(page, hands, '3714');
  await expect(titleOf(page)).toHaveText('Early leads');
  await expect(page.locator('.tile[aria-pressed="true"]')).toHaveCount(3);
  await expect(hands.seat('4214')).toHaveAttribute('aria-label', /\d+% to reach/);
  await hands.press('Only Gordon');

  const titles = await playToResult(page, hands, { side: 'Confederate', goal: '4317', marches: 0 });
  expect(titles).toEqual(expect.arrayContaining(['Gordon marches', 'End the game?']));
  const { units, result } = await stateOf(page);
  expect(units.filter(({ fatigue }) => fatigue > 0)).toHaveLength(1);
  expect(result?.winner).toBe('union');
});

test('nothing at the table tells one secret set-up from another', async ({ page, hands }) => {
  const sights = await watchDom(page);
  await page.reload();
  await plant(page, begun('staunton-1864', 'first'), begun('staunton-1864', 'second'));
  const tables = [];
  for (const [id, place] of [
    ['first', '3218'],
    ['second', '3118'],
  ]) {
    await goToGame(page, id);
    await hands.liftCurtain('Confederate');
    await hands.press(/^Browne/);
    await tapHex(page, hands, place);
    await expect(hands.seat(place)).toHaveAttribute('aria-label', /Browne.*hidden/);
    await hands.press('Ready');
    await expect(titleOf(page)).toHaveText('Union initiative');
    expect(await hexesMarked(page, 'hidden units could be here')).toContain(place);
    // The map's pictures arrive in their own time.
    tables.push((await page.locator('.frame').innerHTML()).replace(/<canvas.*?<\/canvas>/g, ''));
  }
  expect(tables[1]).toBe(tables[0]);

  await hands.press(/^Look at the hidden/);
  await hands.liftCurtain('Confederate');
  await expect(hands.seat('3118')).toHaveAttribute('aria-label', /Browne.*hidden/);
  await hands.press('Back to the table');
  await expect(titleOf(page)).toHaveText('Union initiative');
  const showing = sights.filter(({ html }) => /data-side="confederate"|Browne, Confederate/.test(html));
  expect(new Set(showing.map(({ viewer }) => viewer))).toEqual(new Set(['confederate']));
});

test('a march is dragged, undone, refused with a reason and forced @long', async ({ page, hands }) => {
  const { game, unit } = arranged('monocacy-1864', 'confederate');
  await openGame(page, game);
  await answer(page, /^Early leads/);
  await inspect(page, 'before the roll');
  await answer(page, /^Roll to march/);
  await expect(titleOf(page)).toHaveText('Ramseur marches');
  await hexesMarked(page, 'march here');
  await hands.dragStack('3814', '3915');
  await expect(titleOf(page)).toHaveText('Gordon marches');
  await hands.press('Undo');
  await expect(titleOf(page)).toHaveText('Ramseur marches');

  await hexesMarked(page, 'march here');
  await tapHex(page, hands, '4919');
  await expect(page.getByRole('alert')).toContainText('Too far');
  const [further] = await hexesMarked(page, '100% to reach by a forced march');
  await tapHex(page, hands, further);
  await expect(page.locator('.sheet')).toContainText('strength 5 to 4');
  await answer(page, /^Force the march/);
  await expect(titleOf(page)).toContainText('Ramseur to ');
  await inspect(page, 'a move');
  await answer(page, /^March$/);
  await answer(page, /^Halt all/);
  await answer(page, /^Yes, halt/);
  await expect(titleOf(page)).toContainText('initiative');
  expect((await stateOf(page)).units[unit('ramseur')].disorganised).toBe(true);
});

test('an assault says who goes in on which die @long', async ({ page, hands }) => {
  const { game, unit } = arranged('monocacy-1864', 'confederate', { gordon: '4317', echols: '4317' });
  await openGame(page, game);
  await tapHex(page, hands, '4317');
  await answer(page, /^Assault McClennan/);
  await expect(page.locator('.tile')).toContainText(['goes on 1–4', 'goes on 1–3']);
  await inspect(page, 'an assault');
  await answer(page, /^Echols/);
  await answer(page, /^Order the assault/);
  await expect(page.getByRole('region', { name: 'Battle' })).toBeVisible();
  const { units } = await stateOf(page);
  expect([units[unit('gordon')].fatigue > 0, units[unit('echols')].fatigue]).toEqual([true, 0]);
});

test('under one leader a unit digs, another burns a bridge, and he joins a third @long', async ({
  page,
  hands,
}) => {
  const { game, unit, scenario } = arranged('monocacy-1864', 'union');
  await openGame(page, game);
  await answer(page, /^Wallace leads/);
  for (const name of [/^More orders/, /^Ricketts: dig/, /^Tyler: burn/, /^Wallace joins McClennan/])
    await answer(page, name);
  await answer(page, /^Roll to march/);
  await expect(titleOf(page)).toContainText('marches');
  const { units, bridges, leaders, march } = await stateOf(page);
  expect(units[unit('ricketts')].works).toBe(1);
  expect(bridges.map(({ kind }) => kind)).toEqual(['burnt']);
  expect(leaders[scenario.leaders.findIndex(({ id }) => id === 'wallace')]).toBe(unit('mcclennan'));
  expect(march?.marchers).toHaveLength(2);
  await expect(hands.seat('4518')).toHaveAttribute('aria-label', /Ricketts.*abatis/);
});

test('a leader rides at dawn, a bridge is ordered and a special order is given @long', async ({
  page,
  hands,
}) => {
  const { game, unit, hex, scenario } = arranged('rappahannock-1862', 'union');
  await openGame(page, game);
  for (const name of [/^Take 3 init/, /^Give the order/, /^Move a leader/, /^Couch/])
    await answer(page, name);
  await hands.press('French');
  await answer(page, /^Ride there/);
  for (const name of [/^Bridge tonight/, /^Hancock/]) await answer(page, name);
  await tapHex(page, hands, '4114');
  await answer(page, /^Order the bridge/);
  await expect(hands.seat('4213')).toHaveAttribute('aria-label', /pontoon bridge planned/);
  await answer(page, /^Row Howard/);
  await tapHex(page, hands, '4214');
  await answer(page, /^Give the order/);
  const { units, leaders } = await stateOf(page);
  expect(leaders[scenario.leaders.findIndex(({ id }) => id === 'couch')]).toBe(unit('french'));
  expect([units[unit('hancock')].laying, units[unit('howard')].hex]).toEqual([hex('4114'), hex('4214')]);
});

test('a pontoon is laid before the first action @long', async ({ page, hands }) => {
  const { game, hex } = arranged('pontoons-1862', 'union');
  await openGame(page, game);
  await hands.press(/^Lay the pontoon/);
  await answer(page, /^Give the order/);
  expect((await stateOf(page)).bridges).toMatchObject([{ ends: [hex('4213'), hex('4214')] }]);
});

test('a pontoon is ordered by day and laid at night @long', async ({ page, hands }) => {
  await openGame(page, arranged('rappahannock-1862', 'union').game);
  for (const name of [/^Bridge tonight/, /^Hancock/]) await answer(page, name);
  await tapHex(page, hands, '4214');
  for (const name of [/^Order the bridge/, /^Pass/, /^End day/, /^Yes, end/]) await answer(page, name);
  await expect(hands.seat('4213')).toHaveAttribute('aria-label', /with a pontoon bridge to/);
});

test('a unit bridges a ford instead of marching @long', async ({ page, hands }) => {
  const { game, hex } = arranged('staunton-1864', 'union', { moor: '3115' });
  const { state } = game.head.position;
  const hiddenAt = state.hidden.map(() => hex('3218'));
  Object.assign(state, { step: 'initiative', hiddenAt, initiative: { ...state.initiative, count: 5 } });
  await openGame(page, game);
  await tapHex(page, hands, '3115');
  for (const name of [/^Moor: lay the pontoon/, /^Do the work/]) await answer(page, name);
  expect((await stateOf(page)).bridges).toMatchObject([{ kind: 'pontoon' }]);
});

test('a manned fort is weighed before the roll, and attacked @long', async ({ page, hands }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, arranged('fort-stevens-1864', 'confederate', { gordon: '1228' }).game);
  await tapHex(page, hands, '1228');
  await hexesMarked(page, 'to reach');
  await tapHex(page, hands, '1229');
  await expect(page.locator('.sheet')).toContainText(/Gordon: 100% to reach, then .*% to win/);
  await inspect(page, 'the odds before the roll');
  await answer(page, /^Roll to march/);
  await hexesMarked(page, 'to win');
  await tapHex(page, hands, '1229');
  await expect(page.locator('.sheet')).toContainText('A fort has no flank');
  await answer(page, /^Attack$/);
  await expect(page.getByRole('region', { name: 'Battle' })).toBeVisible();
});

test('a march is made by keyboard, which enters the map at the marcher @long', async ({ page, hands }) => {
  const { game, unit, hex } = arranged('monocacy-1864', 'confederate');
  const press = (name: RegExp) =>
    byKeyboard(page)(page.locator('.sheet').getByRole('button', { name }).first());
  const focused = page.locator('[data-area]:focus');
  await openGame(page, game);
  for (const name of [/^Early leads/, /^Roll to march/]) await press(name);
  await expect(titleOf(page)).toHaveText('Ramseur marches');
  await hexesMarked(page, 'march here');
  for (let tabs = 0; tabs < 12 && !(await focused.count()); tabs++) await page.keyboard.press('Shift+Tab');
  await expect(hands.seat('3814')).toBeFocused();
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(titleOf(page)).toBeFocused();
  for (const name of [/^March$/, /^Halt all/, /^Yes, halt/]) await press(name);
  await expect(titleOf(page)).toContainText('initiative');
  expect((await stateOf(page)).units[unit('ramseur')].hex).toBe(hex('3915'));
});

test('against the computer, a hidden unit is tapped, shown and marched @long', async ({ page, hands }) => {
  const { game, hex } = arranged('staunton-1864', 'confederate');
  const { state } = game.head.position;
  const hiddenAt = state.hidden.map((_, nth) => hex(nth === 0 ? '3217' : '3218'));
  Object.assign(state, { step: 'initiative', hiddenAt, initiative: { ...state.initiative, count: 5 } });
  await openGame(page, withSummary(game, { seating: { ...game.summary.seating, union: 'easy' } }));
  await tapHex(page, hands, '3217');
  await answer(page, /^Show them/);
  await expect(titleOf(page)).toHaveText('W. E. Jones leads');
  await answer(page, /^Roll to march/);
  await expect(titleOf(page)).toHaveText('B. H. Jones marches');
  expect((await stateOf(page)).hidden).toHaveLength(4);
});

for (const [campaign, side, goal, marches] of [
  ['monocacy-1864', 'Confederate', '4417', 5],
  ['staunton-1864', 'Union', '3217', 5],
  ['fort-stevens-1864', 'Confederate', '1229', 2],
  ['rappahannock-1862', 'Union', '4014', 1],
  ['lincoln-plan-1862', 'Union', '4014', 1],
  ['pontoons-1862', 'Union', '4014', 1],
] as const)
  test(`${campaign} is played to a result on a small phone @long`, async ({ page, hands }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await openGame(page, begun(campaign));
    if (campaign === 'staunton-1864') {
      await hands.liftCurtain('Confederate');
      await answer(page, /^Ready/);
    }
    const titles = await playToResult(page, hands, { side, goal, marches, look: () => expectToFit(page) });
    expect(titles.some((title) => title.endsWith(' marches'))).toBe(true);
    if (campaign === 'monocacy-1864') expect(titles).toContain('Battle');
    expect((await stateOf(page)).result).not.toBeNull();
  });
