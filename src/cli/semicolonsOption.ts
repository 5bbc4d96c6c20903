import { Option } from 'commander';

/** Sets the `CsvStyle` of every CSV file that a command writes. */
export function semicolonsOption(): Option {
  return new Option('--semicolons', 'write CSV with semicolons and decimal commas, as Swedish and Polish Excel need');
}
