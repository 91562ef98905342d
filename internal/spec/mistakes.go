package spec

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Start says what makes an operation long-running.
type Start struct {
	Codes        []string // the statuses of a response that starts work
	Markers      []string // the extensions that say so
	MarkerSuffix string   // if set, so does any extension that ends in it
	Header       string   // if set, a 200 or 201 with this header says so too
}

// Mistakes returns the misspelt keys, misplaced blocks and unexpanded macros that
// could hide a long-running operation or the body of its response. It is not a
// validator: an unknown key that hides nothing passes.
func (d *Document) Mistakes(start Start) []*source.Error {
	m := &mistakes{Start: start, doc: d, checked: map[tree.ID]bool{}, searched: map[tree.ID]bool{}, mentions: map[*tree.Document]bool{}}
	m.besideMethods = m.unknownKeys("a path item", func(key string) bool { return methodOf(key) != "" || key == "additionalOperations" })
	m.unknownInOperation = m.unknownKeys("an operation", func(key string) bool { return slices.Contains(operationKeys, key) })
	m.checkRoot()
	clear(m.searched) // what passes as a template there is hidden if an unknown key of a path leads to it
	for _, path := range d.Paths {
		m.checkPath(path)
	}
	return m.found
}

// mistakes is one search of a document.
type mistakes struct {
	Start
	doc   *Document
	found []*source.Error

	besideMethods, unknownInOperation tree.Filter

	checked  map[tree.ID]bool        // the path items and operations that a $ref or an alias led to
	searched map[tree.ID]bool        // the targets that startsBehind has been to
	mentions map[*tree.Document]bool // caches mayHoldStart
	inPlace  map[place]bool          // the starting responses and markers of all operations; see isInUse
}

// place tells apart the keys of a document, also when aliases give them one value.
type place struct {
	doc          *tree.Document
	line, column int
}

func placeOf(n *tree.Node) place { return place{n.Document(), n.Line(), n.Column()} }

func (m *mistakes) report(at *tree.Node, format string, args ...any) {
	m.found = append(m.found, at.Error(fmt.Sprintf(format, args...)))
}

// checkRoot looks for paths that lie outside the paths section.
func (m *mistakes) checkRoot() {
	root := m.doc.Root
	for _, section := range root.Entries() {
		name := section.Name()
		var suspects []*tree.Node
		switch {
		case slices.Contains(pathSections, name):
			continue
		case name == "components":
			suspects = section.Select(keysOutside(name, componentKeys))
			for _, kind := range []string{"schemas", "responses", "parameters", "securitySchemes"} {
				suspects = append(suspects, section.Get(kind).Select(pathKeys)...)
			}
			suspects = slices.DeleteFunc(suspects, func(n *tree.Node) bool { return isExtension(n.Name()) })
		case slices.Contains([]string{"definitions", "responses", "parameters"}, name):
			suspects = section.Select(pathKeys)
		case name == "webhooks" || isExtension(name) && misspelling(name, "x-ms-paths") == "":
			if !root.Get("paths").HasValue() {
				suspects = []*tree.Node{section.Get("paths")}
			}
		case !root.Has("paths") && (isMacro(name) || section.Kind() == tree.String):
			m.checkUnknown(section)
		default:
			suspects = []*tree.Node{section}
		}
		for _, suspect := range suspects {
			m.checkOutsidePaths(suspect)
		}
	}
}

var pathKeys = tree.Filter{Name: "paths", Wants: func(key string) bool { return isPath(key) || key == "paths" }}

// checkOutsidePaths lets templates pass: what an operation uses, and what lies under no path.
func (m *mistakes) checkOutsidePaths(suspect *tree.Node) {
	for _, start := range m.startsBehind(suspect) {
		name := suspect.Name()
		isUnderPath := methodOf(name) != "" || slices.Contains(m.Codes, name) || misspelling(name, pathSections...) != "" ||
			slices.ContainsFunc(keysTo(start), func(key *tree.Node) bool { return isPath(key.Name()) })
		if isUnderPath && (isPath(name) || !m.isInUse(start)) {
			m.reportHidden(start)
		}
	}
}

// isInUse reports whether a starting response or a marker is that of some operation.
func (m *mistakes) isInUse(start *tree.Node) bool {
	if m.inPlace == nil {
		m.inPlace = map[place]bool{}
		for _, path := range m.doc.Paths {
			for _, op := range path.Operations {
				for _, own := range m.startsOf(op) {
					m.inPlace[placeOf(own)] = true
				}
			}
		}
	}
	return m.inPlace[placeOf(start)]
}

