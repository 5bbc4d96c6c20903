import { packageFile } from '../../../src/support/packageFiles';
import { referee } from '../../support/command';

const grade = (...folders: string[]) =>
  referee(['grade', ...folders, '--format', 'csv'], { cwd: packageFile('examples') });

test('the example hand-ins are marked as the manual says', () => {
  expect(grade('handins/alva', 'handins/bo')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/alva,pass.*bo,fail/s),
    stderr: '',
  });
});

test('a class given as one folder gets a warning with the cure', () => {
  expect(grade('handins').stderr).toContain('referee grade handins/*/');
  expect(grade('handins/alva').stderr).toBe('');
});

test("the first release's CSV columns stay where they are", () => {
  const columns = [
    'student',
    'verdict',
    'score',
    'maxScore',
    'Die: sides',
    'Die: roll',
    'Die: fair with six sides',
    'Die: fair with other sizes',
    'Player: name',
    'Player: score',
    'Player: increaseScore',
    'Player: addDie',
    'Player: rollDice',
    'Player: getDieValue',
    'DiceGame: game',
    'DiceGame: scenarios',
    'MultiplayerDiceGame: takeTurn',
    'MultiplayerDiceGame: getWinners',
    'MultiplayerDiceGame: game',
    'PigGame: game',
    'PigGame: scenarios',
    'firstProblem',
    'notes',
  ];
  const [header, row] = grade('handins/alva').stdout.slice(1).split('\r\n');
  expect(header!.split(',')).toEqual(columns);
  expect(row).toMatch(/^alva,pass,11,11,(1,){11}/);
});
