# Long-running operations in Microsoft's Azure REST API Guidelines, for data-plane APIs.
# Azure Resource Manager polls in another way, which a convention file cannot describe.
name: azure
guideline: Microsoft Azure REST API Guidelines, data plane
start:
  status: [202, 201, 200]   # a PUT answers 201 or 200, with the resource
  markers: [x-ms-long-running-operation]
  handle: {header: Operation-Location, absolute: true}
  body: required
  body-exempt: [DELETE]
  # The guidelines advise against a 200 or 204 beside the 202, but Azure's own
  # linter accepts them, and its generators read the final result's type there.
  other-success: allowed
poll:
  # No path is given: the status monitor may be anywhere.
  wait: {header: Retry-After}
operation:
  schema: OperationStatus
  fields:
    id: {type: string, required: true, role: id, description: Identifies the operation.}
    status: {type: string, required: true, role: state, description: How far the operation has come.}
    # The guidelines do not ask for this field, but Azure's SDKs follow it if it is there.
    resourceLocation: {type: string, omissible: true, role: result, description: Where the result is.}
    error:
      type: object
      role: error
      description: Why the operation failed.
      fields:
        code: {type: string, required: true, description: Names the failure for programs.}
        message: {type: string, required: true, description: Explains the failure to people.}
states:
  unfinished: [NotStarted, Running]
  succeeded: [Succeeded]
  failed: [Failed]
  other-ends: [Canceled]
