import type { Translation } from '../catalogue';
import type { TURTLES } from '../en/turtles';
import { cards } from './counted';

export const TURTLES_PL: Translation<typeof TURTLES> = {
  'turtles.field': 'pole {field} [{turtles}]',
  'turtles.emptyBoard': 'same puste pola',
  'turtles.noCards': 'brak kart',

  'turtles.absent': 'Żadna klasa nie ma metod newGame, newRound, makeMove, winGame i getResult.',
  'turtles.needsMethod': 'W grze brakuje metody {method}.',
  'turtles.needsBoard':
    'newGame ma zwracać planszę (Board) z listą pól, na przykład ośmiu, z których każde jest listą żółwi.',
  'turtles.oneField':
    'Po newGame plansza ma tylko jedno pole. Potrzeba stałej liczby pól, na przykład ośmiu, każde z własną listą żółwi.',
  'turtles.needsCardAttributes': 'Klasa Card musi mieć atrybuty turtle, typu Turtle, oraz move, typu int.',
  'turtles.needsPlayer': 'newRound ma zwracać gracza (Player), którego jest kolej.',
  'turtles.needsPlayerId': 'Gracz (Player) musi mieć id i żółwia.',
  'turtles.needsHand': 'Gracz (Player) musi mieć listę kart.',
  'turtles.needsResult': 'getResult ma zwracać mapę (Map), która każdemu graczowi przypisuje jego punkty.',
  'turtles.notReached': 'Żaden wyścig nie doszedł do tego miejsca.',
  'turtles.fixFirst': 'W każdym wyścigu błąd wystąpił wcześniej. Najpierw popraw „{requirement}”.',

  'turtles.dealRight': 'newGame czyści planszę, losuje kolejność, tasuje i rozdaje każdemu po pięć kart.',
  'turtles.notOnStart':
    'newGame ma ustawić wszystkie żółwie na pierwszym polu, a resztę pól zostawić pustą, ale plansza wygląda tak: {board}.',
  'turtles.dealsOtherNumber': `newGame ma rozdać każdemu po pięć kart, ale gracz {player} ma ${cards('count')}.`,
  'turtles.noSuchCard': 'W talii jest karta {card}, a karta może przesuwać tylko o -2, -1, 1 albo 2.',
  'turtles.sharedTurtle': 'Każdy gracz ma mieć własnego żółwia, ale gracze {players} mają żółwia {turtle}.',
  'turtles.otherDeck': `Talia powinna mieć ${cards('dueCount')}, w tym {dueCopies} × {card}, ale w rękach i na stosie masz ${cards('count')}, w tym {copies} × {card}.`,
  'turtles.dealtTooOften': 'newGame rozdaje więcej kart {card}, niż jest ich w talii.',
  'turtles.sameOrder': 'We wszystkich {races} wyścigach kolejność graczy była taka sama, a powinna być losowana.',
  'hint.drawOrder': 'newGame ma losować playingOrder, a newRound ma się tej kolejności trzymać.',
  'turtles.sameHands': 'We wszystkich {races} wyścigach gracze dostali te same karty.',
  'hint.shuffleBeforeDeal': 'newGame ma potasować karty przed rozdaniem.',
  'turtles.boardNotReturned': 'W treści zadania newGame i makeMove zwracają planszę (Board).',
  'turtles.ownDeck': `Twoja talia ma ${cards('count')} i nie zawiera po dwie karty każdego rodzaju. Treść zadania na to pozwala.`,
  'turtles.ownColours': 'Twoje żółwie mają tutaj nazwy z treści zadania: {names}.',

  'turtles.turnsRight': 'Gracze grają po kolei i każdy dobiera do pięciu kart.',
  'turtles.secondTurn':
    'Kolejno grali gracze {order}: newRound daje graczowi {player} drugi ruch, zanim każdy z {count} graczy wykonał pierwszy.',
  'turtles.othersTurn':
    'Kolejno grali gracze {order}: newRound daje ruch graczowi {player}, choć jest kolej gracza {due}.',
  'hint.passTurnOn': 'makeMove przekazuje kolejkę według playingOrder, a po ostatnim graczu wraca do pierwszego.',
  'turtles.drawsForOther': 'newRound zwraca gracza {player}, ale zmienia karty w ręce gracza {other}.',
  'turtles.drawsWrongly':
    'Ręka gracza {player}: {held}. newRound ma dobrać jedną kartę, ale potem ręka wygląda tak: {holds}.',
  'turtles.drawsForFullHand':
    'Ręka gracza {player}: {held}. newRound dobiera tylko temu, kto nie ma pięciu kart, ale potem ręka wygląda tak: {holds}.',
  'turtles.earlyDraw': 'Kolejną kartę dobiera makeMove. W treści zadania robi to newRound.',

  'turtles.movesRight': 'Żółwie ruszają się zgodnie z kartami i niosą te, które na nich stoją.',
  'turtles.played': 'Plansza wyglądała tak: {board}. Gracz zagrał kartę {card}.',
  'turtles.otherBoard': 'Po ruchu powinno być: {expected}, a jest: {actual}.',
  'turtles.ruleOncePerTurtle':
    'Żółw, który się rusza, znika ze starego pola, więc każdy jest na planszy dokładnie raz.',
  'turtles.ruleTarget': 'Żółw {turtle} powinien stać na polu {field}.',
  'turtles.ruleLandOnTop':
    'Żółwie stają na tych, które już są na polu, i zachowują swoją kolejność. Każde pole jest wypisane od dołu.',
  'turtles.ruleLeaveStartAlone':
    'Żółw {turtle} stał na polu początkowym, gdzie żółwie nie stoją jeden na drugim, więc rusza sam.',
  'turtles.ruleCarry': 'Żółw niesie tylko te żółwie, które na nim stoją: tutaj {riders}.',
  'turtles.ruleCarryNobody': 'Żółw niesie tylko te żółwie, które na nim stoją: tutaj żadnego.',
  'turtles.moveRefused': 'makeMove odrzuca ten ruch.',
  'turtles.boardBecame': 'Plansza po ruchu: {board}.',
  'turtles.rulingOnEdges':
    'Treść zadania tego nie rozstrzyga. Sędzia przyjmuje, że ruch poza start lub metę jest dozwolony i tam się kończy.',
  'turtles.topFirst': 'Twoje pola wymieniają żółwie od góry. Tutaj są one wypisane od dołu.',

  'turtles.cardsRight': 'Żadna karta nie ginie ani się nie powiela, także przy ponownym tasowaniu.',
  'turtles.pileNotFound':
    'Gra nie ma listy, która pełni rolę availableCards. Z opcją --deck da się sprawdzić dobieranie kart.',
  'turtles.pileNeverChanges': `Po każdym rozdaniu stos jest taki sam i nadal ma ${cards('count')}. Rozdana karta musi zniknąć ze stosu.`,
  'turtles.playerPlayed': 'Gracz {player} zagrał kartę {card}.',
  'turtles.sizesBefore': `Przed {method} stos miał ${cards('pile')}, a stos kart zużytych {trash}.`,
  'turtles.sizesAfter': `Po {method} stos miał ${cards('pile')}, a stos kart zużytych {trash}.`,
  'turtles.doubled': `Powielono ${cards('count')}: {cards}.`,
  'turtles.lost': `Zgubiono ${cards('count')}: {cards}.`,
  'hint.emptyTheTrash': 'Przy ponownym tasowaniu karty zużyte trafiają na stos, a ich lista zostaje pusta.',
  'hint.takeFromPile': 'Dobrana karta przechodzi ze stosu do ręki.',
  'turtles.drawnTooOften':
    'newRound dobiera kartę {card}, choć wszystkie takie karty są w rękach graczy albo wśród zużytych.',
  'turtles.leavesOtherHand':
    'Gracz {player} zagrał kartę {card}, ale zmieniła się ręka gracza {other}. Przed ruchem: {held}. Po ruchu: {holds}. Karta ma zniknąć z ręki tego, kto ją zagrał.',
  'turtles.otherCardLeaves':
    'Gracz {player} zagrał kartę {card}, ale z jego ręki ubyło: {lost}. Ma ubyć tylko zagrana karta.',
  'turtles.staysInHand': 'Gracz {player} zagrał kartę {card}, ale nadal ma ją w ręce.',
  'turtles.notInTrash': `Gracz {player} zagrał kartę {card}, która trafia do kart zużytych. Razem z nią ich stos powinien mieć ${cards('due')}, a ma {count}.`,
  'turtles.noReshuffle':
    'Ręka gracza {player}: {held}. Stos był pusty, więc karty zużyte powinny utworzyć nowy, ale nie dobrano żadnej karty.',
  'turtles.afterDraws': `Wcześniej dobrano ${cards('draws')}.`,
  'hint.reshuffleWhenEmpty': 'Gdy stos jest pusty, karty zużyte tworzą nowy stos.',
  'turtles.trashNotShuffled':
    'Karty zużyte utworzyły nowy stos i były dobierane w kolejności, w jakiej leżały: {cards}. Trzeba je potasować.',
  'turtles.earlyReshuffle': `Karty zużyte wtasowano w stos, który miał jeszcze ${cards('count')}.`,
  'turtles.rulingOnReshuffle':
    'Treść zadania tego nie rozstrzyga. Sędzia przyjmuje, że karty zużyte tasuje się dopiero wtedy, gdy stos jest pusty.',

  'turtles.illegalCardRight': 'Karta, której gracz nie ma w ręce, jest odrzucana i niczego nie zmienia.',
  'turtles.illegalCard': 'Ręka gracza {player}: {held}. Do makeMove przekazano kartę {card}.',
  'turtles.notRefused': 'Gracz nie ma tej karty, więc ruch należało odrzucić, ale został przyjęty.',
  'turtles.refusedTooLate': 'Karta została odrzucona, ale za późno: odrzucona karta nie może niczego zmienić.',
  'turtles.cardsMoved': 'Karty zmieniły miejsce.',
  'turtles.boardChanged': 'Plansza przed ruchem: {before}. Po ruchu: {after}.',
  'hint.checkCardFirst': 'Sprawdź kartę, zanim cokolwiek przesuniesz.',
  'turtles.turnForfeited': 'Karta gracza {player} została odrzucona, a kolejka przeszła na gracza {next}.',
  'turtles.rulingOnRefusal':
    'Treść zadania tego nie rozstrzyga. Sędzia przyjmuje, że po odrzuceniu karty gracz nie traci kolejki.',

  'turtles.pointsRight': 'Każdy wyścig daje jeden punkt właściwemu graczowi.',
  'turtles.playerNotListed': 'getResult ma wymieniać wszystkich graczy, ale pomija gracza {player}.',
  'turtles.lastMoverWins': 'Ostatni ruch wykonał gracz {player}, więc to jemu należy się punkt.',
  'turtles.ownerWins':
    'Plansza na koniec wyścigu: {board}. Punkt należy się więc graczowi {player}, który ma żółwia {turtle}.',
  'turtles.nobodyWins': 'Plansza na koniec wyścigu: {board}. Punkt nie należy się więc nikomu.',
  'turtles.pointToOther': 'Punkt dostał jednak gracz {player}.',
  'turtles.pointToNext': 'Punkt dostał jednak gracz {player}, który miał grać jako następny.',
  'turtles.otherPoints': 'Punkty graczy {players} zmieniły się jednak z {before} na {after}.',
  'hint.addOnePoint': 'winGame dodaje zwycięzcy jeden punkt.',
  'turtles.otherPointRule': 'Z opcją --point-to {rule} to wymaganie byłoby spełnione.',
  'turtles.liftedToFinish':
    'Żadnego wyścigu nie dało się rozegrać do końca, więc sprawdzarka przeniosła żółwia na metę.',

  'turtles.seriesRight': 'newGame poprawnie zaczyna kolejny wyścig, za który też jest przyznawany punkt.',
  'turtles.inRace': 'Stało się to w wyścigu nr {number} tej samej gry.',
  'turtles.deckChanges': `Gra ma ${cards('has')}, a w poprzednim wyścigu miała {had}.`,
  'hint.clearCards': 'newGame zaczyna od jednej talii, bez starych kart w rękach, na stosie i wśród zużytych.',
  'turtles.pointsChanged': 'Kolejne wywołanie newGame zmieniło punkty z {before} na {after}.',
  'turtles.rulingOnPoints':
    'Treść zadania tego nie rozstrzyga. Sędzia przyjmuje, że nowy wyścig zachowuje zdobyte punkty.',
};
