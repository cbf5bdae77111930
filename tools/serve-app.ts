import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buildIfStale } from './fresh-build';

/** Serves the built app until `stop` is called or the process ends. */
export async function serveApp() {
  buildIfStale('app', 'cli');
  const server = spawn('node', ['dist/cli/bivouac.js', 'serve', '--port', '0']);
  process.on('exit', () => server.kill());
  return { url: /http\S+/.exec(String(await once(server.stdout, 'data')))![0], stop: () => server.kill() };
}
