# The convention of the fixtures in this folder, unless one names another.
name: jobs
start:
  markers: [x-async]
  handle: {header: Location}
  headers: [X-Trace]
  body: forbidden
  other-success: forbidden
poll:
  path: /v3/jobs/{id}
operation:
  schema: Job
  fields:
    id: {type: string, required: true, role: id}
    state: {type: string, required: true, role: state}
    finished_at: {type: string, format: date-time, omissible: true}
    problems:
      type: array
      role: error
      omissible: true
      fields:
        code: {type: string, required: true}
states:
  unfinished: [running]
  succeeded: [done]
  failed: [broken]
