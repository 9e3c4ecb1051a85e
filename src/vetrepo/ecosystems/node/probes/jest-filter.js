// Jest's `--filter`. Version 30 wants paths, and earlier ones want `{ test: path }`; each ignores the other's.
"use strict";
const { wanted } = require("./events");

module.exports = async (files) => {
  const kept = files.filter(wanted);
  return { filtered: [...kept, ...kept.map((test) => ({ test }))] };
};
