import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Channel, DesktopBridge } from '#shared/desktop';

function sender(channel: Channel): (value: unknown) => void {
  return (value) => ipcRenderer.send(channel, value);
}

function subscriber<Value>(channel: Channel): (listener: (value: Value) => void) => void {
  // The event itself stays here: it would hand the page the whole of `ipcRenderer`.
  return (listener) => void ipcRenderer.on(channel, (_event, value: Value) => listener(value));
}

const bridge: DesktopBridge = {
  sendToEngine: sender('sendToEngine'),
  copyText: sender('copyText'),
  onEngineMessage: subscriber('onEngineMessage'),
  onEngineExit: subscriber('onEngineExit'),
  onCommand: subscriber('onCommand'),
  pickPaths: (request) => ipcRenderer.invoke('pickPaths' satisfies Channel, request),
  pathOfDropped: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('desktop', bridge);
