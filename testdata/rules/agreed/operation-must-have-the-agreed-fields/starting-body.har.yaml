# convention: tasks.yaml
# all rules
# The starting response is the first sight of the Task.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want malformed:phase `the response to POST /videos has "new"`
        status: 202
        content: {text: '{"task_id": "1", "phase": "new"}'}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/tasks/1/status"}
      response: # want changed:task_id `another "task_id" than the response that started`
        status: 200
        content: {text: '{"task_id": "2", "phase": "done"}'}
