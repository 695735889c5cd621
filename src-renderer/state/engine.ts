import type { Call } from '#shared/contract';
import type { DesktopBridge } from '#shared/desktop';
import { connect } from '#shared/wire';
import { notices } from './notices.svelte';

/** Undefined in a browser. */
export const desktop = (window as { desktop?: DesktopBridge }).desktop;

/** The engine is gone. The user has been told, so a call that fails with this need not say it again. */
export class EngineLost extends Error {}

function lose(message: string): void {
  connection.failAll(new EngineLost(message));
  notices.show({ text: message, isError: true });
}

let socket: Promise<WebSocket> | undefined;

function openSocket(): Promise<WebSocket> {
  const token = new URLSearchParams(location.search).get('token') ?? '';
  const opening = new WebSocket(`ws://${location.host}/engine?${new URLSearchParams({ token })}`);
  opening.onmessage = ({ data }) => connection.receive(JSON.parse(data));
  opening.onclose = () => {
    socket = undefined;
    lose(
      'The engine cannot be reached. Check that "tickwright serve" runs, and open the address it printed.',
    );
  };
  return new Promise((resolve) => (opening.onopen = () => resolve(opening)));
}

const connection = connect((message) => {
  if (desktop) return desktop.sendToEngine(message);
  socket ??= openSocket();
  void socket.then((open) => open.send(JSON.stringify(message)));
});

desktop?.onEngineMessage(connection.receive);
desktop?.onEngineExit(() => lose('The engine stopped and was restarted. Your study is unchanged.'));

export const call: Call = connection.call;
