import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { type IncomingMessage, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { type WebSocket, WebSocketServer } from 'ws';
import { RENDERER_FOLDER } from '#engine/installation';
import type { Call } from '#shared/contract';
import { InputError } from '#shared/input-error';
import { answer } from '#shared/wire';

const LOOPBACK = '127.0.0.1';
/** Any port, since an SSH tunnel may have its own at the browser's end. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;
/** The page's own code, which the browser asks for without the token, and which holds nothing of the user's. */
const ASSET = /^\/assets\/[\w-][\w.-]*$/;
const MOST_MESSAGE_BYTES = 4 * 2 ** 20;
const HEADERS = {
  'Referrer-Policy': 'no-referrer',
  'X-Frame-Options': 'DENY',
  'X-Content-Type-Options': 'nosniff',
};

export interface Server {
  /** With the token. */
  url: URL;
  close(): Promise<void>;
}

/** Another site's page can reach a loopback port, by a form, a socket or a name that it points here. */
function isOwnPage({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

function hasToken({ url = '' }: IncomingMessage, token: string): boolean {
  const given = Buffer.from(new URLSearchParams(url.split('?')[1]).get('token') ?? '');
  return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
}

function answerOn(socket: WebSocket, call: Call): void {
  const { receive, cancelAll } = answer(call, (reply) => socket.send(JSON.stringify(reply)));
  socket.on('close', cancelAll);
  socket.on('error', () => socket.terminate());
  socket.on('message', (data) => {
    try {
      receive(JSON.parse(String(data)));
    } catch {
      socket.close(1007, 'A message must be JSON.');
    }
  });
}

/** Serves the workstation to a browser on this machine. Port 0 takes any free one. */
export async function startServer(call: Call, port: number): Promise<Server> {
  const token = randomBytes(24).toString('hex');
  const files = sirv(RENDERER_FOLDER);
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (isOwnPage(request) && (ASSET.test(request.url ?? '') || hasToken(request, token)))
      files(request, response);
    else response.writeHead(403).end('Open the address that `tickwright serve` printed, with its token.');
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new InputError(
      `Port ${port} cannot be used (${(error as NodeJS.ErrnoException).code}). Pick another with --port.`,
    );
  }

  const sockets = new WebSocketServer({
    server,
    path: '/engine',
    maxPayload: MOST_MESSAGE_BYTES,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwnPage(req) && hasToken(req, token),
  });
  sockets.on('connection', (socket) => answerOn(socket, call));

  return {
    url: new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
