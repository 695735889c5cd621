/** Names from the user's files may hold anything, and must not move the cursor or start a line. */
export function oneLine(message: string): string {
  return message.trim().replace(/\p{Cc}+/gu, ' ');
}
