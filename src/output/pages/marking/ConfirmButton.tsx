import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface ConfirmButtonProps {
  label: string;
  /** What it is done to, for those who cannot see the button's neighbours. */
  subject: string;
  question: string;
  onConfirm: () => void;
}

/** Asks in place, as a page in a platform's frame may not open the browser's own prompts. */
export function ConfirmButton({ label, subject, question, onConfirm }: ConfirmButtonProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const confirm = ({ detail: clicks }: MouseEvent): void => {
    if (clicks > 1) return;
    setAsking(false);
    onConfirm();
  };
  return (
    <span class="row confirm">
      {isAsking && <span role="alert">{question}</span>}
      {isAsking && (
        <button key="yes" type="button" class="button small danger" onClick={confirm}>
          Yes, {label.toLowerCase()}
        </button>
      )}
      <button
        key="ask"
        type="button"
        class="button small"
        aria-label={isAsking ? undefined : `${label}: ${subject}`}
        onClick={() => setAsking(!isAsking)}
      >
        {isAsking ? 'No' : label}
      </button>
    </span>
  );
}
