# What the name of a column or a table tells. `*` is any text. Names are compared in lower case, without `_` and `-`.

personal: >-  # wherever it stands
  *email *emailaddress *phone *phonenumber *phoneno mobile *mobilenumber *mobileno whatsapp *whatsappnumber contactnumber
  telefon* celular correo* *dateofbirth dob birthdate birthday datanascimento ssn socialsecurity* *taxid taxidentification* taxnumber ein cpf
  nationalid* idnumber identitynumber passport passportn* aadha* pannumber driverslicen* iban *accountnumber bankaccount
  routingnumber cardnumber cardlast* homeaddress shippingaddress billingaddress deliveryaddress ipaddress emergencycontact*
  medicalhistory medicalcondition* diagnosis allergies bloodtype bloodgroup
personal_in_people: >-  # only in a table of people: a shop's address is no secret
  address address1 address2 addressline* street streetaddress endereco direccion postcode postalcode zip zipcode salary income
  gender
names: firstname lastname fullname surname customername clientname patientname guestname applicantname  # personal, and often meant to be shown
secret: >-
  password *passwordhash hashedpassword *password passwd pwd senha pinhash *secret secretkey *apikey *accesstoken *refreshtoken
  *resettoken *resetcode *verificationcode *verificationtoken *sessiontoken *authtoken otp otpcode *privatekey
not_a_value: is* haspassword hasemail hasphone has*key show* hide* allow* enable* notify* send* require* canemail must* force* need* include*  # `show_email`

people: >-
  *user *users *profile *profiles *customer *customers *client *clients *clientes *usuarios *member *members *patient *patients
  *student *students *employee *employees *staff *applicant *applicants *application *applications *lead *leads *contact *contacts
  *subscriber *subscribers *donor *donors *guest *guests *order *orders *booking *bookings *reservation *reservations
  *appointment *appointments *address *addresses *registration *registrations *submission *submissions *request *requests
  *waitlist* *inquiries *enquiries *messages *accounts *candidates *attendees *participants *signups *drivers *tenants
