"""Checked documents as a workbook, and as a notice to the applicant."""
