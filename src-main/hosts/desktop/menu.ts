import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import { COMMANDS, type Command } from '#shared/desktop';

type Item = MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };

export function applicationMenu(run: (command: Command) => void): Menu {
  const items = (...commands: Command[]): Item[] =>
    commands.map((command) => ({
      id: command,
      label: COMMANDS[command].label,
      accelerator: `CommandOrControl+${COMMANDS[command].key}`,
      // The page handles the keys, as it must in a browser; the menu only shows them.
      registerAccelerator: false,
      click: () => run(command),
    }));
  const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));

  return Menu.buildFromTemplate([
    ...(process.platform === 'darwin' ? roles('appMenu') : []),
    {
      label: '&File',
      submenu: [
        ...items('newStudy', 'openStudy'),
        SEPARATOR,
        ...items('save', 'saveAs', 'closeStudy'),
        SEPARATOR,
        ...roles('quit'),
      ],
    },
    {
      label: '&Edit',
      submenu: [...items('undo', 'redo'), SEPARATOR, ...roles('cut', 'copy', 'paste', 'selectAll')],
    },
    { label: '&Study', submenu: items('train', 'cancel', 'copyCommand') },
    {
      label: '&View',
      submenu: [
        ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
        ...(app.isPackaged ? [] : roles('toggleDevTools')),
      ],
    },
    { label: '&Help', submenu: roles('about') },
  ]);
}
