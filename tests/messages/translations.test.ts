import { IntlMessageFormat } from 'intl-messageformat';
import { noteKindsOf, requirementsOf } from '../../src/grader/labs/labs';
import { LABS } from '../../src/grader/settings';
import { ENGLISH } from '../../src/messages/en/catalogue';
import { CHECK_PAGE } from '../../src/messages/en/checkPage';
import { FEEDBACK } from '../../src/messages/en/feedback';
import { LABELS } from '../../src/messages/labels';
import { requirementsNamed, say } from '../../src/messages/message';
import { POLISH } from '../../src/messages/pl/catalogue';
import { CHECK_PAGE_PL } from '../../src/messages/pl/checkPage';
import { FEEDBACK_PL } from '../../src/messages/pl/feedback';
import { SWEDISH } from '../../src/messages/sv/catalogue';
import { CHECK_PAGE_SV } from '../../src/messages/sv/checkPage';
import { FEEDBACK_SV } from '../../src/messages/sv/feedback';
import { word } from '../../src/messages/wording';

const ALL_ENGLISH = { ...ENGLISH, ...FEEDBACK, ...CHECK_PAGE };
const TRANSLATIONS = [
  ['sv', { ...SWEDISH, ...FEEDBACK_SV, ...CHECK_PAGE_SV }],
  ['pl', { ...POLISH, ...FEEDBACK_PL, ...CHECK_PAGE_PL }],
] as const;

/** The parser's kinds of element. A POUND is a plural's own number. */
const [LITERAL, SELECT, PLURAL, POUND] = [0, 5, 6, 7];

function elementsOf(text: string): any[] {
  const within = (elements) =>
    elements.flatMap((each) => [each, ...Object.values<any>(each.options ?? {}).flatMap(({ value }) => within(value))]);
  return within(new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst());
}

const valuesIn = (text: string) =>
  [...new Set(elementsOf(text).flatMap(({ type, value }) => (type !== LITERAL && value ? value : [])))].sort();

const choicesIn = (text: string) =>
  elementsOf(text).flatMap(({ type, options }) => (type === SELECT ? Object.keys(options) : []));

const wordsIn = (text: string) =>
  elementsOf(text)
    .flatMap(({ type, value }) => (type === LITERAL ? value : []))
    .join(' ');

describe.each(TRANSLATIONS)('every text in %s', (language, texts) => {
  const codesWhere = (isWrong: (text: string, english: string) => unknown) =>
    Object.entries(texts).flatMap(([code, text]) => (isWrong(text, ALL_ENGLISH[code]) ? code : []));

  test('is there', () => expect(Object.keys(texts).sort()).toEqual(Object.keys(ALL_ENGLISH).sort()));

  test('names the values that the English does', () => {
    expect(codesWhere((text, english) => valuesIn(text).join() !== valuesIn(english).join())).toEqual([]);
  });

  test('has the choices that the English has', () => {
    expect(codesWhere((text, english) => choicesIn(english).some((key) => !choicesIn(text).includes(key)))).toEqual([]);
  });

  test('has every plural form', () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    // "That file" and "those files" have no number in them, and so only two forms.
    const hasNumber = (options) => options.other.value.some(({ type }) => type === POUND);
    const lacksForm = ({ type, options }) =>
      type === PLURAL && hasNumber(options) && pluralCategories.some((form) => !options[form]);
    expect(codesWhere((text) => elementsOf(text).some(lacksForm))).toEqual([]);
  });

  test('has no English left in it', () => {
    expect(codesWhere((text) => /(?<!\p{L})(the|and|is|of|with|not|your)(?!\p{L})/iu.test(wordsIn(text)))).toEqual([]);
  });
});

test.each([
  [1, 'ma 1 kartę'],
  [3, 'ma 3 karty'],
  [12, 'ma 12 kart'],
  [22, 'ma 22 karty'],
])('Polish counts %d in its own way', (count, expected) => {
  expect(word(say('turtles.dealsOtherNumber', { player: 0, count }), { language: 'pl' })).toContain(`${expected}.`);
});

test('each kind of note is translated, and each requirement that is not named after a method', () => {
  const labels = LABS.flatMap((lab) => [
    ...noteKindsOf(lab).map(({ description }) => description),
    ...requirementsOf(lab).flatMap(({ name }) => (/: (roll|[a-z]+[A-Z]\w+)$/.test(name) ? [] : name)),
  ]);
  expect([...LABELS.keys()].sort()).toEqual([...labels, 'The dice lab', 'The turtles lab', 'pass', 'fail'].sort());
});

test('a message calls a requirement what the page calls it', () => {
  const message = say('turtles.fixFirst', { requirement: requirementsNamed('Game: illegal card') });
  expect(word(message, { language: 'sv' })).toContain('”Game: otillåtet kort”');
  expect(word(message)).toContain('"Game: illegal card"');
});
