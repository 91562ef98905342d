# The least that makes Redocly do a part of the job: one rule.
rules:
  response-contains-header: {severity: error, names: {"202": [Location]}}
