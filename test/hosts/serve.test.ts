import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import WebSocket from 'ws';
import { terminal } from '../support/command-line';

let server, url, notice;
beforeAll(async () => {
  server = terminal({ DISPLAY: '', WAYLAND_DISPLAY: '' }).start(
    process.platform === 'linux' ? 'open' : 'serve',
    '--example',
  );
  url = new URL(String(await once(server.stdout, 'data')).trim());
  notice = String(await once(server.stderr, 'data'));
});
afterAll(() => server.kill('SIGKILL'));

async function statusOf(path, headers = {}) {
  const [response] = await once(get(new URL(path, url), { headers }), 'response');
  return response.resume().statusCode;
}

async function connect(search, options) {
  const socket = new WebSocket(`ws://${url.host}/engine${search}`, options);
  await once(socket, 'open');
  return socket;
}

test('with no display the workstation is served on loopback, and the user is told', async () => {
  expect(notice).toMatch(process.platform === 'linux' ? /no display/ : /in a browser/);
  expect([url.hostname, url.searchParams.get('example')]).toEqual(['127.0.0.1', '1']);
  expect(await statusOf(url.search)).toBe(200);
});

test('the page is refused without its token, or under a foreign name or origin', async () => {
  expect(await statusOf('/')).toBe(403);
  expect(await statusOf(`/?token=${'0'.repeat(48)}`)).toBe(403);
  expect(await statusOf(url.search, { host: 'example.test' })).toBe(403);
  expect(await statusOf(url.search, { origin: 'http://example.test' })).toBe(403);
});

test('so is the engine', async () => {
  await expect(connect('')).rejects.toThrow('401');
  await expect(connect(url.search, { origin: 'http://example.test' })).rejects.toThrow('401');
  await expect(connect(url.search, { headers: { host: 'example.test' } })).rejects.toThrow('401');
});

test('the engine answers calls, and refuses those that the contract lacks', async () => {
  const socket = await connect(url.search, { origin: url.origin });
  const ask = async (call, input) => {
    socket.send(JSON.stringify({ id: 1, call, input }));
    return JSON.parse(await once(socket, 'message').then(([data]) => data));
  };
  expect((await ask('home', {})).result.examples[0].title).toBe('Simulated sample');
  expect((await ask('toString', {})).failure).toMatchObject({ isInput: true });
  expect((await ask('openStudy', { path: 5 })).failure).toMatchObject({ isInput: true, setting: 'path' });
});

test('Ctrl-C ends it cleanly, even with a page connected', async () => {
  await connect(url.search);
  server.kill('SIGINT');
  expect(await once(server, 'exit')).toEqual([0, null]);
});
