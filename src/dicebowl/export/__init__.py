"""Results as a workbook, a CSV file or a JSON record."""
