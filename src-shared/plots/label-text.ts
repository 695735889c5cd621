/** −1, 0, +1, or +0.001413 */
export function labelText(label: number): string {
  const digits = String(
    Number.isInteger(label) ? label : Number(label.toPrecision(Math.abs(label) < 1 ? 4 : 6)),
  );
  return label > 0 ? `+${digits}` : digits.replace('-', '−');
}
