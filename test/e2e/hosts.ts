import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { _electron, chromium, expect } from '@playwright/test';

const ROOT = join(import.meta.dirname, '../..');
const AS_ROOT = process.getuid?.() === 0;

// Both hosts give the page, and the few things that a user does outside it.

export async function startElectron(workspace, study) {
  const app = await _electron.launch({
    args: [
      ...['-r', join(ROOT, 'test/e2e/builtin-module.cjs')],
      ROOT,
      `--workspace=${workspace}`,
      ...(study ? [`--study=${study}`] : []),
      ...(AS_ROOT ? ['--no-sandbox'] : []),
    ],
    chromiumSandbox: !AS_ROOT,
  });
  const child = app.process();
  const page = await app.firstWindow();
  return {
    app,
    page,
    /** Answers the dialog that `open` brings up. */
    async choose(paths, open) {
      await app.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ filePaths });
        dialog.showSaveDialog = async () => ({ filePath: filePaths[0] });
      }, paths);
      await open();
    },
    async download(path, start) {
      await app.evaluate(({ session }, to) => {
        session.defaultSession.once('will-download', (_event, item) => item.setSavePath(to));
      }, path);
      await start();
    },
    clipboard: () => app.evaluate(({ clipboard }) => clipboard.readText()),
    enginePid: () =>
      app.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Tickwright engine').pid),
    async kill() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
    close: () => app.close(),
  };
}

async function chooseInPage(page, paths) {
  const dialog = page.getByRole('dialog');
  const folderBox = dialog.getByLabel('Folder', { exact: true });
  await expect(folderBox).not.toHaveValue('');
  const useFolder = dialog.getByRole('button', { name: 'Use this folder' });
  const wantsFolder = await useFolder.isVisible();
  const folder = wantsFolder ? paths[0] : dirname(paths[0]);
  await folderBox.fill(folder);
  await folderBox.press('Enter');
  await expect(folderBox).toHaveValue(folder);
  if (wantsFolder) return useFolder.click();

  const nameBox = dialog.getByLabel('File name');
  if (await nameBox.isVisible()) await nameBox.fill(basename(paths[0]));
  else for (const path of paths) await dialog.getByRole('button', { name: basename(path) }).click();
  await dialog.getByRole('button', { name: /^(Open|Save)$/ }).click();
}

export async function startBrowser(workspace, study) {
  const server = spawn(process.execPath, [
    join(ROOT, 'out/main/cli.cjs'),
    'serve',
    ...(study ? [study] : []),
    '--port',
    '0',
    '--workspace',
    workspace,
  ]);
  const exited = once(server, 'exit');
  const complaint = text(server.stderr);
  const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), exited.then(() => [])]);
  if (!line) throw new Error(await complaint);
  const browser = await chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic'],
    chromiumSandbox: !AS_ROOT,
  });
  const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto(line.match(/http:\S+/)[0]);

  async function stop(signal) {
    await browser.close();
    server.kill(signal);
    await exited;
  }

  return {
    page,
    async choose(paths, open) {
      await open();
      await chooseInPage(page, paths);
    },
    async download(path, start) {
      const [download] = await Promise.all([page.waitForEvent('download'), start()]);
      await download.saveAs(path);
    },
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    enginePid: async () => server.pid,
    kill: () => stop('SIGKILL'),
    close: () => stop('SIGTERM'),
  };
}
