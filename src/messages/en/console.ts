/** On console games. A code that begins with `expected.` is the last line of a transcript. */
export const CONSOLE = {
  'console.played': 'Played {name}.main.',
  'console.absent': 'There is no class {game}, and no main method plays that game.',
  'console.noMain': '{name} has no main method, and no other main starts it.',
  'console.notAttempted': '{game} was not attempted.',
  'console.onlyGradable': 'The game implements Gradable, and has no console game to play.',
  'console.needsLook': 'A person should look at this game.',
  'console.notReached': 'No answers that the grader tried lead to the game in {name}.',
  'console.mayBePiece': 'A fault of Die or Player may be the cause.',
  'console.threads': 'It plays in several threads, which the grader cannot follow.',
  'console.printsForever': 'It prints without end.',
  'console.noWayToEnd': 'No answer that the grader tried brings the game to an end.',
  'console.noWayToRoll': 'No answer that the grader tried leads to a roll of the die.',
  'console.needsSurroundings': 'It seems to need a window, a file or a real terminal.',
  'console.stops': 'It stops with {thrown}, and the grader cannot tell whose fault that is.',
  'console.crashes': 'The game crashes on correct input, with {thrown}.',
  'hint.closedScanner': 'Closing one Scanner on System.in ends the input for all.',
  'console.neverRolls': 'The die is never rolled.',
  'console.endsAtOnce': 'The program ends without asking anything or rolling a die.',
  'console.endsWithoutRoll': 'The program ends without rolling a die.',
  'console.rollsNotUnderstood': 'The grader cannot tell which rolls make up whose score.',
  'console.seat': 'Seat {number}',

  'transcript.enter': '(Enter)',
  'transcript.face': '{face, select, lowest {its lowest face} other {its highest face}}',
  'transcript.leftOut': '[Some lines are left out. Rolled: {rolled}. Typed: {typed}]',

  'setting.notAsked':
    '{what, select, players {The number of players cannot be set, or is ignored: the game is always played with {count}.} dice {The number of dice cannot be set, or is ignored: the game is always played with {count}.} rounds {The number of rounds is never asked for, or is ignored: whatever is answered, the game has {count}.} sides {The number of sides is never asked for, or is ignored: whatever is answered, the die has {count} sides.} other {The goal is never asked for, or is ignored.}}',
  'setting.otherThanTyped':
    '{what, select, players {{due} players were asked for, but the game is played with {used}.} dice {{due} dice were asked for, but the game is played with {used}.} other {{due} rounds were asked for, but the game is played with {used}.}}',
  'setting.otherThanDemanded':
    '{what, select, dice {The number of dice must be {due}, but the game is played with {used}.} other {The number of rounds must be {due}, but the game is played with {used}.}}',
  'setting.usedAs':
    '{what, select, dice {The answer to "{prompt}" is used as the number of dice.} sides {The answer to "{prompt}" is used as the number of sides.} other {The answer to "{prompt}" is used as the number of rounds.}}',
  'setting.refused': 'The game does not take {typed} as the answer to "{prompt}".',
  'setting.takesOneNumber': 'A question takes only one of the numbers that the grader tried.',
  'setting.notTheSides': 'An answer changes the sides of the die, but is not their number.',
  'setting.noWayToAddPlayers': 'The grader cannot find a way to add players.',
  'setting.noName': "The player's name is never read, or is ignored.",
  'hint.nameLeftEmpty': 'It stays empty, as when nextLine() reads what nextInt() left of its line.',

  'score.kept': 'Instead, {field} is {value}.',
  'score.printed': 'Instead, the program prints "{line}".',

  'winner.other':
    '{count, plural, one {{due} has the highest score, but the ending singles out {said}.} other {{due} share the highest score, but the ending singles out {said}.}}',
  'winner.nobody':
    '{count, plural, one {{due} has the highest score, but the ending singles out nobody.} other {{due} share the highest score, but the ending singles out nobody.}}',
  'winner.neverTold': 'The game ends without naming a winner or showing the scores.',
  'winner.playersAlike': 'The scores are right, but the grader cannot tell the players apart.',
  'winner.notSingledOut': 'The scores are right, but the ending singles out no winner by name.',
  'winner.amongOthers': 'The ending names the winner together with others.',
  'winner.soundsReversed': 'The ending singles out the player with most points, but seems to say that they lost.',

  'guess.right': 'The score follows the guesses, in games with none, some and all of them right.',
  'guess.rewritten':
    'There is a multiplayer game but no guessing game. DiceGame may have been rewritten for the extra challenge.',
  'guess.rollsWithoutGuess': 'The die is rolled again and again without a guess for each roll.',
  'guess.noGuess': 'No guess is asked for.',
  'guess.severalPlayers': 'The game cannot be played by one player.',
  'guess.otherLength':
    'The game should have {rounds, plural, one {# round} other {# rounds}}, but it had {guesses, plural, one {# guess} other {# guesses}} and {rolls, plural, one {# roll} other {# rolls}}.',
  'guess.scoreDue':
    'After {rounds, plural, one {# round} other {# rounds}} with {score, plural, one {# right guess} other {# right guesses}}, the score should be {score, number}: a right guess gives one point, and a wrong one none.',
  'guess.noPoints': 'Right guesses give no points: the game ends just as it does when all are wrong.',
  'guess.severalRolls': 'The die is rolled {count} times a round.',
  'guess.resultInWords': 'The result is told without a number.',
  'guess.otherScoreShown': 'The right guesses are counted, but "{line}" shows another number.',
  'guess.rollShownFirst': 'The program shows the roll before it reads the guess.',
  'guess.otherRollShown': 'The program shows one roll, and judges the guess by another.',
  'guess.questionOrder': 'The handout asks for the rounds, the sides and the name, in that order.',
  'guess.extraQuestions': 'The game asks more than the handout does.',
  'guess.scoreNotShown': 'The score is kept, but never shown.',

  'multi.right': 'Each player is scored the sum of their dice, and those with most points win.',
  'multi.scoreDue':
    'The players are not scored the sum of their dice. At the end, {name} should have {score, plural, one {# point} other {# points}}.',
  'multi.roundsIgnored': 'The rounds are asked for, but the game always has {rounds}.',
  'multi.uneven': 'The number of rolls does not grow evenly with the numbers that are asked for.',
  'multi.dependsOnRolls': 'The number of rolls depends on what the dice show.',
  'multi.noEffect': 'The answer to "{prompt}" has no effect that the grader can see.',
  'multi.fixedRounds': 'The game always has {rounds, plural, one {# round} other {# rounds}}.',
  'multi.fixedSides': 'The number of sides cannot be set.',
  'multi.tieUnnamed': 'A tie is announced without singling out its winners.',

  'pig.right': 'Pots, holds, 1s and the goal of {goal} follow the handout.',
  'pig.otherDie': 'The die shows {lowest} to {highest}.',
  'pig.dueAfterOne': "After a 1 in {mover}'s turn, {name} should have {score, plural, one {# point} other {# points}}.",
  'pig.dueAfterHold':
    'After {mover} holds a pot of {pot}, {name} should have {score, plural, one {# point} other {# points}}.',
  'pig.goesOn': 'By the handout {name} has {score} points, but the game goes on with another roll.',
  'pig.endsEarly': 'The game ends too early: by the handout {standing}.',
  'pig.standing': '{name} has {score}',
  'pig.pot': 'The pot is {pot}.',
  'pig.noChoice': 'The player never gets to choose between rolling and holding.',
  'pig.noChoiceAfter': '{name} rolls a {face}, but the die is rolled again without a question.',
  'pig.twoDice': 'Two rolls are added up before the player may choose.',
  'pig.noControls': 'The grader cannot find the answers for rolling and holding.',
  'pig.rollRefused': 'The answer for rolling is not always taken.',
  'pig.rollsUnasked': 'The die is rolled again without a question.',
  'pig.computer': 'The die is rolled again without a question, as for a computer player.',
  'pig.asksFirst': 'In the handout a turn starts with a roll, without a question.',
  'pig.winsWithoutHolding': 'The game is won without holding, as soon as score and pot reach the goal.',
  'pig.fixedPlayers': 'The game is always for {players} players.',

  'expected.game': 'A game is played.',
  'expected.end': 'The game goes on to its end.',
  'expected.asked':
    '{what, select, players {The program asks for the number of players, and uses it.} dice {The program asks for the number of dice, and uses it.} rounds {The program asks for the number of rounds, and uses it.} sides {The program asks for the number of sides, and uses it.} other {The program asks for the goal, and uses it.}}',
  'expected.count':
    '{what, select, players {The number of players is {count}.} dice {The number of dice is {count}.} rounds {The number of rounds is {count}.} sides {The die shows 1 to {count}.} other {The goal is {count}.}}',
  'expected.name': "The program waits for the player's name, and gives it to the player.",
  'expected.rollEachRound': 'The die is rolled in each round.',
  'expected.guessEachRound': 'Each round has a guess, and then a roll.',
  'expected.rounds':
    'The game has {rounds, plural, one {# round} other {# rounds}}, each with a guess and its own roll.',
  'expected.guessFirst': 'The player guesses without having seen the roll.',
  'expected.shownRoll': 'The guess is compared with the roll that is shown.',
  'expected.points': 'The score is {score}.',
  'expected.score': '{name} has {score, plural, one {# point} other {# points}}.',
  'expected.winners': '{count, plural, one {{names} wins.} other {{names} win.}}',
  'expected.choice': 'One die is rolled, and the player chooses to roll on or to hold.',
  'expected.winAtOnce': '{name} wins at once, with {goal} or more.',
  'expected.goal': 'The game goes on until a player has {goal} or more.',
} as const;
