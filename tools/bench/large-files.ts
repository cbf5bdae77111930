// How checking and playing grow with a campaign's size, and how soon a file past a limit is refused.
import { playOut } from '../../src/ai/play-out';
import { MAPS } from '../../src/campaign/catalogue';
import { readCampaignText } from '../../src/campaign/read';
import { refereeFor } from '../../src/games/registry';
import { linesFrom } from '../../tests/campaign/edited';
import { tiled } from '../../tests/campaign/tiled';

function medianMs(work: () => unknown) {
  const times = Array.from({ length: 7 }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return times.sort((a, b) => a - b)[3];
}

// The first line warms the compiler up.
for (const times of [1, 1, 10]) {
  const text = JSON.stringify(tiled(times));
  const check = medianMs(() => readCampaignText(text, MAPS));
  const referee = refereeFor(readCampaignText(text, MAPS));
  let actions = 0;
  const play = medianMs(() => {
    actions = 0;
    for (let seed = 1; seed <= 10; seed++) actions += playOut(referee, seed).actions;
  });
  console.log(
    `${times} × Virginia: check ${check.toFixed(1)} ms; ${((play / actions) * 1000).toFixed(0)} µs an action; ${(play / 10).toFixed(0)} ms a game`,
  );
}

const large = tiled(22);
const files = {
  'too many areas': { ...tiled(100), setup: [] },
  'too many pieces': { ...tiled(1), setup: new Array(40_000).fill(large.setup[0]) },
  'too many turns': { ...large, turns: 201 },
  'every name wrong': {
    ...large,
    setup: large.setup.map((block) => ({ ...block, area: `${block.area}x`, extra: 1 })),
  },
};
for (const [name, file] of Object.entries(files)) {
  const text = JSON.stringify(file);
  let lines: string[] = [];
  const ms = medianMs(() => (lines = linesFrom(() => readCampaignText(text, MAPS))));
  console.log(`${name}: ${(text.length / 1e6).toFixed(1)} MB refused in ${ms.toFixed(0)} ms (${lines[0]})`);
}
