// A formula's error names its place in words, and the editor reads it back to underline it. Places count from 0.

export function placeText(at: number): string {
  return `at character ${at + 1} of the formula`;
}

export function placeIn(message: string): number | undefined {
  const match = /at character (\d+) of the formula/.exec(message);
  return match ? Number(match[1]) - 1 : undefined;
}
