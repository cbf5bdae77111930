import { expect, test } from './fixtures';
import { headOf } from './stored';

test('a suggested turn is explained, taken a step or whole, and followed by the next', async ({
  page,
  hands,
}) => {
  for (const name of [/Piedmont/, 'Against the computer', 'Union', 'Easy', 'Begin']) await hands.press(name);
  await hands.press('Suggest a move');
  await expect(page.locator('.why')).toContainText(/^(Takes|Threatens|Closes on) /);

  const { revision } = await headOf(page);
  await hands.press('One step');
  await expect.poll(async () => (await headOf(page)).revision).toBe(revision + 1);
  await expect(hands.button(/^Do it/)).toBeEnabled();

  await hands.press(/^Do it/);
  await expect.poll(async () => (await headOf(page)).revision).toBeGreaterThan(revision + 1);
  await expect(hands.button('Suggest a move')).toHaveCount(0);
});
