package baseline

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// formatVersion is the version that is written. Version 1 differs only in that its
// entries have no details, so each of them accepts its fault however bad it is.
const formatVersion = 2

// entry is one line of the file.
type entry struct {
	key
	Details details `json:"details,omitempty"`
}

// Load reads a baseline. It refuses whatever a rewrite would lose, such as an
// unknown key, or a spec that a merge left in twice.
func Load(file *source.File) (*Baseline, error) {
	doc, err := tree.Parse(file)
	if err != nil {
		return nil, err
	}
	version, specs := doc.Root.Get("version"), doc.Root.Get("specs")
	switch number, _ := strconv.Atoi(version.Text()); {
	case number > formatVersion:
		return nil, version.Error(fmt.Sprintf("the baseline has version %d, and this lrolint reads up to version %d; upgrade lrolint", number, formatVersion))
	case number < 1 || specs.Kind() != tree.Object || len(doc.Root.Entries()) != 2:
		return nil, &source.Error{File: file.Names, Message: `not a baseline: it must hold a "version" and "specs", and nothing else`}
	}
	baseline := New(file.Names)
	for _, spec := range specs.Entries() {
		if err := baseline.entriesOf(spec.Name()).read(spec); err != nil {
			return nil, err
		}
	}
	if faults := doc.Faults(); len(faults) > 0 {
		return nil, faults[0]
	}
	return baseline, nil
}

func (e entries) read(spec *tree.Node) error {
	if spec.Kind() != tree.Array {
		return spec.Error(fmt.Sprintf("%q must be a list of entries", spec.Name()))
	}
	for _, item := range spec.Items() {
		var k key
		fields := map[string]*string{"path": &k.Path, "method": &k.Method, "file": &k.File, "schema": &k.Schema, "rule": &k.Rule, "clause": &k.Clause}
		for _, field := range item.Entries() {
			switch target, known := fields[field.Name()]; {
			case known:
				*target = field.Text()
			case field.Name() != "details":
				return field.Error(fmt.Sprintf("an entry cannot have the key %q; reasons belong in exceptions", field.Name()))
			case field.Kind() != tree.Array || len(field.Texts()) != len(field.Items()):
				return field.Error(`"details" must be a list of texts`)
			}
		}
		if k.Rule == "" || k.Clause == "" {
			return item.Error(`an entry must have a "rule" and a "clause"`)
		}
		e.add(k, item.Get("details").Texts())
	}
	return nil
}

// Bytes returns the file: sorted, with one entry on each line, for reviews.
func (b *Baseline) Bytes() []byte {
	var groups []string
	for _, spec := range slices.Sorted(maps.Keys(b.specs)) {
		var lines []string
		for _, k := range slices.SortedFunc(maps.Keys(b.specs[spec]), compare) {
			lines = append(lines, "\n      "+oneLine(entry{k, b.specs[spec][k]}))
		}
		if lines != nil {
			groups = append(groups, fmt.Sprintf("\n    %s: [%s\n    ]", oneLine(spec), strings.Join(lines, ",")))
		}
	}
	return fmt.Appendf(nil, "{\n  \"version\": %d,\n  \"specs\": {%s\n  }\n}\n", formatVersion, strings.Join(groups, ","))
}

func oneLine[Value entry | string](value Value) string {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // strings always encode
	return strings.TrimSpace(line.String())
}
