import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { ErrorRequestHandler } from 'express';
import { UsageError } from './usage-error';
import { CONTENT_POLICY } from './policy';

// The same steps lead there from src/cli and from dist/cli.
const APP = fileURLToPath(new URL('../../dist/app', import.meta.url));

type HttpError = Error & { status?: number; headers?: object };

/** The folder is read at each request, so a rebuild is served as an update. */
async function appFiles(): Promise<RequestListener> {
  // Loaded here, so that the other commands need not wait for them.
  const { default: express } = await import('express');
  const { default: compression } = await import('compression');
  const compress = compression({
    // A range counts the file's own bytes.
    filter: (request, response) => !request.headers.range && compression.filter(request, response),
  });
  const files = express.static(APP, {
    // A worker takes its policy from its own file's header, and only a header can forbid framing.
    setHeaders(response) {
      response.setHeader('Content-Security-Policy', `${CONTENT_POLICY}; frame-ancestors 'none'`);
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  // Express refuses a request for more last bytes than there are, which by RFC 9110 means all of them.
  const widenSuffix: ErrorRequestHandler = (error: HttpError, request, response, next) => {
    if (error.status === 416 && /^bytes=-0*[1-9]\d*$/.test(request.headers.range ?? '')) {
      request.headers.range = 'bytes=0-';
      files(request, response, next);
    } else next(error);
  };
  return express().disable('x-powered-by').use(compress, files, widenSuffix, sendClientError);
}

/** Express would print a stack for a client's mistake, such as a range that is not in the file. */
const sendClientError: ErrorRequestHandler = (error: HttpError, _request, response, next) => {
  if (!error.status || error.status >= 500 || response.headersSent) next(error);
  else response.set(error.headers ?? {}).sendStatus(error.status);
};

export async function serve({ port, host }: { port: number; host: string }): Promise<void> {
  if (!existsSync(APP)) throw new UsageError('the app is not built; run npm run build');
  const server = createServer(await appFiles()).listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new UsageError(`cannot serve on ${host}, port ${port} (${cause}); try another --port or --host`);
  }
  const address = server.address();
  const actual = typeof address === 'object' && address ? address.port : port;
  console.log(`Bivouac is at http://${isIPv6(host) ? `[${host}]` : host}:${actual}/`);
}
