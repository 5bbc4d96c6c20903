/** On whether rolls could come from a fair die. */
export const FAIRNESS = {
  'fair.badSides': 'A die has 2 to {max, number} sides, not {sides}.',
  'fair.notWhole': 'Roll {number} is {roll}, which is not a whole number.',
  'fair.outOfRange': 'Roll {number} is {roll}, but a die of {sides} sides shows 1 to {sides}.',
  'fair.faceMissing':
    'Face {face} never came up in {total, plural, one {# roll} other {# rolls}}; a fair die shows it about {fair, plural, one {# time} other {# times}}.',
  'fair.faceBiased':
    'Face {face} comes up {how, select, often {too often} other {too rarely}}: {count, plural, one {# time} other {# times}} in {total, number} rolls, where a fair die shows it about {fair, plural, one {# time} other {# times}}.',
  'fair.halfBiased':
    'Faces 1 to {half} come up {how, select, often {too often} other {too rarely}}: {count, plural, one {# time} other {# times}} in {total, number} rolls, where a fair die shows them about {fair, plural, one {# time} other {# times}}.',
  'fair.tooFew':
    'Too few rolls to judge a die of {sides} sides: {total, plural, one {# roll} other {# rolls}}. Send at least {needed, number}; {thorough, number} also show a slight bias.',
  'fair.fits': 'The {total, number} rolls fit a fair die of {sides} sides.',
  'fair.slightBias': 'A slight bias may take {thorough, number} rolls to show.',
  'fair.constant': 'Every roll is {roll}.',
  'fair.dependent': 'Each roll depends on the one before: {rolls}…',
  'fair.withSides': 'With {sides} sides: {fault}',
  'fair.otherSizes': 'Dice of {sizes} sides show every face equally often.',
  'fair.range':
    'In {total, number} rolls the die showed {lowest} to {highest}, but a die of {sides} sides shows 1 to {sides}.',
  'hint.oneTooLow': 'Every roll is one too low, so add 1 to it.',
  'hint.ownSides': "Roll with the die's own number of sides, and not always with 6.",
  'hint.addOne': 'nextInt({sides}) gives 0 to {highest}, so add 1 to it.',
  'hint.upperBound': 'The upper bound of nextInt is never drawn.',
  'hint.sameSeed': 'A Random that is made with the same seed always begins the same way.',
  'hint.drawAnew': 'Draw every value anew from Random.',
} as const;
