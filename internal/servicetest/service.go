// Package servicetest is an HTTP service with long-running operations, and its
// spec, for the tests and the benchmark of "lrolint test". It can be given a bug.
//
// A region holds disks. Creating, resizing, wiping and deleting a disk are
// long-running. Each collection starts with one disk, Existing, that a test must leave alone.
package servicetest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

// The credentials, and the values that mean something to the service.
const (
	Owner       = "Bearer key-of-the-owner"
	Stranger    = "Bearer key-of-a-stranger"
	Existing    = "precious"
	FailingSize = 4000 // valid, but its work fails
	Region      = "/v2/regions/north"
)

// Service is an http.Handler. Set its fields before the first request.
type Service struct {
	Convention  string // ipa-132, operation-location, or jobs for ConventionFile
	Bug         string
	Collections int // at least 1; each has four LROs
	Retention   time.Duration
	Now         func() time.Time

	mutex  sync.Mutex
	disks  map[string]disk // by path
	jobs   []*job
	writes []string
}

type disk struct {
	ID     string `json:"diskId,omitempty"`
	Size   int    `json:"sizeGb,omitempty"`
	Tier   string `json:"tier,omitempty"`
	Wiped  bool   `json:"wiped,omitempty"`
	Status string `json:"operationStatus,omitempty"`
}

type response struct {
	status int
	body   any
	header map[string]string
}

func refuse(status int) response {
	return response{status: status, body: map[string]string{"detail": http.StatusText(status)}}
}

func (s *Service) collections() []string {
	names := []string{"disks"}
	for i := 2; i <= s.Collections; i++ {
		names = append(names, fmt.Sprintf("disks%d", i))
	}
	return names
}

// Writes returns the method and path of each request so far that was no GET.
func (s *Service) Writes() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.writes)
}

// Created returns the paths of the disks that requests have made and not deleted.
func (s *Service) Created() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.disks)), func(path string) bool { return strings.HasSuffix(path, "/"+Existing) })
}

func (s *Service) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.disks == nil {
		s.disks = map[string]disk{}
		for _, name := range s.collections() {
			s.disks[Region+"/"+name+"/"+Existing] = disk{ID: Existing, Size: 8, Tier: "cold"}
		}
	}
	if request.Method != http.MethodGet {
		s.writes = append(s.writes, request.Method+" "+request.URL.Path)
	}
	for _, j := range s.jobs {
		s.advance(j)
	}
	answer := s.route(request)
	w.Header().Set("Date", s.Now().UTC().Format(http.TimeFormat))
	for name, value := range answer.header {
		w.Header().Set(name, value)
	}
	w.WriteHeader(answer.status)
	if answer.body != nil {
		_ = json.NewEncoder(w).Encode(answer.body) // the client may have gone
	}
}

var jobPath = regexp.MustCompile(`^(.*)/(?:operations|jobs)(?:/([^/]+))?$`)

func (s *Service) route(request *http.Request) response {
	match := jobPath.FindStringSubmatch(request.URL.Path)
	if status := s.authorize(request, match); status != 0 {
		return refuse(status)
	}
	if match != nil {
		return s.serveJobs(request, match[1], match[2])
	}
	path, verb, _ := strings.Cut(request.URL.Path, ":")
	_, isDisk := s.disks[path]
	switch isCollection := slices.Contains(s.collections(), strings.TrimPrefix(path, Region+"/")); {
	case isCollection && request.Method == http.MethodGet:
		return response{status: http.StatusOK, body: map[string][]disk{"items": s.list(path, request)}}
	case isCollection && request.Method == http.MethodPost:
		return s.change(request, "CREATE", fmt.Sprintf("%s/d%d", path, len(s.jobs)+1))
	case !isDisk:
		return refuse(http.StatusNotFound)
	case request.Method == http.MethodGet:
		return response{status: http.StatusOK, body: s.disks[path]}
	case request.Method == http.MethodPatch:
		return s.change(request, "UPDATE", path)
	case request.Method == http.MethodDelete && s.Bug == "refuses-deletes":
		return refuse(http.StatusConflict)
	case request.Method == http.MethodDelete:
		return s.start(request, "DELETE", path, disk{})
	case request.Method == http.MethodPost && verb == "wipe":
		return s.start(request, "CUSTOM", path, disk{Wiped: true})
	}
	return refuse(http.StatusMethodNotAllowed)
}

