package servicetest

import (
	"cmp"
	"fmt"
	"net/http"
	"path"
	"strings"
	"time"
)

// job is one operation. It ends at its third poll, so that tests need no real time.
type job struct {
	id, kind, parent, disk string
	change                 disk
	started                time.Time
	polls                  int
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
	"jobs":               {"busy", "done", "broken"},
}

func (s *Service) stage(j *job) int {
	isUnpolled := s.Bug == "no-handle" && s.Now().Sub(j.started) > 2*time.Second
	switch {
	case j.polls < 3 && !isUnpolled, s.Bug == "update-never-ends" && j.kind == "UPDATE":
		return running
	case j.change.Size == FailingSize:
		return failed
	}
	return succeeded
}

// advance stores a job's change when it is due, or when a bug says so.
func (s *Service) advance(j *job) {
	kind := strings.ToLower(j.kind)
	isDue := map[int]bool{
		running:   s.Bug == "early-"+kind && j.change.Size != FailingSize,
		succeeded: s.Bug != "lost-"+kind,
		failed:    s.Bug == "failed-"+kind+"-stays",
	}
	if !j.isApplied && isDue[s.stage(j)] {
		s.apply(j)
	}
}

func (s *Service) start(request *http.Request, kind, diskPath string, change disk) response {
	j := &job{id: fmt.Sprintf("j%d", len(s.jobs)+1), kind: kind, parent: diskPath, disk: diskPath, change: change, started: s.Now()}
	if kind == "CREATE" {
		j.parent = path.Dir(diskPath)
	}
	s.jobs = append(s.jobs, j)
	switch {
	case s.Bug == "no-handle":
		return response{status: http.StatusAccepted}
	case s.Convention == "operation-location":
		j.parent = "/v2"
		return response{status: http.StatusAccepted, header: map[string]string{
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
	if j.isDeleted || s.Bug == "operations-go-with-disk" && j.kind == "UPDATE" && !hasDisk {
		return false
	}
	return s.Bug == "never-expires" || s.Now().Before(s.expiry(j))
}

func (s *Service) serveJobs(request *http.Request, parent, id string) response {
	listed := []map[string]any{}
	for _, j := range s.jobs {
		switch {
		case j.parent != parent || !s.exists(j):
		case id == "":
			listed = append(listed, s.describe(j))
		case j.id == id && request.Method == http.MethodGet:
			j.polls++
			return response{status: http.StatusOK, body: s.describe(j)}
		case j.id == id && s.Bug == "operation-takes-"+request.Method:
			j.isDeleted = true
			return response{status: http.StatusNoContent}
		}
	}
	switch {
	case request.Method != http.MethodGet:
		return refuse(http.StatusMethodNotAllowed)
	case id != "" || s.Bug == "no-operations-list":
		return refuse(http.StatusNotFound)
	}
	return response{status: http.StatusOK, body: map[string]any{"results": listed}}
}

// describe returns a job as its convention's Operation.
func (s *Service) describe(j *job) map[string]any {
	stage, created := s.stage(j), j.started.UTC().Format(time.RFC3339Nano)
	state, result := states[s.Convention][stage], j.disk
	if s.Bug == "unknown-state" && stage == running && j.polls == 2 {
		state = "PROCESSING"
	}
	if s.Bug == "result-is-another-disk" {
		result = path.Dir(j.disk) + "/" + Existing
	}
	problem := map[string]any{"code": "NO_ROOM", "message": "The region is full.", "retryable": false}
	var body map[string]any
	extra := []map[string]any{nil, nil, {"error": problem}}
	switch s.Convention {
	case "operation-location":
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
	for name, value := range extra[stage] {
		body[name] = value
	}
	return body
}
