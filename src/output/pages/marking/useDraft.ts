import { useLayoutEffect, useState } from 'preact/hooks';
import { useMarking, type Drafts } from './markingContext';

/** The browser asks before a page with unsent text is left. */
export function useDrafts(): Drafts {
  const [drafts] = useState<Drafts>(() => new Map());
  useLayoutEffect(() => {
    const ask = (event: Event): void => void (drafts.size > 0 && event.preventDefault());
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, []);
  return drafts;
}

/** A text that is still there when its field has been closed and opened again. */
export function useDraft(subject: unknown, studentId?: string): [text: string, setText: (text: string) => void] {
  const { drafts } = useMarking();
  const key = draftKey(subject, studentId);
  const [, show] = useState({});
  const setText = (text: string): void => {
    if (text) drafts.set(key, { text, studentId });
    else drafts.delete(key);
    show({});
  };
  return [drafts.get(key)?.text ?? '', setText];
}

export function draftKey(subject: unknown, studentId?: string): string {
  return JSON.stringify([studentId, subject]);
}
