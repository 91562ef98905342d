package fix

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// page is how one of the spec's lists is paged and wrapped.
type page struct {
	op         *spec.Operation
	parameters []*tree.Node // those for paging
	wrapper    *spec.Schema // nil for a bare array
	items      string       // the wrapper's property that holds the list
}

// These hold names as lro.Normalize returns them.
var (
	itemsNames       = []string{"results", "items", "data", "value", "values", "entries", "records", "content", "elements", "resources"}
	pagingParameters = []string{
		"page", "pagenum", "pagenumber", "pageindex", "pagesize", "perpage", "itemsperpage", "maxpagesize", "pagelimit", "pageoffset", "size",
		"limit", "offset", "skip", "top", "maxresults", "maxitems", "startat", "startindex", "includecount",
		"cursor", "pagecursor", "marker", "pagetoken", "nexttoken", "skiptoken", "continuationtoken", "continue", "startingafter", "endingbefore",
	}
	pagingField = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`pag(e|in)|next|prev|total|^count|link|cursor|marker|limit|offset|more|^meta|continu`)
	})
)

// pageOf describes a read, and reports whether it returns a list.
func (p *planner) pageOf(op lro.Operation) (page, bool) {
	bodies := op.Success().Schemas()
	if len(bodies) == 0 || op.Route.Shape.IsInstance() {
		return page{}, false
	}
	list := page{op: op.Operation, parameters: slices.DeleteFunc(p.parametersOf(op.Operation), func(parameter *tree.Node) bool {
		name, isQuery := strings.CutPrefix(p.parameterKey(parameter), "query ")
		return !isQuery || !slices.Contains(pagingParameters, lro.Normalize(name))
	})}
	if bodies[0].Items() != nil {
		return list, true
	}
	list.wrapper = bodies[0].Home()
	for _, property := range propertiesOf(list.wrapper) {
		name := lro.Normalize(property.Name())
		isLikely := slices.Contains(itemsNames, name) || name == lro.Normalize(lro.Last(op.Route.Resource))
		isPossible := list.items == "" && len(list.parameters) > 0 && !pagingField().MatchString(name)
		if (isLikely || isPossible) && p.Doc.Schema(property).Items() != nil {
			list.items = property.Name()
		}
	}
	return list, list.items != ""
}

func propertiesOf(schema *spec.Schema) []*tree.Node {
	return schema.Declarations(map[*spec.Schema]bool{})
}

// usualPages returns the lists that page and wrap in the most common way. If few
// lists page, paging is no habit, and those that do not are the ones to follow.
func (p *planner) usualPages(lists []page) []page {
	paged := slices.DeleteFunc(slices.Clone(lists), func(list page) bool { return len(list.parameters) == 0 })
	if 4*len(paged) >= len(lists) {
		lists = paged
	}
	return largestGroup(lists, func(list page) string {
		names := slices.Sorted(slices.Values(mapped(list.parameters, p.parameterKey)))
		return fmt.Sprint(names, list.wrapper == nil)
	})
}

// pagingParameters returns the parameters with which the spec's lists usually page.
func (p *planner) pagingParameters() []*tree.Node {
	all := slices.Concat(mapped(p.habits().pages, func(list page) []*tree.Node { return list.parameters })...)
	return mapped(groupBy(all, p.parameterKey), usual)
}

// listSchema returns the schema of a list of Operations, as written at a place,
// and the steps that add the wrapper if that is missing.
func (p *planner) listSchema(operation, at *tree.Node) (*patch.Value, []patch.Step, error) {
	if known := p.knownList(operation); known != nil {
		return reference(known, at), nil, nil
	}
	pages := p.habits().pages
	if len(pages) > 0 && pages[0].wrapper == nil {
		return typed(tree.Array, "").With("items", reference(operation, at)), nil, nil
	}
	place := p.Doc.SchemaComponents().Get(wrapperName(schemaName(p.Convention), pages))
	if !place.Exists() {
		from := &copier{doc: p.Doc, into: place}
		return reference(place, at), []patch.Step{patch.Put(place, p.wrapper(from, operation, pages))}, nil
	}
	if slices.ContainsFunc(p.Doc.Schema(place).Elements(), func(element *spec.Schema) bool { return p.ByName(element) != nil }) {
		return reference(place, at), nil, nil
	}
	return nil, nil, errNameTaken(place)
}

