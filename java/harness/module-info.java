/**
 * A module, so that students' code, which runs in the same JVM, can neither write to the
 * grader nor reflect on what the probes have seen.
 */
module referee.harness {
  // What students may use.
  requires transitive java.se;
  requires jdk.management;
  requires static jdk.compiler;

  exports referee.harness.chance;
  exports referee.harness.guard;
}
