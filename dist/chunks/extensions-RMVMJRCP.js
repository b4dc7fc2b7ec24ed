import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  MAX_VIDEOS,
  completeVideo,
  isFetchable,
  isUnfilled
} from "./chunk-Q7SCELRC.js";
import {
  compileGlobs
} from "./chunk-CR76N74B.js";
import "./chunk-5A2VKKZ7.js";
import {
  MAX_IMAGES,
  MAX_VIDEO
} from "./chunk-XPYRK7QW.js";
import "./chunk-KDQGFR32.js";
import "./chunk-BLRPWVGQ.js";
import {
  allThings,
  eagerSources,
  embeddedVideo,
  firstDate,
  hasType,
  isNoLargerThan,
  isThing,
  largestSource,
  lazySources,
  mainThings,
  plainSource,
  soleMicrodata,
  textOf,
  tidy,
  videoAt
} from "./chunk-6E6QOKWT.js";
import {
  addRobotsRules,
  tokensOf
} from "./chunk-RYETMRNO.js";
import {
  isInNoscript
} from "./chunk-7BU73R3I.js";
import {
  ATTR,
  decodeHTML,
  decodeHTMLAttribute
} from "./chunk-RDK4GJQR.js";
import "./chunk-NXVS6XDV.js";
import "./chunk-WPZCLPHM.js";
import {
  MAX_URL_LENGTH,
  crawlUrl,
  encodeOnce,
  isAddress,
  locate,
  pageKey,
  pathOf,
  publicUrl,
  queryOf
} from "./chunk-UD4IZX43.js";
import {
  detach,
  grouped
} from "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/extract/forms/choices.ts
const TOKEN_NAME = /csrf|xsrf|nonce|token|captcha|honeypot|viewstate|eventvalidation|^form_(?:build_id|key)$|^_wp_http_referer$|^_?(?:ts|timestamp)$|^(?:sid|sessid|session_?id)$/i;
const RANDOM_NAME = /^[\da-f]{32}$/;
const NEVER_SENT = /* @__PURE__ */ new Set(["reset", "button", "submit", "image"]);
const MOST_ACTIONS = 20;
const CHOICES = /* @__PURE__ */ new Set(["select", "radio", "checkbox"]);
function submissionsOf(form) {
  const { controls } = form;
  const typed = controls.filter(({ type }) => !NEVER_SENT.has(type) && !CHOICES.has(type) && type !== "hidden");
  const blanks = typed.filter(({ values }) => !values[0]);
  if (blanks.some(({ required }) => required) || typed.some(({ type }) => type === "password" || type === "file"))
    return [];
  if (blanks.length > 0 && !controls.some(({ type, name }) => CHOICES.has(type) && name !== "")) return [];
  const fields = fieldsOf(controls);
  const buttonsByAction = /* @__PURE__ */ new Map();
  const press = (action, method, pair) => {
    if (method === "post" || method === "dialog") return;
    const buttons = buttonsByAction.get(action) ?? [];
    buttons.push(pair);
    buttonsByAction.set(action, buttons);
  };
  controls.forEach(({ type, name, values: [value = ""], action, method }, position) => {
    const sentBy = form.method === "post" ? "post" : method || form.method;
    if (type === "submit") press(action ?? form.action, sentBy, name ? { position, name, value } : void 0);
  });
  if (!controls.some(({ type }) => type === "submit")) press(form.action, form.method);
  return [...buttonsByAction].slice(0, MOST_ACTIONS).map(([action, buttons]) => ({ action, fields: [...fields, distinct(buttons)] }));
}
function fieldsOf(controls) {
  const fields = [];
  const radios = /* @__PURE__ */ new Map();
  controls.forEach((control, position) => {
    const { type, name, required } = control;
    if (name === "" || NEVER_SENT.has(type) || type === "hidden" && isToken(name)) return;
    const pairs = control.values.map((value) => ({ position, name, value }));
    if (type === "radio") {
      const group = radios.get(name) ?? { pairs: [], needsOne: false };
      group.pairs.push(...pairs);
      group.needsOne ||= required || control.checked;
      radios.set(name, group);
    } else if (type === "select") fields.push(optionsOf(control, pairs));
    else fields.push(type === "checkbox" && !required ? [void 0, ...pairs] : pairs);
  });
  for (const { pairs, needsOne } of radios.values()) fields.push(needsOne ? pairs : [void 0, ...pairs]);
  return fields.map(distinct);
}
function optionsOf({ required, multiple }, pairs) {
  if (required) return pairs.filter(({ value }) => value !== "");
  return multiple || pairs.length === 0 ? [void 0, ...pairs] : pairs;
}
function isToken(name) {
  return TOKEN_NAME.test(name) || RANDOM_NAME.test(name);
}
function distinct(field) {
  return [...new Map(field.map((pair) => [pair && `${pair.name}=${pair.value}`, pair])).values()];
}

