import type { Translation } from '../catalogue';
import type { RUBRIC_TESTS } from '../en/rubricTests';

export const RUBRIC_TESTS_SV: Translation<typeof RUBRIC_TESTS> = {
  'test.passed': 'Lärarens test går igenom.',
  'test.otherValue': 'Lärarens test ska ge {expected}, men med din kod ger det {actual}.',
  'test.threw': 'Lärarens test avbryts med {exception}.',
  'test.lacksClass': 'Lärarens test använder klassen {name}, som inte finns.',
  'test.lacksMember': 'Lärarens test använder {member}, som saknas i {owner}.',
  'test.misfit': 'Lärarens test kompilerar inte med din kod: {cause}',
  'test.outOfReach': 'Lärarens test kommer inte åt din kod: {cause}',
  'test.faulty': 'Det är fel i lärarens test ({cause}). Det säger inget om ditt arbete.',
  'hint.test': 'Så här ser testet ut:\n{body}',
};
