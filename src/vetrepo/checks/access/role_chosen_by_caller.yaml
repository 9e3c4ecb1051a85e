severity: critical
rank: 8
# `detail` is the field, without ticks: role
message: 'A user can make themselves an administrator: `{subject}` stores whatever `{detail}` the request gives.'
reason: Every check of roles elsewhere counts for nothing, since callers choose their own.
fix: Set the role on the server, and let only an administrator change it.
names:
  roles: role roles userrole
  kinds: usertype accounttype type  # where one is compared with an administrator's
  accounts: "*user *users *profile *profiles account accounts *usuario *usuarios userrole userroles"
  flags: isadmin admin isstaff issuperuser
  signs_up: "*regist* *signup* createuser"
  lists: enum nativeenum literal isin isenum oneof valid choicefield
