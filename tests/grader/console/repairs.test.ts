import { fail, pass } from '../../../src/grader/engine/verdict';
import { DICE_GAMES } from '../../../src/grader/labs/dice/games/diceGames';
import { say, type Message } from '../../../src/messages/message';

const NO_SETTER = say('player.needsScoreSetter', { variable: 'score' });
const WRONG_GETTER = say('player.otherScore', { getter: 'getScore()', shown: 0 });

/** What is put in place of Player's methods when these requirements have failed. */
function substitutionAfter(faults: Record<string, Message[]>, usedByPlayer: object[] = []) {
  const type = { binaryName: 'Player', simpleName: 'Die', unit: { source: { text: '' } } };
  const resultOf = ({ requirement }: any) =>
    faults[requirement] ? fail(...faults[requirement]) : pass(say('player.scoreRight'));
  const context = { roles: { get: () => type }, resultOf, usedBy: () => usedByPlayer };
  return DICE_GAMES.faultsOf(context as any, { types: [type] } as any).substitution;
}

test.each<[string, Record<string, Message[]>, boolean]>([
  ['no fault', {}, false],
  ['a missing setter', { 'Player: score': [NO_SETTER] }, false],
  ['two missing methods', { 'Player: score': [NO_SETTER], 'Player: addDie': [say('player.needsAddDie')] }, false],
  ['a wrong getter beside a missing setter', { 'Player: score': [WRONG_GETTER, NO_SETTER] }, true],
  ['a missing setter and no die', { 'Player: score': [NO_SETTER], 'Player: addDie': [say('player.needsDie')] }, true],
])('after %s, is a failed game played again with working methods?', (_, faults, isPlayedAgain) => {
  expect(substitutionAfter(faults) !== undefined).toBe(isPlayedAgain);
});

test('a faulty die is no cause to play again if the player holds another copy', () => {
  const faults = { 'Die: fair with six sides': [say('hint.oneTooLow')] };
  expect(substitutionAfter(faults)).toBeDefined();
  expect(substitutionAfter(faults, [{ simpleName: 'Die' }])).toBeUndefined();
});
