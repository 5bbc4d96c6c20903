import type { Lab } from '../engine/lab';
import type { LabName } from '../settings';
import { diceLab } from './dice/diceLab';
import { turtlesLab } from './turtles/turtlesLab';

export const LAB_BY_NAME: Record<LabName, Lab> = { dice: diceLab, turtles: turtlesLab };

/** In the order of the report. */
export function requirementsOf(lab: LabName): { name: string; optional: boolean }[] {
  return LAB_BY_NAME[lab].checks.map(({ requirement, optional = false }) => ({ name: requirement, optional }));
}

/** The kinds of remark that a rubric can make count. */
export function noteKindsOf(lab: LabName): { code: string; description: string }[] {
  return Object.entries(LAB_BY_NAME[lab].notes).map(([code, description]) => ({ code, description }));
}
