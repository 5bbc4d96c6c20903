import type { Translation } from '../catalogue';
import type { FAIRNESS } from '../en/fairness';

export const FAIRNESS_SV: Translation<typeof FAIRNESS> = {
  'fair.badSides': 'En tärning har 2 till {max, number} sidor, inte {sides}.',
  'fair.notWhole': 'Slag {number} är {roll}, som inte är ett heltal.',
  'fair.outOfRange': 'Slag {number} är {roll}, men en tärning med {sides} sidor visar 1 till {sides}.',
  'fair.faceMissing':
    'Värdet {face} kom aldrig upp på {total, number} slag. En rättvis tärning visar det ungefär {fair, plural, one {# gång} other {# gånger}}.',
  'fair.faceBiased':
    'Värdet {face} kommer upp {how, select, often {för ofta} other {för sällan}}: {count, plural, one {# gång} other {# gånger}} på {total, number} slag. En rättvis tärning visar det ungefär {fair, plural, one {# gång} other {# gånger}}.',
  'fair.halfBiased':
    'Värdena 1 till {half} kommer upp {how, select, often {för ofta} other {för sällan}}: {count, plural, one {# gång} other {# gånger}} på {total, number} slag. En rättvis tärning visar dem ungefär {fair, plural, one {# gång} other {# gånger}}.',
  'fair.tooFew':
    'För få slag för att bedöma en tärning med {sides} sidor: {total, number} slag. Skicka minst {needed, number}. Med {thorough, number} syns även en liten skevhet.',
  'fair.fits': 'De {total, number} slagen stämmer med en rättvis tärning med {sides} sidor.',
  'fair.slightBias': 'Det kan krävas {thorough, number} slag för att en liten skevhet ska synas.',
  'fair.constant': 'Varje slag blir {roll}.',
  'fair.dependent': 'Varje slag beror på det förra: {rolls}…',
  'fair.withSides': 'Med {sides} sidor: {fault}',
  'fair.otherSizes': 'Tärningar med {sizes} sidor visar alla värden lika ofta.',
  'fair.range':
    'På {total, number} slag visade tärningen {lowest} till {highest}, men en tärning med {sides} sidor visar 1 till {sides}.',
  'hint.oneTooLow': 'Varje slag är ett för lågt, så lägg till 1.',
  'hint.ownSides': 'Slå med tärningens eget antal sidor, och inte alltid med 6.',
  'hint.addOne': 'nextInt({sides}) ger 0 till {highest}, så lägg till 1.',
  'hint.upperBound': 'nextInt ger aldrig sin övre gräns.',
  'hint.sameSeed': 'En Random som skapas med samma frö (seed) börjar alltid likadant.',
  'hint.drawAnew': 'Hämta varje värde på nytt från slumpgeneratorn.',
};
