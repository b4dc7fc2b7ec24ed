import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/shells/heap.ts
function keepHeapTight() {
  process.getBuiltinModule("node:v8").setFlagsFromString("--heap-growing-percent=10 --semi-space-growth-factor=1");
}

export {
  keepHeapTight
};
