severity: medium
rank: 23
message: "Sellers are never paid by this code: `{subject}` takes each sale into the platform's own account, and there is no payout anywhere."
reason: Every seller must be paid by hand, and holding other people's money may need a licence.
fix: Use the provider's product for marketplaces, such as Stripe Connect.
repair: {title: Build the payouts, days: [3, 10], earliest: soon}
names:
  sellers: seller sellerid vendorid hostid providerid creatorid freelancerid teacherid tutorid instructorid
  payouts: "*payout* transfers transferdata */transfer* applicationfee* stripeaccount* *subaccount* *withdraw* onbehalfof *settlement*"
