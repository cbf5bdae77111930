import memphis from '../../campaigns/memphis-1862.json' with { type: 'json' };
import { answer, layCard, loadDice, muddleOn, titleOf } from './field-armies';
import { expect, test } from './fixtures';
import { type Sight, watchDom } from './watch-dom';

/** The commanders who stay inside their boxes in this turn: on no sleigh, and on no battlefield. */
const BOXED = { union: ['Buell', 'Banks'], confederate: ['Beauregard', 'Hood', 'A. P. Hill'] };
const SIDES = ['union', 'confederate'] as const;

function expectNoSecrets(sights: Sight[], held: Record<string, string[]>) {
  for (const side of SIDES) {
    const secrets = [...BOXED[side], ...held[side]];
    const seenBy = (own: boolean) =>
      secrets.filter((secret) =>
        sights.some(({ viewer, html }) => (viewer === side) === own && html.includes(secret)),
      );
    expect(seenBy(false)).toEqual([]);
    // The same search finds them on their owner's screen.
    expect(seenBy(true)).toEqual(secrets);
    const boxOf = new RegExp(`class="army-box"(?:(?!commanders).)*counter ${side}`);
    expect(sights.filter(({ viewer, html }) => viewer !== side && boxOf.test(html))).toHaveLength(0);
    expect(sights.some(({ html }) => boxOf.test(html))).toBe(true);
  }
}

test('a whole turn by touch, with a battle and a split, shows neither player the other’s boxes or card', async ({
  page,
  hands,
}) => {
  const sights = await watchDom(page);
  await page.reload();
  await loadDice(page, 1);
  const press = (name: string | RegExp) => answer(page, hands, name);
  const until = (title: RegExp) =>
    muddleOn(page, hands, () =>
      page.locator('.frame:not([inert]) .sheet h2').filter({ hasText: title }).count(),
    );
  await hands.press(new RegExp(memphis.title));
  await hands.press('Begin');

  await hands.liftCurtain('Union');
  await hands.press('Field Army Boxes');
  await expect(page.getByRole('dialog')).toContainText('2 + 2 + 2 = 6 units');
  await hands.close();
  const union = await layCard(page, hands);
  await hands.liftCurtain('Confederate');
  await expect(page.locator('.sheet')).toContainText(union.laid);
  await hands.press('Field Army Boxes');
  await hands.close();
  const confederate = await layCard(page, hands);
  await expect(page.locator('.sheet .event-card > b')).toHaveText([union.laid, confederate.laid]);

  await until(/Confederate redoubts/);
  await hands.tapArea('henry-donelson');
  await expect(page.locator('.sheet')).toContainText('A garrison cannot build a redoubt.');
  await hands.tapArea('memphis');
  await press('Build at Memphis');
  await until(/Union depots/);
  await expect(hands.button('Supply')).toHaveAttribute('aria-pressed', 'true');
  await hands.tapArea('little-rock');
  await expect(page.locator('.sheet')).toContainText('6 depots will cost 3 RP');
  await press('Open at Little Rock');

  await until(/Union markers/);
  for (const army of [/^A · Rosecrans/, /^G · /, /^B · Halleck/, /^G · /]) await press(army);
  await until(/Union to move/);
  await hands.press('A · Rosecrans');
  await hands.tapArea('memphis');
  await expect(page.locator('.sheet-footer')).toContainText(
    /On foot to Memphis4 RP.*Redoubt\+4.*Out of supply there/,
  );
  await hands.press('Weigh the attack');
  await hands.liftCurtain('Union');
  await expect(page.locator('.sheet-footer')).toContainText('Your best force: 6 unitsvalue 14');
  await press('Attack');
  await press('Commit 6 units');
  await hands.liftCurtain('Confederate');
  await expect(page.locator('body')).not.toContainText('Hancock');
  await press('Commit 3 units');

  const fields = page.getByRole('region', { name: /(Union|Confederate) battlefield/ });
  await expect(fields).toContainText([/Hancock 2.*Three kinds of unit \+4/, /Early 1.*Redoubt \+4/]);
  await muddleOn(page, hands, () => page.getByText('The die').count());
  for (const field of await fields.all()) {
    const figures = (await field.locator('.terms li > :last-child').allInnerTexts()).map(
      (text) => Number(text) || 0,
    );
    expect(figures.slice(0, -1).reduce((a, b) => a + b)).toBe(figures.at(-1));
  }

  await until(/Confederate to move/);
  await hands.press('G · A. S. Johnston');
  await hands.press('Split');
  await hands.liftCurtain('Confederate');
  const [stays, moves] = ['Army G stays', 'Army H moves'].map((name) => page.getByRole('region', { name }));
  for (let unit = 0; unit < 6; unit++) await stays.locator('.piece').first().tap();
  await expect(hands.button(/^Choose where/)).toBeDisabled();
  for (const name of ['A. S. Johnston', 'Hood']) await stays.getByRole('button', { name }).tap();
  await expect(moves).toContainText('3 + 2 = 5 units');
  await hands.press('Choose where');
  await hands.tapArea('jackson-tn');
  await press('Move');
  await expect(hands.seat('jackson-tn')).toHaveAccessibleName(/Confederate army H, A. S. Johnston/);
  await expect(hands.seat('columbus-ky')).toHaveAccessibleName(
    /army G, Cleburne: in supply · 1 marker · in a redoubt/,
  );

  await page.reload();
  await hands.liftCurtain('Both players');
  await until(/Lay a card/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Winter 1862');
  await expect(titleOf(page)).toHaveText('Lay a card');
  await expect(page.locator('.sheet')).toContainText(confederate.kept);
  expectNoSecrets(sights, { union: [union.kept], confederate: [confederate.kept] });
});

test('the short campaign reaches a result on a small phone @long', async ({ page, hands }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await loadDice(page, 2);
  await hands.press(new RegExp(memphis.title));
  await hands.press('Begin');
  await hands.liftCurtain('Union');
  await muddleOn(page, hands, () => page.getByRole('region', { name: 'Result' }).count());
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    /Confederate victory.*The Union needed to lead by more than/,
  );

  await hands.press('Map');
  const army = page.locator('[data-area][aria-label*=" army "]').last();
  await hands.tapArea((await army.getAttribute('data-area'))!);
  await expect(page.locator('.sheet')).toContainText(/Units · \d+ of/);
  await hands.press('Menu');
  await hands.press('Field Army Boxes');
  await expect(page.getByRole('dialog')).toContainText(/The Union hand.*The Confederate hand/);
});
