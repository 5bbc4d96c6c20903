/** On compiling and running a student's Java. */
export const JAVA = {
  'java.doesNotCompile': '{name} does not compile.',
  'java.seeEarlier': 'See "{requirement}".',
  'java.moreErrors': '… and {count, plural, one {# more error} other {# more errors}}.',
  'java.laterVersion':
    '{file} seems to be written for Java {needed}, but the grader has JDK {found}. Grade it with a later JDK, by setting JAVA_HOME.',
  'java.otherSignature': "{method} was taken for the handout's {name}.",
} as const;
