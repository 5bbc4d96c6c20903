/** On the turtles lab. A {player} is an id, a {card} is like "RED +1", and a {board} is a list of `turtles.field`. */
export const TURTLES = {
  'turtles.field': 'field {field} [{turtles}]',
  'turtles.emptyBoard': 'empty',
  'turtles.noCards': 'no cards',

  'turtles.absent': 'No class has newGame, newRound, makeMove, winGame and getResult.',
  'turtles.needsMethod': 'The game needs the method {method}.',
  'turtles.needsBoard': 'newGame must return a Board with a list of fields, such as 8, each of them a list of turtles.',
  'turtles.oneField':
    'After newGame the board has only one field. It needs a fixed number of them, such as 8, each with its own list of turtles.',
  'turtles.needsCardAttributes': 'A Card needs the attributes turtle, a Turtle, and move, an int.',
  'turtles.needsPlayer': 'newRound must return the Player whose turn it is.',
  'turtles.needsPlayerId': 'A Player needs an id and a turtle.',
  'turtles.needsHand': 'A Player must hold a list of cards.',
  'turtles.needsResult': 'getResult must return a Map from each Player to their points.',
  'turtles.notReached': 'No race came to this.',
  'turtles.fixFirst': 'Every race went wrong before it came to this. Fix "{requirement}" first.',

  'turtles.dealRight': 'newGame clears the board, draws an order, shuffles and deals five cards each.',
  'turtles.notOnStart':
    'newGame must put each turtle on the first field and leave the rest empty, but the board is {board}.',
  'turtles.dealsOtherNumber':
    'newGame must deal each player five cards, but player {player} holds {count, plural, one {# card} other {# cards}}.',
  'turtles.noSuchCard': 'The deck has the card {card}, but a card moves by -2, -1, 1 or 2.',
  'turtles.sharedTurtle': 'Each player has a turtle of their own, but the players {players} have {turtle}.',
  'turtles.otherDeck':
    'The deck should have {dueCount} cards, {dueCopies} of them {card}, but your hands and pile hold {count}, {copies} of them {card}.',
  'turtles.dealtTooOften': 'newGame dealt {card} more often than the deck has it.',
  'turtles.sameOrder': 'All {races} races were played in the same order, but it should be drawn by chance.',
  'hint.drawOrder': 'newGame must draw playingOrder, and newRound follow it.',
  'turtles.sameHands': 'All {races} races began with the same hands.',
  'hint.shuffleBeforeDeal': 'newGame must shuffle before it deals.',
  'turtles.boardNotReturned': "The handout's newGame and makeMove return the Board.",
  'turtles.ownDeck': 'Your deck of {count} cards is not two of each; the handout allows that.',
  'turtles.ownColours': "These messages call your turtles by the handout's names: {names}.",

  'turtles.turnsRight': 'The players take turns in order, and each draws back up to five cards.',
  'turtles.secondTurn':
    'The turns went to the players {order}: newRound gave player {player} a second turn before all {count} had had one.',
  'turtles.othersTurn':
    'The turns went to the players {order}: newRound gave player {player} the turn of player {due}.',
  'hint.passTurnOn': 'makeMove passes the turn on in playingOrder, lap after lap.',
  'turtles.drawsForOther': 'newRound returned player {player}, but changed the hand of player {other}.',
  'turtles.drawsWrongly':
    'Player {player} held {held}, and newRound should add one card, but afterwards they held {holds}.',
  'turtles.drawsForFullHand':
    'Player {player} held {held}, and newRound draws only for a player with fewer than five, but afterwards they held {holds}.',
  'turtles.earlyDraw': 'makeMove draws the next card; the handout leaves that to newRound.',

  'turtles.movesRight': 'Turtles move as the cards say, and carry those above them.',
  'turtles.played': 'The board was {board}, and the player played {card}.',
  'turtles.otherBoard': 'It should become {expected}, but it is {actual}.',
  'turtles.ruleOncePerTurtle':
    'A turtle that moves is lifted from its old field, so each is on the board exactly once.',
  'turtles.ruleTarget': '{turtle} should be on field {field}.',
  'turtles.ruleLandOnTop':
    'Turtles land on top of those already there, and keep their order. Each field is listed bottom first.',
  'turtles.ruleLeaveStartAlone': '{turtle} stood on the start, where turtles do not stack, so it leaves alone.',
  'turtles.ruleCarry': 'A turtle carries those above it and no others: here {riders}.',
  'turtles.ruleCarryNobody': 'A turtle carries those above it and no others: here nobody.',
  'turtles.moveRefused': 'makeMove refused it.',
  'turtles.boardBecame': 'The board became {board}.',
  'turtles.rulingOnEdges':
    'The handout leaves this open; the referee rules that a move past the start or the finish is legal and stops there.',
  'turtles.topFirst': 'Your fields list their turtles top first; messages here list them bottom first.',

  'turtles.cardsRight': 'No card is lost or doubled, also across a reshuffle.',
  'turtles.pileNotFound': 'The game has no list that acts as availableCards. With --deck its draws can be checked.',
  'turtles.pileNeverChanges':
    'After every deal the pile still holds the same {count} cards. A card that is dealt must leave the pile.',
  'turtles.playerPlayed': 'Player {player} played {card}.',
  'turtles.sizesBefore':
    'Before {method} the pile had {pile, plural, one {# card} other {# cards}} and the trash {trash}.',
  'turtles.sizesAfter':
    'After {method} the pile had {pile, plural, one {# card} other {# cards}} and the trash {trash}.',
  'turtles.doubled': '{count, plural, one {# card was} other {# cards were}} doubled: {cards}.',
  'turtles.lost': '{count, plural, one {# card was} other {# cards were}} lost: {cards}.',
  'hint.emptyTheTrash': 'A reshuffle moves the trash to the pile, and leaves the trash empty.',
  'hint.takeFromPile': 'A card that is drawn moves from the pile to the hand.',
  'turtles.drawnTooOften': 'newRound drew {card}, but every copy of it is in a hand or in the trash.',
  'turtles.leavesOtherHand':
    'Player {player} played {card}, but the hand of player {other} went from {held} to {holds}. The card leaves the hand of the one who plays it.',
  'turtles.otherCardLeaves': 'Player {player} played {card}, but {lost} left the hand. Only the card played does.',
  'turtles.staysInHand': 'Player {player} played {card}, but it is still in their hand.',
  'turtles.notInTrash':
    'Player {player} played {card}, which goes on the trash. The trash should then have {due, plural, one {# card} other {# cards}}, with that one, but it has {count}.',
  'turtles.noReshuffle':
    'Player {player} held {held} and the pile was empty, so the trash should become the pile, but no card was drawn.',
  'turtles.afterDraws': 'That was after {draws, plural, one {# draw} other {# draws}}.',
  'hint.reshuffleWhenEmpty': 'When the pile is empty, the trash becomes the pile.',
  'turtles.trashNotShuffled':
    'The trash became the pile, and its cards were drawn in the order in which they lay: {cards}. They must be shuffled.',
  'turtles.earlyReshuffle': 'The trash was shuffled into a pile of {count, plural, one {# card} other {# cards}}.',
  'turtles.rulingOnReshuffle':
    'The handout leaves this open; the referee rules that the trash is shuffled into the pile only when the pile is empty.',

  'turtles.illegalCardRight': 'A card that is not in the hand is refused and changes nothing.',
  'turtles.illegalCard': 'Player {player} held {held}, and makeMove was given {card}.',
  'turtles.notRefused': 'It should refuse, as the card is not in the hand, but it did not.',
  'turtles.refusedTooLate': 'It refused the card, but too late: a refused card changes nothing.',
  'turtles.cardsMoved': 'Cards changed places.',
  'turtles.boardChanged': 'The board went from {before} to {after}.',
  'hint.checkCardFirst': 'Check the card before anything moves.',
  'turtles.turnForfeited': 'A card of player {player} was refused, and the turn went on to player {next}.',
  'turtles.rulingOnRefusal':
    'The handout leaves this open; the referee rules that a refused card leaves the turn where it is.',

  'turtles.pointsRight': 'Each race gives one point to the right player.',
  'turtles.playerNotListed': 'getResult must list every player, but it leaves out player {player}.',
  'turtles.lastMoverWins': 'Player {player} moved last, and so gets the point.',
  'turtles.ownerWins': 'The race ended with {board}, so the point goes to player {player}, who owns {turtle}.',
  'turtles.nobodyWins': 'The race ended with {board}, so the point goes to nobody.',
  'turtles.pointToOther': 'But the point went to player {player}.',
  'turtles.pointToNext': 'But the point went to player {player}, who would have played next.',
  'turtles.otherPoints': 'But the points of the players {players} went from {before} to {after}.',
  'hint.addOnePoint': "winGame adds one to the winner's points.",
  'turtles.otherPointRule': 'With --point-to {rule} this would pass.',
  'turtles.liftedToFinish': 'No race could be played to its end, so the grader lifted a turtle to the finish.',

  'turtles.seriesRight': 'newGame starts a further race cleanly, and that race is scored too.',
  'turtles.inRace': 'This happened in race {number} of one game.',
  'turtles.deckChanges': 'The game has {has} cards, where the race before had {had}.',
  'hint.clearCards': 'newGame starts from one deck, with no cards left in the hands, the pile or the trash.',
  'turtles.pointsChanged': 'A further newGame changed the points from {before} to {after}.',
  'turtles.rulingOnPoints': 'The handout leaves this open; the referee rules that a new race keeps the points.',
} as const;
