"""Stands in for the command line of dbt, which takes seconds to import."""
