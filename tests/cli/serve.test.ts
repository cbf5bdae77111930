import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { afterAll, expect, test } from 'vitest';

const server = spawn(process.execPath, ['dist/cli/bivouac.js', '--port', '0', '--host', '127.0.0.1']);
afterAll(() => void server.kill());
let printed = '';
server.stderr.on('data', (text) => (printed += text));
const url = new URL('sw.js', /http\S+/.exec(String(await once(server.stdout, 'data')))![0]);

const file = readFileSync('dist/app/sw.js');
const size = file.length;

async function ask(range: string) {
  const response = await fetch(url, { headers: { range, 'accept-encoding': 'gzip' } });
  const { status, headers } = response;
  const body = Buffer.from(await response.arrayBuffer());
  return { status, range: headers.get('content-range'), encoding: headers.get('content-encoding'), body };
}

test.each([
  ['0-0', 0, 0],
  ['-5', size - 5, size - 1],
  ['10-', 10, size - 1],
  ['100-4000', 100, 4000],
  ['10-99999999', 10, size - 1],
  ['-99999999', 0, size - 1],
])('bytes=%s is answered with just those bytes', async (range, first, last) => {
  expect(await ask(`bytes=${range}`)).toEqual({
    status: 206,
    range: `bytes ${first}-${last}/${size}`,
    encoding: null,
    body: file.subarray(first, last + 1),
  });
});

test.each(['10-5', '-0', '99999999-'])('bytes=%s is refused with the file’s size', async (range) => {
  expect(await ask(`bytes=${range}`)).toMatchObject({ status: 416, range: `bytes */${size}` });
});

test.each(['pages=1-2', 'bytes', 'bytes=0-1,5-6'])('for “%s” the whole file is sent', async (range) => {
  expect(await ask(range)).toMatchObject({ status: 200, body: file });
});

test('no request stops the server, or makes it print a stack', async () => {
  const requests = [
    ...['/%', '/%00', '//', '*', 'http://[', 'http://a:b/', '/assets', `/${'a'.repeat(5000)}`].map(
      (path) => `GET ${path} HTTP/1.1`,
    ),
    ...['POST', 'DELETE', 'OPTIONS', 'TRACE', 'BREW'].map((method) => `${method} / HTTP/1.1`),
    ...[
      'Range: bytes=a-b',
      'Range: bytes=-',
      'If-Match: "other"',
      'If-Range: never\r\nRange: bytes=0-1',
      'Accept-Encoding: gzip',
      'Accept-Encoding: ;q=',
      'Upgrade: websocket',
      `Cookie: ${'a'.repeat(20_000)}`,
    ].map((header) => `GET /sw.js HTTP/1.1\r\n${header}`),
    '\x16\x03\x01',
  ];
  for (const request of requests)
    for (const aborted of [false, true]) {
      const socket = connect(Number(url.port), url.hostname).resume();
      socket.on('error', () => undefined);
      socket.write(
        `${request}\r\nHost: ${url.host}\r\nConnection: close\r\n\r\n`,
        () => aborted && socket.resetAndDestroy(),
      );
      await new Promise((done) => socket.on('close', done));
    }
  const response = await fetch(url);
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(await response.text()).toBe(String(file));
  expect(printed).not.toMatch(/^\s+at /m);
});
