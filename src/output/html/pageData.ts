import type { MarkedClass, MarkedStudent } from '../../course/markedClass';
import type { SimilarPair } from '../../course/similarity/similarPairs';

/** All that the class report shows. It travels in the page as JSON. */
export interface ReportData extends MarkedClass {
  readonly pairs: readonly SimilarPair[];
}

/** All that a student may read. `needsLook` is the teacher's. */
export type Feedback = Pick<MarkedStudent, 'name' | 'sources' | 'results' | 'notes' | 'mark' | 'language'>;

/** What `pages/documents.tsx` exports. */
export interface Documents {
  reportDocument(data: ReportData): string;
  feedbackDocument(feedback: Feedback, title: string): string;
}
