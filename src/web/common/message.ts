/** A message goes when its cause does. The cause is the plain data that it is about, such as what a form holds. */
export interface Message {
  text: string;
  cause: unknown;
}

/** The message's text, for as long as things stand as they did. */
export function textWhile(present: unknown, message: Message | undefined): string | undefined {
  return JSON.stringify(message?.cause) === JSON.stringify(present) ? message?.text : undefined;
}
