import { describe, expect, test } from 'vitest';
import { InputError } from '#shared/input-error';
import { answer, connect } from '#shared/wire';

function link(call) {
  const overJson = (receive) => (message) =>
    queueMicrotask(() => receive(JSON.parse(JSON.stringify(message))));
  const client = connect(overJson((request) => engine.receive(request)));
  const engine = answer(
    call,
    overJson((reply) => client.receive(reply)),
  );
  return client;
}

describe('a call over the wire', () => {
  test('streams its progress and returns its result', async () => {
    const client = link(async (name, input, job) => {
      job.report({ fraction: 0.5 });
      return [name, input];
    });
    const seen = [];
    expect(await client.call('home', { a: 1 }, { report: (progress) => seen.push(progress) })).toEqual([
      'home',
      { a: 1 },
    ]);
    expect(seen).toEqual([{ fraction: 0.5 }]);
  });

  test('keeps an input error apart from a bug', async () => {
    const client = link(async (name) => {
      throw name === 'bars' ? new InputError('Too small.', 'bars.perDay') : new TypeError('A bug');
    });
    await expect(client.call('bars', {})).rejects.toEqual(new InputError('Too small.', 'bars.perDay'));
    await expect(client.call('home', {})).rejects.not.toBeInstanceOf(InputError);
  });

  test('is cancelled at both ends', async () => {
    let client;
    const stopped = new Promise((resolve) => {
      client = link(
        (_name, _input, { signal }) =>
          new Promise(() => signal.addEventListener('abort', () => resolve('stopped'))),
      );
    });
    const controller = new AbortController();
    const result = client.call('train', {}, { signal: controller.signal });
    controller.abort();
    await expect(result).rejects.toHaveProperty('name', 'AbortError');
    expect(await stopped).toBe('stopped');
  });

  test('fails when the engine is lost', async () => {
    const client = link(() => new Promise(() => {}));
    const result = client.call('train', {});
    client.failAll(new Error('The engine stopped.'));
    await expect(result).rejects.toThrow('The engine stopped.');
  });
});
