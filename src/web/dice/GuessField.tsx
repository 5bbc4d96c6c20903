import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface GuessFieldProps {
  lowest: number;
  highest: number;
  text: string;
  onType: (text: string) => void;
  enabled: boolean;
  onGuess: () => void;
}

export function GuessField({ lowest, highest, text, onType, enabled, onGuess }: GuessFieldProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const focus = (): void => field.current?.focus({ preventScroll: true });
  useLayoutEffect(focus, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    focus();
    if (enabled) onGuess();
  };
  return (
    <form class="inline-form" onSubmit={submit}>
      <label class="field">
        Your guess, {lowest} to {highest.toLocaleString('en')}
        <input
          ref={field}
          type="number"
          required
          min={lowest}
          max={highest}
          placeholder="?"
          value={text}
          onInput={({ currentTarget }) => onType(currentTarget.value)}
        />
      </label>
      <button class="button primary" aria-disabled={!enabled}>
        Guess
      </button>
    </form>
  );
}
