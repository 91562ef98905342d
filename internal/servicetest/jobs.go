package servicetest

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"
)

// work is how long a job takes.
const work = 1500 * time.Millisecond

// job is one operation.
type job struct {
	id, kind, parent, disk string
	change                 disk
	started                time.Time
	isApplied, isDeleted   bool
}

// The stages of a job, which index a convention's states.
const (
	running = iota
	succeeded
	failed
)

var states = map[string][]string{
	"ipa-132":            {"IN_PROGRESS", "SUCCEEDED", "FAILED"},
	"operation-location": {"Running", "Succeeded", "Failed"},
	"azure":              {"Running", "Succeeded", "Failed"},
	"jobs":               {"busy", "done", "broken"},
}

func (s *Service) stage(j *job) int {
	switch {
	case time.Since(j.started) < work, s.has("update-never-ends") && j.kind == "UPDATE":
		return running
	case j.change.Size == FailingSize:
		return failed
	}
	return succeeded
}

// advance stores each job's change when it is due, or when a bug says so.
func (s *Service) advance() {
	for _, j := range s.jobs {
		kind := strings.ToLower(j.kind)
		isEarly := s.has("early-"+kind) || s.has("midway-"+kind) && time.Since(j.started) > work/3
		isDue := []bool{running: isEarly && j.change.Size != FailingSize, succeeded: !s.has("lost-" + kind), failed: s.has("failed-" + kind + "-stays")}
		if !j.isApplied && isDue[s.stage(j)] {
			s.apply(j)
		}
	}
}

func (s *Service) isUpdating(disk string) bool {
	return slices.ContainsFunc(s.jobs, func(j *job) bool { return j.disk == disk && j.kind == "UPDATE" && s.stage(j) == running })
}

func (s *Service) start(request *http.Request, kind, diskPath string, change disk) response {
	j := &job{id: fmt.Sprintf("j%d", len(s.jobs)+1), kind: kind, parent: diskPath, disk: diskPath, change: change, started: time.Now()}
	if kind == "CREATE" {
		j.parent = path.Dir(diskPath)
	}
	s.jobs = append(s.jobs, j)
	switch {
	case s.has("no-handle"):
		return response{status: http.StatusAccepted}
	case s.has("handle-is-another-disk"):
		return response{status: http.StatusAccepted, header: map[string]string{"Location": path.Dir(diskPath) + "/" + Existing}}
	case s.Convention == "aip-151":
		j.parent = "/v2"
		return response{status: http.StatusOK, body: s.describe(j)}
	case s.Convention == "operation-location", s.Convention == "azure":
		j.parent = "/v2"
		return response{status: http.StatusAccepted, body: s.describe(j), header: map[string]string{
			"Operation-Location": "http://" + request.Host + "/v2/operations/" + j.id, "Retry-After": "1", "x-ms-request-id": "request-" + j.id,
		}}
	case s.Convention == "jobs":
		j.parent = "/v2"
		return response{status: http.StatusAccepted, body: map[string]string{"job_url": "/v2/jobs/" + j.id}}
	}
	return response{status: http.StatusAccepted, header: map[string]string{"Location": j.parent + "/operations/" + j.id}}
}

func (s *Service) expiry(j *job) time.Time {
	return j.started.Add(cmp.Or(s.Retention, 30*24*time.Hour))
}

func (s *Service) exists(j *job) bool {
	_, hasDisk := s.disks[j.disk]
	if j.isDeleted || s.has("operations-go-with-disk") && j.kind == "UPDATE" && !hasDisk {
		return false
	}
	return s.has("never-expires") || time.Now().Before(s.expiry(j))
}

func (s *Service) serveJobs(request *http.Request, parent, id string) response {
	listed := []map[string]any{}
	for _, j := range s.jobs {
		switch {
		case j.parent != parent:
		case id == "" && s.has("lists-bare-ids"):
			listed = append(listed, map[string]any{"id": j.id})
		case id == "" && (s.exists(j) || s.has("lists-expired")):
			listed = append(listed, s.describe(j))
		case !s.exists(j):
		case j.id == id && request.Method == http.MethodGet:
			return response{status: http.StatusOK, body: s.describe(j)}
		case j.id == id && s.has("operation-takes-"+request.Method):
			j.isDeleted = request.Method == http.MethodDelete
			return response{status: http.StatusNoContent}
		}
	}
	switch {
	case request.Method != http.MethodGet:
		return refuse(http.StatusMethodNotAllowed)
	case id != "" || s.has("no-operations-list"):
		return refuse(http.StatusNotFound)
	}
	return response{status: http.StatusOK, body: map[string]any{"results": listed}}
}

// describe returns a job as its convention's Operation.
func (s *Service) describe(j *job) map[string]any {
	stage, created := s.stage(j), j.started.UTC().Format(time.RFC3339Nano)
	result := j.disk
	if s.has("result-is-another-disk") && j.kind == "CREATE" || s.has("update-result-is-another-disk") && j.kind == "UPDATE" {
		result = path.Dir(j.disk) + "/" + Existing
	}
	if s.has("result-climbs") {
		result += "%2F..%2F" + Existing
	}
	if s.has("result-is-the-operation") {
		result = j.parent + "/operations/" + j.id
	}
	if s.Convention == "aip-151" {
		return []map[string]any{
			running:   {"name": "operations/" + j.id},
			succeeded: {"name": "operations/" + j.id, "done": true, "response": map[string]string{"name": result}},
			failed:    {"name": "operations/" + j.id, "done": true, "error": map[string]any{"code": 8, "message": "The region is full."}},
		}[stage]
	}
	state := states[s.Convention][stage]
	if s.has("unknown-state") && stage == running && time.Since(j.started) > work/3 {
		state = "PROCESSING"
	}
	problem := map[string]any{"code": "NO_ROOM", "message": "The region is full.", "retryable": false}
	var body map[string]any
	extra := []map[string]any{nil, nil, {"error": problem}}
	switch s.Convention {
	case "operation-location", "azure":
		body = map[string]any{"id": j.id, "status": state, "createdAt": created, "lastUpdatedAt": created}
	case "jobs":
		body, extra[succeeded] = map[string]any{"id": j.id, "state": state}, map[string]any{"result_url": result}
	default:
		body = map[string]any{
			"operationId": j.id, "status": state, "operationType": j.kind,
			"createdAt": created, "updatedAt": created, "expiresAt": s.expiry(j).UTC().Format(time.RFC3339Nano),
		}
		if j.kind == "CUSTOM" {
			body["customMethod"] = "wipe"
		}
		extra[running], extra[succeeded] = map[string]any{"retryAfterSeconds": 1}, map[string]any{"resultHref": result}
	}
	maps.Copy(body, extra[stage])
	return body
}
