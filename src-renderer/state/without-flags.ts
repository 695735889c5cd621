/** A message names a setting's flag beside its key, which is of use only in a terminal. */
export function withoutFlags(message: string): string {
  return message.replace(/ \(--[a-z-]+( \w+=…)?\)/g, '');
}
