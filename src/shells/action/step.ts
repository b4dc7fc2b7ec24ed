import type { Context } from '../../model/context.ts';
import { messageOf } from '../../model/failure.ts';
import { folderPlace } from '../../model/place.ts';
import { secretsOf } from '../../options/secrets.ts';
import { keepHeapTight } from '../heap.ts';
import { COMMAND_RUNNERS, type Result, subjectOf } from './commands.ts';
import { keepComment } from './comment.ts';
import { readTrigger, type Trigger } from './event.ts';
import { type Environment, readSettings } from './inputs.ts';
import { lostWithState } from './lost-state.ts';
import { codeSpan } from './markdown.ts';
import { planStep, type StepPlan } from './plan.ts';
import { connectRunner, type Runner } from './runner.ts';
import { hasCacheService, openCachedState } from './state-cache.ts';
import { failurePage, hasNews, type SummaryFrame } from './summaries.ts';

interface Step {
  plan: StepPlan;
  trigger: Trigger;
  runner: Runner;
  env: Environment;
  signal: AbortSignal;
}

const CANCELLED = 'Cancelled. The next run starts afresh.';

/** The whole step. It never throws: a fault becomes an error annotation and exit code 1. */
export async function runStep(env: Environment, signal: AbortSignal): Promise<void> {
  let runner = connectRunner([], env);
  process.on('uncaughtException', (error) => {
    runner.fail(messageOf(error));
    process.exit();
  });
  try {
    const trigger = readTrigger(env);
    if (trigger.skip) return skip(trigger.skip, false, runner);
    const given = readSettings(env, runner.warn);
    runner = connectRunner(secretsOf(given), env);
    const plan = await planStep(given, trigger, env);
    if (plan.skip) return skip(plan.skip, plan.preview, runner);
    const step = { plan, trigger, runner, env, signal };
    const result = await carryOut(step).catch((error) => failed(signal.aborted ? CANCELLED : messageOf(error)));
    await show(result, step);
  } catch (error) {
    runner.fail(messageOf(error));
  }
}

function skip(reason: string, preview: boolean, runner: Runner): void {
  runner.line(`Skipped: ${reason}.`);
  runner.setOutputs({ skipped: true, preview });
}

async function carryOut({ plan, trigger, runner, env, signal }: Step): Promise<Result> {
  const { settings } = plan;
  const { command } = settings;
  if (plan.preview && command === 'generate') runner.line('This is a preview: production stays as it is.');
  for (const warning of plan.warnings) runner.warn(warning);
  const attempt = Number(env.GITHUB_RUN_ATTEMPT);
  // Some triggers can't write the cache, which shows when a second attempt has left nothing either.
  const mayHaveLostState = !settings.state && (settings.cache === 'off' || !hasCacheService(env) || attempt > 2);
  const context: Context = {
    signal,
    progress: runner.progress,
    warn: runner.warn,
    now: () => new Date(),
    onLargeSite: keepHeapTight,
    rerun: attempt > 1 ? { mayHaveLostState } : undefined,
  };
  if (command === 'check' || settings.state) return COMMAND_RUNNERS[command](settings, context);

  const state = await openCachedState(plan, trigger, env, runner.warn);
  // A refused run keeps its state too: its doubts and the host's pace are in it.
  const result = await COMMAND_RUNNERS[command]({ ...settings, state: folderPlace(state.folder) }, context).catch(
    (error) => {
      if (signal.aborted) throw error;
      return failed(messageOf(error));
    },
  );
  // A job is mostly cancelled for a newer commit, whose run must not go on from this one's checkpoint.
  if (signal.aborted) return result;
  const handOver = { found: state.found, kept: await state.keep() };
  const { problems, warnings } = lostWithState(handOver, result.notices ?? [], settings, env);
  for (const warning of warnings) runner.warn(warning);
  return { ...result, problems: [...result.problems, ...problems] };
}

function failed(problem: string): Result {
  return { lines: [], problems: [problem], page: failurePage };
}

async function show(result: Result, step: Step): Promise<void> {
  const { plan, trigger, runner, env, signal } = step;
  const { report, problems } = result;
  for (const line of result.lines) runner.line(line);
  runner.setOutputs({ ...result, preview: plan.preview });
  const { command, comment } = plan.settings;
  if (command === 'generate' && comment && (plan.preview || trigger.unmerged) && !signal.aborted) {
    const news = !report || problems.length > 0 || hasNews(report);
    await keepComment({ page: result.page(problems, frameOf(step)), hasNews: news }, plan.settings, trigger, env).catch(
      (error) => runner.warn(messageOf(error)),
    );
  }
  runner.summarise(result.page(problems, frameOf(step)));
  for (const problem of problems) runner.fail(problem);
}

function frameOf({ plan: { settings, preview }, trigger: { commit }, runner }: Step): SummaryFrame {
  const quote = (text: string): string => codeSpan(runner.clean(text));
  const subject = subjectOf(settings);
  const of = typeof commit === 'string' ? ` of ${quote(commit.slice(0, 7))}` : '';
  const byline = `A preview${of}, compared with production. Production is unchanged.`;
  return {
    subject,
    byline: preview && settings.command === 'generate' ? byline : undefined,
    warnings: runner.warnings,
    quote,
  };
}
