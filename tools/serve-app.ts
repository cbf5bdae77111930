import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buildIfStale } from './fresh-build';

/** Serves the built app until `stop` is called or the process ends. */
export async function serveApp() {
  buildIfStale('app', 'cli');
  const server = spawn('node', ['dist/cli/bivouac.js', 'serve', '--port', '0']);
  process.on('exit', () => server.kill());
  const said = String(await once(server.stdout, 'data'));
  const url = /http\S+/.exec(said)?.[0];
  if (!url) throw new Error(`The server gave no address: ${said}`);
  return { url, stop: () => server.kill() };
}
