import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { finderOf } from '../../report/search';
import { useMarking } from '../markingContext';

const SUGGESTIONS = 3;
/** The contract's limit. */
const MOST_LETTERS = 5000;

interface CommentFieldProps {
  text: string;
  /** Comments that were made on this requirement are offered first. */
  requirement?: string;
  /** The field takes the focus whenever this grows. */
  summons: number;
  onText: (text: string) => void;
  onSave: () => void;
}

/** With the comments that any marker has used before, narrowed by what is typed. */
export function CommentField({ text, requirement, summons, onText, onSave }: CommentFieldProps): VNode {
  const { comments } = useMarking();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => void (summons > 0 && field.current?.focus()), [summons]);
  const isFound = finderOf(text);
  const fitting = comments
    .filter(({ comment }) => comment !== text && isFound(comment))
    .sort((a, b) => Number(b.requirement === requirement) - Number(a.requirement === requirement));
  const reuse = (comment: string): void => {
    onText(comment);
    field.current?.focus();
  };
  return (
    <div class="comment-field">
      <textarea
        ref={field}
        rows={2}
        maxLength={MOST_LETTERS}
        aria-label="Comment for the student"
        placeholder="Comment for the student"
        value={text}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && onSave()}
      />
      {[...new Set(fitting.map(({ comment }) => comment))].slice(0, SUGGESTIONS).map((comment) => (
        <button type="button" class="reuse clipped" title={comment} onClick={() => reuse(comment)}>
          <small class="tag">Reuse</small> {comment}
        </button>
      ))}
    </div>
  );
}
