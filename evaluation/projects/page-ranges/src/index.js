module.exports = { ...require("./parse"), ...require("./format") };
