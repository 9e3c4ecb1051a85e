var hoursOf = require("./hours").hoursOf;

exports.toCalendar = function (shifts) {
  var lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:rota"];
  for (var i = 0; i < shifts.length; i++) {
    var start = shifts[i].day.replace(/-/g, "") + "T" + ("0" + shifts[i].from).slice(-2) + "0000";
    lines.push("BEGIN:VEVENT", "UID:" + shifts[i].id, "DTSTART:" + start);
    lines.push("DURATION:PT" + hoursOf(shifts[i]) + "H", "SUMMARY:Clinic shift", "END:VEVENT");
  }
  return lines.concat("END:VCALENDAR").join("\r\n");
};
