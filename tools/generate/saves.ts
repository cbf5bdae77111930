// Writes a mid-game file for each campaign that has none in the current format. It never replaces one.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { shippedCampaigns } from '../../src/campaign/catalogue';
import { calendarOf, type Setup } from '../../src/games/registry';
import { FORMAT } from '../../src/storage/migrations';
import { fileOf } from '../../tests/storage/files';
import { begun, playedOn } from '../../tests/storage/played';

const folder = `tests/saves/format-${FORMAT}`;
mkdirSync(folder, { recursive: true });

function halfPlayed(setup: Setup, seed: number) {
  const { id } = setup.campaign;
  const { firstTurn, lastTurn } = calendarOf(setup);
  const halfWay = playedOn(begun(id, id, seed), ({ view }) => view.turn >= (firstTurn + lastTurn) / 2, {
    level: 'normal',
  });
  // On into the turn, where there are orders to undo or a battle in hand. Seven actions may be all that is left.
  const further = playedOn(halfWay, 7, { level: 'normal' });
  return further.summary.result ? playedOn(halfWay, 1, { level: 'normal' }) : further;
}

for (const setup of shippedCampaigns()) {
  const path = `${folder}/${setup.campaign.id}.bivouac.txt`;
  if (existsSync(path)) continue;
  let game = halfPlayed(setup, 1);
  for (let seed = 2; game.summary.result; seed++) game = halfPlayed(setup, seed);
  writeFileSync(path, await (await fileOf(game)).text());
  console.log(path);
}
