import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  MAX_VIDEO
} from "./chunk-XPYRK7QW.js";
import {
  MAX_URL_LENGTH
} from "./chunk-UD4IZX43.js";

// src/formats/media.ts
const MAX_VIDEOS = 100;
const MIN_URL_LENGTH = 12;
const PLAIN_HOST = /^https?:\/\/(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?\//;
const PRIVATE_HOST = /^https?:\/\/(?:(?:[\w.-]+\.)?localhost|[\w.-]+\.(?:local|internal)|(?:127|10|0|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|\[::1?\])[:/]/;
const UNFILLED = /%7B(?:%7B|%25|[a-z_][\w.]{0,30}%7D)|%3C(?:%25|\?)|%5Bobject%20Object%5D|\/(?:undefined|null)$/i;
const EXPIRY = /[?&~=](?:x-[a-z]+-expires|expires?|expiry|expirationtimestamp|exp|ex|se|oe|policy)=([^&~]+)/i;
const SIGNATURE = /[?&~](?:x-[a-z]+-signature|signature|sig|hmac|hm|oh|token|md5)=/i;
const NEVER = 4102444800;
const ISO_DURATION = /^P(?:0+Y)?(?:0+M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/i;
function isFetchable(url, site) {
  const isWellFormed = url.length >= MIN_URL_LENGTH && url.length <= MAX_URL_LENGTH && PLAIN_HOST.test(url);
  return isWellFormed && !isUnfilled(url) && !expires(url) && !isPrivate(url, site);
}
function isPrivate(url, site) {
  return PRIVATE_HOST.test(url) && !url.startsWith(`${site.origin}/`);
}
function isUnfilled(url) {
  return UNFILLED.test(url);
}
function expires(url) {
  if (!url.includes("?")) return false;
  const query = url.slice(url.indexOf("?")).replace(/%(?:3F|26|3D)/g, decodeURIComponent);
  const [, expiry] = EXPIRY.exec(query) ?? [];
  const isNever = Number(expiry) > NEVER && Number(expiry) < 100 * NEVER;
  return /[?&]jwt=/.test(query) || expiry !== void 0 && !isNever && SIGNATURE.test(query);
}
function completeVideo(parts, duration = "") {
  const { thumbnail, title, description, content, player, published } = parts;
  if (!thumbnail || !title || !description || !content && !player) return void 0;
  const seconds = secondsOf(duration.trim());
  return {
    thumbnail,
    title,
    description,
    ...content && { content },
    ...player && { player },
    ...seconds >= 1 && seconds <= MAX_VIDEO.seconds && { seconds },
    ...published && { published }
  };
}
function secondsOf(duration) {
  if (/^\d+$/.test(duration)) return Number(duration);
  const [, days = 0, hours = 0, minutes = 0, seconds = 0] = ISO_DURATION.exec(duration) ?? [];
  return Math.round(((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60 + Number(seconds));
}

export {
  MAX_VIDEOS,
  isFetchable,
  isPrivate,
  isUnfilled,
  completeVideo
};