// src/stages/extract/forms/controls.ts
const FormReader = class {
  forms = [];
  controls = [];
  form;
  select;
  disabledDepth = 0;
  /** An option or a text area whose value is its text. */
  reading;
  open(element) {
    const { tag, attributes, depth } = element;
    if (element.foreign) return;
    if (tag.name === "form") this.openForm(element);
    if (this.disabledDepth > 0 || !/^(?:input|button|select|textarea|option|optgroup|fieldset)$/.test(tag.name)) return;
    if (attributes.has(ATTR.disabled)) this.disabledDepth = depth;
    else if (tag.name === "option") this.openOption(element);
    else if (tag.name !== "optgroup" && tag.name !== "fieldset") this.openControl(element);
  }
  text(source) {
    if (this.reading) this.reading.source += source;
  }
  close(tag, depth) {
    if (depth === this.disabledDepth) this.disabledDepth = 0;
    if (tag.name === "select") this.select = void 0;
    if (depth !== this.reading?.depth) return;
    const text = decodeHTML(this.reading.source);
    const value = tag.name === "option" ? text.replace(/[\t\n\f\r ]+/g, " ").replace(/^ | $/g, "") : text.replace(/^\r?\n/, "");
    this.reading.control.values.push(value);
    this.reading = void 0;
  }
  /** A form owns the controls up to its end tag, even where the element itself ended sooner, as it does in a table. */
  endForm() {
    this.form = void 0;
  }
  finished() {
    const byId = new Map(this.forms.toReversed().map((form) => [form.id, form]));
    for (const { control, owner } of this.controls)
      (typeof owner === "string" ? byId.get(owner) : owner)?.controls.push(control);
    return this.forms;
  }
  openForm({ attributes }) {
    if (this.form) return;
    const action = attributes.get(ATTR.action) ?? "";
    this.form = { id: attributes.get(ATTR.id), action, method: attributes.keyword(ATTR.method), controls: [] };
    this.forms.push(this.form);
  }
  openControl({ tag, attributes, depth }) {
    const control = controlOf(tag, attributes);
    const owner = attributes.get(ATTR.form) ?? this.form;
    if (owner !== void 0) this.controls.push({ control, owner });
    if (tag.name === "select") this.select = control;
    else if (tag.name === "textarea") this.reading = { control, depth, source: "" };
    else control.values.push(attributes.get(ATTR.value) ?? (/^(?:radio|checkbox)$/.test(control.type) ? "on" : ""));
  }
  openOption({ attributes, depth }) {
    if (!this.select) return;
    const value = attributes.get(ATTR.value);
    if (value === void 0) this.reading = { control: this.select, depth, source: "" };
    else this.select.values.push(value);
  }
};
function controlOf(tag, attributes) {
  const stated = attributes.keyword(ATTR.type);
  const types = {
    input: stated,
    button: /^(?:reset|button)$/.test(stated) ? stated : "submit"
  };
  return {
    type: types[tag.name] ?? tag.name,
    name: attributes.get(ATTR.name) ?? "",
    values: [],
    required: attributes.has(ATTR.required),
    checked: attributes.has(ATTR.checked),
    multiple: attributes.has(ATTR.multiple),
    action: attributes.get(ATTR.formaction),
    method: attributes.keyword(ATTR.formmethod)
  };
}

