import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useShortcut } from '../../../web/common/useShortcut';
import { Dialog } from '../report/Dialog';
import { useMarking } from './markingContext';
import { addressOf } from './opening';
import { FilesPanel } from './panels/FilesPanel';
import { GradebookPanel } from './panels/GradebookPanel';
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
export const GRADEBOOK: Panel = { title: 'Gradebook', isForTeachers: false, Content: GradebookPanel };
const RUBRIC: Panel = { title: 'Rubric', isForTeachers: true, Content: RubricPanel };
const LINKS: Panel = { title: 'Links', isForTeachers: true, Content: LinksPanel };
const KEYS: Panel = { title: 'Keys', isForTeachers: false, Content: KeysPanel };

/** Each has a button in the masthead, and opens as a dialog. */
const PANELS: readonly Panel[] = [FILES, RUBRIC, LINKS, HAND_BACK, KEYS];
/** A course brings its own students and work, and takes the marks back. */
const PANELS_IN_A_COURSE: readonly Panel[] = [RUBRIC, LINKS, GRADEBOOK, { ...HAND_BACK, title: 'Files' }, KEYS];

interface ToolbarProps {
  isAdmin: boolean;
  isOffline: boolean;
  open?: Panel;
  onOpen: (panel?: Panel) => void;
}

export function Toolbar({ isAdmin, isOffline, open, onOpen }: ToolbarProps): VNode {
  const { access, assignment } = useMarking();
  const panels = assignment.course === undefined ? PANELS : PANELS_IN_A_COURSE;
  const isTeacher = access.role === 'teacher';
  const close = (): void => onOpen(undefined);
  useShortcut('?', () => onOpen(KEYS));

  useLayoutEffect(() => {
    // Over one student, a file may well be that student's alone.
    const invite = ({ dataTransfer }: DragEvent): void => {
      const isOverClass = !document.querySelector('dialog, .student');
      if (isTeacher && panels.includes(FILES) && isOverClass && dataTransfer?.types.includes('Files')) onOpen(FILES);
    };
    addEventListener('dragenter', invite);
    return () => removeEventListener('dragenter', invite);
  }, []);

  return (
    <nav class="row toolbar" aria-label="Assignment">
      <span role="status">{isOffline && <span class="badge lost">No connection</span>}</span>
      {isAdmin ? <a href={addressOf()}>All assignments</a> : <span class="hint clipped">Marking as {access.name}</span>}
      {panels
        .filter(({ isForTeachers }) => isTeacher || !isForTeachers)
        .map((panel) => (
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
