# What the names in a database tell of who should reach a row. They are compared as in columns.yaml.

owners: >-  # columns that name the user whose row it is, besides any that refers to Supabase's users
  userid ownerid owner createdby authorid buyerid customerid profileid authuserid authid senderid guestid patientid
published: >-  # tables of people who mean to be found
  teammembers *boardmembers staff *staffmembers facultymembers committeemembers emergencycontacts *settings
contact: "*email *emailaddress *phone *phonenumber *phoneno mobile* whatsapp* contactnumber telefon* celular correo* *accountnumber bankaccount iban routingnumber"  # which a business publishes
private: >-  # tables that are nobody else's business, whatever their columns
  orders payments transactions invoices prescriptions *medicalrecords healthrecords wallets directmessages privatemessages
  withdrawals withdrawalrequests payouts
private_files: >-
  *kyc* *passport* iddoc* idcard* idproof* identity* *verification* *resume* cv cvs *receipt* *invoice* *contract* *medical*
  *prescription* *payslip* *paymentproof* *paymentscreenshot* *comprovante* *userdoc* *clientdoc* *patient* *private* *backup*
powerful: "*admin* *owner* *manager* mod moderator super* staff root"  # roles that an ordinary user does not start with
role_tests: hasrole isadmin* issuperadmin isstaff  # functions by which a policy asks for one
prices: price *price amount *amount balance credits
keys: "*token* *code *secret* *password* *key *hash* *pin"  # a parameter that proves the caller's right

# What the user whose row it is must not set. A text column counts only if the project knows one of the values.
privileges:
  - tables: &accounts "*profiles *profile users *usuarios userroles *subscribers usersubscriptions *credits usersettings userplans"
    columns: role userrole usertype accounttype isadmin admin issuperadmin isstaff
    values: admin superadmin super_admin administrator
    gives: an administrator's rights
  - tables: "*members *memberships tenantusers organizationusers orgusers companyusers workspaceusers"
    beside: tenantid organizationid organisationid orgid companyid workspaceid clinicid businessid
    columns: role
    values: owner admin
    gives: the rights of another customer's owner
  - tables: *accounts
    columns: >-
      plan plantype planid tier subscriptiontier subscriptionplan subscriptionstatus subscribed issubscribed ispremium ispro
      trialend* trialexpire* subscriptionend* credits *credits credit*balance creditsremaining paymentstatus
    values: premium pro enterprise active paid
    gives: what others pay for
    needs_payments: true
  - tables: subscriptions
    beside: stripe* paddle* plan* tier priceid  # or it is a list of the user's own bills
    columns: plan plantype planid tier status currentperiodend
    values: premium pro enterprise active
    gives: what others pay for
    needs_payments: true
  - tables: "*profiles users *wallets userbalances"
    columns: balance walletbalance accountbalance availablebalance saldo
    gives: money
    needs_payments: true
  - tables: orders purchases bookings reservations
    columns: paymentstatus status ispaid paid
    values: paid
    gives: an order without paying
    needs_payments: true
  - tables: "*applications *verifications *withdrawals withdrawalrequests deposits depositrequests kyc*"
    columns: status
    starts_as: pending
    values: approved verified
    gives: an approval that nobody gave