// src/stages/extract/forms/queries.ts
function countFillings(fields) {
  return fields.reduce((count, field) => field.length === 0 ? 0 : count * field.length, 1) || 0;
}
function* everyFilling(fields) {
  for (let remaining = countFillings(fields), index = 0; index < remaining; index++) {
    let rest = index;
    yield fields.map((field) => {
      const pair = field[rest % field.length];
      rest = Math.floor(rest / field.length);
      return pair;
    });
  }
}
function fillingOf(fields, query) {
  const chosen = fields.map((field) => field.find((pair) => pair && query.has(pair.name, pair.value)));
  if (!chosen.some((pair, index) => pair && fields[index].length > 1)) return void 0;
  return fields.map((field, index) => chosen[index] ?? (field.includes(void 0) ? void 0 : field[0]));
}
function* neighboursOf(filling, fields) {
  for (const [index, field] of fields.entries()) {
    if (field.length > 1) for (const pair of field) yield filling.with(index, pair);
  }
}
function queryFor(filling) {
  const pairs = filling.filter((pair) => pair !== void 0).sort((a, b) => a.position - b.position);
  return new URLSearchParams(pairs.map(({ name, value }) => [name, value.replace(/\r\n?|\n/g, "\r\n")])).toString();
}

// src/stages/extract/forms/forms.ts
const FULL_FORMS_PER_PAGE = 10;
const Forms = class extends FormReader {
  constructor(site, address, maxChoices) {
    super();
    this.site = site;
    this.address = address;
    this.maxChoices = maxChoices;
  }
  site;
  address;
  maxChoices;
  finish(page, { links }) {
    const found = /* @__PURE__ */ new Set();
    let room = this.maxChoices * FULL_FORMS_PER_PAGE;
    for (const form of this.finished()) {
      const sendable = submissionsOf(form).flatMap(({ action, fields }) => {
        const target = action.trim() === "" ? this.address : links.target(action);
        return target !== void 0 && isAddress(target) ? [{ path: pathOf(target), fields: fitting(fields) }] : [];
      });
      const count = sendable.reduce((sum, { fields }) => sum + countFillings(fields), 0);
      if (count > Math.min(this.maxChoices, room)) {
        page.facts.warning ??= this.warning(sendable[0]?.path ?? "", count);
        continue;
      }
      room -= count;
      for (const { path, fields } of sendable) for (const address of this.addresses(path, fields)) found.add(address);
    }
    if (found.size > 0) page.facts.forms = [...found];
    page.links = [.../* @__PURE__ */ new Set([...page.links, ...found])];
  }
  *addresses(path, fields) {
    const isResult = path === pathOf(this.address) && countFillings(fields) > 0;
    const current = isResult ? fillingOf(fields, new URLSearchParams(queryOf(this.address))) : void 0;
    for (const filling of current ? neighboursOf(current, fields) : everyFilling(fields)) {
      const address = locate(this.site, `${crawlUrl(this.site, path)}?${queryFor(filling)}`);
      if (address !== void 0) yield address;
    }
  }
  warning(path, count) {
    const opening = `The form that leads to ${path} was not followed`;
    if (count <= this.maxChoices) {
      const most = grouped(this.maxChoices * FULL_FORMS_PER_PAGE);
      return `${opening}: the page's forms give over ${most} addresses in all. Raise "max-form-choices".`;
    }
    const amount = count < 1e15 ? grouped(count) : "countless";
    return `${opening}: it has ${amount} combinations, and "max-form-choices" is ${grouped(this.maxChoices)}. Raise that, or give the pages that matter in "urls".`;
  }
};
function fitting(fields) {
  const lengthOf = (pair) => pair ? pair.name.length + pair.value.length + 2 : 0;
  const kept = fields.map((field) => field.filter((pair) => lengthOf(pair) <= MAX_URL_LENGTH)).filter((field) => field.length !== 1 || field[0] !== void 0);
  const fixed = kept.reduce((sum, field) => sum + (field.length === 1 ? lengthOf(field[0]) : 0), 0);
  return fixed > MAX_URL_LENGTH ? [[]] : kept;
}

