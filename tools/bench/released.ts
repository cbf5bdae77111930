// An earlier commit's computer and engine, as yardsticks for today's. It needs a clone with that commit in it.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Style } from '../../src/ai/general';
import type { Player } from '../../src/ai/play-out';
import type { RulesetTypes } from '../../src/engine/ruleset';

export const RELEASED = '947a63f';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const FOLDER = join(ROOT, '.cache', RELEASED);

/** The folder gets its name last, so that a broken run leaves none that looks whole. */
function unpack(): void {
  const archive = execFileSync('git', ['archive', RELEASED, 'src', 'campaigns'], {
    cwd: ROOT,
    maxBuffer: Infinity,
  });
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const unfinished = mkdtempSync(`${FOLDER}-`);
  execFileSync('tar', ['-x', '-C', unfinished], { input: archive });
  renameSync(unfinished, FOLDER);
}

if (!existsSync(FOLDER)) unpack();

const load = (path: string) => import(pathToFileURL(join(FOLDER, 'src', `${path}.ts`)).href);
const { findCampaign } = await load('campaign/catalogue');
const { inDeeperFog, refereeFor } = await load('rules/index');
const { playerFor } = await load('ai/players');
const { playOut } = await load('ai/play-out');

/** That commit's own copy of a campaign, or null if it had none. */
export function released(id: string, deeperFog = false) {
  const setup = findCampaign(id);
  if (!setup) return null;
  const referee = refereeFor(deeperFog ? inDeeperFog(setup) : setup);
  return {
    /** For one side of one game under today's referee, whose views and actions it still understands. */
    player: <T extends RulesetTypes>(style: Style = 'hard'): Player<T> =>
      playerFor(setup.ruleset, referee, style),
    /** A whole random game under its own referee. */
    playAtRandom: (seed: number): { actions: number } => playOut(referee, seed),
  };
}