// startsOf returns an operation's starting responses and markers.
func (m *mistakes) startsOf(op *Operation) (starts []*tree.Node) {
	for _, response := range op.Responses("2XX", "3XX") {
		if m.isStart(response.Code()) && !m.lacksHeader(response.Entry) {
			starts = append(starts, response.Entry)
		}
	}
	for _, marker := range m.Markers {
		if op.Node.Has(marker) {
			starts = append(starts, op.Node.Get(marker))
		}
	}
	return starts
}

// isRepeat reports whether a mapping that several places refer to has been checked.
func (m *mistakes) isRepeat(n *tree.Node) bool {
	if n.Site() == nil && !n.IsAlias() {
		return false
	}
	seen := m.checked[n.ID()]
	m.checked[n.ID()] = true
	return seen
}

// unknownKeys chooses the keys to look into: of the extensions, only those that are like a marker.
func (m *mistakes) unknownKeys(where string, isKnown func(key string) bool) tree.Filter {
	return tree.Filter{Name: fmt.Sprint("unknown in ", where, m.Markers), Wants: func(key string) bool {
		return !isKnown(key) && (!isExtension(key) || misspelling(key, m.Markers...) != "")
	}}
}

func (m *mistakes) checkPath(path *Path) {
	if isMacro(path.Name) {
		m.reportMacro(path.Key)
		return
	}
	if m.checkReferenceTypo(path.Key) || path.Key == path.Item && m.isRepeat(path.Item) {
		return
	}
	for _, layer := range layersOf(path.Item) {
		for _, field := range layer.Select(m.besideMethods) {
			switch name := field.Name(); {
			case slices.Contains(m.Markers, name):
				isLongRunning := func(op *Operation) bool { return Mutates(op.Method) && len(m.startsOf(op)) > 0 }
				if isSet(field) && (!isPath(path.Name) || !slices.ContainsFunc(path.Operations, isLongRunning)) {
					m.reportHidden(field)
				}
			case isExtension(name):
			case slices.Contains(pathItemKeys, name):
				m.checkText(field, methodKeys...)
				m.reportHidden(m.startsBehind(field)...)
			default:
				m.checkUnknown(field)
			}
		}
	}
	if outer := path.Item.Parent(); path.Item.Site() != nil && outer != nil {
		// In a file of path items, an operation may have moved out to their level.
		for _, sibling := range outer.Select(pathFields) {
			m.reportHidden(slices.DeleteFunc(m.startsBehind(sibling), m.isInUse)...)
		}
	}
	for _, op := range path.Operations {
		m.checkOperation(op)
	}
}

// layersOf returns a resolved node, and each mapping whose $ref led to it.
func layersOf(n *tree.Node) []*tree.Node {
	layers := []*tree.Node{n}
	for ; n.Site() != nil; n = n.Site() {
		layers = append(layers, n.Site())
	}
	return layers
}

// checkUnknown checks a key that OpenAPI does not allow where it stands.
func (m *mistakes) checkUnknown(field *tree.Node) {
	if isMacro(field.Name()) {
		m.reportMacro(field)
	} else if !m.checkReferenceTypo(field) {
		m.reportHidden(m.startsBehind(field)...)
	}
}

// checkReferenceTypo reports a key that was meant to be $ref, and returns whether it did.
func (m *mistakes) checkReferenceTypo(field *tree.Node) bool {
	if field.Kind() != tree.String || field.Name() == "$ref" || field.Unread() != nil {
		return false
	}
	text, isNear := field.Text(), misspelling(field.Name(), "$ref") != ""
	isAlone := func() bool { return len(field.Parent().Children()) == 1 }
	isTypo := isAddress(text) && (isNear || isAlone()) || isNear && hidesContent(field) && isAlone()
	if isTypo {
		m.report(field, `%q is not followed as a reference, so what it names is not checked; did you mean "$ref"?`, field.Name())
	}
	return isTypo
}

var notStatuses = tree.Filter{Name: "not statuses", Wants: func(key string) bool { return !isStatus(key) && !isExtension(key) }}

func (m *mistakes) checkOperation(op *Operation) {
	// Ordinary operations have the other starting statuses too, so those prove nothing.
	isLongRunning, layers := op.Declares("202") || slices.ContainsFunc(m.Markers, op.Node.Has), layersOf(op.Node)
	if m.isRepeat(op.Node) {
		m.checkPlaces(op, isLongRunning, layers[1:])
		return
	}
	if op.responses.Site() != nil || op.responses.IsAlias() {
		layers = append(layers, op.responses)
	}
	m.checkPlaces(op, isLongRunning, layers)
	for _, field := range op.Node.Select(m.unknownInOperation) {
		name := field.Name()
		isMarker := m.MarkerSuffix != "" && strings.HasPrefix(name, "x-") && strings.HasSuffix(name, m.MarkerSuffix)
		if marker := misspelling(name, m.Markers...); marker != "" && !isLongRunning && isSet(field) && !isMarker {
			m.report(field, "%q does not mark the operation as long-running; did you mean %q?", name, marker)
		} else if !isExtension(name) && (!isMacro(name) || !op.responses.HasValue()) {
			m.checkUnknown(field)
		}
	}
	if !isLongRunning && m.mayHoldStart(op.Node.Document()) {
		m.findMarkers(op)
	}
	if !op.responses.HasValue() {
		m.findResponses(op)
	}
	m.checkResponses(op)
}

