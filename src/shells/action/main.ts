import { setDefaultAutoSelectFamilyAttemptTimeout } from 'node:net';
import { DUAL_STACK } from '../../services/http/dual-stack.ts';
import { runStep } from './step.ts';

// The toolkits for the cache and the comment take no socket options, and this process is ours alone.
setDefaultAutoSelectFamilyAttemptTimeout(DUAL_STACK.autoSelectFamilyAttemptTimeout);

const cancelled = new AbortController();
// The runner cancels a step with SIGINT. The SIGTERM that follows a few seconds later then ends it outright.
function cancel(): void {
  process.off('SIGINT', cancel).off('SIGTERM', cancel);
  cancelled.abort();
}
process.on('SIGINT', cancel).on('SIGTERM', cancel);

await runStep(process.env, cancelled.signal);
// The cache toolkit can leave sockets open for minutes.
process.stdout.write('', () => process.exit());
