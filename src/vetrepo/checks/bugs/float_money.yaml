severity: low
message: Money is held as a floating-point number, in {subject}.
reason: Rounding errors creep into totals.
fix: Use integer cents or a decimal type.
fires:
  - says: price
    files:
      models.py: |
        from django.db import models
        class Book(models.Model):
            price = models.FloatField()
silent:
  - edit:
      FloatField: DecimalField
  - edit:
      price: weight
