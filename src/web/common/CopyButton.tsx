import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const FEEDBACK_MS = 2000;

interface CopyButtonProps {
  text: string;
  label?: string;
  /** What is copied, for those who cannot see the button's neighbours. */
  subject: string;
}

export function CopyButton({ text, label = 'Copy', subject }: CopyButtonProps): VNode {
  const [feedback, setFeedback] = useState<string>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => setFeedback(undefined), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [feedback]);
  return (
    <button
      type="button"
      class="button small"
      aria-label={`${feedback ?? label}: ${subject}`}
      onClick={({ currentTarget }) => setFeedback(copy(text, currentTarget) ? 'Copied' : 'Not copied')}
    >
      {feedback ?? label}
    </button>
  );
}

/** A page on plain HTTP has no `navigator.clipboard`; the older way works everywhere. */
function copy(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' });
  // Beside the button, as nothing outside an open dialog can be selected.
  button.after(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  button.focus();
  return copied;
}
