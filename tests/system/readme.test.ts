import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { packageFile } from '../../src/support/packageFiles';
import { spawnServer } from '../support/serverProcess';

test("the README's game in curl ends as it says", async () => {
  const { url } = await spawnServer();
  const script = /```sh\n(PIG=.*?)```/s.exec(readFileSync(packageFile('README.md'), 'utf8'))![1]!;
  const printed = execFileSync('bash', ['-ec', script.replace('localhost:3000', url)], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(printed).not.toContain('"code"');
  expect(printed).toMatch(/Łukasz wins with 11.*"winnerIds":\[1\]}\n$/s);
});
