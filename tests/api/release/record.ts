// Prints a running service's answers to the script: `npx tsx tests/api/release/record.ts URL ADMIN_TOKEN`.
// The service must have an empty database.
import { answersOf } from './script';

void answersOf(process.argv[2]!, process.argv[3]!).then((answers) => {
  const lines = Object.entries(answers).map(([name, answer]) => JSON.stringify({ name, ...answer }));
  console.log(lines.join('\n'));
});
