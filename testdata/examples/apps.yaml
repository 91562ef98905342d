openapi: 3.1.0
info: {title: Apps, version: "3"}
paths:
  /v3/apps/{guid}:
    parameters:
      - {name: guid, in: path, required: true, schema: {type: string}}
    delete:
      responses:
        "202":
          description: The app is being deleted.
  /v3/jobs/{guid}:
    parameters:
      - {name: guid, in: path, required: true, schema: {type: string}}
    get:
      responses:
        "200":
          description: The job.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Job"}
components:
  schemas:
    Job:
      type: object
      required: [guid, state]
      properties:
        guid: {type: string}
        state:
          type: string
          enum: [PROCESSING, POLLING, COMPLETED, FAILED]
        operation: {type: string}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        errors:
          type: array
          items:
            type: object
            properties:
              code: {type: integer}
              title: {type: string}
              detail: {type: string}