// src/stages/extract/extensions/publishable.ts
const DEPLOYMENT_ID = /[?&]dpl=[\w-]+$/;
function publishableUrl(href, links, site) {
  const target = href?.trim() ? links.target(href) : void 0;
  if (target === void 0) return void 0;
  const url = withoutPreview(publicUrl(site, target), site).replace(DEPLOYMENT_ID, "");
  return isFetchable(url, site) ? detach(url) : void 0;
}
function publishableText(texts, most, site) {
  return texts.map((text) => tidy(withoutPreview(text ?? "", site), most)).find((text) => text !== "");
}
function withoutPreview(text, { origin, crawlOrigin }) {
  if (origin === crawlOrigin) return text;
  const hostOf = (url) => url.slice(url.indexOf("//") + 2);
  const replacements = /* @__PURE__ */ new Map([
    [crawlOrigin, origin],
    [encodeURIComponent(crawlOrigin), encodeURIComponent(origin)],
    [hostOf(crawlOrigin), hostOf(origin)]
  ]);
  const spellings = [...replacements.keys()].map((spelling) => spelling.replace(/[^\w]/g, "\\$&"));
  const pattern = new RegExp(`(?<![a-z\\d.-])(?:${spellings.join("|")})(?![\\w-])`, "g");
  return text.replace(pattern, (found) => replacements.get(found) ?? found);
}

