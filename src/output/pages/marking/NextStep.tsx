import type { VNode } from 'preact';
import { counted } from '../../../support/words';
import { LABS } from './Assignments';
import { useMarking } from './markingContext';
import { FILES, GRADEBOOK, HAND_BACK, type Panel } from './Toolbar';
import { passbackTally, usePassback } from './usePassback';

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
  if (tally.needsLook + tally.undecided > 0 || assignment.course !== undefined) return null;
  return tally.marked === 0
    ? step('Nothing has been handed in yet.', FILES, 'Add the download')
    : step(
        `Nobody needs a look. ${counted(tally.marked, 'student has', 'students have')} a mark.`,
        HAND_BACK,
        'Get the files',
      );
}

/** How the course's gradebook stands, so that a refusal is seen without asking. */
export function CourseStep({ onOpen }: { onOpen: (panel: Panel) => void }): VNode | null {
  const { access, assignment } = useMarking();
  const { value: passback } = usePassback();
  if (!passback) return null;
  const tally = passbackTally(passback);
  const hasProblem = (passback.problem ?? passback.rosterProblem) !== undefined || !access.takesChecks;
  return (
    <div class="card next-step">
      <p>
        <strong>
          {tally ? `Gradebook: ${tally}` : `The lab is ${LABS[assignment.lab]}. Nothing is handed in yet.`}
        </strong>{' '}
        {hasProblem && <span class="badge lost">Has a problem</span>}
      </p>
      <button class="button small primary" aria-haspopup="dialog" onClick={() => onOpen(GRADEBOOK)}>
        {tally || access.role !== 'teacher' ? 'Open' : 'Set up'}
      </button>
    </div>
  );
}
