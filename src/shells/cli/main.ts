#!/usr/bin/env node
import { version } from '../../../package.json';
import { messageOf, OptionsError } from '../../model/failure.ts';
import { optionsFromVariables, parseOptions } from '../../options/parse.ts';
import { redact, secretsOf } from '../../options/secrets.ts';
import { keepHeapTight } from '../heap.ts';
import { createLog, type Log } from '../log.ts';
import { readArguments } from './arguments.ts';
import { RUNNERS } from './commands.ts';
import { firstScreen, helpFor } from './help.ts';

const EXIT = { done: 0, failed: 1, badOptions: 2 };

function logTo(stream: NodeJS.WriteStream, secrets: string[] = []): Log {
  return createLog({
    secrets,
    interactive: stream.isTTY && process.env.TERM !== 'dumb',
    write: (text) => stream.write(text),
  });
}

/** The first Ctrl-C lets the run save its checkpoint. A second ends the process as usual. */
function stopOnSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort());
  return controller.signal;
}

function asJson(result: unknown, secrets: string[]): string {
  const hide = (_: string, value: unknown): unknown => (typeof value === 'string' ? redact(value, secrets) : value);
  // The escape keeps a CI runner from taking crawled text for a command.
  return JSON.stringify(result, secrets.length > 0 ? hide : undefined).replaceAll('##[', '#\\u0023[');
}

async function main(args: string[]): Promise<number> {
  if (args.length === 0) {
    process.stdout.write(firstScreen());
    return EXIT.badOptions;
  }
  const { command, isInit, subject, options, switches, problems } = readArguments(args);
  if (!isInit && (switches.has('help') || switches.has('version'))) {
    process.stdout.write(switches.has('help') ? helpFor(command) : `${version}\n`);
    return EXIT.done;
  }
  let log = logTo(process.stderr);
  try {
    if (isInit) {
      await (await import('./init.ts')).runInit(args, logTo(process.stdout));
      return EXIT.done;
    }
    if (!command) throw new OptionsError(problems);
    const given = { ...optionsFromVariables(process.env), ...options };
    // A page's own address is enough to explain it, for a site at the root of its host.
    if (command === 'explain' && /^https?:/i.test(subject)) given.siteUrl ??= URL.parse(subject)?.origin;
    const settings = parseOptions(command, given, problems);
    const secrets = secretsOf(settings);
    log = logTo(process.stderr, secrets);
    const context = {
      signal: stopOnSignal(),
      progress: log.progress,
      warn: log.warn,
      now: () => new Date(),
      onLargeSite: keepHeapTight,
    };
    const { result, lines, ok } = await RUNNERS[command](settings, context, subject.trim());

    log.endProgress();
    const summary = switches.has('json') ? log : logTo(process.stdout, secrets);
    for (const line of lines) summary.line(line);
    if (switches.has('json')) process.stdout.write(`${asJson(result, secrets)}\n`);
    return ok ? EXIT.done : EXIT.failed;
  } catch (error) {
    for (const line of messageOf(error).split('\n'))
      log.line(error instanceof OptionsError ? `Bad option: ${line}` : line);
    return error instanceof OptionsError ? EXIT.badOptions : EXIT.failed;
  }
}

// A reader such as `head` may close the pipe early, which is no fault of the run.
process.stdout.on('error', () => {});
process.exitCode = await main(process.argv.slice(2));
