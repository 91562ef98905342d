package runner

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/lro"
	"lrolint/internal/sample"
	"lrolint/internal/spec"
)

// ids holds the id of each resource that the run created on the way to a path.
// They go by shape, since paths may give one parameter different names.
type ids map[lro.Shape]string

func (known ids) with(r *resource, id string) ids {
	more := ids{}
	maps.Copy(more, known)
	more[r.shape] = id
	return more
}

// placeholders stands in for the ids of a resource and its parents before they exist.
func placeholders(r *resource) ids {
	known := ids{}
	for ; r != nil; r = r.parent {
		known[r.shape] = "{" + r.idName() + "}"
	}
	return known
}

func (r *resource) idName() string { return lastParameters(r.path)[0] }

var templateParameter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[^{}]*\}`) })

// lastParameters returns the names of the parameters in a path template's last segment.
func lastParameters(template string) []string {
	names := templateParameter().FindAllString(lro.Last(lro.Expand(template)), -1)
	for i, name := range names {
		names[i] = strings.Trim(name, "{+*}")
	}
	return names
}

// missingError says which setting the config lacks.
type missingError string

func (e missingError) Error() string { return string(e) }

func isMissing(err error) bool { return errors.As(err, new(missingError)) }

func missingParameter(name string) error {
	return missingError(fmt.Sprintf("the parameter %q needs a value; pass --param %[1]s=VALUE, or set test.params.%[1]s in the config", name))
}

// address returns the URL of an operation, with the query parameters that it
// requires and those in given.
func (p *Plan) address(op *spec.Operation, known ids, given url.Values) (*url.URL, error) {
	template, fixedQuery, _ := strings.Cut(op.Path.Name, "?")
	template, _, _ = strings.Cut(template, "#")
	path, err := p.fill(template, known)
	if err != nil {
		return nil, err
	}
	address := *p.BaseURL
	address.RawPath = strings.TrimRight(p.BaseURL.EscapedPath(), "/") + path
	if address.Path, err = url.PathUnescape(address.RawPath); err != nil {
		return nil, fmt.Errorf("the path of %s is no valid URL: %w", op, err)
	}
	query, _ := url.ParseQuery(fixedQuery + "&" + p.BaseURL.RawQuery) // a malformed pair is left out
	maps.Copy(query, given)
	for _, parameter := range op.Parameters() {
		if parameter.In != "query" || query.Has(parameter.Name) || slices.ContainsFunc(p.Owner.Query, func(pair string) bool { return queryName(pair) == parameter.Name }) {
			continue
		}
		if value := p.parameterValue(parameter); value != "" {
			query.Set(parameter.Name, value)
		} else if parameter.Required {
			return nil, missingParameter(parameter.Name)
		}
	}
	address.RawQuery = query.Encode()
	return &address, nil
}

// fill puts values in a path template. It never takes one from an example, which
// may name a resource that exists.
func (p *Plan) fill(template string, known ids) (path string, err error) {
	segments := strings.Split(lro.Expand(template), "/")
	filled := make([]string, len(segments))
	for i, segment := range segments {
		filled[i] = templateParameter().ReplaceAllStringFunc(segment, func(parameter string) string {
			if id, isOwn := known[lro.ShapeOf(strings.Join(segments[:i+1], "/"))]; isOwn {
				return url.PathEscape(id)
			}
			name := lastParameters(parameter)[0]
			value := p.Params[name]
			if value == "" && err == nil {
				err = missingParameter(name)
			}
			return (&url.URL{Path: value}).EscapedPath()
		})
	}
	return strings.Join(filled, "/"), err
}

// parameterValue returns the value of a query or header parameter: the user's,
// or for a required one what the spec suggests. It returns "" if there is none.
func (p *Plan) parameterValue(parameter spec.Parameter) string {
	if value := p.Params[parameter.Name]; value != "" || !parameter.Required {
		return value
	}
	schema := sample.NewSchema(p.api.Doc, parameter.Schema)
	if value := schema.Constant(); value.IsScalar() {
		return value.Text
	}
	switch name := lro.Normalize(parameter.Name); {
	case strings.Contains(name, "idempotency"), strings.HasSuffix(name, "requestid"), strings.HasSuffix(name, "correlationid"):
		return p.maker.Unique(schema).Text
	case strings.HasSuffix(name, "version"):
		return schema.Example(parameter.Examples).Text
	}
	return ""
}

// readAddress returns the URL of the GET at a shape, or nil if the spec has none
// that can be sent.
func (p *Plan) readAddress(shape lro.Shape, known ids) *url.URL {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	get, _ := p.api.Get(shape)
	if get == nil {
		return nil
	}
	address, _ := p.address(get, known, nil) // without a read, the rules say what they could not check
	if address != nil {
		p.reads[address.Path] = get
	}
	return address
}

func queryName(pair string) string {
	name, _, _ := strings.Cut(pair, "=")
	return name
}

// target holds the URLs at which the effect of a write shows. Either may be nil.
type target struct{ resource, list *url.URL }

func (p *Plan) targetOf(s step, known ids) target {
	shape := s.Route.Shape
	if s.isCreate && !shape.IsInstance() {
		collection := p.readAddress(shape, known)
		return target{collection, collection}
	}
	found := target{resource: p.readAddress(shape, known)}
	if found.resource == nil && !shape.IsInstance() { // an action, as in /orders/{id}/ship
		shape = shape.Up()
		found.resource = p.readAddress(shape, known)
	}
	if shape.IsInstance() {
		found.list = p.readAddress(shape.Up(), known)
	}
	return found
}
