# Google's AIP-151, as google.longrunning.Operation looks in JSON over HTTP.
name: aip-151
guideline: Google AIP-151
start:
  status: [200]
  handle: {field: name}   # the body is the Operation
  body: required
poll:
  path: /v1/{name}        # a name holds slashes, as in operations/123
operation:
  schema: Operation
  fields:
    name: {type: string, role: id, description: Identifies the operation.}
    # With a boolean state, "states" is left out: an absent flag is false, and
    # an operation that is done has failed if it has an error.
    done: {type: boolean, role: state, description: Whether the work has ended.}
    metadata: {type: object, description: What the service tells about the work.}
    response: {type: object, role: result, description: The result of a success.}
    error:
      type: object
      role: error
      description: Why the operation failed.
      fields:
        code: {type: integer, description: A google.rpc.Code.}
        message: {type: string, description: Explains the failure to people.}
        details: {type: array, description: More about the failure.}
