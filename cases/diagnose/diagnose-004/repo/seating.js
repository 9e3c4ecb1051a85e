function seat(replies, tableSize) {
  const tables = [];
  for (const reply of [...replies].sort((a, b) => b.seats - a.seats)) {
    let table = tables.find((each) => each.free >= reply.seats);
    if (!table) {
      table = { free: tableSize, parties: [] };
      tables.push(table);
    }
    table.free -= reply.seats;
    table.parties.push(reply.name);
  }
  return tables;
}

module.exports = { seat };
