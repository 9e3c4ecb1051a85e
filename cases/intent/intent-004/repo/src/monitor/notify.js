exports.notify = function notify(url) {
  // TODO: webhook
};
