import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, protocol, session, shell, type IpcMainEvent, type WebPreferences } from 'electron';
import { lookup } from 'mrmime';
import { ATTRIBUTION_URL } from '#shared/desktop';

const SCHEME = 'tickwright';
const DEVELOPMENT_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = `${DEVELOPMENT_SERVER ?? `${SCHEME}://app`}/`;

export const WEB_PREFERENCES: WebPreferences = {
  preload: join(__dirname, '../preload/preload.cjs'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
};

const ALLOWED_REQUESTS = [PAGE_URL, `blob:${PAGE_URL}`];
if (DEVELOPMENT_SERVER) ALLOWED_REQUESTS.push(PAGE_URL.replace(/^http/, 'ws'), 'devtools://');

/** Whether a message comes from the top frame of our own page. */
export function isFromPage({ senderFrame }: Pick<IpcMainEvent, 'senderFrame'>): boolean {
  return senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL);
}

async function servePage(request: Request): Promise<Response> {
  // Parsing resolves every `..`, and the path is never decoded, so it cannot leave the folder.
  const { pathname } = new URL(request.url);
  const file = join(__dirname, '../renderer', pathname === '/' ? 'index.html' : pathname);
  return readFile(file).then(
    (content) => new Response(content, { headers: { 'content-type': lookup(file) ?? 'text/plain' } }),
    () => new Response(null, { status: 404 }),
  );
}

/** Denies the page everything but its own files and the bridge. Must be called before the app is ready. */
export async function lockDown(): Promise<void> {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => {
      if (event.url !== contents.getURL()) event.preventDefault();
    });
    contents.setWindowOpenHandler(({ url }) => {
      if (url === ATTRIBUTION_URL) void shell.openExternal(url);
      return { action: 'deny' };
    });
  });

  await app.whenReady();
  protocol.handle(SCHEME, servePage);
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // With no language, no dictionary is downloaded.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !ALLOWED_REQUESTS.some((start) => url.startsWith(start)) }),
  );
}
