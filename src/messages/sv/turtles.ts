import type { Translation } from '../catalogue';
import type { TURTLES } from '../en/turtles';

export const TURTLES_SV: Translation<typeof TURTLES> = {
  'turtles.field': 'ruta {field} [{turtles}]',
  'turtles.emptyBoard': 'tomt',
  'turtles.noCards': 'inga kort',

  'turtles.absent': 'Ingen klass har newGame, newRound, makeMove, winGame och getResult.',
  'turtles.needsMethod': 'Spelet behöver metoden {method}.',
  'turtles.needsBoard':
    'newGame ska returnera ett Board med en lista av rutor, till exempel 8, där varje ruta är en lista av sköldpaddor.',
  'turtles.oneField':
    'Efter newGame har brädet bara en ruta. Det behöver ett fast antal, till exempel 8, och varje ruta behöver en egen lista av sköldpaddor.',
  'turtles.needsCardAttributes': 'Card behöver attributen turtle, av typen Turtle, och move, av typen int.',
  'turtles.needsPlayer': 'newRound ska returnera den Player som står på tur.',
  'turtles.needsPlayerId': 'Player behöver ett id och en sköldpadda.',
  'turtles.needsHand': 'Player ska ha en lista av kort.',
  'turtles.needsResult': 'getResult ska returnera en Map från varje Player till spelarens poäng.',
  'turtles.notReached': 'Inget lopp kom så här långt.',
  'turtles.fixFirst': 'Alla lopp gick fel innan de kom så här långt. Rätta ”{requirement}” först.',

  'turtles.dealRight': 'newGame tömmer brädet, lottar turordningen, blandar och delar ut fem kort var.',
  'turtles.notOnStart':
    'newGame ska ställa alla sköldpaddor på första rutan och lämna resten tomma, men brädet ser ut så här: {board}.',
  'turtles.dealsOtherNumber': 'newGame ska ge varje spelare fem kort, men spelare {player} har {count, number} kort.',
  'turtles.noSuchCard': 'Leken har kortet {card}, men ett kort flyttar -2, -1, 1 eller 2 steg.',
  'turtles.sharedTurtle': 'Varje spelare ska ha en egen sköldpadda, men spelarna {players} har {turtle}.',
  'turtles.otherDeck':
    'Leken ska ha {dueCount} kort, varav {dueCopies} är {card}, men på händerna och i draghögen finns {count}, varav {copies} är {card}.',
  'turtles.dealtTooOften': 'newGame delade ut {card} fler gånger än kortet finns i leken.',
  'turtles.sameOrder': 'Alla {races} lopp spelades i samma turordning, men den ska lottas.',
  'hint.drawOrder': 'newGame ska lotta playingOrder, och newRound ska följa den.',
  'turtles.sameHands': 'Alla {races} lopp började med samma kort på händerna.',
  'hint.shuffleBeforeDeal': 'newGame ska blanda korten innan de delas ut.',
  'turtles.boardNotReturned': 'I uppgiften returnerar newGame och makeMove ett Board.',
  'turtles.ownDeck': 'Din lek på {count} kort har inte två av varje. Uppgiften tillåter det.',
  'turtles.ownColours': 'Här kallas dina sköldpaddor vid uppgiftens namn: {names}.',

  'turtles.turnsRight': 'Spelarna spelar i tur och ordning, och var och en drar upp till fem kort igen.',
  'turtles.secondTurn':
    'Turen gick till spelarna {order}: newRound lät spelare {player} spela igen innan alla {count} hade spelat.',
  'turtles.othersTurn':
    'Turen gick till spelarna {order}: newRound lät spelare {player} spela när spelare {due} stod på tur.',
  'hint.passTurnOn': 'makeMove skickar turen vidare enligt playingOrder, varv efter varv.',
  'turtles.drawsForOther': 'newRound returnerade spelare {player}, men ändrade handen för spelare {other}.',
  'turtles.drawsWrongly':
    'Spelare {player} hade {held}, och newRound ska lägga till ett kort, men efteråt hade spelaren {holds}.',
  'turtles.drawsForFullHand':
    'Spelare {player} hade {held}, och newRound drar bara åt den som har färre än fem kort, men efteråt hade spelaren {holds}.',
  'turtles.earlyDraw': 'makeMove drar nästa kort. I uppgiften är det newRound som gör det.',

  'turtles.movesRight': 'Sköldpaddorna flyttar som korten säger, och bär med sig dem som står ovanpå.',
  'turtles.played': 'Brädet var {board}, och spelaren spelade {card}.',
  'turtles.otherBoard': 'Det skulle bli {expected}, men det blev {actual}.',
  'turtles.ruleOncePerTurtle':
    'En sköldpadda som flyttar lyfts bort från sin gamla ruta, så var och en finns på brädet exakt en gång.',
  'turtles.ruleTarget': '{turtle} ska stå på ruta {field}.',
  'turtles.ruleLandOnTop':
    'Sköldpaddor hamnar ovanpå dem som redan står där, och behåller sin ordning. Varje ruta räknas upp nedifrån.',
  'turtles.ruleLeaveStartAlone': '{turtle} stod på startrutan, där sköldpaddor inte staplas, så den går ensam.',
  'turtles.ruleCarry': 'En sköldpadda bär med sig dem som står ovanpå och inga andra: här {riders}.',
  'turtles.ruleCarryNobody': 'En sköldpadda bär med sig dem som står ovanpå och inga andra: här ingen.',
  'turtles.moveRefused': 'makeMove vägrade göra draget.',
  'turtles.boardBecame': 'Brädet blev {board}.',
  'turtles.rulingOnEdges':
    'Uppgiften lämnar det här öppet. Domarens regel är att ett drag förbi start eller mål är tillåtet och stannar där.',
  'turtles.topFirst': 'Dina rutor räknar upp sköldpaddorna uppifrån. Här räknas de upp nedifrån.',

  'turtles.cardsRight': 'Inget kort försvinner eller dubbleras, inte heller när leken blandas om.',
  'turtles.pileNotFound':
    'Spelet har ingen lista som fungerar som availableCards. Med --deck går det att kontrollera vilka kort som dras.',
  'turtles.pileNeverChanges':
    'Efter varje giv har draghögen fortfarande samma {count} kort. Ett kort som delas ut ska lämna högen.',
  'turtles.playerPlayed': 'Spelare {player} spelade {card}.',
  'turtles.sizesBefore': 'Före {method} hade draghögen {pile, number} kort och slänghögen {trash}.',
  'turtles.sizesAfter': 'Efter {method} hade draghögen {pile, number} kort och slänghögen {trash}.',
  'turtles.doubled': '{count, number} kort dubblerades: {cards}.',
  'turtles.lost': '{count, number} kort försvann: {cards}.',
  'hint.emptyTheTrash': 'När leken blandas om flyttas slänghögen till draghögen, och slänghögen blir tom.',
  'hint.takeFromPile': 'Ett kort som dras flyttas från draghögen till handen.',
  'turtles.drawnTooOften': 'newRound drog {card}, men alla sådana kort finns redan på någons hand eller i slänghögen.',
  'turtles.leavesOtherHand':
    'Spelare {player} spelade {card}, men handen för spelare {other} gick från {held} till {holds}. Kortet ska lämna handen hos den som spelar det.',
  'turtles.otherCardLeaves':
    'Spelare {player} spelade {card}, men {lost} lämnade handen. Det ska bara det spelade kortet göra.',
  'turtles.staysInHand': 'Spelare {player} spelade {card}, men har kvar kortet på handen.',
  'turtles.notInTrash':
    'Spelare {player} spelade {card}, som ska läggas i slänghögen. Med det kortet skulle högen ha {due, number} kort, men den har {count}.',
  'turtles.noReshuffle':
    'Spelare {player} hade {held} och draghögen var tom, så slänghögen skulle bli ny draghög, men inget kort drogs.',
  'turtles.afterDraws': 'Det var efter {draws, plural, one {# draget kort} other {# dragna kort}}.',
  'hint.reshuffleWhenEmpty': 'När draghögen är tom blir slänghögen ny draghög.',
  'turtles.trashNotShuffled':
    'Slänghögen blev ny draghög, och korten drogs i den ordning de låg: {cards}. De ska blandas.',
  'turtles.earlyReshuffle': 'Slänghögen blandades in i en draghög på {count, number} kort.',
  'turtles.rulingOnReshuffle':
    'Uppgiften lämnar det här öppet. Domarens regel är att slänghögen blandas in först när draghögen är tom.',

  'turtles.illegalCardRight': 'Ett kort som inte finns på handen avvisas och ändrar ingenting.',
  'turtles.illegalCard': 'Spelare {player} hade {held}, och makeMove fick {card}.',
  'turtles.notRefused': 'Kortet finns inte på handen och skulle avvisas, men det godtogs.',
  'turtles.refusedTooLate': 'Kortet avvisades, men för sent: ett avvisat kort ska inte ändra något.',
  'turtles.cardsMoved': 'Kort bytte plats.',
  'turtles.boardChanged': 'Brädet gick från {before} till {after}.',
  'hint.checkCardFirst': 'Kontrollera kortet innan något flyttas.',
  'turtles.turnForfeited': 'Ett kort från spelare {player} avvisades, och turen gick vidare till spelare {next}.',
  'turtles.rulingOnRefusal':
    'Uppgiften lämnar det här öppet. Domarens regel är att turen stannar kvar när ett kort avvisas.',

  'turtles.pointsRight': 'Varje lopp ger en poäng till rätt spelare.',
  'turtles.playerNotListed': 'getResult ska ta med alla spelare, men spelare {player} saknas.',
  'turtles.lastMoverWins': 'Spelare {player} gjorde sista draget, och ska därför få poängen.',
  'turtles.ownerWins': 'Loppet slutade med {board}, så poängen ska gå till spelare {player}, som har {turtle}.',
  'turtles.nobodyWins': 'Loppet slutade med {board}, så ingen ska få poäng.',
  'turtles.pointToOther': 'Men poängen gick till spelare {player}.',
  'turtles.pointToNext': 'Men poängen gick till spelare {player}, som stod näst på tur.',
  'turtles.otherPoints': 'Men poängen för spelarna {players} gick från {before} till {after}.',
  'hint.addOnePoint': 'winGame ökar vinnarens poäng med ett.',
  'turtles.otherPointRule': 'Med --point-to {rule} skulle det här vara uppfyllt.',
  'turtles.liftedToFinish': 'Inget lopp gick att spela klart, så rättningsprogrammet lyfte en sköldpadda till målet.',

  'turtles.seriesRight': 'newGame startar ett nytt lopp från början, och även det loppet ger poäng.',
  'turtles.inRace': 'Det här hände i lopp {number} av samma spel.',
  'turtles.deckChanges': 'Spelet har {has} kort, men i loppet före hade det {had}.',
  'hint.clearCards': 'newGame utgår från en enda lek, utan gamla kort på händerna, i draghögen eller i slänghögen.',
  'turtles.pointsChanged': 'Ett nytt anrop av newGame ändrade poängen från {before} till {after}.',
  'turtles.rulingOnPoints': 'Uppgiften lämnar det här öppet. Domarens regel är att poängen följer med till nästa lopp.',
};
