/** On the tests that a rubric adds. */
export const RUBRIC_TESTS = {
  'test.passed': "The teacher's test passes.",
  'test.otherValue': "The teacher's test should give {expected}, but with your code it gives {actual}.",
  'test.threw': "The teacher's test ends with {exception}.",
  'test.lacksClass': "The teacher's test uses a class {name}, and there is none.",
  'test.lacksMember': "The teacher's test uses {member}, which {owner} does not have.",
  'test.misfit': "The teacher's test does not compile with your code: {cause}",
  'test.outOfReach': "The teacher's test cannot get at your code: {cause}",
  'test.faulty': "The teacher's test has a fault of its own ({cause}). That says nothing of the work.",
  'hint.test': 'The test is:\n{body}',
} as const;
