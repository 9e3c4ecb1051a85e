"""Monthly invoices."""
