import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Serves the built app until `stop` is called or the benchmark ends. */
export async function serveApp() {
  const server = spawn('node', ['dist/cli/bivouac.js', 'serve', '--port', '0']);
  process.on('exit', () => server.kill());
  return { url: /http\S+/.exec(String(await once(server.stdout, 'data')))![0], stop: () => server.kill() };
}

export const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
