# Work starts with 201 and Location, as every ordinary create is answered.
name: processes
start:
  status: [201]
  handle: {header: Location}
poll:
  path: /jobs/{id}
operation:
  fields:
    status: {type: string, role: state}
states:
  unfinished: [running]
  succeeded: [successful]
