package lint

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// Diagnostic is a finding as reports show it. Only its Change refers to the parsed
// document, so without one the document can be freed.
type Diagnostic struct {
	source.Span
	Identity
	Rule        *Rule
	Severity    Severity
	FailOn      Threshold
	Details     []string // as in Finding
	Message     string
	Help        string
	Pointer     string
	Fingerprint string
	Related     []Note
	IsShared    bool   // as in Finding
	OnTraffic   bool   // found in a recording, and not in a spec
	Timeline    []Step // on traffic: the exchanges that explain it
	Count       int    // on traffic: how often the fault occurred; the position and Path are those of the first time
	Suppression *Suppression
	Safety      Safety
	Change      Change // nil unless Settings.KeepChanges
	NotFixed    string // why fix left it, although it has a change
}

// Identity is what stays the same about a finding while its file is edited.
type Identity struct {
	Input        *source.Names // the spec or recording that was checked
	Clause       string
	Method, Path string
	Endpoint     string // on traffic: Path with {id} in place of each id
	Schema       string // for a finding with no path: the name or the pointer of its schema in Span.File
}

// Note is a related location.
type Note struct {
	source.Span
	Message string
}

// Step is one exchange in the timeline of a finding on traffic.
type Step struct {
	Text    string
	Skipped int // exchanges left out before it
	IsFault bool
}

// Suppression says why a finding does not count.
type Suppression struct {
	Kind   SuppressionKind
	Reason string
}

// SuppressionKind says where a suppression is written.
type SuppressionKind string

// The places where a suppression can be written.
const (
	ByException SuppressionKind = "exception"
	ByConfig    SuppressionKind = "config"
	ByBaseline  SuppressionKind = "baseline"
)

// locate returns a diagnostic with a finding's texts and position.
func (r *run) locate(found Finding) Diagnostic {
	d := Diagnostic{Input: r.input, Clause: found.Clause, Message: found.Message, Help: found.Help, IsShared: found.IsShared}
	if r.recording != nil {
		d.locateExchange(r.recording, found.Subject)
		if r.tested != nil {
			return r.locateTested(d, found)
		}
		return r.hashed(d, r.recording.File)
	}
	at := found.At.Written()
	if found.Subject == nil {
		d.Schema = spec.SchemaOf(at)
	} else {
		var holder *tree.Node
		if d.Method, d.Path, holder = found.Subject.Identify(); d.Path == "" {
			d.Schema = "#" + tree.Pointer(holder.Segments())
		} else if own := ownKey(at, holder); own != at {
			d.Related = append(d.Related, Note{Span: at.Span(), Message: "the shared part that it uses"})
			at = own
		}
	}
	if at.Parent() == nil && len(at.Entries()) > 0 {
		at = at.Entries()[0] // a whole file has no key of its own
	}
	d.Span, d.Pointer = at.Span(), tree.Pointer(at.Segments())
	for _, related := range found.Related {
		d.Related = append(d.Related, Note{Span: related.At.Span(), Message: related.Message})
	}
	if found.Change != nil {
		d.Safety = found.Change.Safety()
	}
	return r.hashed(d, at.Document().File)
}

// hashed adds the hash of a diagnostic's line, if the settings ask for it.
func (r *run) hashed(d Diagnostic, file *source.File) Diagnostic {
	if r.settings.LineHashes {
		d.LineHash = file.LineHash(d.Line)
	}
	return d
}

// ownKey returns where to report a fault of the operation or path in holder. That
// is the fault itself if it is written within holder, and otherwise the $ref or
// alias in holder that leads to it.
func ownKey(fault, holder *tree.Node) *tree.Node {
	own := fault
	for step := range fault.Route() {
		if step == holder {
			break
		}
		if step.Site() != nil {
			own = step.Site()
		}
	}
	return own
}

// locateExchange places a finding on traffic at the response that shows the fault.
func (d *Diagnostic) locateExchange(recording *traffic.Recording, subject Subject) {
	d.Method, d.Path, d.Endpoint = endpointOf(subject)
	d.OnTraffic, d.Count = true, 1
	isEarlier := true
	for _, step := range subject.(interface{ Steps() []traffic.Step }).Steps() {
		d.Timeline = append(d.Timeline, Step{Text: step.Text, Skipped: step.Skipped, IsFault: step.IsFault})
		if step.IsFault {
			d.Span, d.Pointer = recording.Locate(step.Exchange, "response")
			isEarlier = false
		} else if span, _ := recording.Locate(step.Exchange, "request"); isEarlier {
			d.Related = append(d.Related, Note{Span: span, Message: step.Text})
		}
	}
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:16])
}

// fingerprint identifies a finding from one run to the next. It leaves a recording's
// name out, so that a new recording of the same fault gives the same one.
func (d *Diagnostic) fingerprint() string {
	file := d.Input.ID
	switch {
	case d.OnTraffic:
		file = ""
	case d.Schema != "":
		file = d.File.ID
	}
	return digest(d.Rule.ID, d.Clause, file, d.Method, d.Path, d.Schema)
}

func byPlace(a, b Diagnostic) int {
	if place := cmp.Or(strings.Compare(a.File.Name, b.File.Name), a.Line-b.Line, a.Column-b.Column); place != 0 {
		return place
	}
	return cmp.Or(strings.Compare(a.Rule.ID, b.Rule.ID), strings.Compare(a.Clause, b.Clause), strings.Compare(a.Message, b.Message))
}
