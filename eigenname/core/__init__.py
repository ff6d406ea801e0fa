"""The data model and its rules: documents, entities, labels and tag schemes."""
