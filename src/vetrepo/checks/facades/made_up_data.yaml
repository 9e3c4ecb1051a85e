severity: medium
rank: 19
message: '`{subject}` shows made-up data: {detail} that it displays come from the code, not from a database.'
reason: The screen looks the same whatever really happens, so the feature behind it is still to be built.
fix: Load the real data, or remove the screen.
names:
  admitted: mock* *mock *mockdata dummy* fake* sample* demodata
  record_fields: >-
    status amount email date createdat customer* client* patient* user* total orderid time timestamp phone balance revenue
    duedate progress
  figures: "*revenue* *total* *sales* *users *orders *bookings *earning* *customers *active* *balance*"
  dashboards: "*dashboard* *admin* *analytic* *report* *stats* *chart*"
  illustrations: "*/dev* *playground* *landing* *hero* *demo* *preview* *example* *showcase* *marketing* *skeleton* *template* *testimonial* *blog* *legal* *changelog* *roadmap*"
  content: "*testimonial* *faq* *feature* *plans *steps *question* *prompt* *categor* *team* *posts *articles *news *columns *tabs *fields *options *config* *default* *initial*form* *styles"
