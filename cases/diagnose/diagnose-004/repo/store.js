const replies = new Map();

exports.save = (code, reply) => replies.set(code, reply);
exports.all = () => [...replies.values()];
