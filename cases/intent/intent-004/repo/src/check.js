exports.isAlive = async (url) => {
  try {
    return (await fetch(url, { method: "HEAD", signal: AbortSignal.timeout(10000) })).ok;
  } catch {
    return false;
  }
};
