"""On the path only while dbt-ts asks which dbt a program starts."""
