import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, SMALL_STUDY, test } from './workstation';

test('the page has no Node, and cannot reach a server by request, window or navigation', async ({
  start,
}) => {
  let requests = 0;
  const server = createServer((_request, response) => response.end(String(++requests))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    const { app, page, button } = await start();
    await button('Pick tick files…').waitFor();
    const home = page.url();
    expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
    expect(await page.evaluate((to) => window.open(to), url)).toBeNull();
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    const fetched = await app.evaluate(
      ({ session }, to) =>
        session.defaultSession.fetch(to).then(
          () => 'answered',
          (error) => error.message,
        ),
      url,
    );
    expect(fetched).toContain('BLOCKED');

    const wasPrevented = await app.evaluate(({ BrowserWindow }, to) => {
      const [{ webContents }] = BrowserWindow.getAllWindows();
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(to)}`);
      return new Promise((resolve) =>
        webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
      );
    }, url);
    expect([wasPrevented, page.url(), requests]).toEqual([true, home, 0]);
  } finally {
    server.close();
  }
});

test('the menu works the page, and the sizes of window and panes are remembered', async ({ start }) => {
  const first = await start({ ...SMALL_STUDY, bars: { type: 'tick', threshold: 100 } });
  await first.enter('Threshold', '1000');
  await first.hasBars('200');
  await first.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').click());
  await first.hasBars('2,000');

  await first.page.getByRole('separator', { name: "Settings' width" }).press('ArrowLeft');
  const { width } = await first.settings.boundingBox();
  await first.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setBounds({ x: 0, y: 0, width: 1100, height: 700 }),
  );
  await expect.poll(() => first.page.evaluate(() => innerWidth)).toBe(1100);
  await first.close();

  const second = await start(SMALL_STUDY);
  expect((await second.settings.boundingBox()).width).toBe(width);
  expect(await second.page.evaluate(() => innerWidth)).toBe(1100);
});
