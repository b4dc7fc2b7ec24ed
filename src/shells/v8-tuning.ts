// These hold for the whole process, so the library does without them.

function setFlags(flags: string): void {
  process.getBuiltinModule('node:v8').setFlagsFromString(flags);
}

/** A run is over in seconds, and V8 would spend a quarter of them compiling code that is hardly faster. */
export function compileLightly(): void {
  setFlags('--max-inlined-bytecode-size=100 --no-turbo-loop-peeling');
}

/**
 * On a roomy machine V8 lets the heap grow to four times what is live, which adds 400 MB to a million-page run, and
 * Node 24's space for new objects adds 200 MB more. This would slow a small run.
 */
export function keepHeapTight(): void {
  setFlags('--heap-growing-percent=10 --semi-space-growth-factor=1');
}
