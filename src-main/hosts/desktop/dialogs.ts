import { join } from 'node:path';
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { PathRequest } from '#shared/desktop';

const PROPERTIES = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory', 'createDirectory'],
} satisfies Record<string, OpenDialogOptions['properties']>;

export async function pickPaths(window: BrowserWindow, request: PathRequest): Promise<string[]> {
  const { kind, title, folder = app.getPath('home'), name = '', extension } = request;
  const options = {
    title,
    defaultPath: join(folder, name),
    filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
  };
  if (kind === 'save') {
    const { filePath } = await dialog.showSaveDialog(window, {
      ...options,
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return filePath ? [filePath] : [];
  }
  const { filePaths } = await dialog.showOpenDialog(window, { ...options, properties: PROPERTIES[kind] });
  return filePaths;
}
