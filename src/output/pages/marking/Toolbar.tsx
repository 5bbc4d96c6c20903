import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useShortcut } from '../../../web/common/useShortcut';
import { Dialog } from '../report/Dialog';
import { useMarking } from './markingContext';
import { addressOf } from './opening';
import { FilesPanel } from './panels/FilesPanel';
import { HandBackPanel } from './panels/HandBackPanel';
import { KeysPanel } from './panels/KeysPanel';
import { LinksPanel } from './panels/LinksPanel';
import { RubricPanel } from './panels/RubricPanel';

export interface Panel {
  readonly title: string;
  readonly isForTeachers: boolean;
  readonly Content: ComponentType<{ onDone: () => void }>;
}

export const FILES: Panel = { title: 'Add files', isForTeachers: true, Content: FilesPanel };
export const HAND_BACK: Panel = { title: 'Hand back', isForTeachers: false, Content: HandBackPanel };
const KEYS: Panel = { title: 'Keys', isForTeachers: false, Content: KeysPanel };

/** Each has a button in the masthead, and opens as a dialog. */
const PANELS: readonly Panel[] = [
  FILES,
  { title: 'Rubric', isForTeachers: true, Content: RubricPanel },
  { title: 'Links', isForTeachers: true, Content: LinksPanel },
  HAND_BACK,
  KEYS,
];

interface ToolbarProps {
  isAdmin: boolean;
  isOffline: boolean;
  open?: Panel;
  onOpen: (panel?: Panel) => void;
}

export function Toolbar({ isAdmin, isOffline, open, onOpen }: ToolbarProps): VNode {
  const { access } = useMarking();
  const isTeacher = access.role === 'teacher';
  const close = (): void => onOpen(undefined);
  useShortcut('?', () => onOpen(KEYS));

  useLayoutEffect(() => {
    // Over one student, a file may well be that student's alone.
    const invite = ({ dataTransfer }: DragEvent): void => {
      const isOverClass = !document.querySelector('dialog, .student');
      if (isTeacher && isOverClass && dataTransfer?.types.includes('Files')) onOpen(FILES);
    };
    addEventListener('dragenter', invite);
    return () => removeEventListener('dragenter', invite);
  }, []);

  return (
    <nav class="row toolbar" aria-label="Assignment">
      <span role="status">{isOffline && <span class="badge lost">No connection</span>}</span>
      {isAdmin ? <a href={addressOf()}>All assignments</a> : <span class="hint clipped">Marking as {access.name}</span>}
      {PANELS.filter(({ isForTeachers }) => isTeacher || !isForTeachers).map((panel) => (
        <button
          class={`button small ${panel === KEYS ? 'keys' : ''}`}
          aria-haspopup="dialog"
          onClick={() => onOpen(panel)}
        >
          {panel.title}
        </button>
      ))}
      {open && (
        <Dialog title={open.title} onClose={close}>
          <open.Content onDone={close} />
        </Dialog>
      )}
    </nav>
  );
}
