import { dialogs } from '../../state/dialogs.svelte';

/** A class's own digit, and the minus sign for −1. Other classes have no key. */
export function keyOfLabel(label: number): string {
  if (label === -1) return '-';
  return label >= 0 && label <= 9 ? String(label) : '';
}

/** The key, unless it is meant for something else: a text box, a dialog, a shortcut, or a control that took it. */
export function pressedKey(event: KeyboardEvent): string | undefined {
  const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  if (ctrlKey || metaKey || altKey || defaultPrevented || dialogs.isOpen) return undefined;
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (isIn('input[type=text], textarea, [contenteditable]')) return undefined;
  if (key.startsWith('Arrow') && isIn('input, select, [role=tab], [role=separator]')) return undefined;
  return key === '+' ? '1' : key.toLowerCase();
}
