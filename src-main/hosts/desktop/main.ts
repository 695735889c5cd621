import { join, resolve } from 'node:path';
import { app, BrowserWindow, clipboard, ipcMain, Menu, nativeTheme } from 'electron';
import windowStateKeeper from 'electron-window-state';
import type { Channel, PathRequest } from '#shared/desktop';
import { pickPaths } from './dialogs';
import { engineProcess } from './engine-process';
import { applicationMenu } from './menu';
import { isFromPage, lockDown, PAGE_URL, WEB_PREFERENCES } from './security';

const option = (name: string): string | undefined => app.commandLine.getSwitchValue(name) || undefined;
const workspace = option('workspace') ?? process.env.TICKWRIGHT_WORKSPACE;

function startQuery(): string {
  const study = option('study');
  if (study) return `?${new URLSearchParams({ study: resolve(study) })}`;
  return app.commandLine.hasSwitch('example') ? '?example=1' : '';
}

function createWindow(): BrowserWindow {
  const remembered = windowStateKeeper({ defaultWidth: 1440, defaultHeight: 900 });
  const { x, y, width, height } = remembered;
  const window = new BrowserWindow({
    ...{ x, y, width, height },
    minWidth: 1100,
    minHeight: 640,
    icon: join(__dirname, '../../resources/icon.png'),
    // The page's own background, so that the window does not flash while it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0f1218' : '#ffffff',
    webPreferences: WEB_PREFERENCES,
  });
  remembered.manage(window);
  return window;
}

function connectPage(window: BrowserWindow): void {
  const { webContents } = window;
  const tell = (channel: Channel, value?: unknown): void => webContents.send(channel, value);
  const listen = <Value>(channel: Channel, act: (value: Value) => unknown): void =>
    void ipcMain.on(channel, (event, value: Value) => isFromPage(event) && act(value));

  const engine = engineProcess(
    {
      workspace,
      threads: Number(option('threads')) || undefined,
      memory: Number(option('memory')) || undefined,
    },
    (message) => tell('onEngineMessage', message),
    () => tell('onEngineExit'),
  );
  listen('sendToEngine', engine.send);
  listen('copyText', (text: string) => clipboard.writeText(text));
  ipcMain.handle('pickPaths' satisfies Channel, (event, request: PathRequest) =>
    isFromPage(event) ? pickPaths(window, request) : [],
  );
  Menu.setApplicationMenu(applicationMenu((command) => tell('onCommand', command)));

  // A new page must not get the answers to an old page's calls.
  webContents.on('did-navigate', engine.stop);
  window.on('closed', engine.stop);
  // The first screen offers the draft, and does not reopen the study that may have caused the crash.
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && reason !== 'launch-failed') void window.loadURL(PAGE_URL);
  });
}

if (workspace) app.setPath('userData', resolve(workspace, 'window'));
app.on('window-all-closed', () => app.quit());

void lockDown().then(() => {
  const window = createWindow();
  connectPage(window);
  return window.loadURL(PAGE_URL + startQuery());
});
