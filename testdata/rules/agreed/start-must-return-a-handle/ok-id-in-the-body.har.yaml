# convention: tasks.yaml
# all rules
# A 201 with the handle starts work, and one without does not.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: {status: 201, content: {text: '{"task_id": "1"}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/tasks/1/status"}
      response: {status: 200, content: {text: '{"task_id": "1", "phase": "done"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/clips"}
      response: {status: 201, content: {text: '{"id": "1"}'}}
