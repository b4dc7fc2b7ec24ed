import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  bucketPlace,
  folderPlace
} from "./chunk-4Z6B2ADM.js";
import {
  Failure
} from "./chunk-BLRPWVGQ.js";
import {
  DAY
} from "./chunk-WPZCLPHM.js";
import {
  encodeOnce
} from "./chunk-UD4IZX43.js";

// src/options/kinds/common.ts
import { homedir } from "node:os";
function text(placeholder) {
  return { placeholder, parse: (value) => value };
}
function secret(placeholder) {
  return { ...text(placeholder), secrets: (value) => [value] };
}
const flag = {
  parse(value) {
    if (/^(?:true|yes|on|1)$/i.test(value)) return true;
    if (/^(?:false|no|off|0)$/i.test(value)) return false;
    throw new Failure("write true or false");
  }
};
function choice(...names) {
  return {
    placeholder: names.join("|"),
    commas: true,
    parse(value) {
      const name = names.find((candidate) => candidate === value.toLowerCase());
      if (name === void 0) throw new Failure(`choose one of ${names.join(", ")}`);
      return name;
    }
  };
}
function wholeNumber(least, most = Number.MAX_SAFE_INTEGER) {
  return {
    placeholder: "N",
    parse(value) {
      const number = /^(?:\d+|\d{1,3}(?:[,_ ]\d{3})+)$/.test(value) ? Number(value.replace(/\D/g, "")) : Number.NaN;
      if (number >= least && number <= most) return number;
      const bounds = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
      throw new Failure(`give a whole number ${bounds}`);
    }
  };
}
const positiveNumber = {
  placeholder: "N",
  parse(value) {
    if (/^\d*\.?\d+$/.test(value) && Number(value) > 0) return Number(value);
    throw new Failure("give a number above 0, such as 5 or 0.5");
  }
};
const MILLISECONDS = { ms: 1, s: 1e3, m: 6e4, min: 6e4, h: 36e5 };
const duration = {
  placeholder: "TIME",
  parse(value) {
    const [, amount, unit = "s"] = /^(\d*\.?\d+) ?(ms|s|m|min|h)?$/.exec(value.toLowerCase()) ?? [];
    const milliseconds = Math.round(Number(amount) * (MILLISECONDS[unit] ?? Number.NaN));
    if (milliseconds <= DAY) return milliseconds;
    throw new Failure("give a time of up to a day, such as 30s, 500ms or 5m");
  }
};
const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\])(?:[:/]|$)/i;
const LOOKS_LIKE_A_PATH = /^(?:[\\.]|\/[^/]|[\w-]+(?:\.(?:xml|txt|html?|json|gz))*(?:\/|$))/i;
function parseWebAddress(value) {
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+(?:\/|$))/i.test(value);
  const url = URL.parse(hasScheme ? value : `${LOOPBACK.test(value) ? "http" : "https"}://${value}`);
  const hostIsSound = url && /^(?:[\w-]+\.)*[\w-]+\.?$|^\[/.test(url.hostname) && !/^https?$/.test(url.hostname);
  if (!hostIsSound || !/^https?:$/.test(url.protocol) || LOOKS_LIKE_A_PATH.test(value) && !LOOPBACK.test(value)) {
    throw new Failure("give a web address such as https://example.com");
  }
  if (url.username || url.password) {
    throw new Failure(
      'leave the name and password out of the address, and send them as "header: Authorization: Basic \u2026"'
    );
  }
  url.hash = "";
  url.pathname = encodeOnce(url.pathname);
  return url;
}
const webAddress = { placeholder: "URL", parse: (value) => parseWebAddress(value).href };
const siteAddress = {
  placeholder: "URL",
  parse(value) {
    const url = parseWebAddress(value);
    if (url.search) throw new Failure("leave out the query: this is the address that all pages are below");
    const path = url.pathname.replace(/\/index\.(?:html?|php)$/, "/");
    if (/\.(?:html?|xml)$/.test(path)) throw new Failure("give the site's root or sub-path, not a file in it");
    return url.origin + `${path}/`.replace(/\/{2,}/g, "/");
  }
};
const localPath = {
  placeholder: "PATH",
  parse(value) {
    if (/^[a-z][a-z\d+.-]+:\/\//i.test(value)) throw new Failure("give a path on this machine, not an address");
    return value.replaceAll("\\", "/").replace(/^~(?=\/|$)/, homedir);
  }
};
const pathOrBucket = {
  placeholder: "PATH|s3://\u2026",
  parse(value) {
    if (!/^s3:/i.test(value)) return folderPlace(localPath.parse(value));
    if (!/^s3:\/\/[a-z\d][\w.-]+(?:\/|$)/i.test(value))
      throw new Failure("write it as s3://bucket or s3://bucket/prefix");
    return bucketPlace(value.slice("s3://".length));
  }
};

export {
  text,
  secret,
  flag,
  choice,
  wholeNumber,
  positiveNumber,
  duration,
  webAddress,
  siteAddress,
  localPath,
  pathOrBucket
};
