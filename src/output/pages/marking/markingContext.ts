import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { AccessView, AssignmentView } from '../../../contract/assignments';
import type { UsedComment } from '../../../contract/decisions';
import type { StudentRow } from '../../../contract/marking';
import type { Api } from './api';
import type { LiveClass } from './liveClass';

export type Drafts = Map<string, { readonly text: string; readonly studentId?: string }>;

export interface Marking {
  readonly api: Api;
  readonly live: LiveClass;
  readonly access: AccessView;
  readonly assignment: AssignmentView;
  readonly students: readonly StudentRow[];
  readonly comments: readonly UsedComment[];
  /** Comments that are typed and not yet sent. They wait here while the marker looks at someone else. */
  readonly drafts: Drafts;
}

export const MarkingContext = createContext<Marking | undefined>(undefined);

export function useMarking(): Marking {
  return useContext(MarkingContext) as Marking;
}