// wrapperName names the wrapper of a schema as the spec names its others, such as PaginatedOrder or OrderPage.
func wrapperName(item string, pages []page) string {
	for _, pattern := range []string{"Paginated*", "Paged*", "PageOf*", "ListOf*", "*Page", "*Collection"} {
		prefix, suffix, _ := strings.Cut(pattern, "*")
		if isUsual(pages, func(list page) bool {
			return strings.HasPrefix(list.wrapper.Name(), prefix) && strings.HasSuffix(list.wrapper.Name(), suffix)
		}) {
			return prefix + item + suffix
		}
	}
	return item + "List"
}

// wrapper returns a page of Operations, with the paging fields that most of the spec's pages have.
func (p *planner) wrapper(from *copier, operation *tree.Node, pages []page) *patch.Value {
	items := cmp.Or(mostCommon(pages, func(list page) string { return list.items }), p.Convention.Poll.ListField)
	if len(pages) > 0 && !slices.Contains(itemsNames, lro.Normalize(items)) {
		items = p.noun(lro.List) // each list is named for what it holds
	}
	fields := groupBy(slices.Concat(mapped(pages, func(list page) []*tree.Node { return propertiesOf(list.wrapper) })...), (*tree.Node).Name)
	fields = slices.DeleteFunc(fields, func(uses []*tree.Node) bool {
		return 2*len(uses) <= len(pages) || uses[0].Name() == items || !pagingField().MatchString(lro.Normalize(uses[0].Name()))
	})
	bases, fields := p.pagingBases(pages, fields)

	list := typed(tree.Array, "").With("description", patch.Text("The "+p.noun(lro.List)+".")).With("items", reference(operation, from.into))
	required, properties := []string{items}, patch.Map().With(items, list)
	for _, uses := range fields {
		name := uses[0].Name()
		if properties.With(name, from.copy(usual(uses))); isUsual(pages, func(list page) bool { return list.wrapper.Requirement(name) != nil }) {
			required = append(required, name)
		}
	}
	if isUsual(pages, func(list page) bool {
		items, _ := list.wrapper.Property(list.items)
		return items.Key.Get("readOnly").IsTrue()
	}) {
		list.With("readOnly", patch.True())
	}
	description := patch.Text("A list of long-running " + p.noun(lro.List) + ".")
	own := func(head *patch.Value) *patch.Value {
		return head.With("required", patch.Texts(required...)).With("properties", properties)
	}
	if bases == nil {
		return own(typed(tree.Object, "").With("description", description))
	}
	return patch.Map().With("description", description).With("allOf", patch.List(append(mapped(bases, from.copy), own(typed(tree.Object, "")))...))
}

// pagingBases returns the references by which pages inherit nothing but paging
// fields, and the fields that those do not bring.
func (p *planner) pagingBases(pages []page, fields [][]*tree.Node) (bases []*tree.Node, rest [][]*tree.Node) {
	parts := slices.Concat(mapped(pages, func(list page) []*tree.Node { return list.wrapper.Node.Get("allOf").Items() })...)
	for _, uses := range groupBy(parts, func(part *tree.Node) string { return part.Get("$ref").Text() }) {
		names := p.Doc.Schema(uses[0]).PropertyNames()
		others := slices.DeleteFunc(slices.Clone(fields), func(uses []*tree.Node) bool { return slices.Contains(names, uses[0].Name()) })
		if len(names) > 0 && len(fields)-len(others) == len(names) {
			bases, fields = append(bases, uses[0]), others
		}
	}
	return bases, fields
}
