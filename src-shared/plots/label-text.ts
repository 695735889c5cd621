/** −1, 0, +1 */
export function labelText(label: number): string {
  return label > 0 ? `+${label}` : String(label).replace('-', '−');
}
