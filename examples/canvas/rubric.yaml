# What is not named here keeps its default. "referee rubric --lab dice" prints them all.
lab: dice

requirements:
  'Die: roll': { points: 2 }
  'MultiplayerDiceGame: takeTurn': { points: 0.5, counts: extra }
  'MultiplayerDiceGame: getWinners': { points: 0.5, counts: extra }
