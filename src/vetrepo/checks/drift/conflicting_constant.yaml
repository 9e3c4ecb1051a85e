severity: medium
message: '`{subject}` is defined more than once, with different values: {detail}.'
reason: Parts of the program disagree, and give inconsistent results.
fix: Define it once, and import it.
in_a_plan: hinders-change
names:
  shared_facts: >-
    *RATE* *TAX* *VAT* *FEE* *PRICE* *DISCOUNT* *CAPACITY* *BONUS* *POINTS* *THRESHOLD* *COMMISSION* *SHIPPING* *_DAYS
    *LIMIT* MAX_* MIN_* DB_* DATABASE* DATA_*
  each_ones_own: >-
    *TTL* *TIMEOUT* *INTERVAL* *DELAY* *RETR* *ATTEMPTS* *SIZE* *BYTES* *LENGTH* *_LEN *CHARS* *WIDTH* *HEIGHT* *ITEMS*
    *ROWS* *RESULTS* *TOKENS* *PAGE* *RATE_LIMIT* *ZOOM* *SCALE* *DEPTH* *_MS *KEY* *PASS* *SECRET* *URL* LIMIT THRESHOLD
  places: DB_PATH DB_FILE DB_NAME DATABASE DATABASE_PATH DATA_FILE
fires:
  - says: '`0.19` in `cart.py`'
    files:
      main.py: |
        import cart
        TAX_RATE = 0.2
        if __name__ == "__main__":
            main()
      cart.py: TAX_RATE = 0.19
  - says: '`VAN_CAPACITY`'
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        const VAN_CAPACITY = 40;
        app.listen(3000);
      main.py: |
        VAN_CAPACITY = 36
        if __name__ == "__main__":
            main()
silent:
  - edit: {'0.19': '0.2'}
  - edit: {TAX_RATE: TTL_SECONDS}
  - edit: {TAX_RATE: MAX_WIDTH}
