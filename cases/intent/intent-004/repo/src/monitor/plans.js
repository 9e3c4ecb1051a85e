const MONITORS = { free: 3, team: 50, business: 500 };

exports.mayAddMonitor = (account) => account.monitors.length < MONITORS[account.plan];
