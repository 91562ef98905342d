# convention: tasks.yaml
# A 202 always starts work, so it needs the handle.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want missing:task_id `no "task_id" field`
        status: 202
        content: {text: '{"id": "1"}'}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: POST, url: "https://api.example.com/clips"}
      response: # want missing:task_id "with no"
        status: 202
        content: {text: '{"task_id": null}'}
