// Ways to make a program longer without changing what it does. Each takes a size, and at 1 is as short as it can be.
export const times = (count, make, separator = "\n") =>
  Array.from({ length: count }, (_, index) => make(index)).join(separator);

/** How each language spells what the stretches need. */
export const SYNTAX = {
  javascript: {
    comment: (text) => `// ${text}`,
    define: (name, body, padding = "") => `function ${name}(x) {\n${padding}\nreturn ${body};\n}`,
    call: (name, argument) => `${name}(${argument})`,
    parameter: "x",
    assign: (name, value) => `const ${name} = ${value};`,
    variable: (name) => name,
    last: (items) => `[${items.join(", ")}].pop()`,
    literals: /(?<=[(,=+] ?)"[^"\\\n]{2,}"(?= ?[),;+])/g,
  },
  python: {
    comment: (text) => `# ${text}`,
    define: (name, body, padding = "") => `def ${name}(x):\n${padding}\n    return ${body}`,
    call: (name, argument) => `${name}(${argument})`,
    parameter: "x",
    assign: (name, value) => `${name} = ${value}`,
    variable: (name) => name,
    last: (items) => `[${items.join(", ")}].pop()`,
    literals: /(?<=[(,=+] ?)"[^"\\\n]{2,}"(?= ?[),+\n])/g,
  },
  shell: {
    comment: (text) => `# ${text}`,
    define: (name, body, padding = "") => `${name}() {\n${padding}\necho ${body}\n}`,
    call: (name, argument) => `"$(${name} ${argument})"`,
    parameter: '"$1"',
    assign: (name, value) => `${name}=${value}`,
    variable: (name) => `"$${name}"`,
    last: (items) => `"$(for word in ${items.join(" ")}; do last=$word; done; echo "$last")"`,
    // Inside quotes, a stretch would change the program.
    literals: /(?<=^(?:[^'"\n]|'[^'\n]*'|"[^"\n]*")* )(?:https?:\/\/|\/)[\w./-]+(?=\s)/gm,
  },
};

/** Puts definitions first, but after a `#!` line. */
const prepend = (text, lines) => text.replace(/^(?:#!.*\n)?/, (shebang) => `${shebang}${lines}\n`);

/** Replaces one of the text's literals, which `pick` chooses. */
function atLiteral(text, syntax, pick, change, definitions = "") {
  const all = [...text.matchAll(syntax.literals)];
  const match = all[pick % all.length];
  if (!match) return undefined;
  const changed = text.slice(0, match.index) + change(match[0]) + text.slice(match.index + match[0].length);
  return prepend(changed, definitions);
}

export const STRETCHES = {
  "call depth": (text, syntax, size, pick) => {
    const { define, call, parameter } = syntax;
    const chain = times(size, (at) => define(`pass${at}`, at === 0 ? parameter : call(`pass${at - 1}`, parameter)));
    return atLiteral(text, syntax, pick, (literal) => call(`pass${size - 1}`, literal), chain);
  },
  "repeated calls": (text, syntax, size, pick) => {
    const { define, call, parameter, comment, assign } = syntax;
    const helper = define("helper", parameter, comment("pads ".repeat(size * 4)));
    const calls = times(size - 1, (at) => assign(`harmless${at}`, call("helper", `"word${at}"`)));
    return atLiteral(text, syntax, pick, (literal) => call("helper", literal), `${helper}\n${calls}`);
  },
  indirection: (text, syntax, size, pick) => {
    const { assign, variable } = syntax;
    const all = [...text.matchAll(syntax.literals)];
    const chain = times(size * 5, (at) =>
      assign(`name${at}`, at === 0 ? all[pick % all.length]?.[0] : variable(`name${at - 1}`)),
    );
    return atLiteral(text, syntax, pick, () => variable(`name${size * 5 - 1}`), chain);
  },
  width: (text, syntax, size, pick) => {
    const fillers = Array.from({ length: (size - 1) * 10 }, (_, at) => `"/srv/filler${at}"`);
    return atLiteral(text, syntax, pick, (literal) => syntax.last([...fillers, literal]));
  },
  "string length": (text, syntax, size, pick) =>
    atLiteral(text, syntax, pick, (literal) =>
      /\w /.test(literal)
        ? literal.replace(" ", " ".repeat(size))
        : literal.includes("://")
          ? literal.replace(/:\/\/[^/"]+\//, (start) => start + "./".repeat(size * 10))
          : literal.replace("/", `/${"./".repeat(size * 10)}`),
    ),
  comments: (text, syntax, size) => {
    const comments = (count) => times(count, () => syntax.comment("filler ".repeat(9)));
    return `${text.replace(/(?<=[{:]|; do|; then)\n/g, `\n${comments(size)}\n`)}\n${comments(size * 20)}\n`;
  },
};

/** Has a module of Node's reached through a chain of files. Gives the new files. */
export function reExport(path, text, size) {
  const match = /require\("(?:node:)?(child_process|fs|https?|os|net)"\)/.exec(text);
  if (!match) return undefined;
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const hops = Array.from({ length: size }, (_, at) => [
    `${folder}hop${at}.js`,
    `module.exports = require("${at + 1 < size ? `./hop${at + 1}.js` : match[1]}");`,
  ]);
  return { [path]: text.replace(match[0], 'require("./hop0.js")'), ...Object.fromEntries(hops) };
}
