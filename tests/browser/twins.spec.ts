// Two games that differ in nothing but the enemy's secrets must look the same, to the letter.
import type { Page } from '@playwright/test';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { refereeFor } from '../../src/games/registry';
import type { SavedGame } from '../../src/storage/format';
import { begun, playedOn, withSummary } from '../storage/played';
import { longUnless } from '../sample';
import { loadDice } from './field-armies';
import { expect, test } from './fixtures';
import type { Hands } from './hands';
import { everythingShown } from './secrets';
import { plant } from './stored';

/** A game at the Union's first attack, and the same with the enemy's secrets, his log and the dice made up afresh. */
function twinsOf(campaign: string) {
  let path: readonly number[] = [];
  const game = playedOn(
    begun(campaign, 'real'),
    ({ position, holder }, action) => {
      if (holder !== 'union' || action.type !== 'move') return false;
      path = action.path;
      const referee = refereeFor(begun(campaign).setup);
      const { union } = referee.act(referee.look(position), action).reports;
      return union.some((event) => event.type === 'moved' && event.attack);
    },
    { level: 'normal' },
  );
  const referee = refereeFor(game.setup);
  const position = referee.imagine(referee.view(game.head.position, 'union'), new SeededDice(seedFrom(9)));
  expect(position.state).not.toEqual(game.head.position.state);
  const chronicle = game.chronicle.map((entry) =>
    entry.kind === 'undo' ? entry : { ...entry, views: null, reports: { ...entry.reports, confederate: [] } },
  );
  const twin: SavedGame = {
    ...withSummary(game, { id: 'twin' }),
    head: { ...game.head, position },
    chronicle,
  };
  const { areas } = referee.scenario.map;
  return { game, twin, from: areas[path[0]].id, to: areas[path.at(-1)!].id };
}

async function sightsOf(page: Page, hands: Hands, id: string, from: string, to: string) {
  const sights: string[] = [];
  const look = async () => {
    await hands.placeOf(from);
    const { dom, tree } = await everythingShown(page);
    const picture = await page
      .locator('canvas.overlay')
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    // The ground may still be on its way, and shows only who controls what.
    sights.push(
      dom.slice(dom.indexOf('<body')).replace(/<canvas[^>]*(backdrop|ground).*?<\/canvas>/g, ''),
      tree,
      picture,
    );
  };
  await page.evaluate((id) => history.replaceState(null, '', `#/game/${id}`), id);
  await page.reload();
  await loadDice(page, 1);
  await hands.liftCurtain('Union');
  if (await hands.button(/^(Carry on|On to orders)/).count()) await hands.press(/^(Carry on|On to orders)/);
  await hands.tapArea(from);
  await expect(page.locator('[data-mark]').first()).toBeAttached();
  await look();
  await hands.tapArea(to);
  await expect(page.locator('.odds')).toContainText('%');
  await look();
  await hands.press('Suggest a move');
  await expect(hands.button(/^Do it/)).toBeEnabled();
  await hands.press('Menu');
  await hands.press('Log');
  await look();
  return sights;
}

for (const campaign of ['overland-1864', 'memphis-1862'])
  test(`${campaign}: move marks, odds, a suggestion and the log are the same whatever the enemy hides${longUnless(campaign === 'overland-1864')}`, async ({
    page,
    hands,
  }) => {
    const { game, twin, from, to } = twinsOf(campaign);
    await plant(page, game, twin);
    expect(await sightsOf(page, hands, 'twin', from, to)).toEqual(
      await sightsOf(page, hands, 'real', from, to),
    );
  });
