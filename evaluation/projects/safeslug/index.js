function slugify(title, longest = 60) {
  return title
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "-")
    .slice(0, longest);
}

function unique(slug, taken) {
  if (taken.includes(slug)) {
    return `${slug}-2`;
  }
  return slug;
}

module.exports = { slugify, unique };
