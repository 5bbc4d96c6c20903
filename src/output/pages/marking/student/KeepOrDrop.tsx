import type { VNode } from 'preact';
import type { DecisionContent } from '../../../../contract/decisions';
import { useShortcut } from '../../../../web/common/useShortcut';
import { useMarking } from '../markingContext';
import { describeDecision } from './describeDecision';
import { alikeInReasons } from './sameCause';
import type { Desk } from './useDesk';
import { useSharing } from './useSharing';

/** Settles the decisions that were made on other work, or under another rubric. */
export function KeepOrDrop({ desk }: { desk: Desk }): VNode | null {
  const { students } = useMarking();
  const sharing = useSharing(alikeInReasons(desk.student, students));
  const isAsked = desk.student.reasons.some(({ kind }) => kind === 'staleOverride');
  const waiting = desk.work.value?.decisions.filter(({ state }) => state === 'waiting') ?? [];
  const settle = (content: DecisionContent): void => void desk.decide([content], sharing.others).then(sharing.reset);
  useShortcut(isAsked ? 'y' : undefined, () => settle({ earlier: 'keep' }));
  useShortcut(isAsked ? 'd' : undefined, () => settle({ earlier: 'drop' }));
  if (!isAsked) return null;

  const { standing, reasons } = desk.student;
  const isAllElseKnown =
    waiting.length === reasons.length && desk.student.cells.every(({ outcome }) => outcome !== 'invalid');
  const all = waiting.length > 1 ? ' all' : '';
  return (
    <section class="decision teacher" aria-label="Earlier decisions">
      {waiting.map((decision) => {
        const requirement = decision.requirement ?? 'mark';
        const canStandAlone = waiting.length > 1 && decision.partner === undefined;
        return (
          <div class="row">
            <p class="message">
              <strong>{decision.by}</strong> {describeDecision(decision, students)}. {decision.comment}
            </p>
            {canStandAlone &&
              (['keep', 'drop'] as const).map((earlier) => (
                <button
                  class="more"
                  aria-label={`${earlier} ${requirement}`}
                  onClick={() => settle({ earlier, requirement })}
                >
                  {earlier}
                </button>
              ))}
          </div>
        );
      })}
      {sharing.checkbox}
      <div class="row">
        <button class="button small" aria-keyshortcuts="Y" onClick={() => settle({ earlier: 'keep' })}>
          Keep{all} <kbd aria-hidden="true">Y</kbd>
        </button>
        <button class="button small" aria-keyshortcuts="D" onClick={() => settle({ earlier: 'drop' })}>
          Drop{all} <kbd aria-hidden="true">D</kbd>
        </button>
        {isAllElseKnown && (
          <span class="hint">
            Without {all ? 'them' : 'it'}, the work earns {standing.points} of {standing.maxPoints} points.
          </span>
        )}
      </div>
    </section>
  );
}
