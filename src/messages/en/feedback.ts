import type { Phrase } from '../catalogue';

/** What stands around the verdicts, on the feedback page and in feedback as text. */
export const FEEDBACK = {
  'feedback.on': 'Feedback on {title}',
  'feedback.for': 'Feedback for {name}',
  'feedback.lab': '{lab, select, dice {the dice lab} turtles {the turtles lab} other {a lab}}',
  'feedback.nameless': 'Your hand-in',
  'feedback.findings': 'What to look at',
  'feedback.requirements': 'All requirements',
  'feedback.extrasCostNothing': 'An extra never lowers your mark.',
  'feedback.sourceFollows': 'Your file follows. The line numbers above do not count this comment.',

  'summary.noWork': 'No work was found in this hand-in.',
  'summary.metAll': 'You have met {all, plural, one {the requirement} other {all # requirements}}.',
  'summary.met': 'You have met {met} of the {all, plural, one {# requirement} other {# requirements}}.',
  'summary.undecided': 'Some could not be decided without a person’s look.',
  'summary.fixFirst': 'Fix that first: what does not compile cannot be checked.',
  'summary.notMet': 'Not met: {names}.',
  'summary.automatic': 'Automatic check',

  'mark.given': 'Mark: {mark}',
  'mark.undecided': 'No mark yet',
  'mark.missing': 'Missing',
  'mark.byTeacher': 'The teacher set this mark.',

  'outcome.pass': 'Passed',
  'outcome.fail': 'Failed',
  'outcome.invalid': 'Undecided',
  'outcome.not-checked': 'Not checked',

  'result.byTeacher': 'The teacher set this result.',
  'result.ownVerdict': 'The grader’s own verdict: {outcome}.',
  'result.note': 'Note: {note}',
  'result.costs': 'Costs {points, plural, one {# point} other {# points}}: {description}',
  'result.points': '{earned, number} / {points, number}',
  'result.extra': 'extra',
  'result.extraEarned': '+{points, number} extra',
  'result.isExtra': 'an extra, which never lowers your mark',
  'result.waived': 'waived',
  'result.line': 'line {line}',

  'rubric.takes': 'The rubric takes {points, plural, one {# point} other {# points}} for this.',
  'rubric.waives': 'The rubric waives this requirement.',
  'rubric.decided': 'The teacher has decided this.',

  'transcript.title': 'Transcript',
  'transcript.caption': 'What happened when the program ran',
  'transcript.printed': 'printed',
  'transcript.typed': 'typed',
  'transcript.rolled': 'rolled',
  'transcript.expected': 'expected',
} as const;

export type FeedbackPhrase = Phrase<typeof FEEDBACK>;
