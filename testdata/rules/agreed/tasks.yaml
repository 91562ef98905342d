# A handle in the body, two starting statuses, and an endpoint beneath each parent.
name: tasks
start:
  status: [202, 201]
  handle: {field: task_id}
  body: required
  other-success: forbidden
poll:
  path: "{parent}/tasks/{id}/status"
operation:
  schema: Task
  fields:
    task_id: {type: string, role: id}
    phase: {type: string, role: state}
states:
  unfinished: [running]
  succeeded: [done]
