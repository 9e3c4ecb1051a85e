exports.sendConfirmation = async function sendConfirmation(reply) {
  // TODO
};
