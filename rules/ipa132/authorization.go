package ipa132

import (
	"bytes"
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

var parentAuthorization = &lint.Rule{
	ID:       "IPA-132-operations-endpoint-must-use-parent-resource-authorization",
	Severity: lint.Error,
	Summary:  "Whoever may read a resource may read its Operations, and nobody else.",
	Why: `Weaker access leaks what is being done to a resource. Stronger access leaves a
caller unable to learn how their own request ended.`,
	Reports: `A GET on an Operations path whose roles or effective security differ, as sets,
from those of the parent's GET, or else of the GET on the parent's /{id}.
There is nothing to compare with for a global path, or for a parent that stands
for any resource, such as /v1/{name}. In a test run, an Operation or its
list that is shown to a caller who may not read the parent, or kept from one who may.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, poll := range api.Polls() {
			read := api.Read(lro.ShapeOf(poll.Route.Parent))
			if read == nil || read.Node.Unread() != nil || api.IsGlobal(poll.Route) || api.StandsForAnyResource(poll.Route.Parent) {
				continue
			}
			compare := func(clause, key string, ours, theirs *tree.Node, spell func(*tree.Node) []string) {
				found, wanted := spell(ours), spell(theirs)
				if pass.Need(cmp.Or(ours.Unread(), theirs.Unread())) && check.Difference(found, wanted) != "" {
					pass.Report(lint.Finding{
						Subject: poll, Clause: clause, Details: accessShortfalls(ours, theirs), At: poll.Node.Get(key),
						Message: fmt.Sprintf("%s asks for %s", poll, contrast(found, wanted, clause)),
						Help:    fmt.Sprintf("give it the same %s as %s", key, read),
						Related: []lint.Related{{At: read.Node.Get(key), Message: "the parent's read"}},
					})
				}
			}
			key := api.RolesExtension
			compare("roles", key, api.Doc.Get(poll.Node, key), api.Doc.Get(read.Node, key), roles)
			compare("security", "security", poll.Security(), read.Security(), alternatives)
		}
	},
	Trial: lint.OutsiderReads,
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, read := range recording.Exchanges {
			if start := read.Test.Start; start != nil && start.Started() != nil {
				compareAccess(pass, start.Started(), read)
			}
		}
		for _, timeline := range recording.Timelines {
			checkOwnAccess(pass, timeline)
		}
	},
}

const authorizationHelp = "guard the Operations endpoints with the same check as the parent's GET"

// checkOwnAccess reports an Operation that is kept from the caller who started it
// and who can read its parent. Only a test run is known to poll with the same credential.
func checkOwnAccess(pass *lint.Pass, timeline *traffic.Timeline) {
	if timeline.Start.Test.Operation == nil || timeline.Start.Test.Caller != traffic.User || !slices.ContainsFunc(timeline.Resource.After, (*traffic.Exchange).Succeeded) {
		return
	}
	for _, read := range slices.Concat(timeline.Polls, timeline.OperationLists) {
		if read.Status == http.StatusForbidden && traffic.Origin(read.URL) == traffic.Origin(timeline.Start.URL) {
			pass.Report(lint.Finding{
				Subject: timeline.At(read), Clause: "stricter", Help: authorizationHelp,
				Message: fmt.Sprintf("%s was answered 403 to the caller who started %s and can read its resource", read, timeline),
			})
		}
	}
}

// compareAccess judges an outsider's read of an Operation, or of its list, by
// the same outsider's read of the parent.
func compareAccess(pass *lint.Pass, timeline *traffic.Timeline, read *traffic.Exchange) {
	parent, isList := read.Test.Parent, read.URL.Path != timeline.PollURL.Path
	// A 404 may hide what a caller has no right to, but the Operation may also have gone.
	mayNotRead := parent.IsDenied() || parent.IsGone() || traffic.IsRedirect(parent.Status)
	// A list may answer anyone, and show each caller only what they may see.
	shows := read.Succeeded() && (!isList || bytes.Contains(read.Response.Body, []byte(`"`+lro.Last(timeline.PollURL.Path)+`"`)))
	finding := lint.Finding{
		Subject: timeline.At(read), Clause: "broader",
		Message: fmt.Sprintf("with %s, %s was answered %d, but its parent %s was answered %d", read.Test.Caller, read, read.Status, parent.Path(), parent.Status),
		Help:    authorizationHelp,
	}
	switch {
	case shows && mayNotRead:
		pass.Report(finding)
	case read.IsDenied() && parent.Succeeded():
		finding.Clause = "stricter"
		pass.Report(finding)
	case read.Status == 0 || read.Status >= 500 || !mayNotRead && !parent.Succeeded():
		pass.Unchecked("authorization: an outsider's read was neither served nor denied")
	}
}

// accessShortfalls compares two lists of roles or of security requirements part by
// part, so that dropping one of two wrong scopes counts as an improvement. Letting
// anyone in is the worst fault, and has no details.
func accessShortfalls(ours, theirs *tree.Node) []string {
	if slices.Contains(roles(ours), anonymous) && !slices.Contains(roles(theirs), anonymous) {
		return nil
	}
	return check.Shortfalls(accessParts(ours), accessParts(theirs))
}

func accessParts(list *tree.Node) []string {
	parts, requirements := list.Texts(), list.Items()
	if list.Kind() == tree.Object {
		requirements = []*tree.Node{list}
	}
	for i, requirement := range requirements {
		for _, scheme := range requirement.Entries() {
			if parts = append(parts, scheme.Name()); i > 0 {
				parts = append(parts, fmt.Sprintf("%d alternatives", i+1))
			}
			for _, scope := range scheme.Texts() {
				parts = append(parts, scheme.Name()+" ("+scope+")")
			}
		}
	}
	return parts
}

// contrast words how a poll's access differs from its parent's. It leaves out what
// they share, which may be a long list of scopes.
func contrast(found, wanted []string, what string) string {
	if len(check.Without(found, wanted)) < len(found) {
		return fmt.Sprintf("other %s than its parent's read: it %s", what, check.Difference(found, wanted))
	}
	return fmt.Sprintf("%s, but its parent's read asks for %s", needs(found, what), needs(wanted, what))
}

func needs(values []string, what string) string {
	if len(values) == 0 {
		return "no " + what
	}
	return check.Quoted(values)
}

// roles returns the roles in a list, which may hold names or mappings like those of security.
func roles(list *tree.Node) []string {
	if list.Kind() == tree.Object {
		return []string{requirement(list)}
	}
	return append(list.Texts(), alternatives(list)...)
}

// alternatives returns one text for each security requirement in a list.
func alternatives(list *tree.Node) []string {
	var spelled []string
	for _, item := range list.Items() {
		if item.Kind() == tree.Object {
			spelled = append(spelled, requirement(item))
		}
	}
	if slices.Equal(spelled, []string{anonymous}) {
		return nil
	}
	return spelled
}

const anonymous = "anonymous"

// requirement returns a security requirement as a text that does not depend on its order.
func requirement(mapping *tree.Node) string {
	var schemes []string
	for _, scheme := range mapping.Entries() {
		text := scheme.Name()
		if scopes := slices.Compact(slices.Sorted(slices.Values(scheme.Texts()))); len(scopes) > 0 {
			text += " (" + strings.Join(scopes, ", ") + ")"
		}
		schemes = append(schemes, text)
	}
	slices.Sort(schemes)
	return cmp.Or(strings.Join(schemes, " + "), anonymous)
}
