import type { VNode } from 'preact';
import { counted } from '../../../support/words';
import { useMarking } from './markingContext';
import { FILES, HAND_BACK, type Panel } from './Toolbar';

/** Where the round stands. While anyone needs a look, that list says it. */
export function NextStep({ onOpen }: { onOpen: (panel: Panel) => void }): VNode | null {
  const { access, assignment } = useMarking();
  const { status, progress, tally } = assignment;
  const step = (text: string, panel: Panel, label: string): VNode => (
    <div class="card next-step">
      <strong>{text}</strong>
      {(access.role === 'teacher' || !panel.isForTeachers) && (
        <button class="button small primary" aria-haspopup="dialog" onClick={() => onOpen(panel)}>
          {label}
        </button>
      )}
    </div>
  );

  if (status === 'grading') {
    return (
      <div class="card next-step">
        <strong>Grading</strong>
        <div class="meter" role="progressbar" aria-label="Grading" aria-valuenow={Math.round(progress * 100)}>
          <span style={{ '--share': progress }} />
        </div>
        <span class="hint">{counted(tally.grading, 'hand-in')} left</span>
      </div>
    );
  }
  if (tally.needsLook + tally.undecided > 0) return null;
  return tally.marked === 0
    ? step('Nothing has been handed in yet.', FILES, 'Add the download')
    : step(
        `Nobody needs a look. ${counted(tally.marked, 'student has', 'students have')} a mark.`,
        HAND_BACK,
        'Get the files',
      );
}
