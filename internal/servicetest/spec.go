package servicetest

import "strings"

// ConventionFile describes the convention "jobs".
const ConventionFile = `name: jobs
start:
  status: [202]
  handle: {field: job_url}
  other-success: forbidden
poll:
  path: /jobs/{id}
operation:
  schema: Job
  fields:
    id: {type: string, required: true, role: id}
    state: {type: string, required: true, role: state}
    result_url: {type: string, role: result}
    error: {type: object, role: error}
states:
  unfinished: [busy]
  succeeded: [done]
  failed: [broken]
`

const specHead = `openapi: 3.0.3
info: {title: Disks, version: "1"}
security: [{key: []}]
components:
  securitySchemes:
    key: {type: http, scheme: bearer}
  responses:
    Accepted: {description: Accepted}
    Started: {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Operation"}}}}
    Read: {description: OK}
  schemas:
    Operation:
      properties: {name: {type: string}, done: {type: boolean}, response: {type: object}, error: {type: object}}
    Disk:
      type: object
      properties:
        diskId: {type: string, readOnly: true}
        sizeGb: {type: integer, minimum: 8, maximum: 4096, multipleOf: 8}
        tier: {type: string, enum: [cold, hot]}
    NewDisk:
      allOf:
        - $ref: "#/components/schemas/Disk"
        - required: [diskId, sizeGb, tier]
paths:
`

const specCollection = `  /regions/{region}/NAME:
    get: {parameters: [], responses: {"200": {$ref: "#/components/responses/Read"}}}
    post:
      operationId: create-NAME
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/NewDisk"}}}}
      responses: {"202": {$ref: "#/components/responses/Accepted"}}
  /regions/{region}/NAME/{diskId}:
    get: {responses: {"200": {$ref: "#/components/responses/Read"}}}
    patch:
      operationId: resize-NAME
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Disk"}}}}
      responses: {"202": {$ref: "#/components/responses/Accepted"}}
    delete:
      operationId: delete-NAME
      responses: {"202": {$ref: "#/components/responses/Accepted"}}
  /regions/{region}/NAME/{id}:wipe:
    post:
      operationId: wipe-NAME
      responses: {"202": {$ref: "#/components/responses/Accepted"}}
`

// Spec returns the part of the service's spec that a run needs. Its base path is /v2.
func (s *Service) Spec() string {
	text := specHead
	for _, name := range s.collections() {
		text += strings.ReplaceAll(specCollection, "NAME", name)
	}
	changes := map[string][2]string{
		"aip-151":        {`"202": {$ref: "#/components/responses/Accepted"}`, `"200": {$ref: "#/components/responses/Started"}`},
		"pages-by-token": {"parameters: []", "parameters: [{name: pageToken, in: query}]"},
		"pages-by-skip":  {"parameters: []", "parameters: [{name: skip, in: query}]"},
		"notes":          {"        tier:", "        note: {type: string}\n        tier:"},
		"bad-example":    {"    NewDisk:\n", "    NewDisk:\n      example: {sizeGb: 8, tier: cold, note: forbidden}\n"},
	}
	for trait, change := range changes {
		if s.has(trait) || s.Convention == trait {
			text = strings.ReplaceAll(text, change[0], change[1])
		}
	}
	return text
}
