severity: medium
rank: 24
message: 'The same slot can be booked twice: `{subject}` saves a `{detail}` without looking for one that overlaps.'
reason: Two customers can be promised, and charged for, the same thing.
fix: Refuse an overlap in the database itself, with a constraint or inside one transaction.
names:
  bookings: "*booking *bookings *reservation *reservations *appointment *appointments"
  booked: "*room* *property* *listing* *car carid *vehicle* *doctor* *court* *table* *venue* *teacher* *tutor* *provider* *professional* *staff* *barber* *place*"
  times: checkin* start* from* *slot* *time scheduled* pickupdate
  looks: "*availab* *conflict* *overlap* *slot* *schedule* *calendar* *inventory* rpc fullclean validate"
  constraints: [unique_together, uniqueconstraint, exclusionconstraint, "@@unique", exclude using, "}, { unique", unique index]
