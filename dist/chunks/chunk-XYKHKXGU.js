import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/formats/hreflang-codes.ts
const CODE = /^([a-z]{2})(?:-([a-z]{4}))?(?:-([a-z]{2}))?$/i;
const NOT_COUNTRIES = /^(?:UK|EU|UN|EZ|QO|X[AB]|ZZ)$/i;
function isLanguageCode(code) {
  if (code.toLowerCase() === "x-default") return true;
  const [, language, script, region] = CODE.exec(code) ?? [];
  if (!language || !isNamed("language", language.toLowerCase())) return false;
  if (script && !isNamed("script", script.charAt(0).toUpperCase() + script.slice(1).toLowerCase())) return false;
  return !region || !NOT_COUNTRIES.test(region) && isNamed("region", region.toUpperCase());
}
function isNamed(type, code) {
  return new Intl.DisplayNames("en", { type, fallback: "none" }).of(code) !== void 0;
}

export {
  isLanguageCode
};
