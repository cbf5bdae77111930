// Writes a mid-game file for each campaign that has none in the current format. It never replaces one.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { shippedCampaigns } from '../../src/campaign/catalogue';
import { calendarOf } from '../../src/rules';
import { FORMAT } from '../../src/storage/migrations';
import { fileOf } from '../storage/files';
import { begun, playedOn } from '../storage/played';

const folder = `tests/saves/format-${FORMAT}`;
mkdirSync(folder, { recursive: true });

for (const setup of shippedCampaigns()) {
  const path = `${folder}/${setup.campaign.id}.bivouac.txt`;
  if (existsSync(path)) continue;
  const { firstTurn, lastTurn } = calendarOf(setup);
  const halfWay = playedOn(begun(setup.campaign.id), ({ view }) => view.turn >= (firstTurn + lastTurn) / 2, {
    level: 'normal',
  });
  // On into the turn, where there are orders to undo or a battle in hand.
  const game = playedOn(halfWay, 7, { level: 'normal' });
  if (game.summary.result) throw new Error(`${setup.campaign.id} is over by then.`);
  writeFileSync(path, await (await fileOf(game)).text());
  console.log(path);
}
