import type { MarkedStudent } from '../../../course/markedClass';
import { hasRemark } from '../../html/findings';
import { OUTCOMES } from '../common/Outcome';

export const FILTERS = {
  All: () => true,
  'Needs a look': ({ needsLook }) => needsLook.length > 0,
  Failed: ({ results }) => results.some(({ outcome, counts }) => outcome === 'fail' && counts === 'required'),
  Overridden: ({ mark, results }) => [mark, ...results].some(({ override }) => override),
  Late: ({ late }) => late,
} satisfies Record<string, (student: MarkedStudent) => boolean>;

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

export const WHOLE_CLASS: View = { search: '', filter: 'All', page: 0 };

const collator = new Intl.Collator(undefined, { numeric: true });

export function studentsIn(students: readonly MarkedStudent[], view: View): MarkedStudent[] {
  const { filter, stuckOn, sort } = view;
  const terms = folded(view.search).split(/\s+/);
  const byName = students
    .filter(FILTERS[filter])
    .filter(({ results }) => stuckOn === undefined || /fail|invalid/.test(results[stuckOn]?.outcome ?? ''))
    .filter(({ name, id, group = '' }) => terms.every((term) => folded(`${name} ${id} ${group}`).includes(term)))
    .sort((a, b) => collator.compare(a.name, b.name));
  if (sort?.column === 'name') return sort.descending ? byName.reverse() : byName;
  const column = sort?.column;
  return byName.sort((a, b) => (rankOf(a, column) - rankOf(b, column)) * (sort?.descending ? -1 : 1));
}

/** The worst is the lowest. */
function rankOf({ needsLook, mark, results }: MarkedStudent, column?: 'mark' | number): number {
  if (column === undefined) return needsLook.length > 0 ? 0 : 1;
  if (column === 'mark') {
    if (mark.status !== 'marked') return -1;
    // An override can pass a student who has few points.
    return mark.points + (mark.passed ? mark.maxPoints + 1 : 0);
  }
  const result = results[column];
  return result ? -OUTCOMES[result.outcome].urgency - (hasRemark(result) ? 0.5 : 0) : 0;
}

/** So that "asa" finds Åsa. */
function folded(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ł', 'l').replaceAll('ø', 'o');
}
