name: cloud-foundry
start:
  status: [202]
  handle: {header: Location}
poll:
  path: /v3/jobs/{guid}
operation:
  schema: Job
  fields:
    guid: {type: string, required: true, role: id}
    state: {type: string, required: true, role: state}
    operation: {type: string}
    created_at: {type: string, format: date-time, role: created}
    updated_at: {type: string, format: date-time, role: updated}
    errors:
      type: array
      role: error
      fields:
        code: {type: integer}
        title: {type: string}
        detail: {type: string}
states:
  unfinished: [PROCESSING, POLLING]
  succeeded: [COMPLETE]
  failed: [FAILED]
