package convention

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"lrolint/internal/lro"
	"lrolint/internal/strict"
	"lrolint/internal/tree"
)

func (l *loader) startKeys() strict.Keys {
	start := &l.facts.Start
	return l.limited(strict.Keys{
		"status": func(n *tree.Node) { start.Statuses = l.statuses(n) },
		"markers": func(n *tree.Node) {
			start.Markers = slices.Clone(start.Markers)
			for _, item := range l.List(n) {
				start.Markers = append(start.Markers, l.Prefixed(item, "x-"))
			}
		},
		"handle": func(n *tree.Node) {
			start.AbsoluteURL = false
			l.carrier(n, &start.Handle, l.handleKeys())
		},
		"headers": func(n *tree.Node) {
			start.Headers = nil
			for _, item := range l.List(n) {
				start.Headers = append(start.Headers, l.header(item))
			}
		},
		"body": func(n *tree.Node) { start.Body = l.policy(n, string(lro.Required), string(lro.Forbidden)) },
		"body-exempt": func(n *tree.Node) {
			start.BodyExempt = nil
			for _, item := range l.List(n) {
				start.BodyExempt = append(start.BodyExempt, l.OneOf(item, "POST", "PUT", "PATCH", "DELETE"))
			}
		},
		"other-success": func(n *tree.Node) { start.OtherSuccess = l.policy(n, string(lro.Forbidden)) },
	}, "markers")
}

func (l *loader) handleKeys() strict.Keys {
	keys := l.carrierKeys(&l.facts.Start.Handle)
	keys["absolute"] = func(n *tree.Node) { l.facts.Start.AbsoluteURL = l.Flag(n) }
	return keys
}

func (l *loader) pollKeys() strict.Keys {
	return strict.Keys{
		"path": l.pollPath,
		"wait": func(n *tree.Node) { l.carrier(n, &l.facts.Poll.Wait, l.carrierKeys(&l.facts.Poll.Wait)) },
	}
}

func (l *loader) statuses(n *tree.Node) []int {
	var statuses []int
	for _, item := range l.someOf(n) {
		status, _ := strconv.Atoi(item.Text())
		if status < 200 || status > 299 {
			l.Fault(item, fmt.Sprintf("%s is %q; it must be a status from 200 to 299", strict.Label(item), item.Text()))
		} else if !slices.Contains(statuses, status) {
			statuses = append(statuses, status)
		}
	}
	return statuses
}

func (l *loader) policy(n *tree.Node, others ...string) lro.Policy {
	if value := l.OneOf(n, append(others, "allowed")...); value != "allowed" {
		return lro.Policy(value)
	}
	return lro.Allowed
}

func (l *loader) carrierKeys(carrier *lro.Carrier) strict.Keys {
	return strict.Keys{
		"header": func(n *tree.Node) { carrier.Header = l.header(n) },
		"field":  func(n *tree.Node) { carrier.Field = l.Text(n) },
	}
}

func (l *loader) carrier(n *tree.Node, carrier *lro.Carrier, keys strict.Keys) {
	*carrier = lro.Carrier{}
	before := len(l.Faults)
	if n.Kind() == tree.Object {
		l.Mapping(n, keys)
	}
	if len(l.Faults) == before && n.Has("header") == n.Has("field") {
		l.Fault(n, strict.Label(n)+" must be either {header: NAME} or {field: NAME}")
	}
}

func (l *loader) header(n *tree.Node) lro.Header {
	header := lro.Header{Name: l.word(n), Type: tree.String}
	if strings.EqualFold(header.Name, "Retry-After") {
		header.Type, header.Description = tree.Integer, "The seconds to wait before the first poll."
	}
	return header
}

// pathPattern matches segments that are each a literal or a parameter.
var pathPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(/([\w$@~.-]*[\w$@~-]|\{[\w-]+\}))+$`) })

func (l *loader) pollPath(n *tree.Node) {
	poll := &l.facts.Poll
	path, perParent := strings.CutPrefix(strings.TrimSuffix(n.Text(), "/"), "{parent}")
	// The version is often in a spec's servers and not in its paths, so it is not looked for.
	root := lro.RootOf(path)
	if perParent || strings.Contains(root, "{") {
		root = ""
	}
	poll.Path, poll.Root, poll.PerParent, poll.Anywhere = strings.TrimPrefix(path, root), root, perParent, false
	switch {
	case !pathPattern().MatchString(path) || poll.Path == "":
		l.Fault(n, `"path" must be a path such as /jobs/{id} or "{parent}/jobs/{id}", with no query and no custom method`)
	case poll.Segment() == "" && (perParent || strings.Count(poll.Path, "/") > 1):
		l.Fault(n, `"path" must start with a word, as /jobs/{id} does, or be one parameter, as /{name} is`)
	case perParent && strings.Count(poll.Path, "{") > 1:
		l.Fault(n, `"path" must have one parameter at most after {parent}`)
	}
}
