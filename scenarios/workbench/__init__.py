"""The importer of WorkBench (Styles and others, 2024). Nothing else knows that benchmark."""
