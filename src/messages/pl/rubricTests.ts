import type { Translation } from '../catalogue';
import type { RUBRIC_TESTS } from '../en/rubricTests';

export const RUBRIC_TESTS_PL: Translation<typeof RUBRIC_TESTS> = {
  'test.passed': 'Test prowadzącego przechodzi.',
  'test.otherValue': 'Test prowadzącego powinien dać {expected}, ale z Twoim kodem daje {actual}.',
  'test.threw': 'Test prowadzącego kończy się wyjątkiem {exception}.',
  'test.lacksClass': 'Test prowadzącego używa klasy {name}, której nie ma.',
  'test.lacksMember': 'Test prowadzącego używa {member}, a w {owner} tego nie ma.',
  'test.misfit': 'Test prowadzącego nie kompiluje się z Twoim kodem: {cause}',
  'test.outOfReach': 'Test prowadzącego nie ma dostępu do Twojego kodu: {cause}',
  'test.faulty': 'Błąd jest w samym teście prowadzącego ({cause}). Nie świadczy to o Twojej pracy.',
  'hint.test': 'Treść testu:\n{body}',
};
