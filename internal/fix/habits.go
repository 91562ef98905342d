package fix

import (
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// sampleSize is how many operations of a spec are looked at to learn its habits.
const sampleSize = 300

// habits is how a spec writes its operations. New endpoints follow it, so that
// they pass the team's review and its other linters.
type habits struct {
	all, reads []*spec.Operation // an even sample

	get, list readHabits
	pages     []page // the lists that page in the spec's usual way

	parameters []*tree.Node          // the query and header parameters that nearly every read takes
	errors     []*tree.Node          // the error responses that nearly every read has
	notFound   *tree.Node            // the usual 404, or nil
	standard   map[string]*tree.Node // by status code, an error response that most reads with that code write alike
	extensions []string              // those that file nearly every read under some category
	sortsKeys  bool
	wording
}

// readHabits is how a spec writes one kind of read: of one item, or of a list.
type readHabits struct {
	phrasing
	headers []*tree.Node // of its successful response
	success string       // that response's description, if it is always the same
}

// habits learns the spec's habits on first use.
func (p *planner) habits() *habits {
	if p.learned != nil {
		return p.learned
	}
	h := &habits{}
	var gets, lists, paged []*spec.Operation
	for _, op := range sample(slices.Collect(p.Operations())) {
		h.all = append(h.all, op.Operation)
		if op.Method != "GET" || op.Route.Verb != "" {
			continue
		}
		h.reads = append(h.reads, op.Operation)
		if list, isList := p.pageOf(op); isList {
			lists, h.pages = append(lists, op.Operation), append(h.pages, list)
		} else {
			gets = append(gets, op.Operation)
		}
	}
	h.pages = p.usualPages(h.pages)
	for _, list := range h.pages {
		paged = append(paged, list.op)
	}
	h.wording = wordingOf(h.all)
	h.get = p.readHabitsOf(gets, phrasingOf(gets, lro.Item))
	h.list = p.readHabitsOf(paged, phrasingOf(lists, lro.List))
	if len(gets) > 0 { // what only lists take may be for paging or filtering
		h.parameters = p.commonParameters(h.reads)
	}
	h.errors = common(h.reads, errorEntries, (*tree.Node).Name)
	h.notFound = usual(mapped(h.reads, func(op *spec.Operation) *tree.Node { return op.Response("404").Entry }))
	h.standard = standardErrors(h.reads)
	h.extensions = categories(h.reads)
	h.sortsKeys = len(h.all) > 2 && isUsual(h.all, func(op *spec.Operation) bool {
		keys := mapped(op.Node.Entries(), (*tree.Node).Name)
		return len(keys) > 3 && slices.IsSorted(keys)
	})
	p.learned = h
	return h
}

func (p *planner) readHabitsOf(reads []*spec.Operation, words phrasing) readHabits {
	habits := readHabits{phrasing: words}
	habits.headers = common(reads, func(op *spec.Operation) []*tree.Node {
		return p.Doc.Get(op.Success().Node(), "headers").Entries()
	}, (*tree.Node).Name)
	describe := func(op *spec.Operation) string { return op.Success().Node().Get("description").Text() }
	if same := largestGroup(reads, describe); len(same) > 1 && 2*len(same) > len(reads) && len(strings.Fields(describe(same[0]))) <= 2 {
		habits.success = describe(same[0])
	}
	return habits
}

func (h *habits) of(role lro.Role) readHabits {
	if role == lro.List {
		return h.list
	}
	return h.get
}

// parametersOf returns the parameters of an operation and of its path, as written.
func (p *planner) parametersOf(op *spec.Operation) []*tree.Node {
	return append(p.Doc.Get(op.Node, "parameters").Items(), p.Doc.Resolve(op.Path.Parameters).Items()...)
}

// parameterKey identifies a parameter by its place and name, such as "query limit".
func (p *planner) parameterKey(parameter *tree.Node) string {
	parameter = p.Doc.Resolve(parameter)
	return parameter.Get("in").Text() + " " + parameter.Get("name").Text()
}

func (p *planner) commonParameters(ops []*spec.Operation) []*tree.Node {
	return slices.DeleteFunc(common(ops, p.parametersOf, p.parameterKey), func(parameter *tree.Node) bool {
		return !isQueryOrHeader(p.parameterKey(parameter))
	})
}

func isQueryOrHeader(key string) bool {
	return strings.HasPrefix(key, "query ") || strings.HasPrefix(key, "header ")
}

func errorEntries(op *spec.Operation) []*tree.Node {
	return mapped(op.ErrorResponses(), func(response spec.Response) *tree.Node { return response.Entry })
}

// standardErrors finds the error responses that are worded for any read, not for one.
func standardErrors(reads []*spec.Operation) map[string]*tree.Node {
	byCode := map[string]*tree.Node{}
	for _, uses := range groupBy(slices.Concat(mapped(reads, errorEntries)...), (*tree.Node).Name) {
		if alike := largestGroup(uses, spellingOf); len(alike) > 1 && 2*len(alike) > len(uses) {
			byCode[alike[0].Name()] = alike[0]
		}
	}
	return byCode
}

// categories returns the extensions that nearly every read has, and that
// neighbours often share a value of, such as x-box-tag. Those that describe one
// operation, such as code samples, differ from each read to the next.
func categories(reads []*spec.Operation) (names []string) {
	const neighbours = 10
	for _, field := range common(reads, func(op *spec.Operation) []*tree.Node { return op.Node.Entries() }, (*tree.Node).Name) {
		name, repeats := field.Name(), 0
		if !strings.HasPrefix(name, "x-") || strings.Contains(strings.ToLower(name), "exception") {
			continue
		}
		for i := 1; i < len(reads); i++ {
			isSame := func(earlier *spec.Operation) bool { return tree.Equal(earlier.Node.Get(name), reads[i].Node.Get(name)) }
			if slices.ContainsFunc(reads[max(i-neighbours, 0):i], isSame) {
				repeats++
			}
		}
		if repeats > 1 && 4*repeats > len(reads) {
			names = append(names, name)
		}
	}
	return names
}
