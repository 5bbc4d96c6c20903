import type { VNode } from 'preact';
import type { MarkedResult } from '../../../course/markedClass';
import type { ReportVerdict } from '../../formats/report';
import { hasRemark } from '../../html/findings';
import { Icon, type IconName } from '../../../web/common/Icon';
import { inEnglish, usePhrases } from './phrases';

export const OUTCOMES: Record<ReportVerdict, { word: string; icon: IconName; urgency: number }> = {
  invalid: { word: inEnglish('outcome.invalid'), icon: 'warning', urgency: 3 },
  fail: { word: inEnglish('outcome.fail'), icon: 'cross', urgency: 2 },
  'not-checked': { word: inEnglish('outcome.not-checked'), icon: 'minus', urgency: 1 },
  pass: { word: inEnglish('outcome.pass'), icon: 'check', urgency: 0 },
};

type Shown = Pick<MarkedResult, 'outcome'> & Partial<MarkedResult>;

/** Shape as well as colour tells the outcomes apart. What cannot lower the mark is drawn lighter. */
export function OutcomeSign({ result }: { result: Shown }): VNode {
  const { outcome, counts = 'required', override } = result;
  const flag = override ? 'overridden' : hasRemark(result) && outcome === 'pass' ? 'remarked' : '';
  return (
    <span class={`sign ${outcome} ${counts} ${flag}`} role="img" aria-label={usePhrases()(`outcome.${outcome}`)}>
      <Icon name={OUTCOMES[outcome].icon} />
    </span>
  );
}

/** "1 / 2", "extra", "+1 extra" or "waived". */
export function pointsText({ counts, earned, points }: MarkedResult, phrase = inEnglish): string {
  if (counts === 'required') return phrase('result.points', { earned: rounded(earned), points: rounded(points) });
  if (counts === 'waived') return phrase('result.waived');
  return earned > 0 ? phrase('result.extraEarned', { points: rounded(earned) }) : phrase('result.extra');
}

function rounded(points: number): number {
  return Number(points.toFixed(2));
}
