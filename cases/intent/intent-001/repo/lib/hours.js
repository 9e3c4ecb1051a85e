exports.hoursOf = function (shift) {
  return shift.to > shift.from ? shift.to - shift.from : 24 - shift.from + shift.to;
};
