import { OptionsError } from '../../model/failure.ts';
import { closingIdleSockets } from './idle-sockets.ts';
import { runPlainNight } from './night.ts';
import type { Stack } from './stack/stack.ts';
import type { LambdaInvocation } from './time-budget.ts';

/** Lambda wraps the event of a durable function in its own, which names the execution. */
function isDurable(event: unknown): boolean {
  return typeof event === 'object' && event !== null && 'DurableExecutionArn' in event;
}

export async function handler(event?: unknown, invocation?: LambdaInvocation | null): Promise<object> {
  const run = isDurable(event) ? (await import('./durable.ts')).runDurableNight : runPlainNight;
  return closingIdleSockets<object>(() => run(event, invocation ?? {}));
}

/** For serverless.yml: the parts of the stack that follow from the options, checked as the function will check them. */
export async function stack(): Promise<Stack> {
  try {
    return await (await import('./stack/stack.ts')).describeStack(process.env);
  } catch (error) {
    // The deployer prints an error's stack, which says nothing about a bad option.
    if (error instanceof OptionsError)
      error.stack = `Bad options (site-url is SITEMAP_SITE_URL, and so on):\n${error.message}`;
    throw error;
  }
}
