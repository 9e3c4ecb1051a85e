# Outside services. `Recognised` and `Service` in ../schema.py explain the keys. A host is one that a program calls, never
# the service's own web site, to which any page may link.
name: Stripe
kind: payments
packages: >-
  stripe @stripe djstripe dj-stripe stripe/stripe-php laravel/cashier com.stripe:* github.com/stripe/* stripe.net
  async-stripe
hosts: api.stripe.com js.stripe.com checkout.stripe.com buy.stripe.com billing.stripe.com donate.stripe.com
variables: "*STRIPE_*"
examples:
  - files:
      pay.js: |
        import Stripe from "npm:stripe@14"
        fetch("https://api.resend.com/emails", { method: "POST" })
    gives:
      services: [Stripe, Resend]
---
name: PayPal
kind: payments
packages: "paypalrestsdk paypalcheckoutsdk paypal paypal-rest-sdk @paypal srmklive/paypal paypal/* com.paypal.sdk:*"
hosts: "api*.paypal.com"
variables: "*PAYPAL_*"
spelled: "paypal.com/sdk/js paypal.com/cgi-bin"
---
name: Razorpay
kind: payments
packages: "razorpay react-razorpay razorpay/* com.razorpay:*"
hosts: "api.razorpay.com checkout.razorpay.com"
variables: "*RAZORPAY_* *RAZOR_*"
--- {name: Braintree, kind: payments, packages: "braintree braintree-web* braintree/*", hosts: "*.braintreegateway.com", variables: "*BRAINTREE_*"}
--- {name: Paddle, kind: payments, packages: "@paddle paddle_billing laravel/cashier-paddle", hosts: "*api.paddle.com cdn.paddle.com", variables: "*PADDLE_*"}
---
name: Lemon Squeezy
kind: payments
packages: "@lemonsqueezy lemonsqueezy/*"
hosts: "api.lemonsqueezy.com"
variables: "*LEMONSQUEEZY_* *LEMON_SQUEEZY_*"
--- {name: Polar, kind: payments, packages: "@polar-sh polar_sdk", hosts: "*api.polar.sh", variables: "*POLAR_ACCESS* *POLAR_WEBHOOK*"}
---
name: Mercado Pago
kind: payments
packages: "mercadopago @mercadopago mercadopago/*"
hosts: "api.mercadopago.com sdk.mercadopago.com"
variables: "*MERCADO*PAGO_* MP_ACCESS_TOKEN"
---
name: Paystack
kind: payments
packages: "paystack* react-paystack @paystack pypaystack*"
hosts: "api.paystack.co js.paystack.co"
variables: "*PAYSTACK_*"
---
name: Flutterwave
kind: payments
packages: "flutterwave* rave_python"
hosts: "api.flutterwave.com checkout.flutterwave.com"
variables: "*FLUTTERWAVE_* *FLW_*"
--- {name: M-Pesa, kind: payments, packages: "django_daraja mpesa*", hosts: "api.safaricom.co.ke sandbox.safaricom.co.ke", variables: "*MPESA_*"}
---
name: Square
kind: payments
packages: "square squareup react-square-web-payments-sdk"
hosts: "connect.squareup*.com *.squarecdn.com"
variables: "*SQUARE_ACCESS* *SQUARE_APP* *SQUARE_LOCATION*"
--- {name: Adyen, kind: payments, packages: "Adyen @adyen", hosts: "*.adyenpayments.com checkout-test.adyen.com", variables: "*ADYEN_*"}
--- {name: Mollie, kind: payments, packages: "mollie @mollie mollie/*", hosts: "api.mollie.com", variables: "*MOLLIE_*"}
---
name: Cashfree
kind: payments
packages: "cashfree* @cashfreepayments"
hosts: "api.cashfree.com sandbox.cashfree.com sdk.cashfree.com"
variables: "*CASHFREE_*"
--- {name: PhonePe, kind: payments, packages: "phonepe* pg-sdk-node", hosts: "api*.phonepe.com", variables: "*PHONEPE_*"}
--- {name: Paytm, kind: payments, packages: "paytm*", hosts: "securegw*.paytm.in", variables: "*PAYTM_*"}
--- {name: PayU, kind: payments, packages: "payu*", hosts: "secure.payu.* test.payu.in", variables: "*PAYU_*"}
--- {name: Instamojo, kind: payments, packages: "instamojo*", hosts: "api.instamojo.com test.instamojo.com", variables: "*INSTAMOJO_*"}
--- {name: SSLCommerz, kind: payments, packages: "sslcommerz*", hosts: "*.sslcommerz.com", variables: "*SSLCOMMERZ_*"}
--- {name: Midtrans, kind: payments, packages: "midtrans* midtrans/*", hosts: "ap*.midtrans.com", variables: "*MIDTRANS_*"}
--- {name: Xendit, kind: payments, packages: "xendit*", hosts: "api.xendit.co", variables: "*XENDIT_*"}
--- {name: PayMongo, kind: payments, packages: "paymongo*", hosts: "api.paymongo.com", variables: "*PAYMONGO_*"}
--- {name: VNPay, kind: payments, packages: "vnpay", hosts: "*.vnpayment.vn", variables: "VNP_* *VNPAY_*"}
--- {name: Khalti, kind: payments, packages: "khalti*", hosts: "a.khalti.com dev.khalti.com", variables: "*KHALTI_*"}
--- {name: eSewa, kind: payments, hosts: "*epay.esewa.com.np uat.esewa.com.np", variables: "*ESEWA_*"}
--- {name: PayFast, kind: payments, hosts: "*.payfast.co.za", variables: "*PAYFAST_*"}
--- {name: PayHere, kind: payments, hosts: "*.payhere.lk", variables: "*PAYHERE_*"}
--- {name: Paymob, kind: payments, hosts: "accept.paymob.com", variables: "*PAYMOB_*"}
--- {name: Chapa, kind: payments, packages: "chapa*", hosts: "api.chapa.co", variables: "*CHAPA_*"}
--- {name: iyzico, kind: payments, packages: "iyzipay", hosts: "*api.iyzipay.com", variables: "*IYZICO_* *IYZIPAY_*"}
--- {name: Asaas, kind: payments, hosts: "api*.asaas.com sandbox.asaas.com", variables: "*ASAAS_*"}
--- {name: YooKassa, kind: payments, packages: "yookassa", hosts: "api.yookassa.ru", variables: "*YOOKASSA_*"}
--- {name: Toss Payments, kind: payments, packages: "@tosspayments", hosts: "api.tosspayments.com", variables: "*TOSS_*KEY"}
--- {name: Authorize.net, kind: payments, packages: "authorizenet", hosts: "api*.authorize.net", variables: "*AUTHORIZE*NET_*"}
--- {name: GoCardless, kind: payments, packages: "gocardless*", hosts: "api*.gocardless.com", variables: "*GOCARDLESS_*"}
--- {name: Chargebee, kind: payments, packages: "chargebee @chargebee", hosts: "js.chargebee.com", variables: "*CHARGEBEE_*"}
--- {name: RevenueCat, kind: payments, packages: "react-native-purchases @revenuecat", hosts: "api.revenuecat.com", variables: "*REVENUECAT_*"}
---
name: Coinbase Commerce
kind: payments
packages: "coinbase-commerce* coinbase_commerce"
hosts: "api.commerce.coinbase.com"
variables: "*COINBASE_COMMERCE*"
--- {name: NOWPayments, kind: payments, hosts: "api.nowpayments.io", variables: "*NOWPAYMENTS_*"}
--- {name: Plaid, kind: data, packages: "plaid react-plaid-link", hosts: "production.plaid.com sandbox.plaid.com", variables: "*PLAID_*"}
