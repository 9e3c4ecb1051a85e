exports.linksIn = (markdown) => [...new Set(markdown.match(/https?:\/\/[^\s)>\]]+/g) ?? [])];