// findMarkers looks for an operation's marker where no other search goes: in the
// extensions within and beside it, and beside an operation that a $ref leads to.
func (m *mistakes) findMarkers(op *Operation) {
	holders := op.Node.Select(extensions)
	if outer := op.Node.Parent(); outer != nil {
		if holders = append(holders, outer.Select(extensions)...); op.Node.Site() != nil {
			holders = append(holders, outer)
		}
	}
	for _, holder := range holders {
		for _, marker := range m.Markers {
			if holder.Has(marker) {
				m.reportHidden(m.startsBehind(holder.Get(marker))...)
			}
		}
	}
}

var extensions = tree.Filter{Name: "extensions", Wants: isExtension}

// findResponses looks for the responses of an operation that has none. They may
// have moved by a level, even into a key that otherwise holds data.
func (m *mistakes) findResponses(op *Operation) {
	holders := op.Node.Entries()
	if outer := op.Node.Parent(); outer != nil {
		holders = append(append(holders, outer), outer.Select(operationFields)...)
	}
	for _, holder := range holders {
		m.checkText(holder, "responses")
		// API Gateway's integration has responses of its own.
		if !strings.HasPrefix(holder.Name(), "x-amazon-apigateway") {
			m.reportHidden(m.startsBehind(holder.Get("responses"))...)
		}
	}
}

var operationFields = tree.Filter{Name: "operation fields", Wants: func(key string) bool {
	return isExtension(key) || slices.Contains(operationKeys, key)
}}

// checkPlaces reports the starts within some parts of an operation that are not its own.
func (m *mistakes) checkPlaces(op *Operation, isLongRunning bool, parts []*tree.Node) {
	for _, part := range parts {
		var keys []*tree.Node
		if !isLongRunning {
			keys = m.startsIn(part)
		} else {
			// A convention may forbid another success beside the starting response.
			keys = search(part, func(key string) bool { return isStatus(key) && key[0] == '2' }, false)
		}
		for _, key := range keys {
			if used := op.responses.Get(key.Name()); isExtension(key.Name()) || !used.Exists() || placeOf(used) != placeOf(key) {
				m.reportHidden(key)
			}
		}
	}
}

func (m *mistakes) checkResponses(op *Operation) {
	values := []*tree.Node{op.responses}
	for _, field := range op.responses.Select(notStatuses) {
		if code := m.nearestCode(field.Name()); code != "" {
			m.report(field, "%q is not a status code, so this response is not checked; did you mean %q?", field.Name(), code)
		} else {
			m.checkUnknown(field)
			values = append(values, field)
		}
	}
	for _, code := range m.Codes {
		startsWithCode := func(text string) bool { return strings.HasPrefix(text+" ", code+" ") }
		if op.Declares(code) {
			if Mutates(op.Method) || code == "202" {
				m.checkBody(op.Response(code))
			}
		} else if at := slices.IndexFunc(values, func(n *tree.Node) bool { return slices.ContainsFunc(n.Texts(), startsWithCode) }); at >= 0 {
			m.report(values[at], `a %s response is not checked, because its status is the value of %q; write it as a key of "responses"`, code, values[at].Name())
		}
	}
}

// nearestCode returns the starting status that a key which is no status was meant to be, or "".
func (m *mistakes) nearestCode(key string) string {
	if number, err := strconv.Atoi(key); err == nil && number >= 600 && (number < 1000 || number >= 10_000) {
		return "" // some APIs list their own error codes
	}
	digits := strings.NewReplacer("O", "0", "o", "0", " ", "").Replace(key)
	sorted := func(text string) string { return string(slices.Sorted(slices.Values([]byte(text)))) }
	for _, isNear := range []func(code string) bool{
		func(code string) bool {
			return strings.Contains(digits, code) || code == "202" && strings.EqualFold(key, "accepted")
		},
		func(code string) bool {
			return sorted(key) == sorted(code) || levenshtein.ComputeDistance(key, code) == 1
		},
	} {
		if at := slices.IndexFunc(m.Codes, isNear); at >= 0 {
			return m.Codes[at]
		}
	}
	return ""
}
