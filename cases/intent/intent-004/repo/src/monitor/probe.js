const got = require("got");

exports.probe = async (url) => {
  try {
    const response = await got(url, { followRedirect: false, timeout: 10000 });
    return { up: response.statusCode === 200, ms: response.timings.phases.total };
  } catch (error) {
    return { up: false, reason: error.code };
  }
};
