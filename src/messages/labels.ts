import type { Language } from '../support/language';

type Row = readonly [en: string, sv: string, pl: string];

/** The requirements that are not named after a method. */
const REQUIREMENTS: readonly Row[] = [
  ['Die: sides', 'Die: antal sidor', 'Die: liczba ścianek'],
  ['Die: fair with six sides', 'Die: rättvis med sex sidor', 'Die: uczciwa przy sześciu ściankach'],
  ['Die: fair with other sizes', 'Die: rättvis med andra antal sidor', 'Die: uczciwa przy innej liczbie ścianek'],
  ['Player: name', 'Player: namn', 'Player: imię'],
  ['Player: score', 'Player: poäng', 'Player: punkty'],
  ['DiceGame: game', 'DiceGame: spelet', 'DiceGame: gra'],
  ['DiceGame: scenarios', 'DiceGame: scenarier', 'DiceGame: scenariusze'],
  ['MultiplayerDiceGame: game', 'MultiplayerDiceGame: spelet', 'MultiplayerDiceGame: gra'],
  ['PigGame: game', 'PigGame: spelet', 'PigGame: gra'],
  ['PigGame: scenarios', 'PigGame: scenarier', 'PigGame: scenariusze'],
  ['Game: pile and trash', 'Game: draghög och slänghög', 'Game: stos i karty zużyte'],
  ['Game: illegal card', 'Game: otillåtet kort', 'Game: niedozwolona karta'],
  ['Game: winGame and getResult', 'Game: winGame och getResult', 'Game: winGame i getResult'],
  ['Game: further races', 'Game: fler lopp', 'Game: kolejne wyścigi'],
];

