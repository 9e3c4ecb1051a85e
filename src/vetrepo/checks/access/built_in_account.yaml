severity: critical
rank: 9
message: In {within}, the application {detail} that is written in the code.
reason: Anyone who has seen the code, such as its former developers, can sign in with it.
fix: Remove it, and set the first administrator's password when the application is installed.
applies_to: [application, program]
names:
  hashes: hash hashSync hashPassword hash_password generate_password_hash make_password set_password get_password_hash
  run_by_hand: "*seed* *script* *fixture* *demo* *sample* *management/commands* *create*admin* *init*db* *setup*"
