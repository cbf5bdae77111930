import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Plugin } from 'vite';
import type { ShippedListing } from '../../src/campaign/listing.ts';

const ID = 'virtual:campaign-index';

/** The index, with each picture's path on disk. It takes a process that can run the games' source. */
async function makeIndex(): Promise<ShippedListing[]> {
  const command = ['--import', '@oxc-node/core/register', 'tools/build/print-index.ts'];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  return JSON.parse(stdout) as ShippedListing[];
}

/** The module that the home screen lists the campaigns from. */
export const campaignIndex = (): Plugin => ({
  name: 'campaign-index',
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  async load(id) {
    if (id !== `\0${ID}`) return null;
    const imports: string[] = [];
    // The content policy allows no inlined picture.
    const addressOf = (path: string) => {
      const name = `picture${imports.length}`;
      imports.push(`import ${name} from ${JSON.stringify(`${path}?no-inline`)};`);
      return name;
    };
    const entries = (await makeIndex()).map(
      ({ pictures: { day, lamplight }, ...listing }) =>
        `{ ${JSON.stringify(listing).slice(1, -1)}, pictures: { day: ${addressOf(day)}, lamplight: ${addressOf(lamplight)} } }`,
    );
    return `${imports.join('\n')}\nexport default [${entries.join(',\n')}];`;
  },
  configureServer({ watcher, moduleGraph, ws }) {
    watcher.on('all', (_, path) => {
      const index = moduleGraph.getModuleById(`\0${ID}`);
      if (!index || !/[\\/]campaigns[\\/].*\.json$/.test(path)) return;
      moduleGraph.invalidateModule(index);
      ws.send({ type: 'full-reload' });
    });
  },
});
