/** A setting as the command line spells it: `perDay` is `--per-day`. */
export function flagOf(setting: string): string {
  return `--${setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
