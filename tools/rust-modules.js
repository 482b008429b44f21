// For tools/check-layers: which paths each Rust file names, in `use` lines and in code.
import { readFileSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";

const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|\bb?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'/gu;
const TOKEN = /::|(?:r#)?\w+|\S/g;
const DEFINITION = /\b(?:fn|struct|enum|trait|type|const|static)\s+(\w+)/g;

/**
 * One module for each file. Each of its `uses` has a `line` and a `path`, which starts below the crate's root if
 * `isOwn`. Its `home` is then the module that defines the item, behind any re-export.
 */
export function readModules(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".rs")).sort();
  const modules = files.map((file) => parse(file, readFileSync(join(folder, file), "utf8")));
  const byName = new Map(modules.map((module) => [module.path.join("::"), module]));
  const at = (path) => byName.get(path.join("::"));

  /** The path from the root: `crate::…`, or another crate's. */
  function resolve(module, { segments, inline }, seen = []) {
    const [head, ...rest] = segments;
    if (head === "crate") return segments;
    if (head === "self" || head === "super") {
      const ups = segments.filter((segment) => segment === "super").length;
      const here = [...module.path, ...inline];
      return ["crate", ...here.slice(0, here.length - ups), ...segments.slice(Math.max(ups, 1))];
    }
    if (at([...module.path, head])) return ["crate", ...module.path, ...segments];
    const others = module.mentions.filter((mention) => !seen.includes(mention));
    const imported = others.find(({ name }) => name === head);
    if (imported) return [...resolve(module, imported, [...seen, imported]), ...rest];
    const globs = others.filter(({ name }) => name === "*");
    for (const glob of globs) {
      const source = resolve(module, glob, [...seen, ...globs]);
      const inside = source.slice(1);
      if (source[0] === "web_sys" && /^[A-Z]/.test(head)) return [...source, ...segments];
      if (source[0] === "crate" && (at([...inside, head]) || at(inside)?.defines.has(head))) return [...source, ...segments];
    }
    return segments;
  }

  function homeOf(path, hops = 0) {
    let length = path.length;
    while (length > 0 && !at(path.slice(0, length))) length--;
    const home = path.slice(0, length);
    if (!at(home) || length === path.length || hops > 8) return home;
    const [root, ...source] = resolve(at(home), { segments: path.slice(length), inline: [] });
    return root === "crate" ? homeOf(source, hops + 1) : home;
  }

  for (const module of modules) {
    module.uses = module.mentions.map((mention) => {
      const path = resolve(module, mention, [mention]);
      if (path[0] !== "crate") return { line: mention.line, path, isOwn: false };
      return { line: mention.line, path: path.slice(1), isOwn: true, home: homeOf(path.slice(1)) };
    });
  }
  return modules;
}

function parse(file, source) {
  const code = source.replace(NOT_CODE, (text) => text.replace(/[^\n]/g, " "));
  const lineAt = (index) => code.slice(0, index).split("\n").length;
  const path = file.slice(0, -".rs".length).split(sep);
  if (path.at(-1) === "mod" || file === "main.rs") path.pop();
  return {
    file,
    path,
    mentions: mentionsIn([...code.matchAll(TOKEN)], lineAt),
    defines: new Set([...code.matchAll(DEFINITION)].map(([, name]) => name)),
    find: (pattern) => [...code.matchAll(pattern)].map((match) => [lineAt(match.index), match[1]]),
  };
}

/** Each path, with the inline modules around it and, in a `use`, the `name` that it brings into scope. */
function mentionsIn(tokens, lineAt) {
  const mentions = [];
  const blocks = [];
  let position = 0;
  const peek = (ahead = 0) => tokens[position + ahead]?.[0] ?? "";
  const take = (text) => peek() === text && ++position;
  const isName = (text) => /^\w/.test(text);

  function readTree(prefix, isUse) {
    if (take("{")) {
      while (peek() && !take("}")) if (!take(",")) readTree(prefix, isUse);
      return;
    }
    const { 0: word, index } = tokens[position++];
    const isLast = word === "*" || (word === "self" && prefix.length > 0);
    const segments = isLast ? prefix : [...prefix, word.replace("r#", "")];
    if (peek() === "::" && (isUse || isName(peek(1))) && take("::")) return readTree(segments, isUse);
    const mention = { segments, line: lineAt(index), inline: blocks.filter(Boolean) };
    if (isUse) mention.name = take("as") ? tokens[position++][0] : word === "*" ? word : segments.at(-1);
    mentions.push(mention);
  }

  while (position < tokens.length) {
    if (peek() === "use" && peek(1) !== "<" && peek(1) !== ":") {
      position++;
      take("::");
      readTree([], true);
    } else if (isName(peek()) && peek(1) === "::") {
      readTree([], false);
    } else {
      if (peek() === "{") blocks.push(peek(-2) === "mod" ? peek(-1) : undefined);
      if (peek() === "}") blocks.pop();
      position++;
    }
  }
  return mentions;
}
