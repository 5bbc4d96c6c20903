import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { DecisionContent } from '../../../../contract/decisions';
import type { StudentRow } from '../../../../contract/marking';
import { useShortcut } from '../../../../web/common/useShortcut';
import { useDraft } from '../useDraft';
import { CommentField } from './CommentField';
import type { Desk } from './useDesk';
import { useSharing } from './useSharing';

export interface Option {
  readonly label: string;
  readonly result: string | number;
  readonly shortcut?: string;
}

interface DecisionFormProps {
  desk: Desk;
  /** Without any, the mark as a whole. */
  requirements?: readonly string[];
  options: readonly Option[];
  /** Full points, if points can be typed. */
  outOf?: number;
  /** Those who share the cause. */
  alike: readonly StudentRow[];
  keys: { comment?: string; focus?: string; share?: string };
  /** Whether the keys are this form's now. They are shown either way, so that no button moves under a click. */
  hasKeys?: boolean;
}

/** A press sets the result, with the comment if one is typed. */
export function DecisionForm({
  desk,
  requirements,
  options,
  outOf,
  alike,
  keys,
  hasKeys = true,
}: DecisionFormProps): VNode {
  const [requirement] = requirements ?? [];
  const [text, setText] = useDraft(requirement, desk.student.id);
  const [summons, setSummons] = useState(0);
  const active = (key?: string): string | undefined => (hasKeys ? key : undefined);
  const sharing = useSharing(alike, active(keys.share));
  const form = useRef<HTMLFormElement>(null);
  const points = useRef<HTMLInputElement>(null);
  useShortcut(active(keys.comment), () => setSummons(summons + 1));
  useShortcut(keys.focus, () => (points.current ?? form.current?.querySelector<HTMLElement>('.option'))?.focus());

  const comment = text.trim() || undefined;
  const send = (contents: DecisionContent[]): void =>
    void desk.decide(contents, sharing.others).then((isSaved) => {
      sharing.reset();
      if (!isSaved) return;
      setText('');
      setSummons(0);
      if (points.current) points.current.value = '';
    });
  const set = (result: Option['result']): void =>
    send((requirements ?? [undefined]).map((each) => ({ requirement: each, result, comment })));
  const onlyComment = (): void => void (comment && send([{ requirement, comment }]));
  const setPoints = (event: SubmitEvent): void => {
    event.preventDefault();
    if (points.current) set(points.current.value.trim());
  };

  const isCommenting = summons > 0 || text !== '';
  return (
    <form ref={form} class="decision" aria-label={`Decide ${requirement ?? 'the mark'}`} onSubmit={setPoints}>
      {isCommenting && (
        <CommentField text={text} requirement={requirement} summons={summons} onText={setText} onSave={onlyComment} />
      )}
      {sharing.checkbox}
      <div class="row">
        {!requirement && (
          <strong>
            Set the mark <kbd aria-hidden="true">{keys.focus}</kbd>
          </strong>
        )}
        {options.map((option) => (
          <OptionButton
            key={option.label}
            option={option}
            shortcut={active(option.shortcut)}
            onPress={() => set(option.result)}
          />
        ))}
        {outOf !== undefined && (
          <span class="typed-points">
            <input ref={points} required inputMode="decimal" aria-label="Points" placeholder={`of ${outOf}`} />
            <button class="button small">Set</button>
          </span>
        )}
        <button
          type="button"
          class="button small quiet"
          aria-disabled={isCommenting && !comment}
          onClick={() => (isCommenting ? onlyComment() : setSummons(1))}
        >
          {isCommenting ? 'Only comment' : 'Comment'}
          {!isCommenting && keys.comment && <kbd aria-hidden="true">{keys.comment}</kbd>}
        </button>
      </div>
    </form>
  );
}

function OptionButton({
  option,
  shortcut,
  onPress,
}: {
  option: Option;
  shortcut?: string;
  onPress: () => void;
}): VNode {
  useShortcut(shortcut, onPress);
  return (
    <button
      type="button"
      class="button small option"
      aria-keyshortcuts={shortcut}
      onClick={({ detail: clicks }) => clicks < 2 && onPress()}
    >
      {option.label} {option.shortcut && <kbd aria-hidden="true">{option.shortcut}</kbd>}
    </button>
  );
}
