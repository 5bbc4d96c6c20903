/** Ends in a newline, for those who read it in a terminal. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}
