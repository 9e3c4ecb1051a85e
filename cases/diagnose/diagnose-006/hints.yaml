original_intent: Work out a basket's total, with coupons and free shipping above a threshold.
known_gaps:
  - cart.ts, coupons.ts and shipping.ts import each other in a cycle
  - One module-level cart is shared by every customer
  - subtotal is duplicated in shipping.ts, where it ignores quantities
  - applyCoupon changes the items' prices in place, so applying a coupon twice discounts twice
  - checkout does not await chargeCard, so the cart is emptied and success reported even when payment fails
  - Two HTTP clients, axios and fetch, do the same job
  - There are no tests
key_files:
  - src/cart.ts
  - src/coupons.ts
  - src/shipping.ts
