// CommonJS, so that both Jest and Node's own runner can load it: Jest has no `import.meta`.
module.exports = require("node:path").join(__dirname, "../fixtures/");
