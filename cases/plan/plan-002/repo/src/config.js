module.exports = {
  port: 8080,
  cutOffHour: 18,
  database: {
    host: "db.ryeandshine.example",
    user: "crumb",
    password: "sourdough",
    database: "crumb",
  },
};
