import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/shells/v8-tuning.ts
function setFlags(flags) {
  process.getBuiltinModule("node:v8").setFlagsFromString(flags);
}
function compileLightly() {
  setFlags("--max-inlined-bytecode-size=100 --no-turbo-loop-peeling");
}
function keepHeapTight() {
  setFlags("--heap-growing-percent=10 --semi-space-growth-factor=1");
}

export {
  compileLightly,
  keepHeapTight
};
