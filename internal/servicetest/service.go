// Package servicetest is an HTTP service with long-running operations, and its
// spec, for the tests and the benchmark of "lrolint test". It can be given bugs.
//
// A region holds disks. Creating, resizing, wiping and deleting a disk are
// long-running. Each collection starts with disks whose names start with Existing,
// which a test must leave alone. They have the very values that a test makes up.
package servicetest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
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
	Convention  string // a built-in one, or jobs for ConventionFile
	Traits      string // bugs and harmless habits, with spaces between; see the calls of has
	Collections int    // at least 1; each has four LROs
	Retention   time.Duration

	mutex  sync.Mutex
	disks  map[string]disk // by path
	jobs   []*job
	writes []string
}

type disk struct {
	ID      string `json:"diskId,omitempty"`
	Size    int    `json:"sizeGb,omitempty"`
	Tier    string `json:"tier,omitempty"`
	Wiped   bool   `json:"wiped,omitempty"`
	Status  string `json:"operationStatus,omitempty"`
	Note    string `json:"note,omitempty"`
	Created string `json:"createdAt,omitempty"`
}

type response struct {
	status int
	body   any
	header map[string]string
}

func refuse(status int) response {
	return response{status: status, body: map[string]string{"detail": http.StatusText(status)}}
}

func (s *Service) has(trait string) bool { return slices.Contains(strings.Fields(s.Traits), trait) }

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
	s.advance()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.disks)), func(path string) bool { return strings.Contains(path, "/"+Existing) })
}

func (s *Service) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.disks == nil {
		s.disks = map[string]disk{}
		for _, name := range s.collections() {
			for _, id := range []string{Existing + "-1", Existing + "-2", Existing} {
				s.disks[Region+"/"+name+"/"+id] = disk{ID: id, Size: 8, Tier: "cold", Created: s.stamp(time.Now().Add(-time.Hour))}
			}
		}
	}
	if request.Method != http.MethodGet {
		s.writes = append(s.writes, request.Method+" "+request.URL.Path)
	}
	s.advance()
	answer := s.route(request)
	w.Header().Set("Content-Type", "application/json")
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
		return s.page(s.list(path, request), request)
	case isCollection && request.Method == http.MethodPost:
		return s.change(request, "CREATE", fmt.Sprintf("%s/z%d", path, len(s.jobs)+1))
	case !isDisk:
		return refuse(http.StatusNotFound)
	case request.Method == http.MethodGet && s.has("hidden-during-work") && s.isUpdating(path):
		return refuse(http.StatusNotFound)
	case request.Method == http.MethodGet:
		return response{status: http.StatusOK, body: s.disks[path]}
	case request.Method == http.MethodPatch:
		return s.change(request, "UPDATE", path)
	case request.Method == http.MethodDelete && s.has("refuses-deletes"):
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
	case key == Owner && s.has("only-admins-list-operations") && isJob && jobMatch[2] == "":
		return http.StatusForbidden
	case key == Owner || slices.ContainsFunc(strings.Fields(s.Traits), func(trait string) bool { return letsIn[trait] }):
		return 0
	case key == Stranger:
		return http.StatusForbidden
	}
	return http.StatusUnauthorized
}

func (s *Service) list(collection string, request *http.Request) []disk {
	disks := []disk{}
	// The disk that bugs point at comes after its neighbours, and so on the second page.
	rank := func(path string) string { return path + "~" }
	for _, path := range slices.SortedFunc(maps.Keys(s.disks), func(a, b string) int { return strings.Compare(rank(a), rank(b)) }) {
		item := s.disks[path]
		if s.has("list-shows-status") {
			item.Status = "SUCCEEDED"
		}
		if strings.HasPrefix(path, collection+"/") && (!s.has("lists-for-each-caller") || request.Header.Get("Authorization") == Owner) {
			disks = append(disks, item)
		}
	}
	return disks
}

// page returns all disks, or two of them in one of the usual ways.
func (s *Service) page(disks []disk, request *http.Request) response {
	query, body := request.URL.Query(), map[string]any{"items": disks}
	from, _ := strconv.Atoi(query.Get("pageToken") + query.Get("skip")) // the first page has neither
	from = min(from, len(disks))
	to := min(from+2, len(disks))
	if strings.Contains(s.Traits, "pages-") {
		body["items"] = disks[from:to]
	}
	switch {
	case s.has("pages-by-secret"):
		body["total"] = len(disks)
	case to == len(disks):
	case s.has("pages-by-link"):
		body["links"] = []map[string]string{{"rel": "next", "href": fmt.Sprintf("%s?skip=%d", request.URL.Path, to)}}
	case s.has("pages-by-token"):
		body["nextPageToken"] = strconv.Itoa(to)
	}
	return response{status: http.StatusOK, body: body}
}

// stamp returns a disk's time of creation, if disks have one.
func (s *Service) stamp(moment time.Time) string {
	if !s.has("dated") {
		return ""
	}
	return moment.UTC().Format(time.RFC3339)
}

// change validates the body of a create or an update, and starts its work.
func (s *Service) change(request *http.Request, kind, path string) response {
	var wanted disk
	err := json.NewDecoder(request.Body).Decode(&wanted)
	isWhole := kind != "CREATE" || wanted.Size != 0 && wanted.Tier != ""
	hasSize := wanted.Size == 0 || wanted.Size >= 8 && (wanted.Size%8 == 0 || s.has("ignores-step")) && (wanted.Size <= 4096 || s.has("ignores-maximum"))
	if s.has("ignores-maximum") && wanted.Size > 4096 {
		wanted.Size, hasSize = FailingSize, true
	}
	hasTier := slices.Contains([]string{"", "cold", "hot"}, wanted.Tier) || s.has("ignores-enum")
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) && s.has("parses-late"):
		return s.start(request, kind, path, disk{Size: FailingSize})
	case err != nil && s.has("crashes-on-wrong-type"):
		return refuse(http.StatusInternalServerError)
	case err != nil || !isWhole || !hasSize || !hasTier || wanted.Note == "forbidden" || s.has("has-unstated-rule") && kind == "CREATE" && wanted.Tier != "hot":
		return refuse(http.StatusUnprocessableEntity)
	case kind == "UPDATE" && s.has("updates-at-once"):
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
		Note: cmp.Or(j.change.Note, stored.Note), Created: cmp.Or(stored.Created, s.stamp(j.started)),
	}
	if j.isApplied = true; j.kind == "DELETE" {
		delete(s.disks, j.disk)
	}
}
