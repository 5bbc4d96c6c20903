import type { VNode } from 'preact';
import type { PairView } from '../../../contract/marking';
import { grouped } from '../../../support/words';
import { Icon, type IconName } from '../../../web/common/Icon';
import { useShortcut } from '../../../web/common/useShortcut';
import { shownId, type ClassData, type Row } from './classData';
import { MovedFrom, StudentMark } from './StudentMark';
import type { Choice } from './view';

export interface StudentProps {
  data: ClassData;
  student: Row;
  choice: Choice;
  /** How many in the class need a look. */
  waiting: number;
  /** Without a choice, the class comes back. */
  onChoose: (choice: Choice | undefined) => void;
  onLook: () => void;
  onCompare: (pair: PairView) => void;
}

export function StudentHeader({ student, choice: { among }, waiting, onChoose, onLook }: StudentProps): VNode {
  const { name, group, members = [], late, attempt } = student;
  const position = among.findIndex(({ id }) => id === student.id);
  const step = (by: number): (() => void) | undefined => {
    const other = among[position + by];
    return other && (() => onChoose({ id: other.id, among }));
  };
  const facts = [
    shownId(student) && `Id ${student.id}`,
    group,
    attempt > 1 && `attempt ${attempt}`,
    late && 'late',
    ...members,
  ];
  return (
    <header>
      <div class="identity">
        <h2 class="clipped">{name}</h2>
        <p class="hint clipped">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <p class="standing">
        <MovedFrom student={student} /> <StudentMark student={student} />
      </p>
      <nav aria-label="Students">
        <KeyButton label="Previous student" icon="back" shortcut="K" onPress={step(-1)} />
        <span class="hint">
          {grouped(position + 1)} of {grouped(among.length)}
        </span>
        <KeyButton label="Next student" icon="forward" shortcut="J" onPress={step(1)} />
        {waiting > Number(student.needsLook) && (
          <button class="button" aria-keyshortcuts="N" onClick={onLook}>
            Next to look at <small class="tag">{grouped(waiting)}</small> <kbd aria-hidden="true">N</kbd>
          </button>
        )}
        {waiting === 0 && among.some(({ needsLook }) => needsLook) && (
          <button class="button primary" aria-keyshortcuts="N" onClick={onLook}>
            That was the last <kbd aria-hidden="true">N</kbd>
          </button>
        )}
      </nav>
      <button class="key close" aria-label="Close" title="Close (Esc)" onClick={() => onChoose(undefined)}>
        <Icon name="cross" />
      </button>
    </header>
  );
}

function KeyButton(props: { label: string; icon: IconName; shortcut: string; onPress?: () => void }): VNode {
  const { label, icon, shortcut, onPress } = props;
  useShortcut(shortcut, () => onPress?.(), { repeats: true });
  return (
    <button
      class="key"
      aria-label={label}
      title={`${label} (${shortcut})`}
      aria-keyshortcuts={shortcut}
      aria-disabled={!onPress}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  );
}