/** The kinds of note, as a rubric describes them. A student reads one when it costs points. */
// prettier-ignore
const NOTE_KINDS: readonly Row[] = [
  ['The die has no field of type Random.', 'Tärningen har ingen variabel av typen Random.', 'Kostka nie ma pola typu Random.'],
  ["The die's Random is not a private static field.", 'Tärningens slumpgenerator är inte en privat klassvariabel.', 'Random w kostce nie jest prywatnym polem statycznym.'],
  ['Each die has a Random with the same seed, so two dice roll alike.', 'Varje tärning har en Random med samma frö, så två tärningar slår lika.', 'Każda kostka ma Random z tym samym ziarnem, więc dwie kostki dają te same wyniki.'],
  ['Each roll reads the millisecond clock, so rolls in quick succession are alike.', 'Varje slag läser av klockan i millisekunder, så slag i snabb följd blir lika.', 'Każdy rzut odczytuje zegar w milisekundach, więc rzuty tuż po sobie dają to samo.'],
  ["A method or constructor has another name or other parameters than the handout's.", 'En metod eller konstruktor har ett annat namn eller andra parametrar än i uppgiften.', 'Metoda lub konstruktor ma inną nazwę albo inne parametry niż w treści zadania.'],
  ['addDie takes its sides from a variable that only main sets.', 'addDie tar antalet sidor från en variabel som bara main sätter.', 'addDie bierze liczbę ścianek ze zmiennej, którą ustawia tylko main.'],
  ['With several dice, getDieValue returns the value of one of them.', 'Med flera tärningar returnerar getDieValue värdet på en av dem.', 'Przy kilku kostkach getDieValue zwraca wartość jednej z nich.'],
  ['takeTurn or getWinners is not private static.', 'takeTurn eller getWinners är inte private static.', 'takeTurn lub getWinners nie jest private static.'],
  ['takeTurn waits for input.', 'takeTurn väntar på inmatning.', 'takeTurn czeka na dane z klawiatury.'],
  ['A Gradable game departs from a ruling on a point that the handout leaves open.', 'Ett Gradable-spel avviker från domarens regel på en punkt som uppgiften lämnar öppen.', 'Gra z Gradable odbiega od zasady sędziego w sprawie, której treść zadania nie rozstrzyga.'],
  ["DiceGame asks for the rounds, sides and name in another order than the handout's.", 'DiceGame frågar efter omgångar, sidor och namn i en annan ordning än uppgiften.', 'DiceGame pyta o rundy, ścianki i imię w innej kolejności niż w treści zadania.'],
  ['DiceGame asks questions that the handout does not have.', 'DiceGame ställer frågor som inte finns i uppgiften.', 'DiceGame zadaje pytania, których nie ma w treści zadania.'],
  ['A game keeps its score and never shows it.', 'Ett spel räknar poäng men visar dem aldrig.', 'Gra liczy punkty, ale nigdy ich nie pokazuje.'],
  ['The number of rounds of MultiplayerDiceGame cannot be set.', 'Antalet omgångar i MultiplayerDiceGame går inte att ställa in.', 'W MultiplayerDiceGame nie da się ustawić liczby rund.'],
  ['The number of sides in MultiplayerDiceGame cannot be set.', 'Antalet sidor i MultiplayerDiceGame går inte att ställa in.', 'W MultiplayerDiceGame nie da się ustawić liczby ścianek.'],
  ['MultiplayerDiceGame names nobody in a tie.', 'MultiplayerDiceGame nämner ingen vinnare vid oavgjort.', 'Przy remisie MultiplayerDiceGame nikogo nie wymienia.'],
  ['MultiplayerDiceGame ends with the scores, and names no winner.', 'MultiplayerDiceGame slutar med poängen och nämner ingen vinnare.', 'MultiplayerDiceGame kończy się punktacją i nie wskazuje zwycięzcy.'],
  ['A game passes only with working methods in place of faulty ones of Die or Player.', 'Ett spel blir godkänt bara med fungerande metoder i stället för de felaktiga i Die eller Player.', 'Gra jest zaliczona tylko z działającymi metodami w miejsce błędnych z Die lub Player.'],
  ["PigGame asks before a turn's first roll.", 'PigGame frågar före turens första slag.', 'PigGame pyta przed pierwszym rzutem w turze.'],
  ['PigGame is won as soon as score and pot reach the goal.', 'PigGame är vunnet så snart poäng och pott tillsammans når målet.', 'PigGame kończy się wygraną, gdy tylko punkty razem z pulą osiągną cel.'],
  ['The number of players in PigGame cannot be set.', 'Antalet spelare i PigGame går inte att ställa in.', 'W PigGame nie da się ustawić liczby graczy.'],

  ["A method has another name or other parameters than the handout's.", 'En metod har ett annat namn eller andra parametrar än i uppgiften.', 'Metoda ma inną nazwę albo inne parametry niż w treści zadania.'],
  ['newGame does not return the Board.', 'newGame returnerar inte brädet.', 'newGame nie zwraca planszy.'],
  ["The turtles have other names than the handout's.", 'Sköldpaddorna heter något annat än i uppgiften.', 'Żółwie mają inne nazwy niż w treści zadania.'],
  ['The deck is not two of each card.', 'Leken har inte två av varje kort.', 'Talia nie ma po dwie karty każdego rodzaju.'],
  ['A field lists its turtles top first.', 'En ruta räknar upp sina sköldpaddor uppifrån.', 'Pole wymienia swoje żółwie od góry.'],
  ['A move past the start or the finish does not stop there.', 'Ett drag förbi start eller mål stannar inte där.', 'Ruch poza start lub metę nie kończy się na tym polu.'],
  ['A card that is refused costs the player the turn.', 'Ett kort som avvisas kostar spelaren turen.', 'Po odrzuceniu karty gracz traci kolejkę.'],
  ['The trash is shuffled into a pile that is not empty.', 'Slänghögen blandas in i en draghög som inte är tom.', 'Karty zużyte są wtasowywane w stos, który nie jest pusty.'],
  ["makeMove draws the player's next card.", 'makeMove drar spelarens nästa kort.', 'makeMove dobiera graczowi kolejną kartę.'],
  ['A further newGame sets the points to 0.', 'Ett nytt anrop av newGame nollställer poängen.', 'Kolejne wywołanie newGame zeruje punkty.'],
  ['The point would be right under the other --point-to.', 'Poängen vore rätt med det andra värdet på --point-to.', 'Punkt byłby przyznany poprawnie przy drugiej wartości --point-to.'],
];

/** What a rubric that names no title and no marks has. */
const DEFAULTS: readonly Row[] = [
  ['The dice lab', 'tärningslabben', 'zadanie z kostkami'],
  ['The turtles lab', 'sköldpaddslabben', 'zadanie z żółwiami'],
  ['pass', 'godkänd', 'zaliczone'],
  ['fail', 'underkänd', 'niezaliczone'],
];

export const LABELS: ReadonlyMap<string, Readonly<Record<Language, string>>> = new Map(
  [...REQUIREMENTS, ...NOTE_KINDS, ...DEFAULTS].map(([en, sv, pl]) => [en, { en, sv, pl }]),
);

/** Rubrics, gradebooks and scripts know these by their English, so only students read them translated. A teacher's own words stay. */
export function labelIn(language: Language, english: string): string {
  return LABELS.get(english)?.[language] ?? english;
}
