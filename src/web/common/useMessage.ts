import { useState } from 'preact/hooks';
import { textWhile, type Message } from './message';

/** A message about `cause` as it was in the render that set it, so a late answer to an old entry never shows. */
export function useMessage(cause: unknown): [text: string | undefined, say: (text?: string) => void] {
  const [message, setMessage] = useState<Message>();
  return [textWhile(cause, message), (text) => setMessage(text === undefined ? undefined : { text, cause })];
}
