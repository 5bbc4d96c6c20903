/** On a hand-in as a whole. */
export const HAND_IN = {
  verbatim: '{text}',
  'handIn.noJava': 'The folder has no .java file.',
  'handIn.noLab': 'There is no Die or Player of the dice lab, and no class with the five methods of the turtles lab.',
  'handIn.notAttempted': 'This optional part was not attempted.',
  'handIn.fixFirst': 'Something else must be fixed first.',
  'handIn.graderFailed':
    'The grader itself failed here ({cause}). That says nothing of the work: a person should look.',
  'copy.class': '{name} in {file}',
  'copy.taken': '{title}: took {taken}, not {others}. A teacher can take another with --choose.',
  'copy.changesMark': 'The choice of copy changes the mark: with --choose "{place}", {changes}.',
  'copy.wouldPass': '{count, plural, one {# requirement} other {# requirements}} would also pass ({names})',
  'copy.wouldFail': '{count, plural, one {# requirement} other {# requirements}} would no longer pass ({names})',
} as const;
