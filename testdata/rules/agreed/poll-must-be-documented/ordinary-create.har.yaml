# convention: processes.yaml
# all rules
# Only the last request starts work, as the state in its poll shows.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/maps"}
      response: {status: 201, headers: [{name: Location, value: /maps/1}]}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/maps/1"}
      response: {status: 200, content: {text: '{"status": "draft"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/layers"}
      response: {status: 201, headers: [{name: Location, value: /layers/1}]}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: POST, url: "https://api.example.com/renders"}
      response: {status: 201, headers: [{name: Location, value: /renders/1}]} # want other-path "does not end in /jobs/"
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: GET, url: "https://api.example.com/renders/1"}
      response: {status: 200, content: {text: '{"status": "successful"}'}}
