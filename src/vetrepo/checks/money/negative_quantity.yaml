severity: medium
rank: 24
message: '`{subject}` accepts a negative `{detail}`, which takes money off instead of adding it.'
reason: A customer can bring a total down to almost nothing, or move money the wrong way.
fix: Refuse anything below one, in the request's schema and in the database.
names:
  quantities: quantity qty
  sales: "*cart* *basket* order orders checkout"
  transfers: "*transfer* *withdraw* sendmoney"
  floors: min* gt ge positive* nonnegative ispositive conint unsigned
