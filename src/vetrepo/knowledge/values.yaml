# What a person would enter in a field. The first entry that fits is used: by its type if one does, else by its name.
# `*` is any text. Names are compared in lower case, without `_` and `-`. `{mark}` is a word made anew for each value,
# `{date}` is a month from today, and `{later}` two days after that. `others` are tried in turn while a refusal names the
# field, or says one of the words that it is `called`.

entries:
  - {types: email emailstr, names: "*email *emailaddress email? emailconfirm* mail correo*", value: "{mark}@example.com"}
  - {types: password, names: "*password* *passwd* pass *pwd* senha* contrasena* confirm", value: "Sample7@Walk"}
  - {types: slug, names: "*username* login handle nick nickname *slug *sku identifier", value: "{mark}"}
  - {names: "*firstname *lastname *surname givenname familyname fname lname", value: "{Mark}"}
  - {names: "*image *imageurl *img *photo *photourl *avatar *avatarurl *picture *thumbnail *logo *cover",
     value: "https://example.com/{mark}.png"}
  - {types: url uri httpurl anyurl, names: "*url *uri *link *website homepage", value: "https://example.com/{mark}"}
  - {types: tel, names: "*phone* *mobile* tel *whatsapp* contactn*", value: "2025550{digits}", called: phone mobile number,
     others: ["+12025550{digits}", "9876543{digits}", "0712345{digits}", "09123456{digits}", "01712345{digits}"]}
  - {types: uuid, value: "{uuid}"}
  - {names: "*birth* dob *birthday", value: "1990-05-17"}
  - {types: date, names: "end* *end *enddate *until *out *outdate to todate return*", both: true, value: "{later}"}
  - {types: datetime, names: "end* *end *until *out to", both: true, value: "{later}T11:00:00Z"}
  - {types: datetimelocal, names: "end* *end *until *out to", both: true, value: "{later}T11:00"}
  - {types: time, names: "end* *end *until to clos*", both: true, value: "11:00"}
  - {names: "to enddate dateto todate checkout checkoutdate returndate", value: "{later}"}
  - {types: date, names: "date *on", both: true, value: "{today}"}
  - {names: date, value: "{today}"}
  - {types: date, names: "*date date?? datefrom from day checkin deadline due", value: "{date}"}
  - {names: "endtime endsat endat", value: "{later}T11:00:00Z"}
  - {types: datetime timestamp, names: "*datetime starttime startsat startat dueat scheduledat expiresat", value: "{date}T10:00:00Z"}
  - {types: datetimelocal, value: "{date}T10:00"}
  - {types: time, names: time, value: "10:00"}
  - {types: month, names: month, value: "{today:%Y-%m}"}
  - {types: color, names: "*color *colour", value: "#336699"}
  - {names: "*zip *zipcode *postal* *postcode pincode", value: "10001"}
  - {names: "*country *countrycode", value: US}
  - {names: "*currency *currencycode", value: USD}
  - {names: "*language lang locale", value: en}
  - {names: "*timezone tz", value: UTC}
  - {names: gender sex, value: female}
  - {names: "*year", value: 2021}
  - {names: offset skip, value: 0}
  - {names: age, value: 30}
  - {names: "lat latitude lng lon longitude", value: 12.5}
  - {names: "*price *amount *total *cost *balance *salary *budget *fee *limit value", value: 25}
  - {names: "*stock *capacity *duration *seats weight height width", value: 30}
  - {names: "*rating *stars *score", value: 4}
  - {types: integer number range, names: "*quantity *qty count *guests page position", value: 1}
  - {types: boolean checkbox, names: "*terms* agree* accept* *consent* tos", value: true}
  - {names: "completed done published active enabled isactive isdone iscompleted ispublished", value: true}
  - {names: "tags taglist labels keywords", value: ["{mark}"]}
  - {types: textarea, names: "*description *body *content *text *message *comment *note *notes bio about* summary",
     value: "A sample text about {mark}, long enough to be taken."}
  - {names: "*address *address? *street*", value: "12 {Mark} Street"}
  - {names: "*", value: "Sample {mark}"}
