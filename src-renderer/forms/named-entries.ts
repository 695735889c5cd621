import type { Settings } from './field-schema';

/** `name`, or `name2` and so on where it is taken. */
export function freeName(entries: Settings, name: string): string {
  let free = name;
  for (let suffix = 2; Object.hasOwn(entries, free); suffix++) free = `${name}${suffix}`;
  return free;
}

/** Keeps the entry's place, and never replaces another. */
export function renamed(entries: Settings, from: string, to: string): Settings {
  const name = to === '' ? from : freeName(entries, to);
  return Object.fromEntries(
    Object.entries(entries).map(([key, value]) => [key === from ? name : key, value]),
  );
}

export function without(entries: Settings, name: string): Settings {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => key !== name));
}
