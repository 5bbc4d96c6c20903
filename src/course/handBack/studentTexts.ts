import { counted } from '../../support/words';

/** What students read in feedback that is not a page. */
export const STUDENT_TEXTS = {
  heading: (name: string): string => `Feedback for ${name}`,
  mark: (text: string): string => `Mark: ${text}`,
  noMark: 'No mark yet.',
  tally: (met: number, all: number): string => `You have met ${met} of the ${all} requirements.`,
  notMet: (names: readonly string[]): string => `Not met: ${names.join(', ')}.`,
  outcomes: { pass: 'Passed', fail: 'Failed', invalid: 'Undecided', 'not-checked': 'Not checked' },
  extra: 'an extra, which never lowers your mark',
  teacherSet: (comment: string): string => `The teacher set this. ${comment}`.trim(),
  costs: (points: number, description: string): string => `Costs ${counted(points, 'point')}: ${description}`,
  sourceFollows: 'Your file follows. The line numbers above do not count this comment.',
  /** The brackets set it apart from the teacher's words, so that `anySummary` finds it in a later sheet. */
  summary: (text: string): string => `[Automatic check: ${text}]`,
  anySummary: /\[Automatic check: [^\]]*\]/,
};
