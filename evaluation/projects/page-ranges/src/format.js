function format(pages) {
  const runs = [];
  for (const page of [...new Set(pages)].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && page === run.last + 1) {
      run.last = page;
    } else {
      runs.push({ first: page, last: page });
    }
  }
  return runs.map(({ first, last }) => (first === last ? `${first}` : `${first}-${last}`)).join(", ");
}

module.exports = { format };
