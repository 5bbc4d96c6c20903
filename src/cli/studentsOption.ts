import { Option } from 'commander';
import { STUDENT_LAYOUTS } from '../support/studentLayout';

export function studentsOption(): Option {
  return new Option('--students <layout>', 'what counts as one student').choices(STUDENT_LAYOUTS).default('auto');
}
