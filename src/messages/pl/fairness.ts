import type { Translation } from '../catalogue';
import type { FAIRNESS } from '../en/fairness';
import { inRolls, ofTimes, rolls, times, inSides } from './counted';

export const FAIRNESS_PL: Translation<typeof FAIRNESS> = {
  'fair.badSides': 'Liczba ścianek kostki może wynosić od 2 do {max, number}, a nie {sides}.',
  'fair.notWhole': 'Wynik rzutu nr {number} to {roll}, a to nie jest liczba całkowita.',
  'fair.outOfRange': `Wynik rzutu nr {number} to {roll}, a kostka o ${inSides('sides')} pokazuje od 1 do {sides}.`,
  'fair.faceMissing': `Wartość {face} nie wypadła ani razu w ${inRolls('total')}. Na uczciwej kostce wypada około ${ofTimes('fair')}.`,
  'fair.faceBiased': `Wartość {face} wypada {how, select, often {za często} other {za rzadko}}: ${times('count')} w ${inRolls('total')}. Na uczciwej kostce wypada około ${ofTimes('fair')}.`,
  'fair.halfBiased': `Wartości od 1 do {half} wypadają {how, select, often {za często} other {za rzadko}}: ${times('count')} w ${inRolls('total')}. Na uczciwej kostce wypadają około ${ofTimes('fair')}.`,
  'fair.tooFew': `Żeby ocenić kostkę o ${inSides('sides')}, ${rolls('total')} to za mało. Wyślij co najmniej {needed, number}. Przy {thorough, number} widać też niewielkie odchylenie.`,
  'fair.fits': `W ${inRolls('total')} kostka zachowuje się jak uczciwa kostka o ${inSides('sides')}.`,
  'fair.slightBias': `Niewielkie odchylenie może być widoczne dopiero po ${inRolls('thorough')}.`,
  'fair.constant': 'W każdym rzucie wypada {roll}.',
  'fair.dependent': 'Każdy rzut zależy od poprzedniego: {rolls}…',
  'fair.withSides': `Przy ${inSides('sides')}: {fault}`,
  'fair.otherSizes': 'Na kostkach o {sizes} ściankach każda wartość wypada tak samo często.',
  'fair.range': `W ${inRolls('total')} wypadały wartości od {lowest} do {highest}, a kostka o ${inSides('sides')} pokazuje od 1 do {sides}.`,
  'hint.oneTooLow': 'Każdy wynik jest o jeden za mały, więc dodaj do niego 1.',
  'hint.ownSides': 'Losuj według liczby ścianek danej kostki, a nie zawsze do 6.',
  'hint.addOne': 'nextInt({sides}) daje liczby od 0 do {highest}, więc dodaj 1.',
  'hint.upperBound': 'nextInt nigdy nie losuje swojej górnej granicy.',
  'hint.sameSeed': 'Random utworzony z tym samym ziarnem (seed) zawsze zaczyna tak samo.',
  'hint.drawAnew': 'Każdą wartość losuj na nowo z Random.',
};
