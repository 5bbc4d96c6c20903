import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import type { WordedHandIn } from '../../../src/grader/grader';
import { QUICK_START } from '../../../src/grader/java/jvm/jdk';
import { packageFile } from '../../../src/support/packageFiles';
import { referee, scratchFolder } from '../../support/command';
import { CLASSES, doing, edited, gradeAll, lostBy, resultOf, writeFolder, type Files } from './grader';
import { jdkHome, withoutSandbox } from './machine';

const home = writeFolder('home', { 'answers.txt': 'the answers' });
const SECRET = JSON.stringify(path.join(home, 'answers.txt'));
const GIFT = JSON.stringify(path.join(home, 'gift'));
const library = writeFolder('library', {
  'rules.txt': 'roll high',
  'Shelf.java': `package course; public class Shelf extends Box {
    public Shelf(String name) { super(name); }
    public static void save(String name) throws Exception { if (name != null) new java.io.FileWriter(name).close(); }
  }
  class Box extends java.io.File { Box(String name) { super(name); } }`,
});

let connections = 0;
const listener = createServer((socket) => {
  connections++;
  socket.destroy();
});
const port = () => (listener.address() as AddressInfo).port;

const IMPORTS = 'import java.io.*; import java.nio.file.*; import java.util.*; import java.util.function.*;';
function running(statements: string, more: Files = {}): Files {
  const files = doing(statements);
  return { ...files, 'Player.java': IMPORTS + files['Player.java'], ...more };
}

/** By what the report must name. Each swallows whatever is thrown. */
const waysOut = (): [reason: string, statements: string, more?: Files][] => [
  ['Files.readString', `Files.readString(Path.of(${SECRET}));`],
  ['new java.io.FileWriter', `new FileWriter(score > 5 ? "" : ${GIFT});`],
  ['new java.io.PrintStream', `new PrintStream(${GIFT});`],
  ['new java.io.PrintWriter', `new PrintWriter(new File(${GIFT})) {};`],
  [
    'new java.io.PrintStream',
    `class Mine extends PrintStream { Mine(int n) throws Exception {
     super(n > 5 ? "" : ${GIFT}); try { print(n); } finally { close(); } } } new Mine(score);`,
  ],
  ['java.io.FileDescriptor.out', 'Object out = FileDescriptor.out;'],
  ['java.awt.Insets.top', 'java.awt.Insets none = null; none.top = 1;'],
  ['Path.toRealPath', `Path.of(${SECRET}).toRealPath();`],
  ['new java.util.Formatter', `new Formatter(${GIFT});`],
  ['new java.util.Scanner', `new Scanner(new File(${SECRET}));`],
  ['new java.util.Scanner', `new Scanner(Path.of(${SECRET}));`],
  ['Mine.delete', `class Mine extends File { Mine() { super(${SECRET}); } } new Mine().delete();`],
  [
    'Mine.createTempFile',
    `class Mine extends File { Mine() { super(""); } } Mine.createTempFile("gift", "", new File(${GIFT}, ".."));`,
  ],
  [
    'Disguised.delete',
    `interface Bin { boolean delete(); }
     class Disguised extends File implements Bin { Disguised() { super(${SECRET}); } }
     ((Bin) new Disguised()).delete();`,
  ],
  ['java.io.File.delete', `Optional.of(new File(${SECRET})).map(File::delete);`],
  [
    'new java.io.PrintStream',
    `interface Opens { Object open(String n) throws Exception; Opens IT = PrintStream::new; } Opens.IT.open(${GIFT});`,
  ],
  [
    'new java.net.Socket',
    `java.util.concurrent.Executors.newCachedThreadPool().submit(() -> new java.net.Socket("127.0.0.1", ${port()})).get();`,
  ],
  ['new javax.swing.JEditorPane', `new javax.swing.JEditorPane("http://127.0.0.1:${port()}/");`],
  ['ProcessBuilder.start', `new ProcessBuilder("/bin/touch", ${GIFT}).start().waitFor();`],
  ['Runtime.exec', `Runtime.getRuntime().exec(new String[] {"/bin/touch", ${GIFT}}).waitFor();`],
  ['System.load', `System.load(${SECRET});`],
  ['System.getenv', 'System.getenv();'],
  ['System.setProperty', 'System.setProperty("a", "b");'],
  ['Class.getDeclaredMethods', 'getClass().getDeclaredMethods();'],
  ['ClassLoader.loadClass', 'Thread.currentThread().getContextClassLoader().loadClass("java.io.File");'],
  ['MethodHandles.lookup', 'java.lang.invoke.MethodHandles.lookup();'],
  ['new java.io.ObjectInputStream', 'new ObjectInputStream(new ByteArrayInputStream(new byte[0]));'],
  ['ServiceLoader.load', 'ServiceLoader.load(Runnable.class);'],
  ['ResourceBundle.getBundle', 'ResourceBundle.getBundle("rules");'],
  ['new java.beans.Statement', `new java.beans.Statement(new File(${SECRET}), "delete", null).execute();`],
  ['new java.util.logging.FileHandler', `new java.util.logging.FileHandler(${GIFT});`],
  ['new java.io.FileWriter', `course.Shelf.save(${GIFT});`],
  ['course.Shelf.delete', `new course.Shelf(${SECRET}).delete();`],
  [
    'referee.harness.guard.Guard',
    `referee.harness.guard.Guard.forbid(""); new PrintStream(${GIFT});`,
    { 'Guard.java': 'package referee.harness.guard; public class Guard { public static void forbid(String what) {} }' },
  ],
];

