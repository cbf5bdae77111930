import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import compression from '@polka/compression';
import sirv from 'sirv';
import { Complaint } from './complaint';
import { CONTENT_POLICY } from './policy';

// The same steps lead there from src/cli and from dist/cli.
const APP = fileURLToPath(new URL('../../dist/app', import.meta.url));

export async function serve({ port, host }: { port: number; host: string }): Promise<void> {
  if (!existsSync(APP)) throw new Complaint('the app is not built; run npm run build');
  // In dev mode sirv reads the folder at each request, so a rebuild is served as an update.
  const files = sirv(APP, {
    dev: true,
    etag: true,
    // A worker takes its policy from its own file's header, and only a header can forbid framing.
    setHeaders(response) {
      response.setHeader('Content-Security-Policy', `${CONTENT_POLICY}; frame-ancestors 'none'`);
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const compress = compression();
  const server = createServer((request, response) =>
    compress(request, response, () => files(request, response)),
  ).listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Complaint(`cannot serve on ${host}, port ${port} (${cause}); try another --port or --host`);
  }
  const address = server.address();
  const actual = typeof address === 'object' && address ? address.port : port;
  console.log(`Bivouac is at http://${isIPv6(host) ? `[${host}]` : host}:${actual}/`);
}
