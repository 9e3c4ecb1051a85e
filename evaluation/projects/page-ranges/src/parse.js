const RANGE = /^(\d*)\s*-\s*(\d*)$/;

function bounds(part, pageCount) {
  if (/^\d+$/.test(part)) {
    return [Number(part), Number(part)];
  }
  const match = RANGE.exec(part);
  if (!match) {
    throw new SyntaxError(`"${part}" is not a page or a range`);
  }
  return [Number(match[1] || 1), Number(match[2] || pageCount)];
}

function parse(text, pageCount) {
  const pages = new Set();
  for (const part of text.split(",")) {
    const [first, last] = bounds(part.trim(), pageCount);
    if (first < 1 || last > pageCount || first > last) {
      throw new RangeError(`"${part.trim()}" is outside 1-${pageCount}`);
    }
    for (let page = first; page <= last; page++) {
      pages.add(page);
    }
  }
  return [...pages].sort((a, b) => a - b);
}

module.exports = { parse };
