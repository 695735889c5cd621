import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { ROOT } from '#engine/installation';

/** The program that can show the window, or what is lacking. */
export function findElectron(): { path: string } | { missing: string } {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return { missing: 'display' };
  console.error('Starting Electron, which the first time downloads itself…');
  // The package gives its binary's path. It is asked in another process, as it prints and may fail while downloading.
  const { stdout } = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const path = stdout.trim().split('\n').at(-1) ?? '';
  return existsSync(path) ? { path } : { missing: 'Electron binary' };
}

/** Shows the window until it is closed, and gives its exit code. */
export async function runWindow(
  electron: string,
  options: Record<string, string | number | boolean | undefined>,
  stop: AbortSignal,
): Promise<number> {
  const flags = Object.entries(options).flatMap(([name, value]) =>
    value ? `--${name}${value === true ? '' : `=${value}`}` : [],
  );
  // Chromium refuses to start its sandbox as root.
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  // An editor's terminal may set this, and Electron would then run as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const window = spawn(electron, [ROOT, ...flags], { stdio: 'inherit', env });
  stop.addEventListener('abort', () => window.kill());
  const [code] = await once(window, 'exit');
  return code ?? 1;
}
