import { InvalidArgumentError, Option, type Command } from 'commander';
import { UserError } from '../support/userError';
import { databaseOption } from './databaseOption';
import { addGradingOptions } from './gradingOptions';
import type { HandInOptions } from './handInSettings';
import type { ServiceSettings } from './startService';
import { wholeNumber } from './wholeNumber';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

export function addServeCommand(program: Command): void {
  const option = (flags: string, variable: string, description: string): Option =>
    new Option(flags, description).env(variable);
  const command = program
    .command('serve')
    .description('run the service')
    .addOption(
      option('--port <number>', 'PORT', 'the port; 0 takes any free one')
        .default(3000)
        .argParser(wholeNumber(0, 65_535)),
    )
    .addOption(
      option('--host <address>', 'HOST', '0.0.0.0 lets other machines in').default('127.0.0.1').argParser(notEmpty),
    )
    .addOption(databaseOption())
    .addOption(option('--admin-token <token>', 'ADMIN_TOKEN', 'if not given, one is made and kept with the database'))
    .addOption(option('--log-level <level>', 'LOG_LEVEL', 'how much to log').choices(LOG_LEVELS).default('info'))
    .addOption(
      option('--rate-limit <number>', 'RATE_LIMIT', 'requests a minute from one address; 0 is no limit')
        .default(120_000)
        .argParser(wholeNumber(0, 1e9)),
    )
    .addOption(option('--trust-proxy <proxies>', 'TRUST_PROXY', 'how many proxies are in front, or their addresses'))
    .addOption(
      option(
        '--public-url <url>',
        'PUBLIC_URL',
        "the service's address for Moodle or Canvas (default: each request's)",
      ).argParser(webAddress),
    )
    .addOption(
      option('--max-waiting <number>', 'MAX_WAITING', 'requests under way before the rest get 503')
        .default(2000)
        .argParser(wholeNumber(1, 1e6)),
    )
    .addOption(
      option('--write-limit <MB>', 'WRITE_LIMIT', 'what one address may store a day; 0 is no limit')
        .default(1000)
        .argParser(wholeNumber(0, 1e9)),
    )
    .addOption(
      option('--max-storage <MB>', 'MAX_STORAGE', 'refuse new games when the database nears this size').argParser(
        wholeNumber(1, 1e9),
      ),
    )
    .addOption(
      option(
        '--disk-reserve <MB>',
        'DISK_RESERVE',
        'refuse new games with less free disk (default: 200, or a quarter of a small disk)',
      ).argParser(wholeNumber(0, 1e9)),
    )
    .addOption(
      option(
        '--keep-days <days>',
        'KEEP_DAYS',
        'erase games, hand-ins and assignments with no action for this long (default: never)',
      ).argParser(wholeNumber(1, 36_500)),
    )
    .optionsGroup("Students' Java over HTTP:")
    .option('--hand-ins', 'take and grade hand-ins (needs a JDK and the sandbox)')
    .addOption(option('--course-key <key>', 'COURSE_KEY', 'lets students hand in, and nothing else'))
    .option('--rubric <file>', 'mark by this rubric, and take only its lab')
    .option('--keep-source', 'keep the source after grading');
  addGradingOptions(command).action(serve);
}

type ServeOptions = Omit<ServiceSettings, 'handIns'> & HandInOptions & { logLevel: string };

async function serve(options: ServeOptions): Promise<void> {
  if (!options.handIns && (options.rubric ?? options.keepSource))
    throw new UserError('--rubric and --keep-source need --hand-ins.');
  const { startService } = await import('./startService');
  const { createLog } = await import('./log');
  const handIns = options.handIns && (await import('./handInSettings')).handInSettingsOf(options);
  const grading = (await import('./gradeSettings')).gradeSettingsOf(options);
  const settings = { ...options, handIns, grading };
  const { log, flush } = createLog(settings.logLevel);
  const { url, database, adminTokenKeptIn, stop } = await startService(settings, log);

  let stopping = false;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      // npm passes a terminal's Ctrl-C on, so it arrives twice.
      if (stopping) return;
      stopping = true;
      log.info('Stopping');
      void stop()
        .then(flush)
        .then(() => process.exit(0));
    });
  }
  log.info({ url, database }, 'Listening');
  const tokenHint = adminTokenKeptIn ? `\nThe admin token is in ${adminTokenKeptIn}` : '';
  console.error(`Ready: docs at ${url}/docs, the table at ${url}/, the database at ${database}${tokenHint}`);
  if (handIns)
    console.error(
      `Check my lab is at ${url}/#check${handIns.courseKey ? '' : '. Give --course-key to let students use it'}`,
    );
}

function webAddress(text: string): string {
  if (!/^https?:\/\/[^?#]+$/.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('It must be like https://referee.example.edu.');
  return new URL(text).href.replace(/\/$/, '');
}

function notEmpty(text: string): string {
  // To Node, an empty host means every interface.
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}
