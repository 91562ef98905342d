# all rules
openapi: 3.1.0
paths:
  /exports:
    post: {responses: {"202": {headers: {Location: {}, X-Trace: {}}}}}
  /jobs/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema: {type: array} # want not-an-operation "the polled schema has none of the fields of a Job"
  /v2/jobs/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {$ref: "#/components/schemas/Vacancy"}}}}}}
components:
  schemas:
    Vacancy: # want not-an-operation "Vacancy has none.*not-operations"
      properties: {title: {}, salary: {}}
      examples: [{title: Baker}]
