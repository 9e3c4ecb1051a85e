// Preloaded. An app that signs people in through a provider asks for its settings as it starts, and ends if it cannot.
// It is told of addresses that lead nowhere, so it starts, and only signing in is out of reach.
"use strict";
const DISCOVERY = "/.well-known/openid-configuration";
const NOWHERE = "https://sign-in.stand-in.invalid";
const fetch = globalThis.fetch;

globalThis.fetch = function (address) {
  const url = String(address);
  if (!url.startsWith("https://") || !url.endsWith(DISCOVERY)) return fetch.apply(this, arguments);
  const endpoints = ["authorization", "token", "end_session"].map((name) => [`${name}_endpoint`, `${NOWHERE}/${name}`]);
  return Promise.resolve(Response.json({ issuer: url.slice(0, -DISCOVERY.length), ...Object.fromEntries(endpoints) }));
};
