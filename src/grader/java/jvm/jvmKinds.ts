import { QUICK_START } from './jdk';

export interface JvmKind {
  readonly name: string;
  /** The options of `java`, and its main class. */
  readonly command: readonly string[];
  /** Of address space, in the sandbox. */
  readonly megabytes: number;
}

const COMMON_OPTIONS = [
  ...QUICK_START,
  // By default a JVM reserves more address space than the sandbox allows.
  ...['-XX:CompressedClassSpaceSize=64m', '-XX:ReservedCodeCacheSize=48m', '-Xss1m'],
  // A signal from outside must not run the shutdown hook, which reports that the student called System.exit.
  ...['-Xrs', '-XX:+DisableAttachMechanism'],
];

export const STUDENT_JVM: JvmKind = {
  name: 'student',
  megabytes: 1024,
  command: [
    ...COMMON_OPTIONS,
    ...['-Xms32m', '-Xmx256m', '-Djava.awt.headless=true', '-XX:-OmitStackTraceInFastThrow'],
    ...['-Dfile.encoding=UTF-8', '-Duser.language=en', '-Duser.country=US', '-Duser.timezone=UTC'],
    // The JVM lives for half a second, and most code that it generated would never repay the work.
    '-XX:CompileThresholdScaling=4',
    ...['-Dsun.reflect.inflationThreshold=2147483647', '-Djdk.reflect.useNativeAccessorOnly=true'],
    // With one identity hash for all, a HashSet of players has the same order in every run.
    ...['-XX:+UnlockExperimentalVMOptions', '-XX:hashCode=2'],
    ...['--module', 'referee.harness/referee.harness.Runner'],
  ],
};

export const COMPILER_JVM: JvmKind = {
  name: 'compiler',
  megabytes: 2048,
  command: [
    ...COMMON_OPTIONS,
    ...['-Xms128m', '-Xmx512m', '-XX:+ExitOnOutOfMemoryError', '--add-modules', 'jdk.compiler,jdk.zipfs'],
    ...['--module', 'referee.harness/referee.harness.compiler.Compiler'],
  ],
};
