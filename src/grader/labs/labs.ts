import { diceLab } from './dice/diceLab';
import type { Lab, NoteKind } from '../engine/lab';
import type { LabName } from '../settings';
import { turtlesLab } from './turtles/turtlesLab';

export const LAB_BY_NAME: Record<LabName, Lab> = { dice: diceLab, turtles: turtlesLab };

export const LATER_REQUIREMENTS = Object.values(LAB_BY_NAME).flatMap(({ laterChecks = [] }) =>
  laterChecks.flatMap(({ requirements }) => requirements),
);

/** In the order of the report. */
export function requirementsOf(lab: LabName): { name: string; optional: boolean }[] {
  return LAB_BY_NAME[lab].checks.flatMap(({ requirements, optional = false }) =>
    requirements.map((name) => ({ name, optional })),
  );
}

export function noteKindsOf(lab: LabName): NoteKind[] {
  return [...LAB_BY_NAME[lab].noteKinds];
}
