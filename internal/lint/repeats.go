package lint

import (
	"fmt"

	"lrolint/internal/traffic"
)

// endpointFault is equal for findings on traffic that show one fault of one
// endpoint, such as on /orders/a and /orders/b.
type endpointFault struct {
	rule                     *Rule
	clause, method, endpoint string
	isAdvisory, isWaived     bool
}

// endpointOf names the subject of a finding on traffic. Its endpoint is the spec's
// path, if a test run knows that, and otherwise a guess from the request's.
func endpointOf(subject Subject) (method, path, endpoint string) {
	method, path, inSpec := subject.Identify()
	if inSpec != nil {
		return method, path, path
	}
	return method, path, traffic.Template(method, path)
}

// addToCount reports whether a finding on traffic repeats an earlier diagnostic,
// and if so, counts it there. Otherwise the finding must become the next diagnostic.
func (p *Pass) addToCount(finding Finding) bool {
	r := p.run
	if r.recording == nil {
		return false
	}
	d := Diagnostic{Rule: p.rule, OnTraffic: true}
	d.Method, d.Path, d.Endpoint = endpointOf(finding.Subject)
	r.settings.waive(&d) // the config may except one resource and not another
	key := endpointFault{p.rule, finding.Clause, d.Method, d.Endpoint, finding.Advisory, d.Suppression != nil}
	first, isRepeat := r.firstOf[key]
	if isRepeat {
		r.result.Diagnostics[first].Count++
	} else {
		r.firstOf[key] = len(r.result.Diagnostics)
	}
	return isRepeat
}

// sayCounts puts each count in its message, so that every report format shows it.
func (r *run) sayCounts() {
	for i := range r.result.Diagnostics {
		if d := &r.result.Diagnostics[i]; d.Count > 1 {
			d.Message += fmt.Sprintf(" (%d times on %s %s)", d.Count, d.Method, d.Endpoint)
		}
	}
}
