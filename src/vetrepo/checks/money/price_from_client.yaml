severity: high
rank: 10
# `detail` is the fields, in ticks: `price` and `total`
message: 'A customer can set their own price: `{subject}` trusts the {detail} that the browser sends.'
reason: Anyone can edit a request, so anything can be bought for any amount, and revenue figures cannot be relied on.
fix: Work out every amount on the server, from the prices that it stores.
names:
  prices: "*price price* *amount total subtotal grandtotal *cost *fare"
  sales: order orders orderitem* *booking *bookings *reservation *reservations checkout purchase* cart cartitem* createorder placeorder
  own_choice: "*donat* *topup* *deposit* *tip *wallet* *fund* *payout* *refund* *withdraw* *transfer* *bid *bids *offer* *hook* *credit*"
  own_money: "*donat* *topup* *wallet*"  # the payer may choose the amount
