severity: high
rank: 10
# `detail` is the fields, in ticks: `price` and `total`
message: 'A customer can set their own price: `{subject}` trusts the {detail} that the browser sends.'
reason: Anyone can edit a request, so anything can be bought for any amount, and revenue figures cannot be relied on.
fix: Work out every amount on the server, from the prices that it stores.
by_use: true
