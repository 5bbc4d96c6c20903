import type { GradedHandIn } from '../../../src/grader/grader';
import { makeSource, parseSource } from '../../../src/services/handIns/source';
import { handInFiles, type Edit } from '../../fixtures/handins/handin';
import { filesOf, gradeAll } from '../javaGrading/grader';

const RESOURCES = filesOf({
  'src/main/resources/race.properties': 'hand=5',
  'src/main/resources/race/Data/moves.txt': '2',
});

const project = (...edits: Edit[]) => [...handInFiles({ name: '', from: ['turtles-plain'], edits }), ...RESOURCES];
const importing = (name: string): Edit => ['Card', 'public class Card', `import ${name}; public class Card`];
const inCard = (members: string): Edit => ['Card', 'public final int move;', `public final int move; ${members}`];
const inWinGame = (statements: string): Edit => [
  'Engine',
  'void winGame() {',
  `void winGame() { try { ${statements} } catch (Exception e) { throw new RuntimeException(e); }`,
];
const problemsOf = ({ results }: GradedHandIn) => results.filter(({ verdict }) => verdict !== 'pass');

const PICTURES = inCard(`
  javax.swing.ImageIcon icon = new javax.swing.ImageIcon(Card.class.getResource("/img/card.png").getPath());
  javax.swing.ImageIcon small = new javax.swing.ImageIcon(icon.getImage().getScaledInstance(600 / icon.getIconWidth(), 9, 0));`);
const READS = inWinGame(`
  javax.imageio.ImageIO.read(getClass().getResourceAsStream("cup.jpg")).getSubimage(500, 500, 9, 9).getWidth();
  javax.imageio.ImageIO.read(new java.io.File("src/main/resources/cup.jpg"));
  Properties settings = new Properties();
  settings.load(ClassLoader.getSystemResourceAsStream("race.properties"));
  settings.load(Thread.currentThread().getContextClassLoader().getResourceAsStream("race.properties"));
  int move = new Scanner(Card.class.getResourceAsStream("../data/moves.txt")).nextInt();
  if (move != 2 || !settings.get("hand").equals("5") || getClass().getResource("/ace.properties") != null) return;`);
const DIALOGS = inWinGame(`
  javax.swing.JOptionPane.showMessageDialog(null, "Won", "Race", 1, new javax.swing.ImageIcon("cup.png"));
  if (javax.swing.JOptionPane.showConfirmDialog(null, "Again?") != 0) System.exit(0);`);

test.each(['sandbox', 'guard'] as const)('pictures, resources and dialogs do no harm in the %s', async (protection) => {
  const upload = project(PICTURES, READS, DIALOGS).map(({ path, bytes }) => ({ name: path, bytes }));
  const { files } = parseSource((await makeSource({ upload, language: 'pl' })).text);
  const { gui } = await gradeAll({ gui: [...files] }, { protection });
  expect([problemsOf(gui), gui.results.length, gui.notes]).toEqual([[], 7, []]);
});

describe('in the sandbox', () => {
  const PROJECTS = {
    components: project(['Card', 'class Card', 'class Card extends javax.swing.JButton']),
    bundle: project(inWinGame('ResourceBundle.getBundle("race").getString("hand");')),
    window: project(inWinGame('new javax.swing.JFrame();')),
    file: project(inWinGame('new java.io.FileReader("scores.txt");')),
    javaFx: project(importing('javafx.scene.image.Image'), inCard('Image face;')),
    starred: project(importing('javafx.scene.image.*'), inCard('Image face;')),
    lombok: project(importing('lombok.*'), ['Card', 'public class', '@Getter public class']),
    ownPackage: project(importing('race.art.Face'), inCard('Face face;')),
    oneField: project(['Board', 'size() < 8', 'size() < 1']),
  };
  let graded: Record<keyof typeof PROJECTS, GradedHandIn>;
  beforeAll(async () => void (graded = await gradeAll(PROJECTS)));

  test.each(['components', 'bundle'] as const)('%s: passes', (name) => {
    expect(problemsOf(graded[name])).toEqual([]);
  });

  test.each([
    ['window', 'invalid', /winGame\(\) uses a window.*\(Engine.java, line \d+\), and the grader has no screen/],
    ['file', 'invalid', /opens a file that the grader does not have.*scores.txt/],
    ['oneField', 'fail', /the board has only one field/],
  ] as const)('%s: the cause is named', (name, verdict, message) => {
    expect(problemsOf(graded[name])[0]).toMatchObject({ verdict, message: expect.stringMatching(message) });
  });

  test.each([
    ['javaFx', [/Card.java uses javafx.scene.image, .*--classpath/]],
    ['starred', [/Card.java uses javafx.scene.image, .*--classpath/]],
    ['lombok', [/Card.java uses Lombok.*delombok/]],
    ['ownPackage', []],
  ] as const)('%s: a library is named if one is missing', (name, doubts) => {
    expect(graded[name].doubts).toEqual(doubts.map((doubt) => expect.stringMatching(doubt)));
  });
});
