import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/model/packed-links.ts
const LAST_DIGIT = 35;
const INNER_DIGIT = 93;
function packLinks(ids) {
  ids.sort();
  const digits = Buffer.allocUnsafe(ids.length * 7);
  let length = 0;
  const put = (value) => {
    let rest = value;
    for (; rest > 31; rest >>>= 5) digits[length++] = INNER_DIGIT + (rest & 31);
    digits[length++] = LAST_DIGIT + rest;
  };
  let previous = 0;
  for (let at = 0; at < ids.length; ) {
    const first = ids[at];
    let last = first;
    while (at < ids.length && ids[at] <= last + 1) last = ids[at++];
    put((first - previous) * 2 + (last > first ? 1 : 0));
    if (last > first) put(last - first);
    previous = last;
  }
  return digits.toString("latin1", 0, length);
}
function eachLink(links, visit) {
  if (!links) return;
  let id = 0;
  let value = 0;
  let shift = 0;
  let inRun = false;
  for (let at = 0; at < links.length; at++) {
    const digit = links.charCodeAt(at);
    if (digit >= INNER_DIGIT) {
      value |= digit - INNER_DIGIT << shift;
      shift += 5;
      continue;
    }
    value |= digit - LAST_DIGIT << shift;
    if (inRun) {
      for (const last = id + value; id < last; ) visit(++id);
    } else {
      id += value >>> 1;
      visit(id);
    }
    inRun = !inRun && (value & 1) === 1;
    value = 0;
    shift = 0;
  }
}

export {
  packLinks,
  eachLink
};
