"""What a desk does around the check of one file: pages, seals, cases, hand-ins and review."""