// src/stages/extract/extensions/images.ts
const LARGEST_ICON = 48;
const ICON_CLASS = /(?:^|[\s_-])(?:icon|emoji|smiley|avatar|spinner)(?:\s|$)/i;
const ICON_FILE = /\.ico$|\/(?:icons?|emojis?|favicons?)\/|\/(?:favicon[^/]{0,20}|icon[-_][^/]{1,40})\.\w+$/i;
const PLACEHOLDER = /(?:^|\/)(?:spacer|blank|pixel|transparent|1x1|spinner|loading|(?:lazy|lazyload|image|img)?[-_]?placeholder|lazy(?:load)?)\.\w+$/i;
const TRACKER_OR_BADGE = /^https?:\/\/(?:[\w-]+\.)*(?:facebook\.com\/tr\b|google-analytics\.com|googletagmanager\.com|doubleclick\.net|googleadservices\.com|ads\.linkedin\.com|bat\.bing\.com|ct\.pinterest\.com|mc\.yandex\.\w+|pixel\.\w+\.com|scorecardresearch\.com|statcounter\.com|gravatar\.com|shields\.io)|\/(?:matomo|piwik)\.php|\/badge\.svg/;
const IMAGE_IN_DATA = /\sdata-[\w-]{1,40}=["']([^"'\s]{1,2000}?\.(?:jpe?g|png|webp|avif|gif)(?:\?[^"'\s]{0,2000})?)["']/i;
const IMAGE_TAGS = /* @__PURE__ */ new Set(["img", "amp-img", "amp-anim"]);
const Images = class {
  constructor(site) {
    this.site = site;
  }
  site;
  found = [];
  /** How many were found before each open element, by depth. */
  before = [];
  wrapper;
  open(element, content) {
    const { tag, attributes, depth } = element;
    const { wrapper } = this;
    this.before[depth] = this.found.length;
    if (tag.name === "source" && wrapper && wrapper.lazy.length + wrapper.eager.length === 0) {
      [wrapper.lazy, wrapper.eager] = [lazySources(attributes), eagerSources(attributes)];
    }
    if (tag.name !== "picture" && !IMAGE_TAGS.has(tag.name)) return;
    const counts = !element.inHead && (isInNoscript(element) ? content.surroundingsCount : content.counts);
    const place = counts && !isIcon(attributes) ? { inMain: content.isInMain } : void 0;
    if (tag.name !== "img") this.wrapper ??= { depth, lazy: [], eager: [], place, isDone: tag.name !== "picture" };
    if (tag.name === "picture" || wrapper?.isDone) return;
    const href = place && bestSource(attributes, wrapper);
    if (href) this.found.push({ href, ...place });
    if (wrapper && (href || !place)) wrapper.isDone = true;
  }
  close(_tag, depth, dropped) {
    if (this.wrapper?.depth === depth) {
      const { lazy, eager, place, isDone } = this.wrapper;
      const href = [...lazy, ...eager].find(isTheImage);
      if (!isDone && place && href) this.found.push({ href, ...place });
      this.wrapper = void 0;
    }
    if (dropped) this.found.length = this.before[depth] ?? 0;
  }
  finish({ facts }, { scan, links }) {
    const urls = /* @__PURE__ */ new Set();
    for (const { href, inMain } of this.found) {
      if (urls.size === MAX_IMAGES) break;
      const url = inMain || !scan.content.hasMain ? publishableUrl(href, links, this.site) : void 0;
      if (url && !ICON_FILE.test(pathOf(url)) && !TRACKER_OR_BADGE.test(url)) urls.add(url);
    }
    if (urls.size > 0) facts.images = [...urls];
  }
};
function isIcon(attributes) {
  return isNoLargerThan(attributes, LARGEST_ICON) || ICON_CLASS.test(attributes.get(ATTR.class) ?? "");
}
function bestSource(attributes, picture) {
  const [lazy, eager] = [lazySources(attributes), eagerSources(attributes)];
  const candidates = [largestSource(attributes) ?? [], lazy, picture?.lazy ?? [], eager, picture?.eager ?? []].flat();
  const href = candidates.find(isTheImage) ?? IMAGE_IN_DATA.exec(attributes.source())?.[1];
  return href && (candidates.includes(href) ? href : decodeHTMLAttribute(href));
}
function isTheImage(href) {
  return !PLACEHOLDER.test(pathOf(href)) && !isUnfilled(encodeOnce(href));
}

// src/stages/extract/extensions/news.ts
const ARTICLE = /(?:Article|BlogPosting)$/;
const MAX_TEXT = 300;
const News = class {
  constructor(site) {
    this.site = site;
  }
  site;
  finish({ facts }, { scan: { metadata, data, title: pageTitle } }) {
    const things = mainThings(data);
    const articles = things.filter((thing) => hasType(thing, ARTICLE));
    const story = storyOf(articles);
    const published = firstDate([
      textOf(story.datePublished),
      metadata.first("article:published_time"),
      soleMicrodata(metadata, "datepublished")
    ]);
    const title = this.firstText([decoded(textOf(story.headline)), metadata.first("og:title"), pageTitle]);
    if (!published || !title || barsGoogleNews(metadata)) return;
    const publication = this.firstText([decoded(publisherOf(story, things)), metadata.first("og:site_name")]);
    facts.article = { title, published, ...publication && { publication } };
  }
  firstText(candidates) {
    return publishableText(candidates, MAX_TEXT, this.site);
  }
};
function storyOf(articles) {
  const dated = articles.filter((article) => textOf(article.datePublished));
  const days = new Set(dated.map((article) => textOf(article.datePublished)?.slice(0, 10)));
  return days.size > 1 ? {} : dated[0] ?? articles[0] ?? {};
}
function publisherOf({ publisher }, things) {
  const id = isThing(publisher) ? publisher["@id"] : void 0;
  const named = id === void 0 ? void 0 : things.find((thing) => thing["@id"] === id);
  return textOf(publisher, "name") ?? textOf(named, "name");
}
function barsGoogleNews(metadata) {
  const signals = {};
  for (const rules of metadata.all("googlebot-news")) addRobotsRules(signals, rules, rules);
  return signals.noindex !== void 0;
}
function decoded(text) {
  return text && decodeHTML(text);
}

// src/stages/extract/extensions/video-microdata.ts
const FIELDS = /* @__PURE__ */ new Map([
  ["name", "title"],
  ["description", "description"],
  ["thumbnailurl", "thumbnail"],
  ["thumbnail", "thumbnail"],
  ["contenturl", "content"],
  ["embedurl", "player"],
  ["duration", "duration"],
  ["uploaddate", "published"]
]);
const MOST_SOURCE = 4 * MAX_VIDEO.description;
const VideoMicrodata = class {
  videos = [];
  /** The open items. One of another type, such as the video's author, has no `video` and keeps its names to itself. */
  scopes = [];
  capture;
  open({ attributes, depth }) {
    if (attributes.has(ATTR.itemscope)) {
      const video2 = /VideoObject\b/.test(attributes.get(ATTR.itemtype) ?? "") ? {} : void 0;
      if (video2) this.videos.push(video2);
      this.scopes.push({ depth, video: video2 });
      return;
    }
    const video = attributes.has(ATTR.itemprop) ? this.scopes.at(-1)?.video : void 0;
    if (!video) return;
    const value = attributes.get(ATTR.content) ?? attributes.get(ATTR.datetime);
    for (const field of tokensOf(attributes.get(ATTR.itemprop)).flatMap((name) => FIELDS.get(name) ?? [])) {
      const isProse = field === "title" || field === "description";
      video[field] ??= value ?? (isProse ? void 0 : attributes.get(ATTR.href) ?? plainSource(attributes));
      if (video[field] === void 0) this.capture ??= { depth, video, field, source: "" };
    }
  }
  text(source) {
    if (this.capture && this.capture.source.length < MOST_SOURCE) this.capture.source += source;
  }
  close(depth) {
    if (this.scopes.at(-1)?.depth === depth) this.scopes.pop();
    if (this.capture?.depth !== depth) return;
    const { video, field, source } = this.capture;
    video[field] = decodeHTML(source);
    this.capture = void 0;
  }
};

// src/stages/extract/extensions/videos.ts
const MOST_TRIED = 3 * MAX_VIDEOS;
const VIDEO_FILE = /\.(?:mp4|m4v|mov|webm|og[gv]|mkv|avi|mpe?g|wmv|3gp|m3u8)(?:[?#]|$)/i;
const BACKDROP_PLAYER = /[?&]background=(?:1|true)|^(?=.*[?&]autoplay=1)(?=.*[?&]loop=1)(?=.*[?&]controls=0)/;
const PLAYER_NAME = /^\s*(?:play|(?:embedded )?(?:youtube|vimeo)?[\s-]*(?:video)?[\s-]*(?:player|embed)?)\s*$/i;
const TITLES = [ATTR.videotitle, ATTR["data-title"], ATTR.title, ATTR.playlabel, ATTR["aria-label"]];
const Videos = class {
  constructor(site, address) {
    this.site = site;
    this.address = address;
  }
  site;
  address;
  microdata = new VideoMicrodata();
  elements = [];
  embeds = [];
  /** How many embeds were found before each open element, by depth. */
  before = [];
  current;
  open(element, content) {
    const { tag, attributes, depth } = element;
    this.before[depth] = this.embeds.length;
    this.microdata.open(element);
    if (tag.name === "source" && this.current) this.current.content ??= plainSource(attributes);
    if (tag.name === "video" || tag.name === "amp-video") this.openVideo(attributes);
    const counts = isInNoscript(element) ? content.surroundingsCount : content.counts;
    const embedded = counts ? embeddedVideo(element) : void 0;
    if (!embedded || BACKDROP_PLAYER.test(plainSource(attributes) ?? "")) return;
    const thumbnail = posterOf(attributes) ?? embedded.thumbnail;
    this.embeds.push({ player: embedded.player, thumbnail, title: titleOf(attributes), inMain: content.isInMain });
  }
  text(source) {
    this.microdata.text(source);
  }
  close(tag, depth, dropped) {
    this.microdata.close(depth);
    if (tag.name === "video" || tag.name === "amp-video") this.current = void 0;
    if (dropped) this.embeds.length = this.before[depth] ?? 0;
  }
  finish({ facts }, scanned) {
    const { data, metadata, content } = scanned.scan;
    const objects = allThings(data).filter((thing) => hasType(thing, /VideoObject$/));
    const videos = [];
    const seen = /* @__PURE__ */ new Set();
    const add = (described) => {
      const video = videos.length < MAX_VIDEOS && this.complete(described, scanned);
      if (!video) return;
      const urls = [video.content, video.player].flatMap((url) => url ? videoAt(url)?.player ?? url : []);
      if (!urls.some((url) => seen.has(url))) videos.push(video);
      for (const url of urls) seen.add(url);
    };
    for (const object of objects.slice(0, MOST_TRIED)) add(fromJsonLd(object));
    for (const item of this.microdata.videos.slice(0, MOST_TRIED)) add(item);
    if (videos.length === 0) add(fromOpenGraph(metadata));
    const embeds = this.embeds.filter(({ inMain }) => inMain || !content.hasMain);
    for (const element of [...this.elements, ...embeds].slice(0, MOST_TRIED)) add(element);
    if (videos.length > 0) facts.videos = videos;
  }
  openVideo(attributes) {
    const isBackdrop = attributes.has(ATTR.autoplay) && attributes.has(ATTR.loop) && !attributes.has(ATTR.controls);
    if (isBackdrop) return;
    this.current = { content: plainSource(attributes), thumbnail: posterOf(attributes), title: titleOf(attributes) };
    this.elements.push(this.current);
  }
  /** Fills gaps from the page. Undefined if something that Google requires is still missing. */
  complete(described, { scan: { metadata, title: pageTitle }, links }) {
    const { site } = this;
    const url = (href) => publishableUrl(href, links, site);
    const ownKey = pageKey(publicUrl(site, this.address));
    const [content, player] = [url(described.content), url(described.player)].map(
      (found) => found && pageKey(found) !== ownKey ? found : void 0
    );
    if (!content && !player) return void 0;
    const thumbnail = url(described.thumbnail) ?? videoAt(player ?? "")?.thumbnail ?? url(metadata.first("og:image"));
    const titles = [described.title, metadata.first("og:title"), pageTitle];
    const descriptions = [described.description, metadata.first("og:description"), metadata.first("description")];
    const title = publishableText(titles, MAX_VIDEO.title, site);
    const description = publishableText([...descriptions, ...titles], MAX_VIDEO.description, site);
    const published = firstDate([described.published]);
    return completeVideo({ thumbnail, title, description, content, player, published }, described.duration);
  }
};
function posterOf(attributes) {
  return attributes.get(ATTR["data-poster"]) || attributes.get(ATTR.poster) || void 0;
}
function titleOf(attributes) {
  const titles = TITLES.map((name) => attributes.get(name)?.replace(/^Play(?: video)?: /i, ""));
  return titles.find((title) => title !== void 0 && !PLAYER_NAME.test(title.slice(0, 100)));
}
function fromJsonLd(video) {
  const prose = (value) => decodeHTML(textOf(value) ?? "");
  const url = (value) => textOf(value, "contentUrl", "url")?.replaceAll("&amp;", "&");
  return {
    thumbnail: url(video.thumbnailUrl) ?? url(video.thumbnail) ?? url(video.image),
    title: prose(video.name),
    description: prose(video.description),
    content: url(video.contentUrl),
    player: url(video.embedUrl),
    duration: textOf(video.duration),
    published: textOf(video.uploadDate) ?? textOf(video.datePublished)
  };
}
function fromOpenGraph(metadata) {
  const href = metadata.first("og:video:secure_url") ?? metadata.first("og:video:url") ?? metadata.first("og:video");
  const isFile = metadata.first("og:video:type")?.startsWith("video/") ?? VIDEO_FILE.test(href ?? "");
  return {
    [isFile ? "content" : "player"]: href,
    duration: metadata.first("video:duration") ?? metadata.first("og:video:duration"),
    published: metadata.first("video:release_date")
  };
}

// src/stages/extract/extensions/extensions.ts
function compileExtensions(rules) {
  const { site } = rules;
  const formsGlobOf = compileGlobs(rules.forms);
  return (address) => [
    ...rules.images ? [new Images(site)] : [],
    ...rules.videos ? [new Videos(site, address)] : [],
    ...rules.news ? [new News(site)] : [],
    ...formsGlobOf(address) === void 0 ? [] : [new Forms(site, address, rules.maxFormChoices)]
  ];
}
export {
  compileExtensions
};