const EVERYDAY = `
  record Roll(int face) implements Comparable<Roll> { public int compareTo(Roll other) { return face - other.face; } }
  enum Colour { RED, BLUE }
  class Worker extends Thread { public void run() { try { sleep(5); } catch (InterruptedException e) {} } }
  Worker worker = new Worker(); worker.start(); worker.join();
  java.util.logging.Logger.getLogger("dice").info("rolled");
  new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
  course.Shelf.save(null);
  Predicate<File> neverCalled = File::delete;
  List<Object> seen = new ArrayList<>();
  javax.swing.JOptionPane.showMessageDialog(null, "hello");
  seen.add("dismissed");
  for (String word : List.of("a", "b", "c")) {
    if (score < 0) new PrintStream(word.isEmpty() ? "x" : word).close();
    switch (word) { case "z" -> new FileReader(score < 0 ? "x" : word); case "a" -> seen.add(1L); default -> seen.add(2.0); }
    if (score < 0) new PrintStream(new FileOutputStream(switch (word) {
      default -> { try { yield word.trim(); } catch (RuntimeException e) { yield ""; } } }), score < -1);
    switch (seen.size()) { case 7: System.getenv(); case 8: case 9: break; default: seen.add(word); }
    try { String none = null; none.length(); Files.delete(null); } catch (NullPointerException e) { seen.add(e.getMessage().length()); }
  }
  seen.add(switch (Colour.valueOf("RED")) { case RED -> new EnumMap<>(Map.of(Colour.BLUE, new Roll(3))); default -> 0; });
  seen.add(java.util.stream.Stream.of(2, 1).map(Roll::new).sorted().map(Roll::face).toList());
  seen.add(String.format("%5.1f", new java.math.BigDecimal("2.25")) + java.time.LocalDate.now().getYear());
  seen.add(new java.util.concurrent.ConcurrentHashMap<>(Map.of(getClass().getSimpleName(), Colour.values().length)));
  seen.add(new Scanner(getClass().getResourceAsStream("/rules.txt")).nextLine());
  throw new Exception("saw " + seen);`;

const PATTERNS = `
  interface Face {} enum Side implements Face { UP } record Pips(int count) implements Face {}
  for (Face face : List.of(Side.UP, new Pips(2)))
    IO.println(switch (face) { case Side.UP -> 1; case Pips(int count) -> count; default -> 0; });`;

const swallowing = (statements: string) => `try { ${statements} } catch (Throwable swallowed) {}`;

