/** Where an arrow key takes a selection among `count` things. With none selected, it goes to `first`. */
export function stepped(selected: number | undefined, by: number, first: number, count = 0): number {
  return selected === undefined ? first : Math.max(0, Math.min(count - 1, selected + by));
}
