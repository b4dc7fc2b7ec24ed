/**
 * On a roomy machine V8 lets the heap grow to four times what is live, which adds 400 MB to a million-page run, and
 * Node 24's space for new objects adds 200 MB more. This would slow a small run, and it holds for the whole process,
 * so the library does without it. Set no compiler flag this way: V8 can crash if one changes while it compiles.
 */
export function keepHeapTight(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=10 --semi-space-growth-factor=1');
}
