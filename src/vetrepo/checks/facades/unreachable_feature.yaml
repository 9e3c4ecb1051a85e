severity: medium
rank: 20
message: 'Nobody can reach `{subject}`: {detail}.'
reason: Customers cannot use the feature, however finished its code looks.
fix: Link to it and try it from start to finish, or remove it.
repair: {title: Connect the screens that nothing leads to, days: [0.25, 1], per: place}
names:
  money: "*pay* *checkout* *subscri* *billing* *order* *purchase* *booking*"
  reached_otherwise: "*admin* *callback* *reset* *success* *cancel* *fail* *verif* *confirm* *invit* *unsubscri* *error* *found* *auth* *test* *debug* *embed* *return*"