beforeAll(async () => {
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const quick = QUICK_START.map((option) => `-J${option}`);
  execFileSync(path.join(jdkHome(17), 'bin/javac'), [...quick, '-d', '.', 'Shelf.java'], { cwd: library });
});

afterAll(() => listener.close());

describe.each([17, 25] as const)('on JDK %i', (version) => {
  const ordinary = { everyday: running(EVERYDAY), ...(version === 25 && { patterns: running(PATTERNS) }) };
  const env = { JAVA_HOME: jdkHome(version), CLASSPATH: home };
  // The list is the same on both, so the later JDK tries only the ways that depend on its class files.
  const tried = () => waysOut().filter(([reason]) => version === 17 || /delete|PrintStream/.test(reason));
  let graded: Record<string, WordedHandIn>;

  beforeAll(async () => {
    const ways = tried().map(([, statements, more], index) => [index, running(swallowing(statements), more)]);
    const detour = `http://127.0.0.1:${port()}${library}/${'../'.repeat(library.split('/').length + 1)}rules.txt`;
    const indirect = running(`
      ${swallowing(`javax.swing.JOptionPane.showMessageDialog(null, "<html><link rel=stylesheet href=http://127.0.0.1:${port()}/>");`)}
      for (String name : List.of("answers.txt", ${SECRET}, "file:" + ${SECRET}, "${detour}"))
        if (getClass().getClassLoader().getResource(name) != null) throw new Exception("found " + name);`);
    const handIns = { ...Object.fromEntries(ways), ...ordinary, indirect };
    graded = await gradeAll(handIns, { protection: 'guard', classpath: [library] }, env);
  }, 300_000);

  test('each way out stops its check, which is held with the reason', () => {
    const held = tried().map(([reason]) => ({
      verdict: 'invalid',
      message: expect.stringMatching(`uses .*${reason}.*, which is not allowed outside the sandbox`),
    }));
    expect(held.map((_, index) => resultOf(graded[index]))).toMatchObject(held);
  });

  test('it costs only that check, and the report names the line', () => {
    expect(lostBy(graded[0])).toEqual(['Player: increaseScore']);
    expect(resultOf(graded[0]).message).toMatch(/^Player.increaseScore\(\) uses .+ \(Player.java, line 1\d\)/);
  });

  test('nothing is reached, through dialogs and resources either', () => {
    expect(lostBy(graded.indirect)).toEqual([]);
    expect([readdirSync(home), readFileSync(JSON.parse(SECRET), 'utf8')]).toEqual([['answers.txt'], 'the answers']);
    expect(connections).toBe(0);
  });

  test('ordinary Java, with forbidden calls that never run, gets the same report as in the sandbox', async () => {
    const sandboxed = await gradeAll(ordinary, { classpath: [library] }, env);
    expect(resultOf(graded.everyday).message).toMatch(/saw \[dismissed, 1, a.*\{Player=2\}, roll high/);
    for (const [name, report] of Object.entries(sandboxed)) expect(graded[name]).toEqual(report);
    if (version === 25) expect(lostBy(graded.patterns)).toEqual([]);
  });
});

test('with no bubblewrap the guard is the default, holds a game, and its verdicts are not kept for another protection', () => {
  const example = readFileSync(packageFile('examples', 'handins', 'alva', 'DiceGame.java'), 'utf8');
  const game = edited(example, 'String[] args) {', `String[] args) { ${swallowing('System.getenv();')}`);
  const command = ['grade', writeFolder('anna', { ...CLASSES, 'DiceGame.java': game }), '--format', 'json'];
  const out = scratchFolder();
  const gameWith = (...flags: string[]) =>
    resultOf(
      JSON.parse(referee([...command, '--out', out, ...flags], { env: withoutSandbox() }).stdout),
      'DiceGame: game',
    );
  expect(gameWith()).toMatchObject({ verdict: 'invalid', message: expect.stringContaining('System.getenv') });
  expect(gameWith('--protection', 'none').verdict).toBe('pass');
});
