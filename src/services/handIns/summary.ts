import type { HandInStatus, HandInSummary, Lab } from '../../contract/handIns';
import type { HandInRecord } from '../../storage/handInStore';
import { Problem } from '../problem';
import type { StoredSummary } from './markHandIn';

export function summaryOf({ id, status, lab, label, student, createdAt, result }: HandInRecord): HandInSummary {
  return {
    id,
    status: status as HandInStatus,
    lab: (lab as Lab | null) ?? undefined,
    label: label ?? undefined,
    student: student ?? undefined,
    createdAt: new Date(Number(createdAt)).toISOString(),
    ...(JSON.parse(result ?? '{}') as StoredSummary),
  };
}

export function handInNotFound(): Problem {
  return new Problem('hand-in-not-found', 'There is no such hand-in. Use the "id" from the answer that accepted it.');
}
