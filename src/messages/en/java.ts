/** On compiling and running a student's Java. */
export const JAVA = {
  'java.doesNotCompile': '{name} does not compile.',
  'java.missingSymbol':
    '{kind, select, class {The class {symbol} cannot be found.} method {The method {symbol} cannot be found.} other {The name {symbol} cannot be found.}}',
  'java.seeEarlier': 'See "{requirement}".',
  'java.moreErrors': '… and {count, plural, one {# more error} other {# more errors}}.',
  'java.laterVersion':
    '{file} seems to be written for Java {needed}, but the grader has JDK {found}. Grade it with a later JDK, by setting JAVA_HOME.',
  'java.otherSignature': "{method} was taken for the handout's {name}.",
  'java.getterTakes': '{method} takes a parameter, which a getter does not need.',
  'java.missingLibrary':
    '{file} uses {name}, which is not in the hand-in or the JDK. If it is a library, such as JavaFX, keep it out of the classes that are checked, or have the teacher give its jars with --classpath.',
  'java.lombok':
    '{file} uses Lombok, which the grader does not run. Write out the methods and constructors that it generates, or hand in what "delombok" makes of the sources.',

  // A {caller} is a method or `java.theProgram`, and a {place} is `java.place` or nothing.
  'java.theProgram': 'The program',
  'java.place': ' ({file}, line {line})',
  'java.threw': '{caller} threw {exception}{place}.',
  'java.endlessRecursion': '{caller} threw StackOverflowError: a method calls itself without end.',
  'java.needsMain':
    'The method was called without main, which may be meant to set up {variable} first, so a person should look.',
  'java.mainNotStatic': 'The main method of {name} must be static.',
  'java.exits': '{caller} called System.exit{place}.',
  'java.waitsForInput': '{caller} waits for keyboard input{place}. Ask for input in main instead.',
  'java.needsScreen':
    '{caller} uses a window, a sound or JavaFX{place}, and the grader has no screen: {exception}. Keep the rules of the game apart from its GUI.',
  'java.needsFile':
    '{caller} opens a file that the grader does not have{place}: {exception}. Put it among the resources, and read it with getResourceAsStream.',
  'java.endlessLoop': '{caller} did not return within {seconds} s; look for an endless loop.',
  'java.outOfMemory': '{caller} used up all its memory.',
  'java.printsTooMuch': '{caller} printed more than 4 MB without returning.',
  'java.classTooLarge': '{caller} has a class that is too large for the grader.',
  'java.forbidden': '{caller} uses {what}{place}, which is not allowed outside the sandbox.',
  'java.tooSlow': 'The program is too slow: the check took over {seconds} s.',
  'java.froze': 'The program froze the Java process, in two attempts. A person should look at it.',
  'java.endedProcess': 'The program ended the Java process (status {status}) during this check.',
  'java.garblesAnswers': 'The program wrote past System.out, into the output that the grader reads, and was stopped.',
  'java.notDriven': 'The grader could not drive {name}: {cause}',
  'java.notGradable': '{name} has no {method} as Gradable declares it. Use that file unchanged.',
} as const;
