import { isUnusedRow } from '../../html/unusedRows';
import { OUTCOMES } from '../common/Outcome';
import { shownId, type ClassData, type Row } from './classData';
import { finderOf } from './search';

export const FILTERS = {
  All: () => true,
  'Needs a look': ({ needsLook }) => needsLook,
  Failed: ({ cells }, { requirements }) =>
    cells.some(({ outcome }, column) => outcome === 'fail' && requirements[column]?.counts === 'required'),
  Decided: ({ standing, cells }) => standing.override !== undefined || cells.some(({ decided }) => decided),
  Moved: ({ moved }) => moved !== undefined,
  Late: ({ late }) => late,
  Missing: ({ status }) => status === 'missing',
} satisfies Record<string, (student: Row, data: ClassData) => boolean>;

export type FilterName = keyof typeof FILTERS;

/** A number is a requirement's position. */
export type Column = 'name' | 'mark' | number;

/** Which students the grid shows, and in what order. */
export interface View {
  readonly search: string;
  readonly filter: FilterName;
  /** Only those who failed this requirement, or are undecided on it. */
  readonly stuckOn?: number;
  /** If absent, those who need a look come first. */
  readonly sort?: { readonly column: Column; readonly descending: boolean };
  readonly page: number;
}

export interface ViewProps {
  data: ClassData;
  view: View;
  onChange: (changes: Partial<View>) => void;
}

/** The student to open. */
export interface Choice {
  readonly id: string;
  /** The one to show first. */
  readonly requirement?: string;
  /** The list that they were picked from, as it was then: deciding takes nobody out of it. */
  readonly among: readonly Row[];
}

export const WHOLE_CLASS: View = { search: '', filter: 'All', page: 0 };

const collator = new Intl.Collator(undefined, { numeric: true });

export function studentsIn(data: ClassData, view: View): Row[] {
  const { filter, stuckOn, sort } = view;
  const isFound = finderOf(view.search);
  const byName = data.students
    .filter((student) => FILTERS[filter](student, data))
    .filter(({ cells }) => stuckOn === undefined || /fail|invalid/.test(cells[stuckOn]?.outcome ?? ''))
    .filter((student) => isFound([student.name, shownId(student), student.group, ...(student.members ?? [])].join(' ')))
    .sort((a, b) => collator.compare(a.name, b.name));
  if (sort?.column === 'name') return sort.descending ? byName.reverse() : byName;
  const column = sort?.column;
  return byName.sort((a, b) => (rankOf(a, column) - rankOf(b, column)) * (sort?.descending ? -1 : 1));
}

/** The worst is the lowest. */
function rankOf({ needsLook, status, standing, cells }: Row, column?: 'mark' | number): number {
  if (column === undefined) return needsLook ? 0 : status === 'missing' ? 2 : 1;
  if (column === 'mark') {
    if (status !== 'marked') return -1;
    // A decision can pass a student who has few points.
    return standing.points + (standing.passed ? standing.maxPoints + 1 : 0);
  }
  const cell = cells[column];
  return cell ? -OUTCOMES[cell.outcome].urgency - (cell.remarked ? 0.5 : 0) : 1;
}

/** The requirements that have a column in the grid, each with its position among them all. */
export function columnsOf({
  requirements,
  students,
}: ClassData): (ClassData['requirements'][0] & { column: number })[] {
  return requirements
    .map((requirement, column) => ({ ...requirement, column }))
    .filter((each) =>
      students.some(({ cells }) => !isUnusedRow({ ...each, outcome: cells[each.column]?.outcome ?? 'not-checked' })),
    );
}