// authorize returns the status that refuses a request, or 0.
func (s *Service) authorize(request *http.Request, jobMatch []string) int {
	key, isRead, isJob := request.Header.Get("Authorization"), request.Method == http.MethodGet, jobMatch != nil
	letsIn := map[string]bool{
		"anonymous-writes":          key == "" && !isRead && !isJob,
		"stranger-deletes":          key == Stranger && request.Method == http.MethodDelete && !isJob,
		"anonymous-reads-operation": key == "" && isJob && isRead && jobMatch[2] != "",
		"stranger-lists-operations": key == Stranger && isJob && isRead && jobMatch[2] == "",
		"operations-are-stricter":   isRead && !isJob,
		"public-reads":              isRead,
		"lists-for-each-caller":     key == Stranger && isRead && strings.HasSuffix(request.URL.Path, "/disks"),
	}
	switch {
	case key == Owner && s.Bug == "only-admins-list-operations" && isJob && jobMatch[2] == "":
		return http.StatusForbidden
	case key == Owner || letsIn[s.Bug]:
		return 0
	case key == Stranger:
		return http.StatusForbidden
	}
	return http.StatusUnauthorized
}

func (s *Service) list(collection string, request *http.Request) []disk {
	disks := []disk{}
	for _, path := range slices.Sorted(maps.Keys(s.disks)) {
		item := s.disks[path]
		if s.Bug == "list-shows-status" {
			item.Status = "SUCCEEDED"
		}
		if strings.HasPrefix(path, collection+"/") && (s.Bug != "lists-for-each-caller" || request.Header.Get("Authorization") == Owner) {
			disks = append(disks, item)
		}
	}
	return disks
}

// change validates the body of a create or an update, and starts its work.
func (s *Service) change(request *http.Request, kind, path string) response {
	var wanted disk
	err := json.NewDecoder(request.Body).Decode(&wanted)
	isWhole := kind != "CREATE" || wanted.Size != 0 && wanted.Tier != ""
	hasSize := wanted.Size == 0 || wanted.Size >= 8 && wanted.Size%8 == 0 && (wanted.Size <= 4096 || s.Bug == "ignores-maximum")
	if s.Bug == "ignores-maximum" && wanted.Size > 4096 {
		wanted.Size, hasSize = FailingSize, true
	}
	hasTier := slices.Contains([]string{"", "cold", "hot"}, wanted.Tier) || s.Bug == "ignores-enum"
	switch {
	case err != nil && s.Bug == "crashes-on-wrong-type":
		return refuse(http.StatusInternalServerError)
	case err != nil || !isWhole || !hasSize || !hasTier || s.Bug == "has-unstated-rule" && kind == "CREATE" && wanted.Tier != "hot":
		return refuse(http.StatusUnprocessableEntity)
	case kind == "UPDATE" && s.Bug == "updates-at-once":
		s.apply(&job{kind: kind, disk: path, change: wanted})
		return response{status: http.StatusOK, body: s.disks[path]}
	}
	return s.start(request, kind, path, wanted)
}

func (s *Service) apply(j *job) {
	stored := s.disks[j.disk]
	s.disks[j.disk] = disk{
		ID: j.disk[strings.LastIndexByte(j.disk, '/')+1:], Size: cmp.Or(j.change.Size, stored.Size),
		Tier: cmp.Or(j.change.Tier, stored.Tier), Wiped: j.change.Wiped || stored.Wiped,
	}
	if j.isApplied = true; j.kind == "DELETE" {
		delete(s.disks, j.disk)
	}
}
